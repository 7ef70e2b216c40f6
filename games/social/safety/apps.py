from django.apps import AppConfig


class SafetyConfig(AppConfig):
    name = "games.social.safety"

    def ready(self) -> None:
        import games.social.safety.retention  # noqa: F401 - connects its receivers, and adds its parts

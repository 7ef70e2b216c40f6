from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "games.moderation"
    label = "safety"  # its tables, migrations and permissions are stored under this

    def ready(self) -> None:
        import games.moderation.retention  # noqa: F401 - connects its receivers, and adds its parts

from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.social.notifications"

    def ready(self) -> None:
        import games.social.notifications.keeping  # noqa: F401 - connects its receivers

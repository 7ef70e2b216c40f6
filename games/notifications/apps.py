from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        import games.notifications.retention  # noqa: F401 - connects its receivers

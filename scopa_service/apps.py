from django.apps import AppConfig


class ServiceConfig(AppConfig):
    name = "scopa_service"

    def ready(self) -> None:
        import scopa_service.celery  # noqa: F401 - so that tasks are sent to the configured broker

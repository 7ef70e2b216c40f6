from importlib import import_module

from django.apps import AppConfig


class ServiceConfig(AppConfig):
    name = "scopa_service"

    def ready(self) -> None:
        import_module("scopa_service.celery")  # so that tasks are sent to the configured broker

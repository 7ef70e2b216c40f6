from importlib import import_module

from django.apps import AppConfig

from bots.engine import profiles
from games.builtin import BOTS, Bot


class BotsConfig(AppConfig):
    name = "bots"

    def ready(self) -> None:
        BOTS.update({level: Bot(**profiles.current(level).to_dict()) for level in profiles.LEVELS})
        import_module("bots.tasks")  # connects its receiver

import signal
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand

from games.core import database
from scopa_service.server import serving
from scopa_service.startup import begin_separately


class Command(BaseCommand):
    help = "Runs one stateless web process. Workers and beat run beside it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        serving.add_address_arguments(parser)

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        begin_separately()
        database.limit_waiting()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            serving.run(serving.bind(host, port), on_ready=lambda: None)

import os
import signal
import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand

from games.database import migrate
from scopa_service.processes import begin, embedded, locks, web, workers


class Command(BaseCommand):
    help = "Migrates, then runs the web server, the workers and the scheduler in this one process."

    def add_arguments(self, parser: ArgumentParser) -> None:
        web.add_address_arguments(parser)

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        begin()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        listener = web.bind(host, port)
        with suppress(KeyboardInterrupt):
            migrate()
            self._say("Warming up the bots. The first start compiles them, which can take a minute.")
            workers.warm()
            locks.limit_waiting(idling=False)  # its background work may think inside a transaction
            embedded.start()
            web.run(listener, on_ready=lambda: self._greet(web.url_of(listener)))
        self._say("Stopped. Unfinished matches resume at the next start.")
        # Requests have been answered. A normal exit would wait for every queued background task.
        sys.stderr.flush()
        os._exit(0)

    def _greet(self, url: str) -> None:
        self._say(
            f"\n  Play      {url}/\n  API docs  {url}/api/v1/docs\n  Admin     {url}/admin/\n\nCtrl-C stops."
        )

    def _say(self, message: str) -> None:
        self.stdout.write(message)
        self.stdout.flush()

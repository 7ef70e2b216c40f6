"""`scopa`, with a clock that starts at the given moment: `python -m ... MOMENT COMMAND [ARGUMENT ...]`."""

import sys
from datetime import datetime

import time_machine


def scopa_at(moment):
    return (sys.executable, "-m", "tests.upgrade.stored.backdated", moment.isoformat())


if __name__ == "__main__":
    time_machine.travel(datetime.fromisoformat(sys.argv.pop(1))).start()
    from scopa_service.cli import main

    main()

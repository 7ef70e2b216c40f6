"""Background work gives way to live play on a machine that they share."""

import os
from contextlib import suppress
from pathlib import Path

LOWEST = 19


def give_way() -> None:
    os.nice(LOWEST)
    with suppress(AttributeError, OSError):  # only Linux has a class that any other work interrupts at once
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    # Linux shares the CPU between sessions before it looks at niceness. A shell's is not ours to slow.
    if os.getsid(0) == os.getpid():
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(LOWEST))

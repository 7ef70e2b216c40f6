"""Where the service runs. `make` runs this file before anything is installed, under any Python 3."""

import platform
import sys
from importlib.util import find_spec

WINDOWS = "The service does not run on Windows itself, which lacks calls that its workers make. Use WSL 2."


def obstacle() -> str:
    """What keeps the locked packages from being installed or run here, if anything does."""
    system, machine = platform.system(), platform.machine()
    if sys.version_info < (3, 11):  # noqa: UP036
        return "Python 3.11 or newer is needed: try make PYTHON=python3.11"
    if system == "Windows":
        return WINDOWS
    if (system, machine) not in (("Linux", "x86_64"), ("Linux", "aarch64"), ("Darwin", "arm64")):
        return f"numba, which compiles the bots, is not built for {system} on {machine}. Use 64-bit Linux."
    if system == "Linux" and platform.libc_ver()[0] != "glibc":
        return "numba, which compiles the bots, needs glibc, which Alpine lacks. Use Debian or the like."
    if not find_spec("ensurepip"):
        return "This Python cannot make a virtual environment. On Debian or Ubuntu: apt install python3-venv"
    return ""


if __name__ == "__main__":
    sys.exit(obstacle() or None)

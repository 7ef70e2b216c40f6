"""The CPU that `scopa serve` uses in a minute with nothing to do.

python -m tests.benchmarks.idle [--against COMMIT]
"""

import tempfile
import time
from argparse import ArgumentParser
from contextlib import ExitStack

from tests.benchmarks.bench import cpu_seconds, scopa_in, sources
from tests.support.service import Server

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    with ExitStack() as stack:
        servers = {}
        for name, source in sources(stack, options.against).items():
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            servers[name] = stack.enter_context(Server(folder, scopa=scopa_in(source)))
        time.sleep(12)  # every sweep has then run once
        before = {name: cpu_seconds(server) for name, server in servers.items()}
        time.sleep(options.seconds)
        for name, server in servers.items():
            print(f"{name}: {(cpu_seconds(server) - before[name]) * 60 / options.seconds:.2f} s a minute")

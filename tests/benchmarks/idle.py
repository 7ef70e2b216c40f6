"""The CPU that `scopa serve` uses in a minute with nothing to do."""

import tempfile
import time
from argparse import ArgumentParser

from tests.benchmarks.bench import cpu_seconds
from tests.support.service import Server

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60)
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        time.sleep(12)  # every sweep has then run once
        before = cpu_seconds(server)
        time.sleep(seconds)
        print(f"{(cpu_seconds(server) - before) * 60 / seconds:.2f} s a minute")

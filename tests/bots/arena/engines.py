"""Small outside engines, good and bad, as command lines."""

import shlex
import sys

LOOP = """
import json, os, sys, time
for number, line in enumerate(sys.stdin):
    view = json.loads(line)
    answer = json.dumps(view["legal"][0])
    if number == 20:
        {mischief}
    print(answer, flush=True)
"""


def engine(mischief="pass"):
    """Plays the first legal move, and does `mischief` on its 21st turn."""
    return shlex.join([sys.executable, "-S", "-c", LOOP.format(mischief=mischief)])

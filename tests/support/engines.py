"""Small outside engines, good and bad, as command lines."""

import shlex
import sys

LOOP = """
import json, os, sys, time
for number, line in enumerate(sys.stdin):
    view = json.loads(line)
    answer = json.dumps(view["legal"][0])
    if {when}:
        {mischief}
    print(answer, flush=True)
"""


def engine(mischief="pass", when="number == 20"):
    """Plays the first legal move, and does `mischief` on its 21st turn, or `when` it is told to."""
    return shlex.join([sys.executable, "-S", "-c", LOOP.format(mischief=mischief, when=when)])

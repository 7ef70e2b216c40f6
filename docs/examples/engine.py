import json
import sys


def worth(card):
    return 1 + card.endswith("D") + 2 * card.startswith("7") + 5 * (card == "7D")


for line in sys.stdin:
    view = json.loads(line)
    captures = [move for move in view["legal"] if move["capture"]]
    if captures:
        move = max(captures, key=lambda move: sum(map(worth, [move["card"], *move["capture"]])))
    else:
        move = min(view["legal"], key=lambda move: worth(move["card"]))
    print(json.dumps(move), flush=True)

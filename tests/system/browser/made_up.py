"""Positions that a real deal would take too long to bring, put in place of a real match's view."""

from itertools import combinations


def show_made_up(page, view):
    page.route(f"**/matches/{view['id']}", lambda route: route.fulfill(json=view))
    page.goto(f"/#/match/{view['id']}")
    return page


def nine_captures(view):
    """A king in hand, and on the table one card of each value from nine down."""
    values = dict(zip(["QS", "JH", "7C", "6D", "5S", "4H", "3C", "2D", "AS"], range(9, 0, -1), strict=True))
    sets = [cards for size in (2, 3, 4) for cards in combinations(values, size)]
    view["legal"] = [{"card": "KD", "capture": cards} for cards in sets if sum(map(values.get, cards)) == 10]
    view["hand"] |= {"table": list(values), "cards": ["KD", "KH", "KS"]}
    view["hand"]["log"] = [{"seat": 1, "card": "7D", "capture": ["4S", "2C", "AH"], "scopa": False}]
    view["ply"] = 8
    return view

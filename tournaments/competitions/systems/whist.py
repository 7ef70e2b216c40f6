"""Whist tournaments, in which each partners every other once and opposes them twice. No draw is better.

They exist where nobody or one person rests, but a search for a whole one seldom succeeds. Each round here is
the first with everybody moved on by one; with nobody resting, the last person stays put.
"""

from tournaments.competitions.systems.partnering import Seats

_FIRST_ROUNDS = {
    4: "0 1 2 3",
    5: "3 0 2 1",
    8: "7 4 1 2 0 5 3 6",
    9: "3 1 4 0 6 7 2 5",
    12: "8 11 7 5 2 1 6 10 3 0 4 9",
    13: "8 7 5 3 0 10 11 4 9 1 6 2",
    16: "8 1 14 13 4 10 6 9 12 2 3 5 15 0 11 7",
    17: "12 10 15 3 13 7 8 9 6 14 0 4 11 1 2 5",
    20: "6 3 8 7 17 11 5 0 18 14 9 2 19 16 1 10 4 12 15 13",
    21: "8 17 10 14 13 0 9 7 5 12 4 15 1 2 6 11 16 19 3 18",
    24: "0 16 8 21 10 1 22 4 6 17 23 7 9 5 2 19 11 3 15 12 18 20 13 14",
    25: "7 2 16 14 3 10 9 5 1 15 11 23 6 22 12 13 21 4 18 8 17 20 0 19",
    28: "21 7 9 12 17 1 4 24 13 22 8 14 27 6 18 26 15 19 23 25 2 3 5 20 11 16 0 10",
    29: "23 2 22 16 5 24 8 21 10 25 4 0 6 7 1 18 26 19 27 9 12 3 17 14 15 20 13 11",
    32: "11 6 16 12 13 15 18 5 7 0 20 19 24 14 22 28 17 8 2 30 1 21 4 23 3 26 27 10 29 31 25 9",
}


def rounds(people: int) -> list[Seats]:
    """Empty for any other number of people."""
    if people not in _FIRST_ROUNDS:
        return []
    first, moving = [*map(int, _FIRST_ROUNDS[people].split()), people - 1][:people], people - 1 + people % 2
    if people == 9:  # they cannot go round one circle, but can round three of three
        return [[(one // 3 + by // 3) % 3 * 3 + (one + by) % 3 for one in first] for by in range(moving)]
    return [[(one + by) % moving if one < moving else one for one in first] for by in range(moving)]

"""A contest's games as match records."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bots.arena.contestants import BuiltIn, Contestant
from bots.arena.pairs import Contest, Pair
from games.records.writing import write_record
from games.rules.scoring import sole_leader


def records_of(contest: Contest, pair: Pair, number: int) -> Iterator[dict[str, Any]]:
    """Of pair `number`, from 1, with A on each side in turn."""
    rules, (a, b) = contest.rules, map(_seat, contest.contestants)
    for side, leg in enumerate(pair.legs):
        seats = [a if rules.side_of(seat) == side else b for seat in range(rules.players)]
        winner = sole_leader((*leg.others[:side], leg.own, *leg.others[side:]))
        if contest.matches:
            record = write_record(rules, seats, leg.played, winner)
        else:
            # A record is of a whole match, but the players took this hand for the first of a longer one.
            record = write_record(replace(rules, hands=1), seats, leg.played, winner)
            record["first_hand_of"] = rules.to_dict()
        yield record | {"arena": {"seed": contest.seed, "pair": number, "side_of_a": side}}


def _seat(contestant: Contestant) -> dict[str, Any]:
    if isinstance(contestant, BuiltIn):
        return {"name": contestant.name, "kind": "bot", "bot": contestant.bot.to_dict()}
    return {"name": contestant.name, "kind": "engine"}

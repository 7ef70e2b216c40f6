"""Why a move is good or bad, in terms of what its seat could see.

The numbers come from a search, which cannot explain itself. A reason is the weightiest plain fact that sets
one move apart from another, as a code with parameters so that clients can translate it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from typing import Any, TypeAlias

from games.rules.captures import captures, sweep_scores
from games.rules.cards import COINS, DECK, SETTEBELLO, VALUE, Card, Cards, rank, suit
from games.rules.moves import Move
from games.rules.options import Rules
from games.rules.scoring import point_cards, primiera_ranks
from games.rules.view import View

Reason: TypeAlias = dict[str, Any]

# What a move does wrong, against the best one.
FAULTS = {
    "misses_scopa": "Passes up a scopa.",
    "misses_card": "Passes up {card}.",
    "leaves_sweep": "Leaves {total} on the table, for a scopa by any {rank}: {unseen} unseen.",
    "exposes_card": "Leaves {card} on the table, where {unseen} of the unseen cards can take it.",
    "fewer_sevens": "Takes fewer sevens for the primiera: {taken} against {possible}.",
    "fewer_sixes": "Takes fewer sixes for the primiera: {taken} against {possible}.",
    "fewer_coins": "Takes fewer coins: {taken} against {possible}.",
    "fewer_cards": "Takes fewer cards: {taken} against {possible}.",
    "spends_card": "Plays {card}, which is worth keeping for later.",
    "worse_later": "Does worse over the rest of the hand than playing {card}.",
}
# What a move does right.
MERITS = {
    "only_move": "There is no other move.",
    "plays_for_match": "Gives up points in this hand for a better chance of the match.",
    "makes_scopa": "Clears the table for a scopa.",
    "takes_card": "Secures {card}.",
    "avoids_sweep": "Leaves no scopa for the next seat.",
    "takes_sevens": "Takes {taken} of the sevens, for the primiera.",
    "takes_sixes": "Takes {taken} of the sixes, for the primiera.",
    "takes_coins": "Takes {taken} of the coins.",
    "takes_cards": "Takes {taken} cards.",
    "better_later": "Does best over the rest of the hand.",
}
REASONS = FAULTS | MERITS

# Rough worths in points. They only decide which of several true facts is told.
_SEVEN, _SIX, _COIN, _CARD = 0.35, 0.15, 0.2, 0.07


def reason(code: str, **params: Any) -> Reason:
    return {"code": code, "params": params, "text": REASONS[code].format(**params)}


def fault_of(view: View, played: Move, best: Move) -> Reason:
    situation = _Situation(view)
    mine, better = situation.effect(played), situation.effect(best)
    facts = [(0.0, reason("worse_later", card=best.card))]
    if played.capture and played.card != best.card and not best.capture:
        facts.append((0.01, reason("spends_card", card=played.card)))
    if better.scopa and not mine.scopa:
        facts.append((1.1, reason("misses_scopa")))
    if sweepers := mine.sweepers:
        commonest, unseen = Counter(map(rank, sweepers)).most_common(1)[0]
        params = {"total": _total(mine.table), "rank": commonest, "unseen": unseen}
        risk = situation.chance_of(sweepers) - situation.chance_of(better.sweepers)
        facts.append((risk, reason("leaves_sweep", **params)))
    for card, worth in situation.prizes.items():
        if worth >= 1 and card in better.taken and card not in mine.taken:
            facts.append((worth, reason("misses_card", card=card)))
        if takers := situation.takers(card, mine.table):
            risk = situation.chance_of(takers) - situation.chance_of(situation.takers(card, better.table))
            facts.append((worth * risk, reason("exposes_card", card=card, unseen=len(takers))))
    for (thing, worth, taken), (_, _, possible) in zip(
        situation.haul(mine), situation.haul(better), strict=True
    ):
        facts.append((worth * (possible - taken), reason(f"fewer_{thing}", taken=taken, possible=possible)))
    return max(facts, key=lambda fact: fact[0])[1]


def merit_of(view: View, best: Move, others: Sequence[Move]) -> Reason:
    if not others:
        return reason("only_move")
    situation = _Situation(view)
    effect = situation.effect(best)
    facts = [(0.0, reason("better_later"))]
    if effect.scopa:
        facts.append((1.1, reason("makes_scopa")))
    if not effect.sweepers:
        risks = [situation.chance_of(situation.effect(other).sweepers) for other in others]
        facts.append((sum(risks) / len(risks), reason("avoids_sweep")))
    for card, worth in situation.prizes.items():
        if worth >= 1 and card in effect.taken:
            facts.append((worth, reason("takes_card", card=card)))
    for thing, worth, taken in situation.haul(effect):
        facts.append((worth * taken, reason(f"takes_{thing}", taken=taken)))
    return max(facts, key=lambda fact: fact[0])[1]


@dataclass(frozen=True)
class _Effect:
    taken: Cards  # the played card included
    table: Cards
    scopa: bool
    sweepers: Cards  # the unseen cards that would then score a scopa


class _Situation:
    def __init__(self, view: View) -> None:
        hand = view["hand"]
        self.rules = rules = Rules(**view["rules"])
        self.table, self.piles = tuple(hand["table"]), hand["piles"]
        seen = {*hand["cards"], *self.table, *(card for pile in self.piles for card in pile)}
        self.unseen = tuple(card for card in DECK if card not in seen)
        self.plays_to_come = sum(hand["held"]) + hand["stock"] - 1
        self.next_holds = hand["held"][rules.seat_after(view["seat"])] or min(rules.packet, hand["stock"])
        sevens = {card: _SEVEN for card in DECK if rank(card) == "7"}
        self.prizes = sevens | dict.fromkeys(point_cards(rules), 1.0) | {SETTEBELLO: 1.05}

    def effect(self, move: Move) -> _Effect:
        if move.capture:
            taken, table = (move.card, *move.capture), tuple(c for c in self.table if c not in move.capture)
        else:
            taken, table = (), (*self.table, move.card)
        scoring = (card for card in self.unseen if self._scores(card, self.plays_to_come - 1))
        sweepers = (card for card in scoring if table and table in captures(self.rules, card, table))
        return _Effect(
            taken, table, not table and self._scores(move.card, self.plays_to_come), tuple(sweepers)
        )

    def takers(self, card: Card, table: Cards) -> Cards:
        """The unseen cards that could capture this one."""
        if card not in table:
            return ()
        by_rank = {rank(other): other for other in self.unseen}
        able = {
            r
            for r, other in by_rank.items()
            if any(card in way for way in captures(self.rules, other, table))
        }
        return tuple(other for other in self.unseen if rank(other) in able)

    def chance_of(self, cards: Cards) -> float:
        """That the next seat holds one of these unseen cards, going by their number alone."""
        unseen = len(self.unseen)
        return 1 - comb(unseen - len(cards), self.next_holds) / comb(unseen, self.next_holds)

    def haul(self, effect: _Effect) -> list[tuple[str, float, int]]:
        """What the move takes of each kind, and what one is worth: nothing once that point is decided."""
        coins_open = all(sum(suit(card) == COINS for card in pile) <= 5 for pile in self.piles)
        cards_open = all(len(pile) <= 20 for pile in self.piles)
        return [
            ("sevens", _SEVEN, sum(rank(card) == "7" for card in effect.taken)),
            (
                "sixes",
                _SIX * ("6" in primiera_ranks(self.rules)),
                sum(rank(card) == "6" for card in effect.taken),
            ),
            ("coins", _COIN * coins_open, sum(suit(card) == COINS for card in effect.taken)),
            ("cards", _CARD * cards_open, len(effect.taken)),
        ]

    def _scores(self, card: Card, plays_after: int) -> bool:
        return plays_after >= 0 and sweep_scores(self.rules, card, last_play=plays_after == 0)


def _total(cards: Cards) -> int:
    return sum(VALUE[card] for card in cards)

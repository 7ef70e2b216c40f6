"""What a played card may take from the table."""

from collections.abc import Iterator

from games.rules.cards import VALUE, Card, Cards, rank
from games.rules.options import Rules

TRAIL: Cards = ()


def captures(rules: Rules, card: Card, table: Cards) -> list[Cards]:
    """Every legal way to play the card, each in table order: `[TRAIL]` if it can take nothing."""
    if rules.capture == "fifteen":
        return list(_sets_adding_to(15 - VALUE[card], table)) or [TRAIL]

    if equals := [other for other in table if VALUE[other] == VALUE[card]]:
        return [(other,) for other in equals]
    if is_asso(rules, card):
        return [table]

    sums = list(_sets_adding_to(VALUE[card], table))
    if sums and rules.capture == "fewest":
        fewest = min(map(len, sums))
        sums = [cards for cards in sums if len(cards) == fewest]
    return sums or [TRAIL]


def is_asso(rules: Rules, card: Card) -> bool:
    """In Scopa d'Assi an ace takes the whole table."""
    return rules.assi and rank(card) == "A"


def sweep_scores(rules: Rules, card: Card, *, last_play: bool) -> bool:
    """Whether clearing the table with this card is a scopa."""
    return (rules.ace_scopa or not is_asso(rules, card)) and (rules.final_scopa or not last_play)


def opening_scope(rules: Rules, opening: Cards) -> int:
    """The scope for which the dealer takes the opening table; 0 if it stays."""
    if not (rules.opening_fifteen and any(_sets_adding_to(15, opening))):
        return 0
    return {15: 1, 30: 2}.get(sum(VALUE[card] for card in opening), 0)


def _sets_adding_to(total: int, table: Cards) -> Iterator[Cards]:
    for index, card in enumerate(table):
        if VALUE[card] == total:
            yield (card,)
        elif VALUE[card] < total:
            for rest in _sets_adding_to(total - VALUE[card], table[index + 1 :]):
                yield (card, *rest)

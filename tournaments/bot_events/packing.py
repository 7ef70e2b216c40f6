"""A whole match in a few hundred bytes. Stored rows depend on this layout: add another, never change it.

A layout byte, 1, is followed by the hands. A hand is its dealer, each side's points, 16 bytes of salt, the
deck, the moves, and 0xFF. A card is its place in `_CARDS`. A move is its card plus 0x40, then what it took.
"""

from collections.abc import Iterator, Sequence

from games.records.writing import PlayedHand
from games.rules.moves import Move

_LAYOUT = 1
_CARDS = [rank + suit for suit in "DHCS" for rank in "A234567JQK"]
_CODES = {card: code for code, card in enumerate(_CARDS)}
_PLAYED = 0x40
_END = 0xFF
_SALT, _DECK, _MOVES = 3, 19, 59  # where each starts in a hand


def pack(hands: Sequence[PlayedHand]) -> bytes:
    data = bytearray([_LAYOUT])
    for hand in hands:
        data.extend([hand.dealer, *hand.points, *bytes.fromhex(hand.salt)])
        data.extend(_CODES[card] for card in hand.deck)
        for card, capture in hand.moves:
            data.extend([_PLAYED + _CODES[card], *(_CODES[taken] for taken in capture)])
        data.append(_END)
    return bytes(data)


def unpack(data: bytes) -> Iterator[PlayedHand]:
    if data[0] != _LAYOUT:
        raise ValueError(f"This release cannot read a match packed in layout {data[0]}.")
    data = data[1:]
    while data:
        end = data.index(_END, _MOVES)
        moves: list[Move] = []
        for code in data[_MOVES:end]:
            if code >= _PLAYED:
                moves.append(Move(_CARDS[code - _PLAYED]))
            else:
                moves[-1] = Move(moves[-1].card, (*moves[-1].capture, _CARDS[code]))
        deck = tuple(_CARDS[code] for code in data[_DECK:_MOVES])
        yield PlayedHand(data[0], deck, data[_SALT:_DECK].hex(), tuple(moves), tuple(data[1:_SALT]))
        data = data[end + 1 :]

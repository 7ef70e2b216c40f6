"""What lets anyone check a hand afterwards. Stored records depend on these formulas: never change them."""

from collections.abc import Sequence
from hashlib import sha256

from games.rules.cards import Card


def commitment(salt: str, deck: Sequence[Card]) -> str:
    """Shown from the deal on. It binds the server to the deck, and the salt keeps the deck secret."""
    return sha256(f"{salt}:{','.join(deck)}".encode()).hexdigest()


def bot_seed(salt: str, ply: int) -> int:
    """A bot's 63-bit seed for the match's move `ply`: as secret as the salt, and blind to the deck."""
    return int.from_bytes(sha256(f"{salt}:bot:{ply}".encode()).digest()[:8]) >> 1

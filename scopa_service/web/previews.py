"""What a messenger shows for a link. It names no card, and nobody outside a public match or a profile."""

from typing import NamedTuple

from games.accounts.finding import player_named
from games.accounts.models import Player
from games.models import Match
from tournaments.clubs.models import Club, Season
from tournaments.competitions.models import Competition

# The screens that have a real path, and what each is called in English and in Italian.
SCREENS = {
    "join": ("An invitation to play Scopa", "Un invito a giocare a scopa"),
    "enter": ("An invitation to a Scopa competition", "Un invito a un torneo di scopa"),
    "match": ("A match of Scopa", "Una partita di scopa"),
    "replay": ("A match of Scopa, move by move", "Una partita di scopa, mossa per mossa"),
    "competition": ("A Scopa competition", "Un torneo di scopa"),
    "score": ("A table's score", "Il punteggio di un tavolo"),
    "club": ("A Scopa club", "Un circolo di scopa"),
    "claim": ("An invitation to a Scopa club", "Un invito a un circolo di scopa"),
    "season": ("A season of Scopa", "Una stagione di scopa"),
    "tournament": ("A tournament of Scopa bots", "Un torneo di bot di scopa"),
    "player": ("A Scopa player", "Un profilo di scopa"),
    "puzzle": ("A Scopa puzzle: find the best move", "Un problema di scopa: trova la mossa migliore"),
    "daily": ("Today's deal of Scopa", "La smazzata del giorno"),
    "leaderboards": ("Scopa rankings", "Classifiche di scopa"),
}
ABOUT = (
    "Play Scopa and Scopone against friends or the computer. No sign-up.",
    "Gioca a scopa e scopone con gli amici o contro il computer. Senza registrazione.",
)


class Preview(NamedTuple):
    title: str
    description: str
    public: bool  # whether a search engine may list it


def preview_of(screen: str, key: str, *, italian: bool) -> Preview:
    """A private thing looks like one that does not exist, and no invite code is looked up."""
    if not screen:
        return Preview("Scopa", ABOUT[italian], public=True)
    kind = SCREENS[screen][italian]
    if name := _public_name(screen, key, italian):
        return Preview(name, kind, public=True)
    return Preview(kind, ABOUT[italian], public=screen == "leaderboards")


def _public_name(screen: str, key: str, italian: bool) -> str | None:
    if screen == "competition":
        return Competition.objects.filter(id=key, public=True).values_list("name", flat=True).first()
    if screen == "club":
        return Club.objects.filter(id=key, public=True).values_list("name", flat=True).first()
    if screen == "season":
        return Season.objects.filter(id=key, club__public=True).values_list("name", flat=True).first()
    if screen == "player":
        player = player_named(key)
        return player.name if player and player.is_active and player.kind != Player.Kind.GUEST else None
    if screen in ("match", "replay"):
        match = Match.objects.filter(id=key, public=True, started_at__isnull=False).first()
        return (" contro " if italian else " v ").join(_sides(match)) if match else None
    return None


def _sides(match: Match) -> list[str]:
    sides: dict[int, list[str]] = {}
    for seat in match.seats.select_related("player").order_by("number"):
        name = seat.player.name if seat.player else seat.bot_level.title()
        sides.setdefault(match.rules.side_of(seat.number), []).append(name)
    return [" & ".join(names) for names in sides.values()]

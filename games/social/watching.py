"""Which matches in play a stranger may be led to."""

from django.db.models import Exists, OuterRef

from games.accounts.models import Player
from games.models import Match, Seat
from games.models.match import Matches
from games.social.blocks import without_blocked
from games.social.models import Audience, Privacy
from games.social.presence import seats_in_play
from games.social.privacy import privacy_of


def open_matches() -> Matches:
    return Match.objects.filter(status=Match.Status.PLAYING, public=True, sealed=False, daily=None)


def shown_to(viewer: Player | None) -> Matches:
    """Whoever lets nobody see them online is shown only in a competition, whose page shows them anyway."""
    hides = Exists(Privacy.objects.filter(player=OuterRef("player"), presence=Audience.NOBODY))
    unseen = Exists(Seat.objects.filter(hides, match=OuterRef("id")))
    matches = open_matches().exclude(unseen, competition="").exclude(seats__player__is_active=False)
    return without_blocked(matches, viewer) if viewer else matches


def match_of(player: Player, viewer: Player | None) -> str | None:
    """The newest that the player is playing at this moment."""
    playing = list(seats_in_play([player.id]).filter(match__public=True).values_list("match", flat=True))
    if not playing or privacy_of(player).presence == Audience.NOBODY:
        return None
    return shown_to(viewer).filter(id__in=playing).order_by("started_at").values_list("id", flat=True).last()

"""Putting a stored match into the state that a test is about."""

from datetime import timedelta

from django.utils import timezone

from bots.play.tasks import attend
from games.models import Hand, Match
from games.rules.cards import DECK
from tests.support.callers import seat_together


def rigged(first, second, *, cards, others="2H 2S KS", table, **body):
    """Two-player Scopa in which `first` leads with `cards`. Returns the view of `first`."""
    view = seat_together(first, second, **body)
    dealt = f"{cards} {others} {table}".split()
    deck = "".join(dealt + [card for card in DECK if card not in dealt])
    Hand.objects.filter(match=view["id"]).update(dealer=1, deck=deck)
    Match.objects.filter(id=view["id"]).update(turn=0)
    return first.view(view)


def make_overdue(view):
    """As if the match's clock, or its wait, had run out a moment ago."""
    match = Match.objects.get(id=view["id"])
    past = timezone.now() - timedelta(seconds=1)
    match.due_at, match.deadline, match.expires_at = past, match.deadline and past, match.expires_at and past
    match.save()
    return match


def let_time_run_out(view):
    match = make_overdue(view)
    attend(match.id, match.ply)

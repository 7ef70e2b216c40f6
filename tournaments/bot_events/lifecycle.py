"""A tournament's life: announced, started, perhaps cancelled, concluded."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.core.field_errors import NOT_IN_FUTURE
from games.core.problems import NOT_FOUND, ProblemType
from tournaments.bot_events import batches, live, plans
from tournaments.bot_events.dispatch import call_workers
from tournaments.bot_events.plans import pairings
from tournaments.models import Batch, Entrant, Fixture, Tournament
from tournaments.models.contender import contender_for
from tournaments.ratings import bots as bot_ratings

Status = Tournament.Status

NO_SUCH_TOURNAMENT = "No tournament has that id."
TOURNAMENT_OVER = ProblemType("tournament_over", 409, "The tournament is over. Start another.")


@contextmanager
def locked(tournament_id: str) -> Iterator[Tournament]:
    with transaction.atomic():
        tournament = Tournament.objects.select_for_update(no_key=True).filter(id=tournament_id).first()
        if not tournament:
            raise NOT_FOUND(NO_SUCH_TOURNAMENT)
        yield tournament


def check(tournament: Tournament) -> None:
    plans.check(tournament)
    if tournament.seed is not None:
        plans.require_in("seed", tournament.seed, range(plans.MAX_SEED + 1))
    takes_entries = tournament.open and not tournament.challenger
    if takes_entries and not (tournament.starts_at and tournament.starts_at > timezone.now()):
        raise plans.refusal(
            "starts_at", "Give an open tournament a time to come, so that bots can enter.", NOT_IN_FUTURE()
        )


@transaction.atomic
def announce(tournament: Tournament, *, call: bool = True) -> Tournament:
    """Stores a new tournament, and starts it unless `starts_at` is still to come. Raises ValidationError."""
    check(tournament)
    rules = tournament.rules
    tournament.options, tournament.format, tournament.rated = rules.to_dict(), rules.format, rules.is_standard
    tournament.name = tournament.name or tournament.usual_name()
    tournament.starts_at = tournament.starts_at or timezone.now()
    if tournament.seed is None:
        tournament.seed = secrets.randbelow(plans.MAX_SEED + 1)
    tournament.save(force_insert=True)
    for profile in plans.check(tournament):
        Entrant.objects.create(tournament=tournament, contender=contender_for(profile))
    if tournament.challenger:
        Entrant.objects.create(tournament=tournament, contender=tournament.challenger)
    if tournament.starts_at <= timezone.now():
        _start(tournament, call=call)
    return tournament


def start(tournament_id: str) -> Tournament:
    """Starting twice is starting once."""
    with locked(tournament_id) as tournament:
        if tournament.status == Status.WAITING:
            _start(tournament, call=True)
        elif tournament.status != Status.RUNNING:
            raise TOURNAMENT_OVER()
    return tournament


def _start(tournament: Tournament, *, call: bool) -> None:
    contenders = tournament.contenders()
    built_in = [each for each in contenders if not each.account]
    accounts = [each for each in contenders if each.account and each.account.is_active]
    pairs = pairings(tournament.system, built_in, accounts if tournament.open else None)
    numbered = [(number, *pair) for number, pair in enumerate(pairs)]
    tournament.planned = 2 * tournament.pairs * len(pairs)
    tournament.status, tournament.started_at = Status.RUNNING if pairs else Status.CANCELLED, timezone.now()
    tournament.save()
    batches.divide(tournament, [each for each in numbered if not (each[1].account or each[2].account)])
    live.draw(tournament, [each for each in numbered if each[1].account or each[2].account])
    live.seat_next(tournament)
    if call:
        transaction.on_commit(partial(call_workers, max(1, tournament.batches.count())))


def cancel(tournament_id: str) -> Tournament:
    """The matches that have been played stay, and count."""
    with locked(tournament_id) as tournament:
        if tournament.status in (Status.FINISHED, Status.FAILED):
            raise TOURNAMENT_OVER()
        tournament.status = Status.CANCELLED
        tournament.save()
        tournament.batches.all().delete()
        tournament.fixtures.filter(ended_at=None, live=False).delete()
    advance(tournament_id)
    transaction.on_commit(call_workers)
    return tournament


def advance(tournament_id: str) -> None:
    """Does for the live matches whatever is due."""
    with locked(tournament_id) as tournament:
        if tournament.status == Status.RUNNING:
            live.seat_next(tournament)
    # Outside the lock: a match that ends takes its own lock first, and then the tournament's.
    if tournament.status == Status.CANCELLED:
        live.abort_all(tournament)


def played_out() -> QuerySet[Tournament]:
    """Those with nothing left to do but to be concluded.

    On a new install a gauntlet waits for the tournament that gives its opponents their first ratings.
    """
    built_in = Tournament.objects.filter(format=OuterRef("format"), rated=True, open=False)
    has_scale = Exists(built_in.filter(played__gt=0).exclude(ended_at=None))
    return Tournament.objects.filter(
        ~Exists(Batch.objects.filter(tournament=OuterRef("pk"))),
        ~Exists(Fixture.objects.filter(tournament=OuterRef("pk"), ended_at=None)),
        Q(challenger=None) | has_scale | ~Exists(built_in.filter(status=Status.RUNNING)),
        status__in=(Status.RUNNING, Status.CANCELLED),
        ended_at=None,
    )


def conclude_played_out() -> None:
    for tournament in played_out().order_by("created_at"):
        # One transaction, so that whoever sees it finished also sees its ratings.
        with bot_ratings.rating(tournament) as store_ratings, locked(tournament.id) as latest:
            if latest.ended_at:
                continue
            if latest.status == Status.RUNNING:
                latest.status = Status.FAILED if latest.failed else Status.FINISHED
            latest.ended_at = timezone.now()
            latest.save()
            store_ratings(latest)

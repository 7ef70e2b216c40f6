"""Staff taking results back. Each function returns the number of matches that it annulled.

The transaction that annuls also marks the ratings as outdated. They are then worked out again here if that
is quick, and otherwise, or if this process dies, by a worker.
"""

from django.db.models import Q, QuerySet, Sum
from django.utils import timezone

from games.accounts.models import Player
from games.core.problems import ProblemType
from games.play.game import load
from games.rules.options import FORMATS
from tournaments.models import Contender, Fixture, Tournament
from tournaments.ratings import bots, ledger, totals
from tournaments.ratings.elo import ANNULLED
from tournaments.ratings.models import Exclusion, Ladder, Pool, Result
from tournaments.ratings.storing import batches, step

SECONDS_WHILE_STAFF_WAIT = 2
FIXTURES_WHILE_STAFF_WAIT = 20_000
FIXTURES_A_STEP = 500

NOTHING_TO_ANNUL = ProblemType(
    "nothing_to_annul", 409, "Only a finished match, rated or of a tournament, can be annulled."
)


def annul_match(match_id: str, *, by: Player, note: str = "") -> int:
    fixture = Fixture.objects.filter(id=match_id).exclude(ended_at=None)
    if fixture.exists():
        return _annul_fixtures(fixture, by, note)
    result = Result.objects.filter(match=load(match_id).match)
    if not result.exists():
        raise NOTHING_TO_ANNUL()
    return _annul_results(result, by, note)


def annul_player(player: Player, *, by: Player, note: str = "") -> int:
    """Wins and losses alike: a person's rated matches, or a bot account's in every tournament."""
    if contender := Contender.objects.filter(account=player).first():
        return _annul_fixtures(_fixtures_of(contender).exclude(ended_at=None), by, note)
    return _annul_results(Result.objects.filter(match__seats__player=player), by, note)


def annul_entrant(tournament: Tournament, contender: Contender, *, by: Player, note: str = "") -> int:
    """With a bot account's matches that are still to come."""
    if not tournament.started_at:
        raise NOTHING_TO_ANNUL("The tournament has not started. Withdraw the entrant instead.")
    if tournament.batches.filter(Q(first=contender) | Q(second=contender)).exists():
        raise NOTHING_TO_ANNUL("That built-in bot is still playing. Wait for it, or cancel the tournament.")
    return _annul_fixtures(_fixtures_of(contender).filter(tournament=tournament), by, note)


def _fixtures_of(contender: Contender) -> QuerySet[Fixture]:
    entered = Fixture.objects.filter(tournament__in=contender.entries.values("tournament"))
    return entered.filter(Q(home=contender) | Q(away=contender))


def _annul_results(results: QuerySet[Result], by: Player, note: str) -> int:
    count = 0
    for format in FORMATS:
        ids = list(results.filter(format=format, annulled_at=None).values_list("id", flat=True))
        for some in batches(ids, totals.MATCHES_A_STEP):
            with step():
                ladder = Ladder.lock(Pool.PEOPLE, format)
                chosen = Result.objects.filter(id__in=some, annulled_at=None)
                places = dict(chosen.values_list("match", "sequence"))
                count += chosen.update(annulled_at=timezone.now(), annulled_by=by, note=note)
                totals.relabel(dict.fromkeys(places, ANNULLED))
                if first := min(filter(None, places.values()), default=None):
                    ladder.outdate(first)
        if ids:
            ledger.catch_up(format, seconds=SECONDS_WHILE_STAFF_WAIT)
    return count


def _annul_fixtures(fixtures: QuerySet[Fixture], by: Player, note: str) -> int:
    count, formats = 0, set()
    fixtures = fixtures.exclude(exclusion__reason=ANNULLED)
    for tournament in Tournament.objects.filter(id__in=fixtures.values("tournament")):
        formats.add(tournament.format)
        for some in batches(
            fixtures.filter(tournament=tournament).values_list("id", flat=True), FIXTURES_A_STEP
        ):
            with step():
                Ladder.lock(Pool.BOTS, tournament.format).outdate()
                # Held so that none of its matches is dealt, or dropped, meanwhile.
                Tournament.objects.select_for_update(no_key=True).get(id=tournament.id)
                ids = list(fixtures.filter(id__in=some).values_list("id", flat=True))
                Exclusion.objects.filter(fixture__in=ids).delete()
                Exclusion.objects.bulk_create(
                    Exclusion(fixture_id=each, reason=ANNULLED, by=by, note=note) for each in ids
                )
                count += len(ids)
    for format in formats:
        played = Tournament.objects.filter(format=format).aggregate(all=Sum("played"))["all"]
        if played <= FIXTURES_WHILE_STAFF_WAIT:
            bots.rebuild(format, write=True)
    return count

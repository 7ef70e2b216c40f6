"""An open tournament's matches with bot accounts: ordinary live matches, with fresh deals and a clock."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import Case, F, Q, QuerySet, When
from django.utils import timezone

from games.accounts.builtin import BOTS, Bot
from games.lobby.tables import Occupant, open_table
from games.models import Match
from games.play.endings import abort, nobody_showed_up
from games.play.game import Game, locked
from tournaments.bot_events.plans import match_number
from tournaments.models import Contender, Fixture, Tournament

# A program that held both of a side's seats would see its partner's cards.
PARTNER = "standard"


def draw(tournament: Tournament, pairings: Sequence[tuple[int, Contender, Contender]]) -> None:
    for pairing, *sides in pairings:
        Fixture.objects.bulk_create(
            Fixture(
                tournament=tournament,
                number=match_number(tournament, pairing=pairing, pair=pair, leg=leg),
                home=sides[leg],
                away=sides[1 - leg],
            )
            for pair in range(tournament.pairs)
            for leg in (0, 1)
        )


def seat_next(tournament: Tournament) -> None:
    """In a locked tournament: starts every match whose bot accounts have a table free."""
    drop_departed(tournament)
    unended = tournament.fixtures.filter(ended_at=None).select_related("home__account", "away__account")
    playing = Counter(side for fixture in unended.filter(live=True) for side in _accounts(fixture))
    while True:
        busy = [side for side, matches in playing.items() if matches >= tournament.tables]
        waiting = unended.filter(live=False).exclude(Q(home__in=busy) | Q(away__in=busy))
        if not (fixture := waiting.order_by("number").first()):
            return
        _seat(tournament, fixture)
        playing.update(_accounts(fixture))


def drop_departed(tournament: Tournament) -> None:
    """In a locked tournament: a banned or deleted account is dealt no more. What it has played stays."""
    for entrant in tournament.entrants.filter(contender__account__is_active=False):
        fixtures = tournament.fixtures.filter(Q(home=entrant.contender_id) | Q(away=entrant.contender_id))
        undealt = fixtures.filter(ended_at=None, live=False)
        if tournament.challenger_id:
            _forfeit(tournament, undealt)
        elif unplayed := undealt.delete()[0]:
            tournament.planned -= unplayed
            tournament.save(update_fields=["planned"])
        if not fixtures.exists():
            entrant.delete()


def _forfeit(gauntlet: Tournament, undealt: QuerySet[Fixture]) -> None:
    """Dropping them would let an owner stop a gauntlet while it is going well."""
    winner = Case(When(home=gauntlet.challenger_id, then=1), default=0)
    lost = undealt.update(ending=Match.Ending.RESIGNATION, winner=winner, ended_at=timezone.now())
    Tournament.objects.filter(id=gauntlet.id).update(played=F("played") + lost)


def _accounts(fixture: Fixture) -> list[str]:
    return [side.id for side in (fixture.home, fixture.away) if side.account]


def _seat(tournament: Tournament, fixture: Fixture) -> None:
    sides = (fixture.home, fixture.away)
    occupants: list[Occupant] = [side.account or side.profile for side in sides]
    if tournament.rules.players == 4:
        occupants += [each if isinstance(each, Bot) else BOTS[PARTNER] for each in occupants]
    Fixture.objects.filter(id=fixture.id).update(live=True)
    open_table(
        tournament.rules,
        occupants,
        id=fixture.id,
        kind=Match.Kind.TOURNAMENT,
        rated=tournament.rated,
        public=True,
        turn_seconds=tournament.turn_seconds,
    )


def store_result(game: Game) -> None:
    """In the transaction that ends the match."""
    match, fixture = game.match, Fixture.objects.filter(id=game.match.id, ended_at=None)
    if match.status == Match.Status.ABORTED:
        fixture.delete()
        return
    Tournament.objects.filter(id__in=fixture.values("tournament")).update(played=F("played") + 1)
    fixture.update(
        ending=match.ending,
        winner=None if nobody_showed_up(game) else match.winner,
        home_points=match.scores[0],
        away_points=match.scores[1],
        hands=sum(hand.state.is_over for hand in game.hands),
        ended_at=match.ended_at,
    )


def abort_all(tournament: Tournament) -> None:
    for match_id in tournament.fixtures.filter(ended_at=None, live=True).values_list("id", flat=True):
        with locked(match_id) as game:
            if not game.match.is_over:
                abort(game, Match.CalledOff.CANCELLED)

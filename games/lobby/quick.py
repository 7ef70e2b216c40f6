"""Quick match. A queue, one per format, rated or not, is a line of waiting tables.

A pair, or a player who wants close ratings, waits at a table of their own, and may be moved to another for
the deal. Anyone else stays at the table that they were given, which those like them join as they come.
"""

from collections.abc import Sequence
from contextlib import ExitStack

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.accounts.models import Player
from games.lobby import matchmaking, tables, waiting
from games.lobby.line import QueueRequest, front, is_program, parties
from games.lobby.matchmaking import Party
from games.models import Match, Queue
from games.models.match import Matches
from games.play.endings import abort
from games.play.game import Game, load, locked
from games.play.timeouts import turns_missed
from games.rules.options import Rules
from games.social.blocks import blocked_between, without_blocked
from games.social.privacy import lock_players

TURN_SECONDS = 30
TRIES = 3  # tables that one newcomer may find closed, or bring up to date, with the queue locked


@transaction.atomic
def join_queue(
    player: Player,
    *,
    format: str,
    rated: bool,
    bot_accounts: bool = True,
    lease_seconds: int | None = None,
    close_ratings: bool = False,
    pair: bool = False,
) -> Game:
    """Asking again keeps the player's place, or gives the match that has begun meanwhile."""
    queue = _lock(format, rated)
    if begun := _begun_without(player, queue):
        return begun
    asked = QueueRequest(player, not bot_accounts, lease_seconds, close_ratings, pair)
    mine = queue.unfinished(player).filter(status=Match.Status.WAITING).values_list("id", flat=True)
    if kept := [game for match_id in list(mine) if (game := _keep_place(match_id, asked))]:
        return kept[0]
    rules = Rules.from_dict({"format": format})
    return (None if pair else _join(asked, queue, rules)) or _open(asked, rules, rated)


def give_up_other_places(player: Player, game: Game) -> None:
    """A player has one place in a queue, so to join a partner is to stop waiting alone."""
    match = game.match
    queue = Match.objects.filter(kind=Match.Kind.QUICK, format=match.format, rated=match.rated)
    others = queue.unfinished(player).filter(status=Match.Status.WAITING).exclude(id=match.id)
    for match_id in list(others.values_list("id", flat=True)):
        with locked(match_id) as other:
            if other.match.status == Match.Status.WAITING and (seat := other.seat_of(player)) is not None:
                tables.leave(other, seat)


def deal_those_who_suit() -> None:
    """For those who could not be seated as they came: their wait has widened the gap, or a pair is ready."""
    queued = Match.objects.filter(kind=Match.Kind.QUICK, status=Match.Status.WAITING)
    # Those who cannot move have met each other as they came.
    movable = queued.filter(Q(close_ratings=True) | Q(pairs=True, paired_at__isnull=False))
    for format, rated, pairs in movable.values_list("format", "rated", "pairs").distinct():
        queue = queued.filter(format=format, rated=rated, pairs=pairs)
        line = parties(front(queue, by_lot=True), format)
        for group in matchmaking.companies(line, Rules.from_dict({"format": format}).players):
            with transaction.atomic():
                _lock(format, rated)
                _deal(group, format)


def _lock(format: str, rated: bool) -> Matches:
    # One at a time, or two who arrive together would each open a table and wait for the other.
    Queue.objects.select_for_update().get_or_create(format=format, rated=rated)
    return Match.objects.filter(kind=Match.Kind.QUICK, format=format, rated=rated)


def _begun_without(player: Player, queue: Matches) -> Game | None:
    """A match in which the player is seated and has yet to move."""
    playing = queue.unfinished(player).filter(status=Match.Status.PLAYING)
    games = map(load, playing.values_list("id", flat=True))
    return next((game for game in games if all(turns_missed(game, game.require_seat(player)))), None)


def _keep_place(match_id: str, asked: QueueRequest) -> Game | None:
    """Gives it up instead if the player now wants something else."""
    with locked(match_id) as game:
        tables.arrive(game, asked.player)
        match, seat = game.match, game.seat_of(asked.player)
        if match.status != Match.Status.WAITING or seat is None:
            return game if match.status == Match.Status.PLAYING and seat is not None else None
        if asked.pair and match.pairs:
            return _hold(game, asked)
        with_program = any(is_program(each) for each in game.people if each.number != seat)
        same_terms = (match.pairs, match.close_ratings) == (asked.pair, asked.close_ratings)
        if same_terms and not (asked.people_only and with_program):
            return _hold(game, asked)
        tables.leave(game, seat)
        return None


def _join(asked: QueueRequest, queue: Matches, rules: Rules) -> Game | None:
    """Makes up a table if the player can, or else sits at one that is filling."""
    singles = queue.filter(status=Match.Status.WAITING, pairs=False)
    lapsed = singles.filter(expires_at__lte=timezone.now()).order_by("created_at")
    for match_id in list(lapsed.values_list("id", flat=True)[:TRIES]):
        waiting.refresh(match_id)
    near = front(without_blocked(singles, asked.player, away=False))
    newcomer, *line = parties(near, rules.format, asked)
    group = matchmaking.company(newcomer, line, rules.players)
    if group and (game := _deal(group, rules.format, asked)):
        return game
    if asked.close_ratings:
        return None
    apart = blocked_between(asked.player.id, [each for party in line if party.away for each in party.players])
    line = [party for party in line if apart.isdisjoint(party.players)]
    for table in matchmaking.filling(newcomer, line)[:TRIES]:
        with locked(table) as game:
            waiting.settle(game, changed=False)
            if game.match.status == Match.Status.WAITING:
                tables.make_room(game, 1)
                tables.sit(game, asked.player)
                return _hold(game, asked)
    return None


def _open(asked: QueueRequest, rules: Rules, rated: bool) -> Game:
    game = tables.lay_table(
        rules,
        [asked.player, *[None] * (rules.players - 1)],
        kind=Match.Kind.QUICK,
        rated=rated,
        public=True,
        turn_seconds=TURN_SECONDS,
        close_ratings=asked.close_ratings,
        pairs=asked.pair,
        host=0 if asked.pair else None,
    )
    return _hold(game, asked)


def _hold(game: Game, asked: QueueRequest) -> Game:
    seat = game.require_seat(asked.player)
    game.seats[seat].people_only = asked.people_only
    tables.stay(game, seat, asked.lease_seconds)
    return game


def _deal(group: Sequence[Party], format: str, asked: QueueRequest | None = None) -> Game | None:
    """With the queue locked. None if these parties are no longer there, or no longer suit each other."""
    with ExitStack() as locks:
        games = {
            table: locks.enter_context(locked(table)) for table in sorted(p.table for p in group if p.table)
        }
        lock_players([player for party in group for player in party.players])
        for game in games.values():
            waiting.settle(game, changed=False)
        line = parties(list(games), format, asked)
        seats = sum(party.size for party in group)
        if len(line) < len(group) or len(matchmaking.company(line[0], line, seats)) < len(group):
            return None
        seated = sorted((party for party in line if party.table), key=lambda party: party.can_move)
        game, *others = (games[party.table or ""] for party in seated)
        for other in others:
            other.match.moved_to = game.match.id
            abort(other, Match.CalledOff.MOVED)
        tables.make_up(
            game, [seat for other in others for seat in other.people], asked.player if asked else None
        )
        return game

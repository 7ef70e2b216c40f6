"""Keeps competitions moving. Every task here is safe to lose and safe to run twice."""

from typing import Any

from celery import shared_task
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from games.accounts.models import Player
from games.core import broker, signals
from games.core.problems import Problem
from games.core.versions import touch
from games.play.game import Game
from games.social.blocks import blocked_between
from tournaments.competitions import (
    entering,
    erasing,
    ladders,
    matches,
    organisers,
    problems,
    results,
    rounds,
)
from tournaments.competitions.hosting import SEASON_FINISHED
from tournaments.competitions.models import Competition, FormerMember, Invitation, Member, Organiser
from tournaments.competitions.store import locked

SECONDS_IN_A_REQUEST = 0.3
_CANNOT_START = (problems.TOO_FEW_ENTRIES, problems.LEAGUE_TOO_LARGE, SEASON_FINISHED)


@shared_task(name="competitions.sweep")
def sweep() -> None:
    due = Competition.objects.filter(next_round_at__lte=timezone.now()).values_list("id", flat=True)
    for competition_id in due.union(Competition.objects.filter(unsettled=True).values_list("id", flat=True)):
        broker.enqueue(attend, competition_id)


@shared_task(name="competitions.attend")
def attend(competition_id: str) -> None:
    if not (competition := Competition.objects.filter(id=competition_id).first()):
        return  # it has been deleted
    if _is_due(competition):
        try:
            rounds.start_next(competition_id, competition.round + 1)
        except Problem as problem:  # any other says that somebody else got there first
            if problem.type in _CANNOT_START:
                _start_or_go_without(competition_id)
    matches.settle(competition_id)


def _is_due(competition: Competition) -> bool:
    return competition.next_round_at is not None and competition.next_round_at <= timezone.now()


def _start_or_go_without(competition_id: str) -> None:
    """A start that cannot be made is left to the organisers. So are three who wait for a fourth."""
    with locked(competition_id) as competition:
        if not _is_due(competition):
            return
        try:
            rounds.start_held(competition)  # somebody may have come meanwhile
            return
        except Problem as problem:
            if problem.type not in _CANNOT_START:
                return
        if competition.round and competition.rotates and competition.organisers.exists():
            competition.next_round_at = None
        elif competition.round:
            rounds.finish(competition)
        else:
            competition.missed_start = competition.next_round_at
            competition.starts_at = competition.next_round_at = None


def settle_soon(competition_id: str) -> None:
    """A club's few tables are seen to at once, and a crowd's by a worker."""
    if not matches.settle(competition_id, seconds=SECONDS_IN_A_REQUEST):
        broker.enqueue(attend, competition_id)


@receiver(signals.match_ending)
def _match_ending(game: Game, **_: Any) -> None:
    if game.match.competition:
        results.take_from_match(game)


@receiver(signals.match_ended)
def _match_ended(game: Game, **_: Any) -> None:
    # One that was called off is a step of settling already.
    if game.match.competition and game.match.called_off not in matches.REASONS:
        settle_soon(game.match.competition)


@receiver(signals.player_renamed)
def _show_new_name(player: Player, **_: Any) -> None:
    was_in = FormerMember.objects.filter(player=player).values_list("entry__competition", flat=True)
    for competition_id in _competitions_of(player).union(was_in):
        touch(Competition.objects.filter(id=competition_id))


@receiver(signals.player_leaving)
def _see_off(player: Player, **_: Any) -> None:
    for competition_id in _competitions_of(player):
        with locked(competition_id) as competition:
            entering.lose_player(competition, player)
            organisers.lose(competition, player)
    if player.deleted_at:
        _show_new_name(player)
        erasing.forget(player)


@receiver(signals.guest_logged_in)
def _hand_over(guest: Player, player: Player, **_: Any) -> None:
    for competition_id in _competitions_of(guest):
        with locked(competition_id) as competition:
            entering.hand_over(competition, guest, player)


@receiver(signals.player_blocked)
def _drop_invitations(player: Player, **_: Any) -> None:
    for invitation in Invitation.objects.filter(Q(player=player.person_id) | Q(by=player.person_id)):
        if blocked_between(invitation.by_id, [invitation.player_id]):
            with locked(invitation.competition_id):
                invitation.delete()


@receiver(signals.cleaning_up)
def _remove_unplayed(**_: Any) -> None:
    erasing.remove_unplayed()


@receiver(signals.cleaning_up)
def _crown_months(**_: Any) -> None:
    ladders.crown_months()


def _competitions_of(player: Player) -> set[str]:
    return {
        *Member.objects.filter(player=player).values_list("competition", flat=True),
        *Organiser.objects.filter(player=player).values_list("competition", flat=True),
        *Invitation.objects.filter(player=player).values_list("competition", flat=True),
    }

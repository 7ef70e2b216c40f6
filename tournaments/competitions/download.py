"""A player's competitions, for the download of all that is held about them."""

from collections.abc import Iterable

from django.db.models import F, Q

from games.accounts.models import Player
from games.accounts.personal_data import Row, part, rows
from tournaments.competitions.models import FormerMember, Invitation, Member, MonthWinner, Organiser, Table


@part("competitions_entered", "competitions.Member.player")
def _entered(player: Player) -> Iterable[Row]:
    of_entry = {field: F(f"entry__{field}") for field in ("seed", "group", "withdrawn", "rank")}
    names = {"name": F("competition__name"), "entry_name": F("entry__name")}
    return rows(Member.objects.filter(player=player), "competition", "entry", **names, **of_entry)


@part("entries_left", "competitions.FormerMember.player")
def _left(player: Player) -> Iterable[Row]:
    return rows(FormerMember.objects.filter(player=player), "entry", competition=F("entry__competition"))


@part("ready_for_league_tables")
def _ready(player: Player) -> Iterable[Row]:
    entered = Member.objects.filter(player=player, competition__league=True).values("competition")
    tables = Table.objects.filter(competition__in=entered, ready__has_key=player.id)
    return rows(tables, "competition", "round", "number")


@part("invitations_to_organise", "competitions.Invitation.player", "competitions.Invitation.by")
def _invitations(player: Player) -> Iterable[Row]:
    return rows(Invitation.objects.filter(Q(player=player) | Q(by=player)), "competition", "player", "by")


@part("competitions_organised", "competitions.Organiser.player")
def _organised(player: Player) -> Iterable[Row]:
    return rows(Organiser.objects.filter(player=player), "competition", name=F("competition__name"))


@part("months_won", "competitions.MonthWinner_players.player")
def _months_won(player: Player) -> Iterable[Row]:
    return rows(MonthWinner.objects.filter(players=player), "month", "format")

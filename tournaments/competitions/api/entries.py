"""Entering a competition, and what can happen to an entry."""

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import APIException, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts.finding import player_in_path
from games.api.lobby import INVITE_LOOKUPS
from games.core.field_errors import REQUIRED
from games.core.http.schema import errors
from games.core.limits import address
from games.core.problems import FORBIDDEN, NOT_FOUND, Problem
from games.lobby.tables import CANNOT_BE_RATED
from games.social.blocks import BLOCKED
from tournaments.bot_events.entries import ENTRIES_CLOSED
from tournaments.competitions import entering, erasing, hosting, problems, store
from tournaments.competitions.api import inputs, replies
from tournaments.competitions.api.base import CHANGES, ORGANISING, CompetitionView
from tournaments.competitions.api.shapes import (
    CompetitionEntrySerializer,
    CompetitionSerializer,
)
from tournaments.competitions.models import Competition, Entry

NO_ROOM = (FORBIDDEN, ENTRIES_CLOSED, problems.COMPETITION_FULL, problems.NAME_TAKEN, hosting.MEMBER_ENTERED)
_OWN = (problems.NOT_YOUR_ENTRY, problems.COMPETITION_OVER)


@extend_schema(tags=["competitions"])
class Entries(CompetitionView):
    def may_see(self, competition: Competition) -> bool:
        """Whoever enters a private club's competition by a code has its link."""
        if super().may_see(competition):
            return True
        if self.request.method != "POST":
            return False
        try:
            body = inputs.EntryCodes.read(self.request.data)
            with INVITE_LOOKUPS.counting(address(self.request), NOT_FOUND):
                return store.look_up(body.get("code") or body.get("invite") or "")[0] == competition
        except (APIException, Problem):
            return False

    def permit(self) -> None:
        """Online, the invite that lets somebody in is in the body."""
        if not self.seen.is_online or "members" in self.request.data:
            super().permit()

    @extend_schema(
        summary="Enter a competition, or join a partner",
        description="With real cards, an organiser enters a `name`, or a club's `members`. Online, "
        "entering again answers with my entry, and brings it back if I had withdrawn it.",
        request=inputs.NewCompetitionEntry,
        responses={
            201: CompetitionEntrySerializer,
            **errors(
                *ORGANISING,
                *NO_ROOM,
                problems.WRONG_INVITE,
                problems.REMOVED,
                CANNOT_BE_RATED,
                problems.ENTRY_FULL,
                problems.ALREADY_ENTERED,
                hosting.NOT_CLAIMED,
                BLOCKED,
            ),
        },
    )
    def post(self, request: Request, competition_id: str) -> Response:
        body = inputs.NewCompetitionEntry.read(request.data)
        guessing = INVITE_LOOKUPS.counting(address(request), problems.WRONG_INVITE)
        with guessing, self.changing() as competition:
            if "members" in body:
                entry = hosting.clubs.enter(competition, self.player, body["members"], body.get("name", ""))
            elif not competition.is_online:
                if "name" not in body:
                    raise ValidationError({"name": "With real cards, an entry is a name."}, REQUIRED())
                [entry] = entering.enter_names(competition, [body["name"]])
            elif "code" in body:
                entry = entering.join(competition, self.player, body["code"])
            else:
                invite, name = body.get("invite") or "", body.get("name", "")
                entry = entering.enter(competition, self.player, invite=invite, name=name)
        return Response(replies.one_entry(self.current(), entry.id, self.player), 201)


@extend_schema(tags=["competitions"])
class Pairs(CompetitionView):
    @extend_schema(
        summary="Pair up those who came alone",
        request=inputs.PairingUp,
        responses={200: CompetitionSerializer, **errors(*ORGANISING, problems.CANNOT_PAIR, ENTRIES_CLOSED)},
    )
    def post(self, request: Request, competition_id: str) -> Response:
        body = inputs.PairingUp.read(request.data)
        with self.changing() as competition:
            entering.pair_up(competition, body.get("entries", ()))
        return self.show(competition_id)


def _entry(competition: Competition, entry_id: str) -> Entry:
    if entry := competition.entries.filter(id=entry_id).first():
        return entry
    raise NOT_FOUND("The competition has no such entry.")


class _EntryView(CompetitionView):
    entry: Entry

    def permit(self) -> None:
        self.entry = _entry(self.seen, self.kwargs["entry_id"])
        if not (self.entry.members.filter(player=self.player) or store.is_organiser(self.seen, self.player)):
            raise problems.NOT_YOUR_ENTRY()


@extend_schema(tags=["competitions"])
class OneEntry(_EntryView):
    @extend_schema(
        summary="Rename an entry, or change its seed",
        description="Once the competition is over, only an organiser can rename it.",
        request=inputs.CompetitionEntryChange,
        responses={
            200: CompetitionEntrySerializer,
            **errors(
                *_OWN,
                problems.NOT_ORGANISER,
                problems.NAME_TAKEN,
                problems.SETTING_FIXED,
                hosting.MEMBER_ENTERED,
            ),
        },
    )
    def patch(self, request: Request, competition_id: str, entry_id: str) -> Response:
        body = inputs.CompetitionEntryChange.read(request.data)
        with self.changing() as competition:
            if "seed" in body or competition.is_over:
                store.require_organiser(competition, self.player)
            if "name" in body:
                entering.rename(competition, self.entry, body["name"])
            if "seed" in body:
                entering.reseed(competition, self.entry, body["seed"])
        return Response(replies.one_entry(self.current(), entry_id, self.player))

    @extend_schema(
        summary="Withdraw an entry",
        description="One that has been in a draw stays in the standings, and its match in play goes on. Any "
        "other is deleted, though a player who has a partner takes only themself out of it, unless `pair`.",
        parameters=[inputs.Withdrawal],
        responses={204: None, **errors(*_OWN)},
    )
    def delete(self, request: Request, competition_id: str, entry_id: str) -> Response:
        query = inputs.Withdrawal.read(request.query_params)
        with self.changing() as competition:
            entering.withdraw(competition, self.entry, self.player, **query)
        return Response(status=204)


@extend_schema(tags=["competitions"])
class EraseName(CompetitionView):
    @extend_schema(
        summary="Erase an entry's name, at any time",
        description="Also from the knockout that follows, or the competition before it. The notes on its "
        "tables go too, and any that hold a word of the name. Online it then goes by its players' names, and "
        "otherwise by a number.",
        request=inputs.NameToErase,
        responses={200: CompetitionEntrySerializer, **errors(problems.NOT_ORGANISER, problems.NOT_IN_NAME)},
    )
    def post(self, request: Request, competition_id: str, entry_id: str) -> Response:
        body = inputs.NameToErase.read(request.data)
        CHANGES.spend(self.player.id)
        erasing.erase_entry_name(_entry(self.seen, entry_id), body.get("name", ""))
        return Response(replies.one_entry(self.current(), entry_id, self.player))


@extend_schema(tags=["competitions"])
class Rejoin(_EntryView):
    @extend_schema(
        summary="Bring back an entry that was withdrawn",
        description="If its own players withdrew it, an organiser can only allow them to come back.",
        request=None,
        responses={
            200: CompetitionEntrySerializer,
            **errors(*_OWN, problems.REMOVED, problems.LEFT, FORBIDDEN),
        },
    )
    def post(self, request: Request, competition_id: str, entry_id: str) -> Response:
        with self.changing() as competition:
            entering.rejoin(competition, self.entry, self.player)
        return Response(replies.one_entry(self.current(), entry_id, self.player))


@extend_schema(tags=["competitions"])
class EntryPlayer(_EntryView):
    @extend_schema(
        summary="Free a partner's place for a substitute",
        description="The entry gets a new `code`. The substitute plays from the next draw on.",
        responses={200: CompetitionEntrySerializer, **errors(*_OWN, problems.LAST_PLAYER)},
    )
    def delete(self, request: Request, competition_id: str, entry_id: str, player_id: str) -> Response:
        with self.changing() as competition:
            entering.free_place(competition, self.entry, player_in_path(player_id).id)
        return Response(replies.one_entry(self.current(), entry_id, self.player))

"""A club's roster."""

from django.core.exceptions import ValidationError as Refusal
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.field_errors import UNCLEAR_COLUMNS, code_for
from games.core.http.pieces import Joined
from games.core.http.schema import errors
from tournaments.clubs import members, problems, store
from tournaments.clubs.api import inputs, replies
from tournaments.clubs.api.base import ClubView
from tournaments.clubs.api.shapes import ClubMemberSerializer, MemberRecordSerializer, PastedNamesSerializer
from tournaments.clubs.models import Member
from tournaments.clubs.names import Roster
from tournaments.competitions.api import pasting
from tournaments.competitions.hosting import CLUB_FULL, NOT_STAFF
from tournaments.competitions.pasting.reading import Fault, Reading

_NAMING = (NOT_STAFF, problems.NAME_TAKEN, problems.NOT_ONE_PERSON)


def newcomers(roster: Roster, reading: Reading) -> list[str]:
    """The people in a list who are not on the roster. A name that cannot be a member's is a fault."""
    new = []
    for line, name in reading.names:
        try:
            new += members.newcomers(roster, name)
        except Refusal as error:
            reading.faults.append(Fault(line, code_for(None, error.code), error.messages[0]))
    members.require_room(roster, 0)
    return new


@extend_schema(tags=["clubs"])
class Members(ClubView):
    @extend_schema(
        summary="Add a name to the roster",
        request=inputs.MemberName,
        responses={201: ClubMemberSerializer, **errors(*_NAMING, CLUB_FULL)},
    )
    def post(self, request: Request, club_id: str) -> Response:
        name = inputs.MemberName.read(request.data)["name"]
        with self.changing_club() as club:
            [member] = members.add(club, [name])
        return Response(replies.member_of(member, self.player), 201)


@extend_schema(tags=["clubs"])
class Paste(ClubView):
    @extend_schema(
        summary="Add pasted names to the roster, all or none",
        description="A pair is two people. Those who are on it already are left as they are.",
        request=pasting.PastedList,
        responses={200: PastedNamesSerializer, 201: PastedNamesSerializer, **errors(*_NAMING, CLUB_FULL)},
    )
    def post(self, request: Request, club_id: str) -> Response:
        body = pasting.PastedList.read(request.data)
        explain, preview = body.pop("explain"), body.pop("preview")
        pasting.PASTES.spend(self.player.id)
        reading, roster = pasting.read(CLUB_FULL, **body), Roster.of(club_id)
        if len(reading.columns) > 1 and "columns" not in body and reading.names:
            line = reading.names[0].line
            message = "Is this one person or two? Send `columns`: [[1, 2]] for one, or [[1], [2]] for two."
            reading.faults.append(Fault(line, UNCLEAR_COLUMNS(line=line), message))
        people = [person for each in reading.names for person in roster.people_in(each.name)]
        new = newcomers(roster, reading)
        if not explain:
            pasting.require_sound(reading)
        if not (preview := preview or explain):
            with self.changing_club() as club:
                members.add(club, new)
        reply = pasting.reply_to(reading, preview=preview) | {"names": people, "new": new}
        return Response(reply, 200 if preview else 201)


@extend_schema(tags=["clubs"])
class OneMember(ClubView):
    @extend_schema(
        summary="See a member's record, and how each total arose", responses=MemberRecordSerializer
    )
    def get(self, request: Request, club_id: str, member_id: str) -> Response:
        member = store.member_in(self.club, member_id, even_erased=True)
        return Joined(request, replies.record_of(self.club, member, self.viewer))

    @extend_schema(
        summary="Rename a member, in their past entries too",
        request=inputs.MemberName,
        responses={200: ClubMemberSerializer, **errors(*_NAMING)},
    )
    def patch(self, request: Request, club_id: str, member_id: str) -> Response:
        name = inputs.MemberName.read(request.data)["name"]
        with self.changing_club() as club:
            members.rename(club, member := store.member_in(club, member_id), name)
        return Response(replies.member_of(member, self.player))


@extend_schema(tags=["clubs"])
class Merge(ClubView):
    @extend_schema(
        summary="Merge two rows that are one person",
        request=inputs.Merging,
        responses={200: ClubMemberSerializer, **errors(NOT_STAFF, problems.CANNOT_MERGE)},
    )
    def post(self, request: Request, club_id: str, member_id: str) -> Response:
        into = inputs.Merging.read(request.data)["into"]
        with self.changing_club() as club:
            members.merge(club, store.member_in(club, member_id), kept := store.member_in(club, into))
        return Response(replies.member_of(kept, self.player))


class _Own(ClubView):
    member: Member

    def permit(self) -> None:
        self.member = store.member_in(self.club, self.kwargs["member_id"], even_erased=True)
        if self.member.player_id != self.player.id and not store.is_staff(self.club.id, self.player):
            raise problems.NOT_YOUR_NAME()


@extend_schema(tags=["clubs"])
class Erase(_Own):
    @extend_schema(
        summary="Erase a name",
        description="Also from its entries, with the notes about them. Its results stay, under a number.",
        request=None,
        responses={204: None, **errors(problems.NOT_YOUR_NAME)},
    )
    def post(self, request: Request, club_id: str, member_id: str) -> Response:
        with self.changing_club():
            members.erase(self.club, self.member)
        return Response(status=204)


@extend_schema(tags=["clubs"])
class Claim(_Own):
    @extend_schema(
        summary="Undo the claim to a name, and renew its code",
        responses={204: None, **errors(problems.NOT_YOUR_NAME)},
    )
    def delete(self, request: Request, club_id: str, member_id: str) -> Response:
        with self.changing_club():
            members.release(self.member)
        return Response(status=204)

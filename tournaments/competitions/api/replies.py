"""What the API says of a competition. Nothing here gives a score or a card of a sealed round."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any
from zlib import crc32

from django.db.models import Count, F, Q

from games.accounts.models import Player
from games.play.view import timestamp
from tournaments.competitions import hosting, ranking, readiness
from tournaments.competitions.models import Competition, Entry, Member, Organiser, Table
from tournaments.competitions.store import Field, is_organiser, listed_for
from tournaments.competitions.systems.standings import Row

Reply = dict[str, Any]

_AS_STORED = ("id", "name", "status", "system", "play", "entry_size", "duplicate", "rated", "public")
_AS_STORED_TOO = (
    "turn_seconds",
    "round",
    "round_in_play",
    "groups",
    "pause_seconds",
    "leaders",
    "version",
    *("description", "club", "season", "partners", "league", "points", "reporting"),
)
_TIMES = ("starts_at", "missed_start", "next_round_at", "created_at", "started_at", "ended_at")
_FIGURES = ("wins", "draws", "losses", "byes", "scored", "conceded", "difference", "decided_by", "reached")


def person(player: Player) -> Reply:
    return {"id": player.id, "name": player.name, "kind": player.kind}


def named(entry: Entry) -> Reply:
    """For entries of several competitions, read with `members__player`."""
    players = [person(member.player) for member in entry.members.all()]
    return {"name": entry.name or " & ".join(each["name"] for each in players), "players": players}


def winners_of(
    competitions: Sequence[Competition], links: dict[str, Reply] | None = None
) -> dict[str, list[Reply]]:
    """With `links`, a competition that went on to a knockout has that one's winner, as its own entry."""
    finished = [each.id for each in competitions if each.status == Competition.Status.FINISHED]
    sources = {links[each]["knockout"]: each for each in finished if links and links[each]["knockout"]}
    winners = defaultdict(list)
    for entry in (
        ranking.winners().filter(competition__in=[*finished, *sources]).prefetch_related("members__player")
    ):
        winners[entry.competition_id].append({"entry": entry.id, **named(entry)})
        if source := sources.get(entry.competition_id):
            winners[source].append({"entry": entry.source_id or entry.id, **named(entry)})
    return winners


def links_of(competitions: Sequence[Competition], viewer: Player | None) -> dict[str, Reply]:
    """Each one's `source` and `knockout`. A public competition leads no outsider to a private one."""
    made = list(Competition.objects.filter(source__in=competitions).values_list("source", "id", "status"))
    knockouts, statuses = {source: id for source, id, _ in made}, {id: status for _, id, status in made}
    links = {each.id: {"source": each.source_id, "knockout": knockouts.get(each.id)} for each in competitions}
    shown = [links[each.id] for each in competitions if each.public]
    linked = [other for each in shown for other in each.values() if other]
    listed = set(listed_for(viewer).filter(id__in=linked).values_list("id", flat=True))
    for each in shown:
        each.update({name: None for name, other in each.items() if other not in listed})
    return {
        id: each | {"knockout_status": statuses.get(each["knockout"] or "")} for id, each in links.items()
    }


def tag_of(competition: Competition, viewer: Player | None) -> str:
    """Its own version does not change with the competition before or after it."""
    links = links_of([competition], viewer)[competition.id]
    linked = Competition.objects.filter(id__in=list(filter(None, (links["source"], links["knockout"]))))
    member = hosting.member_of(competition, viewer)  # nor with who has claimed which name in its club
    versions = crc32(ascii([member, sorted(linked.values_list("id", "version"))]).encode())
    return f'"{competition.version}-{viewer.id if viewer else ""}-{versions:x}"'


def summaries_of(competitions: Sequence[Competition], viewer: Player | None) -> list[Reply]:
    entries = Entry.objects.filter(competition__in=competitions, withdrawn="").order_by()
    counts = dict(entries.values_list("competition").annotate(Count("id")))
    links = links_of(competitions, viewer)
    winners, organisers = winners_of(competitions, links), defaultdict(list)
    for organiser in Organiser.objects.filter(competition__in=competitions).select_related("player"):
        organisers[organiser.competition_id].append(person(organiser.player))
    return [
        {
            **{name: getattr(each, name) for name in (*_AS_STORED, *_AS_STORED_TOO)},
            "date": each.date and each.date.isoformat(),
            "rules": each.rules.to_dict(),
            "rounds": each.rounds if each.round or each.system == Competition.System.SWISS else None,
            "entries_open": each.takes_newcomers,
            "entry_count": counts.get(each.id, 0),
            "organisers": organisers[each.id],
            "winners": winners[each.id],
            **links[each.id],
            **{name: timestamp(getattr(each, name)) for name in _TIMES},
        }
        for each in competitions
    ]


def detail_of(competition: Competition, viewer: Player | None) -> Reply:
    summary, field = summaries_of([competition], viewer)[0], Field(competition)
    me = _me(competition, viewer, [each["id"] for each in summary["organisers"]]) if viewer else None
    for winner in summary["winners"]:
        if winner["entry"] in field.namesakes:
            winner["name"] = field.name_of(winner["entry"])
    freed = _freed(field) if me and me["organiser"] else ()
    return summary | {
        "invite": competition.invite if me and (me["organiser"] or me["entry"] or me["member"]) else None,
        "me": me,
        "invited": _invited(competition) if me and me["organiser"] else [],
        "entries": [entry_of(field, entry, viewer, freed) for entry in field.entries.values()],
        "standings": [_row(field, row) for row in ranking.standings_of(field)],
        "disputes": list(competition.tables.filter(disputed=True).values("round", table=F("number"))),
    }


def _invited(competition: Competition) -> list[Reply]:
    return [person(each.player) for each in competition.invitations.select_related("player")]


def _me(competition: Competition, viewer: Player, organisers: list[str]) -> Reply:
    entry = (
        Member.objects.filter(competition=competition, player=viewer).values_list("entry", flat=True).first()
    )
    invitation = competition.invitations.filter(player=viewer).select_related("by").first()
    table = _my_table(competition, viewer)
    return {
        "member": hosting.member_of(competition, viewer),
        "organiser": viewer.id in organisers,
        "owner": viewer.id in organisers[:1] or hosting.is_staff(competition, viewer),
        "invited_by": person(invitation.by) if invitation else None,
        "entry": entry,
        "round": table.round if table else None,
        "table": table.number if table else None,
        "match": table.match_id if table else None,
    }


def _my_table(competition: Competition, viewer: Player) -> Table | None:
    if not (competition.round_in_play and competition.is_online):
        return None
    if competition.league:
        return readiness.table_in_play(competition, viewer)
    # By who was drawn there, since a substitute may have taken over the entry meanwhile.
    tables = competition.tables.filter(round=competition.round)
    mine = next((id for id, players in tables.values_list("id", "players") if viewer.id in players), None)
    return tables.filter(id=mine).first() if mine else None


def _freed(field: Field) -> set[str]:
    """The entries that wait for a substitute. The organisers, who look for one, are given their codes."""
    short = [entry.id for entry in field.entries.values() if not field.is_complete(entry)]
    was_whole = Q(seed__isnull=False) | Q(source__isnull=False) | Q(former_members__isnull=False)
    return set(Entry.objects.filter(was_whole, id__in=short).values_list("id", flat=True))


def entry_of(field: Field, entry: Entry, viewer: Player | None, freed: Collection[str] = ()) -> Reply:
    has_code = entry.id in freed or (viewer is not None and viewer.id in field.player_ids(entry.id))
    return {
        "id": entry.id,
        "name": field.name_of(entry.id),
        "typed_name": entry.name,
        "players": field.players[entry.id],
        "members": entry.roster,
        "complete": field.is_complete(entry),
        "withdrawn": bool(entry.withdrawn),
        "withdrawn_because": entry.withdrawn or None,
        "group": entry.group,
        "seed": entry.seed,
        "code": entry.code if has_code and entry.code else None,
    }


def one_entry(competition: Competition, entry_id: str, viewer: Player | None) -> Reply:
    field = Field(competition)
    freed = _freed(field) if is_organiser(competition, viewer) else ()
    return entry_of(field, field.entries[entry_id], viewer, freed)


def _row(field: Field, row: Row) -> Reply:
    return {
        "rank": row.rank,
        "entry": row.entry,
        "name": field.name_of(row.entry),
        "group": row.group,
        "played": row.played,
        "points": row.points,
        "adjustment": row.adjustment,
        "opponents_points": row.opponents_points,
        "meetings": row.meetings,
        **{name: getattr(row, name) for name in _FIGURES},
        "withdrawn": bool(field.entries[row.entry].withdrawn),
    }

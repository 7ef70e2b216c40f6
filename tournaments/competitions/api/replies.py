"""What the API says of a competition. Nothing here gives a score or a card of a sealed round."""

from collections import defaultdict
from collections.abc import Sequence

import orjson
from django.db.models import Count, F, Q

from games.accounts.models import Player
from games.core.http.pieces import Part, Piece, amended, json_object, json_piece, piece
from games.core.problems import NOT_FOUND
from games.play.view import timestamp
from tournaments.competitions import hosting, ranking
from tournaments.competitions.api.lineup import Lineup, Reply, lineup_of, person
from tournaments.competitions.models import Competition, Entry, Organiser
from tournaments.competitions.store import Field, listed_for
from tournaments.competitions.systems.standings import Row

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


def _knockouts_of(competitions: Sequence[Competition]) -> dict[str | None, Competition]:
    return {each.source_id: each for each in Competition.objects.filter(source__in=competitions)}


def _links(
    competitions: Sequence[Competition], knockouts: dict[str | None, Competition], viewer: Player | None
) -> dict[str, Reply]:
    """Each one's `source` and `knockout`. A public competition leads no outsider to a private one."""
    made = {source: it.id for source, it in knockouts.items()}
    statuses = {it.id: it.status for it in knockouts.values()}
    links = {each.id: {"source": each.source_id, "knockout": made.get(each.id)} for each in competitions}
    shown = [links[each.id] for each in competitions if each.public]
    if linked := [other for each in shown for other in each.values() if other]:
        listed = set(listed_for(viewer).filter(id__in=linked).values_list("id", flat=True))
        for each in shown:
            each.update({name: None for name, other in each.items() if other not in listed})
    return {
        id: each | {"knockout_status": statuses.get(each["knockout"] or "")} for id, each in links.items()
    }


def summaries_of(competitions: Sequence[Competition], viewer: Player | None) -> list[Reply]:
    return _summaries(competitions, _links(competitions, _knockouts_of(competitions), viewer))


def _summaries(competitions: Sequence[Competition], links: dict[str, Reply]) -> list[Reply]:
    entries = Entry.objects.filter(competition__in=competitions, withdrawn="").order_by()
    counts = dict(entries.values_list("competition").annotate(Count("id")))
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


def detail_of(competition: Competition, viewer: Player | None, more: Reply) -> tuple[list[Part], bool]:
    """The reply, and whether it holds a code. Only what is the same for everybody is kept."""
    id, edition, lineup = competition.id, competition.edition, lineup_of(competition)
    me = _me(competition, lineup, viewer) if viewer else None
    is_inside = bool(me and (me["organiser"] or me["entry"] or me["member"]))
    own = {
        "invite": competition.invite if is_inside else None,
        "me": me,
        "invited": [invited for invited, _ in lineup.invitations] if lineup.is_organiser(viewer) else [],
    }
    entries = json_piece((id, "entries"), edition, lambda: list(lineup.entries.values()))
    codes = [(lineup.entries[entry], {"code": code}) for entry, code in _codes(competition, viewer).items()]
    standings = json_piece((id, "standings"), edition, lambda: _standings(competition))
    *parts, end = json_object(own | more, entries=[amended(entries, codes)], standings=[standings])
    return [*parts, b",", _summary(competition, viewer), end], is_inside


def _summary(competition: Competition, viewer: Player | None) -> Piece:
    """Its fields, without the braces. Who has won depends on the knockout that follows, shown or not."""
    knockouts = _knockouts_of([competition])
    links = _links([competition], knockouts, viewer)

    def make() -> bytes:
        [summary] = _summaries([competition], links)
        field = Field(competition) if summary["winners"] else None
        for winner in summary["winners"]:
            if field and winner["entry"] in field.namesakes:
                winner["name"] = field.name_of(winner["entry"])
        disputes = competition.tables.filter(disputed=True).values("round", table=F("number"))
        return orjson.dumps(summary | {"disputes": list(disputes)})[1:-1]

    version = competition.edition, [each.edition for each in knockouts.values()]
    return piece((competition.id, "summary", *links[competition.id].values()), version, make)


def _me(competition: Competition, lineup: Lineup, viewer: Player) -> Reply:
    round, table, match = lineup.seats.get(viewer.id, (None, None, None))
    is_organiser = lineup.is_organiser(viewer)  # as all of its club's staff are
    return {
        "member": hosting.member_of(competition, viewer),
        "organiser": is_organiser,
        "owner": is_organiser
        and (viewer.id == lineup.organisers[0] or hosting.is_staff(competition, viewer)),
        "invited_by": next((by for invited, by in lineup.invitations if invited["id"] == viewer.id), None),
        "entry": lineup.entry_of.get(viewer.id),
        "round": round,
        "table": table,
        "match": match,
    }


def _codes(competition: Competition, viewer: Player | None) -> dict[str, str]:
    """Of the viewer's own entry. Organisers, who look for substitutes, get those that wait for one too."""
    if not (viewer and competition.is_online and competition.entry_size > 1):
        return {}
    lineup, theirs = lineup_of(competition), Q(members__player=viewer)
    if lineup.is_organiser(viewer):
        was_whole = Q(seed__isnull=False) | Q(source__isnull=False) | Q(former_members__isnull=False)
        theirs |= was_whole & Q(id__in=[id for id, each in lineup.entries.items() if not each["complete"]])
    elif viewer.id not in lineup.entry_of:
        return {}
    codes = competition.entries.filter(theirs).exclude(code="").values_list("id", "code")
    return {id: code for id, code in codes if id in lineup.entries}


def entries_seen(competition: Competition, viewer: Player | None) -> dict[str, Reply]:
    entries = lineup_of(competition).entries
    return entries | {id: entries[id] | {"code": code} for id, code in _codes(competition, viewer).items()}


def one_entry(competition: Competition, entry_id: str, viewer: Player | None) -> Reply:
    if entry := entries_seen(competition, viewer).get(entry_id):
        return entry
    raise NOT_FOUND("That entry has just been withdrawn.")


def _standings(competition: Competition) -> list[Reply]:
    field = Field(competition)
    return [_row(field, row) for row in ranking.standings_of(field)]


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

"""What the API says of rounds and their tables. Nothing here gives a score or a card of a sealed round."""

from collections import defaultdict
from collections.abc import Sequence

from games.accounts.models import Player
from games.models import Match
from games.models.log import unpack
from games.play.view import timestamp
from games.rules.hand import HandState
from tournaments.competitions import hosting, ranking, readiness
from tournaments.competitions.api.replies import Reply, person
from tournaments.competitions.models import Competition, Round, Table
from tournaments.competitions.store import Field, is_organiser
from tournaments.competitions.systems import duplicate


def rounds_of(competition: Competition, some: Sequence[Round], viewer: Player | None) -> list[Reply]:
    tables = defaultdict(list)
    for table in competition.tables.filter(round__in=[each.number for each in some]):
        tables[table.round].append(table)
    shown = _Tables(competition, [table for each in tables.values() for table in each], viewer)
    return [
        {
            "number": round.number,
            "status": "finished" if round.ended_at else "playing",
            "sealed": round.is_sealed,
            "started_at": timestamp(round.started_at),
            "ended_at": timestamp(round.ended_at),
            "tables": [shown.one(table, round.is_sealed) for table in tables[round.number]],
            "byes": round.byes,
            "names": _names(shown.field, tables[round.number], round.byes),
        }
        for round in some
    ]


def one_table(competition: Competition, round: Round, table: Table, viewer: Player | None) -> Reply:
    return _Tables(competition, [table], viewer).one(table, round.is_sealed)


class _Tables:
    """Reads at once what it takes to show some tables to a viewer."""

    def __init__(self, competition: Competition, tables: Sequence[Table], viewer: Player | None) -> None:
        self.field = Field(competition)
        correctors = {fix["by"] for table in tables for fix in table.corrections}
        self.people = {player.id: person(player) for player in Player.objects.filter(id__in=correctors)}
        unfinished = [table.match_id for table in tables if table.match_id and not table.done]
        playing = Match.objects.filter(id__in=unfinished, status=Match.Status.PLAYING, sealed=False)
        self.playing = {id: (scores, ply) for id, scores, ply in playing.values_list("id", "scores", "ply")}
        self.plays = competition.rules.plays
        self.trusted = _trusted_with_codes(self.field, viewer)

    def one(self, table: Table, sealed: bool) -> Reply:
        field, shown = self.field, table.done and not sealed
        return {
            "number": table.number,
            "entries": table.entries,
            "partners": table.partners,
            "group": field.entries[table.home_id].group,
            "match": table.match_id,
            "ready": readiness.ready_at(table, field),
            "running": None if sealed else self._running(table),
            "earlier_matches": table.earlier_matches,
            "done": table.done,
            "scores": table.scores if shown else None,
            "winner": table.winner if shown else None,
            "points": [table.home_points, table.away_points] if shown else None,
            "forfeited": table.forfeited,
            "by_hand": table.by_hand,
            "walkover": table.walkover,
            "reported": table.reported,
            "dispute": {"scores": table.disputed_scores} if table.disputed else None,
            "code": None if self.trusted.isdisjoint(table.everyone) else table.code,
            "corrections": [_correction(field, fix, self.people) for fix in table.corrections if shown],
            "stamp": table.stamp,
        }

    def _running(self, table: Table) -> Reply | None:
        if table.match_id not in self.playing:
            return None
        scores, ply = self.playing[table.match_id]
        return {
            "scores": [earlier + now for earlier, now in zip(table.scores, scores, strict=True)],
            "hand": ply // self.plays + 1,
        }


def _trusted_with_codes(field: Field, viewer: Player | None) -> set[str]:
    """The entries whose score sheets the viewer may have."""
    if not (field.competition.has_sheets and viewer):
        return set()
    if is_organiser(field.competition, viewer):
        return set(field.entries)
    member = hosting.member_of(field.competition, viewer)
    return {entry.id for entry in field.entries.values() if member in entry.roster}


def _correction(field: Field, fix: Reply, people: dict[str, Reply]) -> Reply:
    if change := fix["qualifying"]:
        change = change | {
            how: [{"entry": each, "name": field.name_of(each)} for each in change[how]]
            for how in ("gained", "lost")
        }
    return fix | {"by": people[fix["by"]], "qualifying": change}


def _names(field: Field, tables: Sequence[Table], byes: Sequence[str] = ()) -> dict[str, str]:
    return {each: field.name_of(each) for each in (*(e for table in tables for e in table.everyone), *byes)}


def bracket(competition: Competition) -> Reply:
    field = Field(competition)
    past = ranking.past_rounds(field)
    tables = {(table.round, table.entries): table for table in competition.tables.all()}
    drawn = []
    for number, ties in enumerate(ranking.bracket_of(field, past) if past else (), 1):
        rows = []
        for tie in ties:
            table = tables.get((number, tie.entries))  # type: ignore[arg-type]
            rows.append(
                {
                    "entries": tie.entries,
                    "table": table.number if table else None,
                    "match": table.match_id if table else None,
                    "scores": table.scores if table and table.done else None,
                    "forfeited": table.forfeited if table else [],
                    "through": tie.through,
                    "bye": bool(tie.through and not table),
                }
            )
        drawn.append({"number": number, "ties": rows})
    return {"rounds": drawn, "names": {entry.id: field.name_of(entry.id) for entry in field.seeded()}}


def hand_of(competition: Competition, round: Round, number: int) -> Reply:
    """Of a duplicate round that is over."""
    assert round.shared_deals
    rules, at = competition.rules, number - 1
    dealer, deck = round.shared_deals.hands[at]
    dealt = HandState.deal(rules, dealer, unpack(deck))
    tables = list(competition.tables.filter(round=round.number))
    means = duplicate.mean_margins([table.as_played.hands for table in tables], len(round.shared_deals.hands))
    first_ply = at * rules.plays
    replayable = Match.objects.filter(
        id__in=[table.match_id for table in tables], status=Match.Status.FINISHED, ply__gte=first_ply
    )
    dealt_at = set(replayable.values_list("id", flat=True))
    return {
        "round": round.number,
        "number": number,
        "hands": len(means),
        "dealer": dealer,
        "table": dealt.opening,
        "held": _cards_by_seat(dealt),
        "mean_margin": means[at],
        "tables": [
            {
                "number": table.number,
                "entries": table.entries,
                "match": table.match_id,
                "ply": first_ply if table.match_id in dealt_at else None,
                "points": table.hands[at] if at < len(table.hands) else None,
                "scores": duplicate.hand_scores(rules, table.as_played, means)[at],
                "forfeited": table.forfeited,
                "entered": table.as_played.entered,
                "round_points": [table.home_points, table.away_points],
            }
            for table in tables
        ],
        "names": _names(Field(competition), tables),
    }


def _cards_by_seat(state: HandState) -> list[list[str]]:
    """Who is dealt what does not depend on the play, so any way of playing the hand out will show it."""
    cards: list[dict[str, None]] = [{} for _ in state.held]
    while not state.is_over:
        for seen, held in zip(cards, state.held, strict=True):
            seen.update(dict.fromkeys(held))
        state = state.play(*state.legal_moves()[0])
    return [list(seen) for seen in cards]

"""The knockout of a competition's leaders. Callers hold the lock of that competition, its source."""

from collections.abc import Collection, Sequence
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from games.accounts.models import Player
from games.core.bulk import save_all
from games.social.blocks import blocked_between
from tournaments.competitions import entering, erasing, hosting, organising, problems, ranking, rounds
from tournaments.competitions.models import Competition, Organiser
from tournaments.competitions.pasting.pairs import entry_key
from tournaments.competitions.store import Field, locked
from tournaments.competitions.systems.knockout import seed_leaders
from tournaments.competitions.systems.standings import Row, averages

_SHARED_WITH_ITS_KNOCKOUT = (
    *("play", "options", "turn_seconds", "rated", "pause_seconds"),
    *("public", "hidden_by_staff", "club", "season", "date", "reporting"),
)


class Tie(NamedTuple):
    """More entries are level than there are places left for them."""

    group: int | None
    places: int
    entries: tuple[str, ...]


class Leaders:
    """So many from each group. Those who have withdrawn make way for the next."""

    def __init__(self, source: Competition, places: int, also: Collection[str | None] = ()) -> None:
        self.field = field = Field(source)
        willing = {each.id for each in field.entries.values() if field.is_ready(each) and not each.left}
        self.rows = [row for row in ranking.standings_of(field) if row.entry in willing or row.entry in also]
        self.averages = averages(self.rows, ranking.past_rounds(field), ranking.worth_in(source))
        self.sure: set[str] = set()
        self.ties: list[Tie] = []
        for _, rows in groupby(self.rows, lambda row: row.group):
            self._cut(list(rows), places)

    def _cut(self, rows: Sequence[Row], places: int) -> None:
        first_out = rows[places].rank if len(rows) > places else float("inf")
        ahead = [row.entry for row in rows if row.rank < first_out]
        self.sure.update(ahead)
        if len(ahead) < min(places, len(rows)):
            level = tuple(row.entry for row in rows if row.rank == first_out)
            self.ties.append(Tie(rows[0].group, places - len(ahead), level))

    def require_choice(self, ties: Sequence[Tie], chosen: Collection[str]) -> None:
        if any(len(set(tie.entries) & set(chosen)) != tie.places for tie in ties):
            names = {entry: self.field.name_of(entry) for tie in ties for entry in tie.entries}
            raise problems.TIE_FOR_PLACE(ties=[tie._asdict() for tie in ties], names=names)

    def seeded(self, chosen: Collection[str | None]) -> list[str]:
        through = self.sure | {entry for tie in self.ties for entry in tie.entries if entry in chosen}
        rows = [row for row in self.rows if row.entry in through]
        groups = [[row.entry for row in each] for _, each in groupby(rows, lambda row: row.group)]
        tiers = [
            sorted(filter(None, tier), key=self.averages.__getitem__, reverse=True)
            for tier in zip_longest(*groups)
        ]
        return seed_leaders(tiers, {row.entry: row.group for row in rows})


def make_knockout(
    source: Competition, by: Player, *, leaders: int, name: str = "", chosen: Collection[str] = ()
) -> Competition:
    """To enter is to agree to one knockout. More would let an organiser deal people losses at will."""
    if made := Competition.objects.filter(source=source).first():
        if made.status != Competition.Status.CANCELLED:
            return made
        if made.is_online and made.round and (made.rated or rounds.has_result(made, 1)):
            raise problems.KNOCKOUT_PLAYED()
        Competition.objects.filter(id=made.id).update(source=None)
        if not made.round:
            erasing.delete(made)
    if source.status != Competition.Status.FINISHED or source.is_knockout or source.rotates:
        raise problems.NOT_FINISHED()
    rounds.require_no_dispute(source)
    hosting.clubs.require_season_open(source)
    found = Leaders(source, leaders)
    if len(found.sure) + sum(tie.places for tie in found.ties) < 2:
        raise problems.TOO_FEW_ENTRIES()
    found.require_choice(found.ties, chosen)
    terms = {term: getattr(source, term) for term in _SHARED_WITH_ITS_KNOCKOUT}
    knockout = organising.create(
        by,
        name=name or source.name,
        system=Competition.System.KNOCKOUT,
        source=source,
        leaders=leaders,
        **terms,
    )
    others = list(source.organisers.exclude(player=by).values_list("player", flat=True))
    apart = blocked_between(by.id, others)
    Organiser.objects.bulk_create(
        (Organiser(competition=knockout, player_id=each) for each in others if each not in apart),
        ignore_conflicts=True,  # a club's staff are there already
    )
    _admit(knockout, found.field, found.seeded(chosen))
    return knockout


def rank_again(source: Competition, chosen: Collection[str]) -> dict[str, Any] | None:
    """After a correction to a finished competition. Says what that changed in who qualified, if anything.

    Only the difference is applied to the knockout, so that an entry which was taken out of it stays out.
    """
    made = Competition.objects.filter(source=source, status__in=ranking.NOT_CANCELLED).first()
    if not (made and made.leaders):
        ranking.store_final(source)
        return None
    with locked(made.id) as knockout:
        seated = set(knockout.entries.values_list("source", flat=True))
        before = Leaders(source, made.leaders, seated)
        ranking.store_final(source)
        after = Leaders(source, made.leaders, seated)
        can_mend = knockout.status == Competition.Status.WAITING
        if can_mend and (new_ties := [tie for tie in after.ties if tie not in before.ties]):
            after.require_choice(new_ties, chosen)
            undecided = {entry for tie in new_ties for entry in tie.entries}
            picked = seated - undecided | undecided & set(chosen)
        else:
            picked = seated
        was, now = before.seeded(seated), after.seeded(picked)
        gained, lost = [each for each in now if each not in was], [each for each in was if each not in now]
        if can_mend and now != was:
            knockout.entries.filter(source__in=lost).delete()
            _admit(knockout, after.field, [each for each in gained if each not in seated])
            _reseed(knockout, now)
        return {"gained": gained, "lost": lost, "mended": can_mend} if gained or lost else None


def _admit(knockout: Competition, source: Field, leaders: Sequence[str]) -> None:
    """But for any that an organiser has put in already, by name or as a substitute."""
    names = {entry_key(name) for name in knockout.entries.exclude(name="").values_list("name", flat=True)}
    players = set(knockout.members.values_list("player", flat=True))
    sides = {
        each: (source.entries[each].name, source.player_ids(each))
        for each in leaders
        if entry_key(source.entries[each].name) not in names and players.isdisjoint(source.player_ids(each))
    }
    copies = entering.copy(knockout, list(sides.values()))
    for copy, original in zip(copies, sides, strict=True):
        copy.source_id, copy.roster = original, source.entries[original].roster
    save_all(copies, "source", "roster")


def _reseed(knockout: Competition, leaders: Sequence[str]) -> None:
    seeds: dict[str | None, int] = {entry: seed for seed, entry in enumerate(leaders)}
    entries = sorted(knockout.entries.all(), key=lambda entry: seeds.get(entry.source_id, len(seeds)))
    entering.put_in_order(entries)

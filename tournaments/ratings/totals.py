"""The running totals that a profile shows, so that reading one costs the same after any number of matches."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from django.db.models import F, QuerySet

from games.accounts.builtin import seat_fields
from games.accounts.models import Player
from games.models import Match, Seat
from games.rules.options import FORMATS
from tournaments.ratings.elo import ANNULLED
from tournaments.ratings.models import Appearance, Rivalry, Totals
from tournaments.ratings.storing import batches, reconcile, snapshot, step

CATEGORIES = ("cards", "coins", "settebello", "primiera")
BOT_MARK = "!"  # sorts before every id
MATCHES_A_STEP = 25
PLAYERS_A_READING = 100

_SUMMED = ("hands", "points", "scope", *CATEGORIES)
_RECORD = ("matches", "wins", "undecided", "open_matches", "open_wins", "open_undecided")


@dataclass
class Sums:
    """Of one player's appearances."""

    formats: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    rivals: dict[bytes, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    parts: dict[bytes, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))  # see `_part`

    def by_format(self) -> dict[str, dict[str, int]]:
        return {format: dict(sums) for format, sums in self.formats.items() if sums["matches"]}

    def rivalries(self, player: str) -> list[Rivalry]:
        return [
            Rivalry(player_id=player, opponent=key, parts=dict(+self.parts[key]) or None, **record)
            for key, record in self.rivals.items()
            if record["matches"]
        ]


def add(match_ids: Collection[str], sign: int = 1) -> None:
    """In the transaction that finishes these matches, or with -1 annuls them."""
    # In order, so that two transactions never wait for each other's rows.
    for player, sums in sorted(_sum(Appearance.objects.filter(match__in=match_ids), sign).items()):
        totals = _lock(player)
        stored = Rivalry.objects.filter(player=player, opponent__in=list(sums.rivals))
        for format, before in totals.formats.items():
            sums.formats[format].update(before)
        for row in stored:
            key = bytes(row.opponent)
            sums.rivals[key].update({name: getattr(row, name) for name in _RECORD})
            if row.parts is None:
                del sums.parts[key]  # they are counted when they are next asked for
            else:
                sums.parts[key].update(row.parts)
        _store(totals, sums, stored)


def against(player: Player, other: Player | str, figures: Sequence[str]) -> dict[str, list[int]]:
    """These figures of a rivalry, by format. `other` is a player, or a built-in bot's name."""
    seat = {"player": other.id} if isinstance(other, Player) else seat_fields(other) or {}
    key = _key(seat.get("player"), seat.get("bot_level", ""))
    row = Rivalry.objects.filter(player=player, opponent=key).first()
    if not row:
        return {}
    if row.parts is None:
        row.parts = dict(+_sum_careers([player.id])[player.id].parts[key])
        Rivalry.objects.filter(id=row.id).update(parts=row.parts)  # gone, if it has changed meanwhile
    bot = (seat["bot_version"], seat["bot_budget"]) if "bot_version" in seat else ()
    return {each: [row.parts.get(_part(each, name, *bot), 0) for name in figures] for each in sorted(FORMATS)}


def relabel(reasons: Mapping[str, str]) -> None:
    """In a transaction: says on each match why it does not count. An annulled one leaves the totals."""
    matches = Match.objects.filter(id__in=list(reasons))
    before = dict(matches.select_for_update(no_key=True).order_by("id").values_list("id", "not_counted"))
    changed = {each: reasons[each] for each, was in before.items() if was != reasons[each]}
    for reason in set(changed.values()):
        alike = [each for each in changed if changed[each] == reason]
        matches.filter(id__in=alike).update(not_counted=reason, version=F("version") + 1)
    add([each for each in changed if changed[each] == ANNULLED], -1)
    add([each for each in changed if before[each] == ANNULLED])


def set_public(match_ids: Collection[str], public: bool) -> None:
    """In a transaction: lists these matches or hides them, in histories and in head-to-head records."""
    matches = Match.objects.filter(id__in=match_ids)
    held = matches.select_for_update(no_key=True).order_by("id").values_list("id", "not_counted")
    counted = [each for each, reason in held if reason != ANNULLED]
    add(counted, -1)
    matches.update(public=public, version=F("version") + 1)
    Seat.objects.filter(match__in=match_ids, ended_at__isnull=False).update(ended_in_public=public)
    add(counted)


def rebuild(*, write: bool) -> int:
    """Returns the number of players whose totals were not what their appearances say."""
    wrong = []
    for players in batches(Player.objects.values_list("id", flat=True), PLAYERS_A_READING):
        with snapshot():
            sums = _sum_careers(players)
            formats = dict(Totals.objects.filter(player__in=players).values_list("player", "formats"))
            rivals: dict[str, dict[bytes, Counter[str]]] = defaultdict(dict)
            wrong_parts = set()
            for row in Rivalry.objects.filter(player__in=players).values(
                "player", "opponent", "parts", *_RECORD
            ):
                player, key = row["player"], bytes(row["opponent"])
                rivals[player][key] = Counter({name: row[name] for name in _RECORD})
                if row["parts"] not in (None, dict(+sums[player].parts[key])):
                    wrong_parts.add(player)
        wrong += [
            each
            for each in players
            if each in wrong_parts
            or (formats.get(each, {}), rivals[each]) != (sums[each].by_format(), sums[each].rivals)
        ]
    for player in wrong if write else ():
        _recount(player)
    return len(wrong)


def _recount(player: str) -> None:
    """Sums outside the lock, and again if a match of theirs ended or was annulled meanwhile."""
    while True:
        with snapshot():
            seen = Totals.objects.filter(player=player).values_list("formats", flat=True).first() or {}
            sums = _sum_careers([player])[player]
        with step():
            totals = _lock(player)
            if totals.formats == seen:
                _store(totals, sums, Rivalry.objects.filter(player=player))
                return


def _lock(player: str) -> Totals:
    return Totals.objects.select_for_update().get_or_create(player_id=player)[0]


def _store(totals: Totals, sums: Sums, rivalries: QuerySet[Rivalry]) -> None:
    totals.formats = sums.by_format()
    totals.save()
    reconcile(rivalries, sums.rivalries(totals.player_id), key=["opponent"])


def _sum_careers(players: Collection[str]) -> dict[str, Sums]:
    return _sum(Appearance.objects.filter(player__in=players).exclude(match__not_counted=ANNULLED))


def _sum(appearances: QuerySet[Appearance], sign: int = 1) -> dict[str, Sums]:
    tables = defaultdict(list)
    seats = Seat.objects.filter(match__in=appearances.values("match"))
    for match, number, player, level, version, budget in seats.values_list(
        "match", "number", "player", "bot_level", "bot_version", "bot_budget"
    ):
        tables[match].append((number, _key(player, level), () if player else (version, budget)))
    sums: dict[str, Sums] = defaultdict(Sums)
    of_match = (f"match__{name}" for name in ("public", "rated", "winner", "ended_by"))
    for row in appearances.values("player", "match", "format", "side", "sides", "won", *of_match, *_SUMMED):
        # With no winner, only a side that conceded has lost.
        undecided = row["match__winner"] is None and row["match__ended_by"] != row["side"]
        mine = sums[row["player"]]
        record = {"matches": sign, "wins": sign * row["won"], "undecided": sign * undecided}
        mine.formats[row["format"]].update(record | {name: sign * row[name] for name in _SUMMED})
        if row["match__public"] or row["match__rated"]:
            record |= {f"open_{name}": value for name, value in record.items()}
        # Sets, since a built-in bot can hold both of a side's seats.
        met = {(key, bot) for seat, key, bot in tables[row["match"]] if seat % row["sides"] != row["side"]}
        for key, bot in met | {(key, ()) for key, _ in met}:
            mine.parts[key].update({_part(row["format"], name, *bot): n for name, n in record.items()})
            if not bot:
                mine.rivals[key].update(record)
    return sums


def _key(player: str | None, level: str) -> bytes:
    return (player or BOT_MARK + level).encode()


def _part(format: str, figure: str, *bot: int) -> str:
    """As in `scopa wins`, or `scopa wins 2 500` against one version and budget. A zero is not stored."""
    return " ".join([format, figure, *map(str, bot)])

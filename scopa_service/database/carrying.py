"""What a restore must not undo: deletions, bans, logouts, passwords, blocks, erased names and seen cards.

Each database is read through the models of its own migrations, so a backup stays at its release.
"""

from collections.abc import Iterator
from typing import Any

from django.core.management.color import no_style
from django.db import transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Exists, F, OuterRef, ProtectedError, Q
from django.utils import timezone

Row = dict[str, Any]
Present = dict[str, dict[Any, Row]]  # by model, and then by primary key

PLAYER = "players.Player"
MATCH, SEAT = "games.Match", "games.Seat"
COMPETITION, TABLE = "competitions.Competition", "competitions.Table"
# A backup's letters were sent long ago, and its receipts may be of accounts that have been deleted since.
DROPPED = ("players.Letter", "players.Receipt")
# These tables are taken as they are now.
TAKEN = (
    *("players.Token", "players.RecoveryCode", "players.Email", "sessions.Session"),
    *("social.Follow", "social.Block", "social.Privacy"),
    *("notifications.Preference", "notifications.Subscription"),
    *("clubs.Club", "clubs.Staff", "clubs.Member", "clubs.Season"),
)
# A row of these that is gone stays gone, and any other has the listed fields as they are now.
AMENDED: dict[str, tuple[str, ...]] = {
    "players.Player_groups": (),
    "players.Player_user_permissions": (),
    "auth.Group_permissions": (),
    COMPETITION: (
        "name",
        "description",
        "public",
        "hidden_by_staff",
        "invite",
        "source_id",
        "club",
        "season",
    ),
    "competitions.Entry": ("name", "roster"),
    "competitions.Invitation": (),
}


class Tables:
    def __init__(self, database: Any) -> None:
        loader = MigrationLoader(database)
        state = loader.project_state([each for each in loader.applied_migrations if each in loader.graph])
        self.database = database
        self.models: dict[str, Any] = {
            model._meta.label: model for model in state.apps.get_models(include_auto_created=True)
        }

    def __getitem__(self, label: str) -> Any:
        return self.models[label]._base_manager.using(self.database.alias).all()

    def among(self, *labels: str) -> Iterator[str]:
        """An earlier release lacks some."""
        return (label for label in labels if label in self.models)

    def read(self, label: str, *where: Q) -> dict[Any, Row]:
        key = self.models[label]._meta.pk.attname
        return {row[key]: row for row in self[label].filter(*where).values()}

    def fitted(self, label: str, row: Row) -> Row:
        fields = self.models[label]._meta.concrete_fields
        return {field.attname: row[field.attname] for field in fields if field.attname in row}

    def add(self, label: str, rows: list[Row]) -> None:
        model = self.models[label]
        self[label].bulk_create([model(**self.fitted(label, row)) for row in rows], batch_size=500)
        with self.database.cursor() as cursor:
            for statement in self.database.ops.sequence_reset_sql(no_style(), [model]):
                cursor.execute(statement)


def read_present(tables: Tables) -> Present:
    present = {label: tables.read(label) for label in tables.among(PLAYER, *TAKEN, *AMENDED)}
    present |= {label: tables.read(label, Q(status="playing")) for label in tables.among(MATCH)}
    return present | {label: tables.read(label, ~Q(corrections=[])) for label in tables.among(TABLE)}


def follows(present: Present, backup: Tables) -> bool:
    """Whether it is the backup's own database, later on. Only a guest's row is ever removed."""
    then, now = backup.read(PLAYER), present[PLAYER]
    return (not then or not then.keys().isdisjoint(now)) and all(
        (now[id]["deleted_at"] or not was["deleted_at"]) if id in now else was["kind"] == "guest"
        for id, was in then.items()
    )


def carry_over(present: Present, backup: Tables) -> None:
    with transaction.atomic(backup.database.alias):
        _carry_players(present[PLAYER], backup)
        taken = list(backup.among(*TAKEN))
        for label in backup.among(*DROPPED, *taken):
            backup[label].delete()
        for label in taken:
            backup.add(label, list(present.get(label, {}).values()))
        for label in backup.among(*(label for label in AMENDED if label in present)):
            _amend(label, present[label], backup)
        if TABLE in present and TABLE in backup.models:
            _erase_notes(present[TABLE], backup)
            _follow_competitions(backup)


def _carry_players(now: dict[str, Row], backup: Tables) -> None:
    """The service's next sweep sees off those who have left, as after any departure that was cut short."""
    then, changed = backup.read(PLAYER), {}
    for id in then.keys() & now.keys():
        seen_off = then[id].get("seen_off") and then[id]["deleted_at"] == now[id]["deleted_at"]
        row = backup.fitted(PLAYER, now[id] | {"seen_off": bool(seen_off)})
        if then[id] | row != then[id]:
            changed[id] = row
            backup[PLAYER].filter(id=id).update(username=None)  # another may have taken it since
    for id, row in changed.items():
        backup[PLAYER].filter(id=id).update(**row)
    backup.add(PLAYER, [row for id, row in now.items() if id not in then])


def _amend(label: str, now: dict[Any, Row], backup: Tables) -> None:
    then = backup.read(label)
    for key in then.keys() & now.keys():
        fields = backup.fitted(label, {name: now[key][name] for name in AMENDED[label] if name in now[key]})
        if then[key] | fields != then[key]:
            backup[label].filter(pk=key).update(**fields)
    for key in then.keys() - now.keys():
        _delete(backup[label].filter(pk=key))


def _erase_notes(now: dict[int, Row], backup: Tables) -> None:
    """Those on corrected results, which go when a name does."""
    for id, table in backup.read(TABLE, ~Q(corrections=[])).items():
        notes = {fix["note"] for fix in now[id]["corrections"]} if id in now else set()
        corrections = [fix if fix["note"] in notes else fix | {"note": ""} for fix in table["corrections"]]
        backup[TABLE].filter(id=id).update(corrections=corrections)


def _follow_competitions(backup: Tables) -> None:
    """The matches of a deleted one belong to none, and the service's sweep hides those of a hidden one."""
    competitions, matches = backup[COMPETITION], backup[MATCH].exclude(competition="")
    matches.filter(~Exists(competitions.filter(id=OuterRef("competition")))).update(competition="")
    competitions.filter(public=False, tables__match__public=True).update(unsettled=True)


def _delete(rows: Any) -> None:
    try:
        rows.delete()
    except ProtectedError as error:
        for row in error.protected_objects:
            _delete(type(row)._base_manager.using(rows.db).filter(pk=row.pk))
        rows.delete()


def call_off_spoilt(present: Present | None, backup: Tables) -> int:
    """Matches in play whose cards may have been seen since, or whose winner would go on to lose by the clock.

    Returns how many. A tournament's or a competition's has to have a result, so it is left to resume.
    """
    now, at = present[MATCH] if present else {}, timezone.now()
    playing = backup.read(MATCH, Q(status="playing"), ~Q(kind="tournament"))
    spoilt = [match for id, match in playing.items() if id not in now or now[id]["ply"] != match["ply"]]
    ended = {"status": "aborted", "ending": "aborted", "ended_at": at, "version": F("version") + 1}
    ended |= dict.fromkeys(("turn", "deadline", "expires_at", "due_at"))
    with transaction.atomic(backup.database.alias):
        for match in spoilt:
            backup[MATCH].filter(id=match["id"]).update(**ended)
            times = backup.fitted(SEAT, {"ended_at": at, "ended_in_public": match["public"]})
            backup[SEAT].filter(match=match["id"]).update(**times)
    return len(spoilt)


def distrust(backup: Tables) -> None:
    """When nothing says what has been revoked since, all goes that its owner can do without.

    A guest has nothing but a token, and most others nothing but a password, so those stay.
    """
    with transaction.atomic(backup.database.alias):
        backup["players.Token"].exclude(player__kind="guest").delete()
        for label in backup.among(*DROPPED, "players.RecoveryCode", "sessions.Session"):
            backup[label].delete()
        for label in backup.among("players.Email"):
            backup[label].filter(confirmed=False).delete()
        # A mailed link is signed with the last login.
        backup[PLAYER].filter(kind="registered", deleted_at=None).update(last_login=timezone.now())

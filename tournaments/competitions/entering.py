"""Entering, pairing up, substituting and withdrawing. Callers hold the competition's lock.

A change takes effect at the next draw: a table keeps the players that it was drawn with.
"""

from collections.abc import Sequence

from django.db.models import Count, Max

from games.accounts.models import Player
from games.core.bulk import save_all
from games.core.problems import FORBIDDEN, NOT_FOUND
from games.core.versions import update
from games.lobby.tables import CANNOT_BE_RATED
from tournaments.bot_events.entries import ENTRIES_CLOSED
from tournaments.competitions import hosting, leagues, problems, rounds, store
from tournaments.competitions.models import Competition, Entry, FormerMember, Member
from tournaments.competitions.pasting.pairs import entry_key
from tournaments.competitions.store import is_organiser, require_open


def enter(competition: Competition, player: Player, *, invite: str = "", name: str = "") -> Entry:
    """A player has one entry for good, so leaving and coming back wipes out no loss and no bye."""
    require_open(competition)
    if entry := entry_of(competition, player):
        rejoin(competition, entry, player)
        return entry
    invited = store.plain(invite) == competition.invite
    # A knockout of leaders is for those who qualified.
    is_open_to_all = competition.public and not competition.source_id
    is_own = is_organiser(competition, player) or hosting.member_of(competition, player)
    if not (invited or is_open_to_all or is_own):
        raise problems.WRONG_INVITE()
    _admit(competition, player)
    if competition.source_id:
        raise ENTRIES_CLOSED("This knockout is for the leaders of another competition.")
    return copy(competition, [(name, [player.id])])[0]


def enter_names(competition: Competition, names: Sequence[str]) -> list[Entry]:
    if competition.is_online:
        raise FORBIDDEN("Online, people enter for themselves. Send them the invite.")
    entries = copy(competition, [(name, []) for name in names])
    if competition.club:
        hosting.clubs.link(competition, entries)
    return entries


def copy(competition: Competition, sides: Sequence[tuple[str, Sequence[str]]]) -> list[Entry]:
    """Makes an entry of each name and its players' ids."""
    require_room(competition, [name for name, _ in sides])
    last = competition.entries.aggregate(last=Max("position"))["last"] or 0
    has_codes = competition.is_online and competition.entry_size > 1
    codes = store.new_codes(len(sides)) if has_codes else [""] * len(sides)
    entries = Entry.objects.bulk_create(
        Entry(competition=competition, name=name, position=at, code=codes.pop())
        for at, (name, _) in enumerate(sides, last + 1)
    )
    Member.objects.bulk_create(
        Member(competition=competition, entry=entry, player_id=player)
        for entry, (_, players) in zip(entries, sides, strict=True)
        for player in players
    )
    return entries


def require_room(competition: Competition, names: Sequence[str]) -> None:
    _require_entries_open(competition)
    if competition.entries.count() + len(names) > problems.MAX_ENTRIES:
        raise problems.COMPETITION_FULL()
    _require_free(competition, names)


def join(competition: Competition, player: Player, code: str) -> Entry:
    require_open(competition)
    entry = store.entry_with(code)
    if not entry or entry.competition_id != competition.id:
        raise problems.WRONG_INVITE()
    if (mine := entry_of(competition, player)) == entry:
        return entry
    _admit(competition, player)
    if entry.members.count() >= competition.entry_size:
        raise problems.ENTRY_FULL()
    if not entry.seed:
        _require_entries_open(competition)
    if mine:
        if mine.seed or mine.members.count() > 1:
            raise problems.ALREADY_ENTERED()
        mine.delete()
    Member.objects.create(competition=competition, entry=entry, player=player)
    return entry


def pair_up(competition: Competition, chosen: Sequence[str] = ()) -> None:
    """Two who came alone, or else all of them in the order of entry."""
    require_open(competition)
    entries = competition.entries.annotate(size=Count("members")).order_by("position")
    singles = {each.id: each for each in entries.filter(size=1, withdrawn="") if competition.entry_size > 1}
    if not chosen:
        waiting = [each for each in singles.values() if not each.seed]
        pairs = list(zip(waiting[::2], waiting[1::2], strict=False))
    elif len(set(chosen) & set(singles)) == 2 and not all(singles[each].seed for each in chosen):
        one, other = (singles[each] for each in chosen)
        pairs = [(other, one) if other.seed else (one, other)]
    else:
        raise problems.CANNOT_PAIR()
    for kept, merged in pairs:
        if not kept.seed:
            _require_entries_open(competition)
        merged.members.update(entry=kept)
        merged.delete()


def free_place(competition: Competition, entry: Entry, player_id: str) -> None:
    """For a substitute. The code changes, so that whoever left cannot take the place back."""
    require_open(competition)
    if not entry.members.filter(player=player_id).exists():
        raise NOT_FOUND("That player is not in this entry.")
    if entry.members.count() == 1:
        raise problems.LAST_PLAYER()
    entry.members.filter(player=player_id).delete()
    FormerMember.objects.get_or_create(entry=entry, player_id=player_id)
    entry.code = store.new_code()
    entry.save()


def withdraw(competition: Competition, entry: Entry, by: Player, *, pair: bool | None = None) -> None:
    """Before its first draw, a player leaves the entry to their partner, unless `pair` says that both go.
    Left unsaid, both do for an organiser, and for a pair that qualified together."""
    require_open(competition)
    is_own = entry.members.filter(player=by).exists()
    if is_own and entry.source:
        update(entry.source, left=True)  # should the knockout be made again
    if pair is None:
        pair = bool(entry.source_id) or is_organiser(competition, by)
    if is_own and not pair and not entry.seed and entry.members.count() > 1:
        free_place(competition, entry, by.id)
    else:
        update(entry, left=entry.left or is_own)
        _take_out(competition, entry, Entry.Withdrawal.LEFT if is_own else Entry.Withdrawal.ORGANISER)


def rejoin(competition: Competition, entry: Entry, by: Player) -> None:
    """An organiser can undo their own withdrawal of an entry, but never its players'."""
    require_open(competition)
    if entry.withdrawn == Entry.Withdrawal.ORGANISER and not is_organiser(competition, by):
        raise problems.REMOVED()
    if entry.members.filter(player__is_active=False).exists():
        raise FORBIDDEN("That entry's player has left the service.")
    if not entry.left or entry.members.filter(player=by).exists():
        update(entry, withdrawn="", left=False)
    elif entry.withdrawn == Entry.Withdrawal.ORGANISER:
        update(entry, withdrawn=Entry.Withdrawal.LEFT)
    else:
        raise problems.LEFT()
    leagues.award_walkovers(competition)


def rename(competition: Competition, entry: Entry, name: str) -> None:
    if name == entry.name:
        return
    if entry_key(name) != entry_key(entry.name):
        _require_free(competition, [name])
    entry.name = name
    entry.save()
    if competition.club and not competition.is_online:
        hosting.clubs.link(competition, [entry])


def reseed(competition: Competition, entry: Entry, seed: int) -> None:
    if competition.round or competition.is_over:
        raise problems.SETTING_FIXED("The seeds were fixed by the first draw.")
    entries = list(competition.entries.exclude(id=entry.id))
    entries.insert(seed - 1, entry)
    put_in_order(entries)


def put_in_order(entries: Sequence[Entry]) -> None:
    moved = {each: position for position, each in enumerate(entries, 1) if each.position != position}
    for each, position in moved.items():
        each.position = position
    save_all(list(moved), "position")


def lose_player(competition: Competition, player: Player) -> None:
    """To a ban or a deletion. A partner who is left can bring a substitute."""
    if competition.is_over or not (entry := entry_of(competition, player)):
        return
    if entry.members.count() > 1:
        free_place(competition, entry, player.id)
    else:
        _take_out(competition, entry, Entry.Withdrawal.DEPARTED)


def hand_over(competition: Competition, guest: Player, player: Player) -> None:
    """The guest has logged in. A match in play stays the guest's."""
    entry = entry_of(competition, guest)
    if entry and not (competition.is_over or entry_of(competition, player)):
        entry.members.filter(player=guest).update(player=player)
        FormerMember.objects.get_or_create(entry=entry, player=guest)


def entry_of(competition: Competition, player: Player) -> Entry | None:
    return Entry.objects.filter(members__competition=competition, members__player=player).first()


def _take_out(competition: Competition, entry: Entry, why: Entry.Withdrawal) -> None:
    if not entry.seed:
        entry.delete()
    elif entry.withdrawn != Entry.Withdrawal.ORGANISER:
        update(entry, withdrawn=why)
    rounds.finish_if_deserted(competition)


def _admit(competition: Competition, player: Player) -> None:
    if player.kind == Player.Kind.ENGINE:
        raise FORBIDDEN("Competitions are for people. Bot accounts enter open tournaments.")
    if competition.rated and player.kind == Player.Kind.GUEST:
        raise CANNOT_BE_RATED("A guest's match cannot be rated. Register first, with POST /api/v1/players.")


def _require_entries_open(competition: Competition) -> None:
    require_open(competition)
    if not competition.entries_open:
        raise ENTRIES_CLOSED("Only a Swiss takes late entries, and only until its last round is drawn.")


def _require_free(competition: Competition, names: Sequence[str]) -> None:
    taken = {entry_key(name) for name in competition.entries.exclude(name="").values_list("name", flat=True)}
    for name in names:
        if entry_key(name) in taken:
            raise problems.NAME_TAKEN(f"Another entry is called {name}. Choose another name.")

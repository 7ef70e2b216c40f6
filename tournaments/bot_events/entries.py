"""Bot accounts entering an open tournament, and withdrawing, before it starts."""

from games.accounts.models import Player
from games.core.problems import FORBIDDEN, ProblemType
from tournaments.bot_events.lifecycle import locked
from tournaments.bot_events.live import drop_departed
from tournaments.models import Contender, Entrant, Tournament

MAX_ACCOUNTS = 32

ENTRIES_CLOSED = ProblemType(
    "entries_closed", 409, "Entries change only in an open tournament that has yet to start."
)
TOURNAMENT_FULL = ProblemType(
    "tournament_full", 409, f"{MAX_ACCOUNTS} bot accounts have entered. Try the next tournament."
)


def enter(tournament_id: str, *, caller: Player, account_id: str) -> Tournament:
    """Entering twice is entering once."""
    account = bot_of(caller, account_id)
    with locked(tournament_id) as tournament:
        if not tournament.entrants.filter(contender__account=account).exists():
            _require_taking_entries(tournament)
            drop_departed(tournament)
            if tournament.entrants.exclude(contender__account=None).count() >= MAX_ACCOUNTS:
                raise TOURNAMENT_FULL()
            contender, _ = Contender.objects.get_or_create(account=account)
            Entrant.objects.create(tournament=tournament, contender=contender)
    return tournament


def withdraw(tournament_id: str, *, caller: Player, account_id: str) -> None:
    """Staff may withdraw anyone."""
    if not caller.is_staff:
        bot_of(caller, account_id)
    with locked(tournament_id) as tournament:
        _require_taking_entries(tournament)
        tournament.entrants.filter(contender__account=account_id).delete()


def withdraw_departed() -> None:
    """Takes every banned or deleted account out of the tournaments that have matches still to deal."""
    unended = Tournament.objects.filter(status__in=(Tournament.Status.WAITING, Tournament.Status.RUNNING))
    entered = unended.filter(open=True, entrants__contender__account__is_active=False)
    for tournament_id in set(entered.values_list("id", flat=True)):
        with locked(tournament_id) as tournament:
            drop_departed(tournament)


def bot_of(caller: Player, account_id: str) -> Player:
    account = Player.objects.filter(id=account_id, kind=Player.Kind.ENGINE, is_active=True).first()
    if not account or caller.id not in (account.id, account.owner_id):
        raise FORBIDDEN("Use a bot account's token, or name a bot account of yours. POST /me/bots makes one.")
    return account


def _require_taking_entries(tournament: Tournament) -> None:
    if not tournament.open or tournament.status != Tournament.Status.WAITING:
        raise ENTRIES_CLOSED()

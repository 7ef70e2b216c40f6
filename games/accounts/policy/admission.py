"""Whether newcomers may join."""

from games.accounts.policy.models import Policy
from games.core.problems import ProblemType

REGISTRATION_CLOSED = ProblemType("registration_closed", 403, "This service takes no new accounts for now.")
GUESTS_CLOSED = ProblemType("guests_closed", 403, "This service takes no new guests for now. Log in.")


def admit_account() -> None:
    if not Policy.current("registration_open").registration_open:
        raise REGISTRATION_CLOSED()


def admit_guest() -> None:
    if not Policy.current("guests_welcome").guests_welcome:
        raise GUESTS_CLOSED()

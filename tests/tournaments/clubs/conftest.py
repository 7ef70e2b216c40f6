from tests.tournaments.competitions.conftest import _commits  # noqa: F401

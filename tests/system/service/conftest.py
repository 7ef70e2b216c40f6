from tests.games.live.conftest import with_deaf_hub  # noqa: F401

import pytest

from tests.support.service import running_service


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    """One real service for the tests that only use it. Call it with `Caller.guest(url=service.url)`."""
    with running_service(tmp_path_factory.mktemp("service")) as server:
        yield server

import pytest

from tests.system.deploy.compose import configure
from tests.system.deploy.programs import Postgres, open_folder


@pytest.fixture(scope="package")
def folder():
    with open_folder() as folder:
        yield folder


@pytest.fixture(scope="package")
def services(folder):
    return configure(folder)


@pytest.fixture(scope="package")
def postgres(folder, services):
    with Postgres(folder, services["postgres"]["command"][1:]) as server:
        yield server

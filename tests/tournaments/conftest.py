import pytest
from celery import current_app

from tests.support.callers import Caller
from tournaments.bot_events import dispatch


@pytest.fixture
def people(db):
    return [Caller.registered(name) for name in ("Ada", "Bea", "Cleo", "Dina")]


@pytest.fixture
def empty_queue():
    """Returns a function that loses every call that is waiting for a worker."""

    def purge():
        with current_app.connection_for_write() as broker:
            broker.default_channel.queue_purge(dispatch.QUEUE)

    purge()
    yield purge
    purge()


@pytest.fixture
def operator(staff, client, django_user_model):
    """A browser logged in to the admin."""
    client.force_login(django_user_model.objects.get(id=staff.id))
    return client

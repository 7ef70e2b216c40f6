from concurrent.futures import wait

import pytest

from games.notifications import sending
from tests.games.notifications.receiver import GATEWAY, SECRET, Receiver


@pytest.fixture
def receiver(settings):
    """The only host that may be sent to."""
    with Receiver() as receiver:
        settings.PUSH_HOSTS = [receiver.url]
        yield receiver
    wait(sending._under_way)
    sending._under_way.clear()


@pytest.fixture
def gateway(settings, receiver):
    """The messages that the webhook has brought."""
    settings.WEBHOOK_URL, settings.WEBHOOK_SECRET = receiver.url + GATEWAY, SECRET
    return receiver.got[GATEWAY]

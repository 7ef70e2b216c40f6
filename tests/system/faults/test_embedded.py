"""`scopa serve`, on SQLite."""

import signal

import pytest

from tests.support.service import Server
from tests.system.faults.storm import TIMEOUT_SECONDS, Storm, freezing, killing

pytestmark = pytest.mark.timeout(TIMEOUT_SECONDS)


def test_nothing_is_lost_when_the_one_process_is_killed_frozen_or_stopped(tmp_path):
    with Server(tmp_path) as server:
        storm = Storm([server], tmp_path)

        def kill():
            server.stop(signal.SIGKILL)
            server.start()

        def kill_for_longer_than_a_clock():
            with storm.sleepers.through_outage(*killing(server)):
                pass

        def freeze():
            with storm.sleepers.through_outage(*freezing(server)):
                pass

        def stop():
            assert server.stop() == 0
            server.start()

        storm.run([kill, kill_for_longer_than_a_clock, freeze, stop])

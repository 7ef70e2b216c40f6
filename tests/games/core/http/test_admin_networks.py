from ipaddress import ip_network

import pytest
from django.test import Client

from games.accounts.models import Player
from tests.support.callers import PASSWORD


@pytest.fixture(autouse=True)
def listed(settings):
    settings.ADMIN_NETWORKS = [ip_network("192.0.2.0/24"), ip_network("2001:db8::1")]


@pytest.mark.parametrize("remote", ["192.0.2.9", "::ffff:192.0.2.9", "2001:db8::1"])
def test_the_admin_opens_from_a_listed_network(staff, remote):
    browser = Client(REMOTE_ADDR=remote)
    browser.post("/admin/login/", {"username": "operator", "password": PASSWORD})

    assert browser.get("/admin/").status_code == 200


@pytest.mark.parametrize("remote", ["198.51.100.1", "2001:db8::2", ""])
def test_from_elsewhere_it_is_not_there_even_for_staff(staff, remote):
    browser = Client(REMOTE_ADDR=remote, headers={"X-Forwarded-For": "192.0.2.9"})
    browser.force_login(Player.objects.get(id=staff.id))

    for path in ("/admin", "/admin/", "/admin/login/", "/%61dmin/players/player/"):
        assert (browser.get(path).status_code, browser.post(path).status_code) == (404, 404)
    assert browser.get("/api/v1/rules").status_code == 200

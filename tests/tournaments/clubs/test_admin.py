"""What the service's staff can do to a club."""

import pytest

from tests.support.callers import Caller, problem
from tests.tournaments.clubs.secretary import Secretary
from tests.tournaments.competitions.searching import tables_holding

pytestmark = pytest.mark.django_db


def act(operator, model, action, id, **more):
    page, form = f"/admin/clubs/{model}/", {"action": action, "_selected_action": [id]}
    assert operator.post(page, form | {"confirmed": "yes"} | more).status_code == 302


def test_they_hide_it_until_they_allow_otherwise_and_see_no_secret(operator, anyone):
    club = Secretary("A", public=True)
    member = club.members()["A"]
    pages = "club/", f"club/{club.id}/change/", "member/", f"member/{member['id']}/change/"
    text = "".join(operator.get(f"/admin/clubs/{page}").content.decode() for page in pages)
    assert text.count("Circolo") > 3
    assert club.key not in text
    assert member["code"] not in text
    assert operator.get("/admin/clubs/member/?code__startswith=A").status_code == 400

    act(operator, "club", "unlist", club.id)

    assert anyone.get(club.path).status_code == 404
    assert problem(club.request("PATCH", body={"public": True})) == (403, "hidden_by_staff")
    act(operator, "club", "allow_public", club.id)
    assert club.ok("PATCH", body={"public": True})["public"]


def test_they_erase_names_appoint_staff_and_delete_it(operator):
    club, heir = Secretary(["Zanzotto", "B"]), Caller.registered()
    club.order(["Zanzotto", "B"])

    act(operator, "member", "erase_names", club.ids(["Zanzotto"])[0])
    act(operator, "club", "erase_names", club.id)
    act(operator, "club", "appoint", club.id, answer=heir.name)

    assert tables_holding("Zanzotto") == tables_holding("Circolo") == tables_holding("Winter") == []
    assert heir.ok("GET", club.path)["me"]["staff"]
    act(operator, "club", "remove", club.id)
    assert heir.get(club.path).status_code == 404

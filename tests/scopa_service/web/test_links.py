import json
import re
from html import unescape

import pytest
from django.core.exceptions import ImproperlyConfigured

from scopa_service.settings.addresses import read_links
from tests.support.callers import Caller

pytestmark = pytest.mark.django_db


def preview(client, path, **headers):
    page = client.get(path, headers=headers)
    assert page.status_code == 200
    found = re.findall(
        r'<meta (?:property="og:|name=")(title|description|robots)" content="([^"]*)"', page.text
    )
    return {name: unescape(text) for name, text in found}


def test_a_public_match_s_preview_names_its_sides(client):
    match = Caller.guest("Ada").create("me", "easy", "standard", "easy", public=True)
    assert preview(client, f"/replay/{match['id']}?move=3") == {
        "title": "Ada & Standard v Easy & Easy",
        "description": "A match of Scopa, move by move",
    }
    italian = preview(client, f"/match/{match['id']}/", **{"Accept-Language": "it-IT,en"})
    assert italian["description"] == "Una partita di scopa"


def test_a_private_thing_s_page_is_that_of_one_that_does_not_exist(client):
    guest, ada = Caller.guest("Bea"), Caller.registered("Ada")
    playing, waiting = ada.create(), ada.create("me", "open", public=True)
    evening = ada.ok("POST", "/competitions", {"name": "Family evening"})
    for screen, key in [
        ("match", playing["id"]),
        ("replay", playing["id"]),
        ("join", waiting["invite"]),
        ("competition", evening["id"]),
        ("enter", evening["invite"]),
        ("player", guest.id),
    ]:
        assert client.get(f"/{screen}/{key}").content == client.get(f"/{screen}/nothing").content
        assert preview(client, f"/{screen}/{key}")["robots"] == "noindex"


def test_a_public_name_stays_text(client):
    ada, name = Caller.registered("Ada"), '"><b>Cup</b> & co'
    evening = ada.ok("POST", "/competitions", {"name": name, "public": True})
    assert preview(client, f"/competition/{evening['id']}")["title"] == name
    assert "<b>" not in client.get(f"/competition/{evening['id']}").text
    assert preview(client, f"/player/{ada.id}")["title"] == "Ada"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["", ".json"])
def test_the_operator_s_app_links_are_served_as_json(client, settings, tmp_path, encoding, ending):
    android, apple = [{"target": {"package_name": "org.example.scopa"}}], {"applinks": {"details": []}}
    (tmp_path / "assetlinks.json").write_text(json.dumps(android), encoding)
    (tmp_path / f"apple-app-site-association{ending}").write_text(json.dumps(apple), encoding)
    (tmp_path / "notes.json").write_text("{}")
    assert client.get("/.well-known/assetlinks.json").status_code == 404
    settings.APP_LINKS = read_links(str(tmp_path))
    assert client.get("/.well-known/assetlinks.json").json() == android
    assert client.get("/.well-known/apple-app-site-association").json() == apple
    assert client.get("/.well-known/notes.json").status_code == 404


def test_app_links_that_cannot_be_served_stop_the_start(tmp_path):
    with pytest.raises(ImproperlyConfigured, match="a folder with assetlinks"):
        read_links(str(tmp_path))
    (tmp_path / "assetlinks.json").write_text("[{},]")
    with pytest.raises(ImproperlyConfigured, match=r"assetlinks.json as JSON.*line 1"):
        read_links(str(tmp_path))

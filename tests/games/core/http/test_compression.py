import gzip
import json

import pytest

from tests.support.callers import PASSWORD, seat_together

GZIP = {"Accept-Encoding": "gzip, br"}


def test_a_view_is_compressed_for_those_who_ask_and_keeps_its_etag(ada, bea):
    path = f"/matches/{seat_together(ada, bea)['id']}"

    plain, packed = ada.get(path), ada.get(path, headers=GZIP)

    assert gzip.decompress(packed.content) == plain.content
    assert int(packed["Content-Length"]) == len(packed.content) < len(plain.content)
    assert (packed["ETag"], "Accept-Encoding" in plain["Vary"]) == (plain["ETag"], True)
    assert ada.get(path, headers={"Accept-Encoding": "gzip;q=0"}).content == plain.content


def test_an_export_is_compressed_as_it_goes(ada, bea):
    match = seat_together(ada, bea)["id"]
    ada.ok("POST", f"/matches/{match}/resign")

    response = ada.get(f"/players/{ada.id}/matches/export", headers=GZIP)

    assert json.loads(gzip.decompress(response.getvalue()))["id"] == match


@pytest.mark.parametrize(
    ("path", "body"),
    [("/players", {"username": "ada", "password": PASSWORD}), ("/matches", {"seats": ["me", "open"]})],
)
def test_a_reply_with_a_token_or_an_invite_is_never_compressed(ada, monkeypatch, path, body):
    monkeypatch.setattr("games.core.http.compression.SMALLEST_BYTES", 1)

    response = ada.post(path, body, headers=GZIP)

    assert (response.status_code, "Content-Encoding" in response) == (201, False)
    assert ada.get("/rules", headers=GZIP)["Content-Encoding"] == "gzip"

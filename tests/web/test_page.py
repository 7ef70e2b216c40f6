import gzip
import re
from pathlib import Path

import pytest

from scopa_service import web

STATIC = Path(web.__file__).parent / "static"
FILES = sorted(path for path in STATIC.rglob("*") if path.suffix in (".js", ".css", ".svg"))
GZIP = {"Accept-Encoding": "gzip"}


def fetch(client, path, **headers):
    return client.get(f"/static/{path.relative_to(STATIC).as_posix()}", headers=GZIP | headers)


def test_the_page_allows_only_its_own_files_and_no_markup_from_strings(client):
    policy = client.get("/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "require-trusted-types-for 'script'" in policy
    assert "frame-ancestors 'none'" in policy
    assert not re.search(r"unsafe|\*|data:|https?:", policy)


def test_every_file_that_the_page_names_is_served(client):
    links = re.findall(r'(?:href|src)="([^"]+)"', client.get("/").text)
    assert "/static/web/js/main.js" in links
    assert {link: client.get(link).status_code for link in links} == dict.fromkeys(links, 200)


def test_the_whole_client_travels_compressed_in_under_200_kb(client):
    sent = len(client.get("/", headers=GZIP).content)
    for path in FILES:
        response = fetch(client, path)
        body = response.getvalue()
        assert response["Content-Encoding"] == "gzip", path
        assert gzip.decompress(body) == path.read_bytes()
        sent += len(body)
    print(f"The whole client: {sent / 1000:.0f} KB")
    assert sent < 200_000


def test_a_browser_that_takes_no_gzip_gets_the_plain_file(client):
    assert fetch(client, FILES[0], **{"Accept-Encoding": "identity"}).getvalue() == FILES[0].read_bytes()


def test_an_unchanged_file_is_not_sent_again(client):
    etag = fetch(client, FILES[0])["ETag"]
    assert fetch(client, FILES[0], **{"If-None-Match": etag}).status_code == 304


@pytest.mark.parametrize("method", ["post", "put", "delete"])
def test_the_page_is_only_read(client, method):
    assert getattr(client, method)("/").status_code == 405


def test_no_file_names_an_outside_host():
    hosts = {
        host for path in FILES for host in re.findall(r"https?://([^/\"')\s]+)", path.read_text("utf-8"))
    }
    assert hosts == {"www.w3.org"}  # SVG's namespace, which is never fetched

import re

import httpx
import pytest

from tests.support.callers import problem


@pytest.fixture(scope="module")
def http(service):
    with httpx.Client(base_url=service.url, trust_env=False, verify=False, timeout=30) as http:
        yield http


def test_a_callers_request_id_is_kept(http):
    assert http.get("/", headers={"X-Request-ID": "trace-0042"}).headers["X-Request-ID"] == "trace-0042"


@pytest.mark.parametrize("offered", ["", 'x" status=200', "x" * 65])
def test_anything_else_is_replaced_by_a_new_one(http, offered):
    response = http.get("/api/v1/nowhere", headers={"X-Request-ID": offered})
    assert re.fullmatch("[0-9a-f]{32}", response.headers["X-Request-ID"])


def test_metrics_are_off_until_they_have_a_token(http):
    assert problem(http.get("/metrics", headers={"Authorization": "Bearer"})) == (404, "not_found")

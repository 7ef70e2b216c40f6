from http import HTTPStatus

import pytest

from games.core.problems import BODY_TOO_LARGE
from games.play.moves import ILLEGAL_MOVE


@pytest.mark.parametrize(
    ("problem", "since_3_13", "title"),
    [
        (BODY_TOO_LARGE, "Content Too Large", "Request Entity Too Large"),
        (ILLEGAL_MOVE, "Unprocessable Content", "Unprocessable Entity"),
    ],
)
def test_a_title_is_the_same_under_every_python(monkeypatch, problem, since_3_13, title):
    monkeypatch.setattr(HTTPStatus(problem.status), "phrase", since_3_13)
    assert problem().to_dict()["title"] == title

"""What the competitions' views share."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import segno
from django.db import transaction
from django.http import HttpResponse
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import SAFE_METHODS, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts.views import BaseView
from games.core.field_errors import TOO_MANY
from games.core.http.pieces import Joined
from games.core.limits import Limit, address
from games.core.problems import NOT_FOUND
from tournaments.competitions import hosting, store
from tournaments.competitions.api.replies import detail_of
from tournaments.competitions.models import Competition
from tournaments.competitions.problems import COMPETITION_OVER, NOT_ORGANISER

CHANGES = Limit("changes to competitions", 1500, minutes=1)
NEW_COMPETITIONS = Limit("new competitions", 60, hours=1)
QR_CODES = Limit("QR codes", 600, minutes=10)
MAX_KEYS = 20

ORGANISING = (NOT_ORGANISER, COMPETITION_OVER)
SVG = "image/svg+xml"
QR_CODE = {(200, SVG): OpenApiResponse(str, "An image.")}


class _WithKey(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        why = f"From the link of a private club, to see what is in it. It may be repeated {MAX_KEYS} times."
        takes_key = self.method == "GET" and any(
            f"{{{each}_id}}" in self.path for each in ("club", "season", "competition")
        )
        key = [OpenApiParameter("key", description=why)] if takes_key else []
        return [*super().get_override_parameters(), *key]


# Who may see a competition in the path, and who may change it, is checked before any method runs. So no route
# can forget to, and no body is read for somebody who will be refused. (A docstring would show in the schema.)
class CompetitionView(BaseView):
    permission_classes = [IsAuthenticatedOrReadOnly]
    schema = _WithKey()
    seen: Competition  # the one in the path, as it was when the request began or took its lock

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.find(**kwargs)
        if request.method not in SAFE_METHODS and request.method in self.allowed_methods:
            self.permit()

    def find(self, **path: Any) -> None:
        if "competition_id" in path:
            self.seen = store.find(path["competition_id"])
            if not self.may_see(self.seen):
                raise NOT_FOUND(store.NO_SUCH)

    def permit(self) -> None:
        """Refuses whoever may not make this change. It is asked again under the lock."""
        store.require_organiser(self.seen, self.player)

    def may_see(self, competition: Competition) -> bool:
        return store.is_visible(competition, self.viewer, self.keys)

    @property
    def keys(self) -> list[str]:
        if len(keys := self.request.query_params.getlist("key")) > MAX_KEYS:
            raise ValidationError({"key": f"Send {MAX_KEYS} keys at most."}, TOO_MANY(max=MAX_KEYS))
        return keys

    @contextmanager
    def changing(self, terms: dict[str, Any] | None = None) -> Iterator[Competition]:
        CHANGES.spend(self.player.id)
        with transaction.atomic():
            hosting.clubs.hold(self.player, self.seen, terms or {})
            with store.locked(self.seen.id) as self.seen:
                self.permit()
                yield self.seen

    def current(self) -> Competition:
        """The one in the path, after whatever this request has done."""
        return self.seen if self.request.method in SAFE_METHODS else store.find(self.seen.id)

    def detail(self, competition: Competition, status: int = 200, **more: Any) -> Joined:
        parts, secret = detail_of(competition, self.viewer, more)
        headers = {"Location": f"/api/v1/competitions/{competition.id}"} if status == 201 else None
        return Joined(self.request, parts, status, secret=secret, headers=headers)

    def show(self, competition_id: str, status: int = 200) -> Response:
        return self.detail(store.find(competition_id), status)


def qr_code(request: Request, path: str) -> HttpResponse:
    """Of the web client's link with that path."""
    QR_CODES.spend(address(request))
    image = io.BytesIO()
    code = segno.make_qr(request.build_absolute_uri("/") + path, error="m")
    code.save(image, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), SVG)

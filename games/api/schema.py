"""Serves the OpenAPI schema."""

from functools import cache

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from games.accounts.views import View


class Schema(View):
    permission_classes = [AllowAny]

    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(_document(), content_type="application/json")


@cache
def _document() -> bytes:
    """Built once: it takes as long as a hundred moves."""
    document: bytes = OpenApiJsonRenderer().render(
        SchemaGenerator().get_schema(public=True), renderer_context={}
    )
    return document

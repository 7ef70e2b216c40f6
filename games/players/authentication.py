from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from games.http.limits import Limit, address
from games.http.problems import INVALID_TOKEN
from games.players.models import Player, Token
from games.players.tokens import recognise

BAD_TOKENS = Limit("bad tokens", "600/minute")


def secret_of(request: Request) -> str:
    return str(request.META.get("HTTP_AUTHORIZATION", "")).strip().partition(" ")[2].strip()


class BearerAuthentication(BaseAuthentication):
    """A bad token is refused even where none is needed, so that a player never turns spectator unawares."""

    def authenticate(self, request: Request) -> tuple[Player, Token] | None:
        header = request.META.get("HTTP_AUTHORIZATION", "")
        if not header:
            return None
        is_bearer = header.strip().partition(" ")[0].lower() == "bearer"
        if is_bearer and (token := recognise(secret_of(request))):
            return token.player, token
        BAD_TOKENS.spend(address(request))
        raise INVALID_TOKEN("" if is_bearer else "Write the header as `Authorization: Bearer TOKEN`.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "From POST /guests, /players or /tokens."}

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from games.accounts.models import Player, Token
from games.accounts.tokens import recognise, remembered
from games.core.limits import Limit, address
from games.core.problems import INVALID_TOKEN

BAD_TOKENS = Limit("bad tokens", 600, minutes=1)


def bearer_secret(header: str) -> str:
    scheme, _, secret = header.strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def secret_of(request: Request) -> str:
    return bearer_secret(request.META.get("HTTP_AUTHORIZATION", ""))


def remembered_token(request: Request) -> Token | None:
    """Unchecked: the caller must have the database confirm it before anything is changed or answered."""
    return remembered(secret) if (secret := secret_of(request)) else None


class BearerAuthentication(BaseAuthentication):
    """A bad token is refused even where none is needed, so that a player never turns spectator unawares."""

    def authenticate(self, request: Request) -> tuple[Player, Token] | None:
        if not request.META.get("HTTP_AUTHORIZATION"):
            return None
        secret = secret_of(request)
        if secret and (token := recognise(secret)):
            return token.player, token
        BAD_TOKENS.spend(address(request))
        raise INVALID_TOKEN("" if secret else "Write the header as `Authorization: Bearer TOKEN`.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "From POST /guests, /players or /tokens."}

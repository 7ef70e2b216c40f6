from contextlib import AbstractContextManager

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.mixins import ListModelMixin
from rest_framework.permissions import AllowAny, BasePermission, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts import departures, lifecycle, personal_data, serializers, tokens
from games.accounts.api.search import SearchView
from games.accounts.authentication import secret_of
from games.accounts.models import Letter, Player, Token
from games.accounts.passwords import warnings_about
from games.accounts.policy import models
from games.accounts.recovery import codes, outbox, regaining
from games.accounts.serializers import CredentialsSerializer, MeSerializer, PlayerSerializer, TokenSerializer
from games.accounts.views import BaseView
from games.core import signals
from games.core.http.schema import errors
from games.core.limits import Limit, address
from games.core.problems import FORBIDDEN

NEW_PLAYERS = Limit("new players from this address", 150, minutes=10)
NEW_BOTS = Limit("new bot accounts", 120, hours=1)
NEW_BOTS_FROM_ADDRESS = Limit("new bot accounts from this address", 600, hours=1)
DOWNLOADS = Limit("downloads of your data", 10, hours=1)

_ACCOUNT = OpenApiExample("An account", {"username": "ada", "password": "seven of coins"}, request_only=True)


def _credentials_example(name: str, kind: str) -> OpenApiExample:
    player = {"id": "q7Xw0LmB3vTn9ZkR", "name": name, "kind": kind}
    return OpenApiExample("A token", {"token": "scopa_8fJ2...", "player": player}, response_only=True)


def proof(request: Request) -> AbstractContextManager[Player]:
    """Holds the caller's row, once the body has given their password. A guest has none to give."""
    caller = request.user
    assert isinstance(caller, Player)
    if caller.kind == Player.Kind.GUEST:
        return lifecycle.locked(caller.id)
    lifecycle.require_registered(caller)
    password = serializers.PasswordProof.read(request.data)["password"]
    return lifecycle.proved(caller, password, address(request))


def taking_over(caller: Player | None, login: lifecycle.Login) -> lifecycle.Login:
    """For every way of logging in: the account takes over from the guest who asked."""
    if caller and caller.kind == Player.Kind.GUEST:
        signals.guest_logged_in.send_robust(None, guest=caller, player=login.player)
    return login


def login_reply(login: lifecycle.Login, *, new_password: str = "", **more: object) -> Response:
    body = {"token": login.secret, "player": PlayerSerializer(login.player).data, **more}
    if new_password and (warnings := warnings_about(new_password, login.player.name)):
        body["warnings"] = warnings
    return Response(body, status=201, headers={"Cache-Control": "no-store"})


@extend_schema(tags=["accounts"])
class Guests(BaseView):
    permission_classes = [AllowAny]

    @extend_schema(
        summary="Start playing as a guest",
        request=serializers.NewGuest,
        responses={201: CredentialsSerializer, **errors(models.GUESTS_CLOSED)},
        examples=[
            OpenApiExample("Named", {"name": "Ada"}, request_only=True),
            _credentials_example("Ada", "guest"),
        ],
    )
    def post(self, request: Request) -> Response:
        models.admit_guest()
        body = serializers.NewGuest.read(request.data)
        NEW_PLAYERS.spend(address(request))
        guest = lifecycle.create_guest(body["name"])
        return login_reply(lifecycle.Login(guest, tokens.issue(guest, body["device"])))


@extend_schema(tags=["accounts"])
class Players(SearchView):
    pools = {"POST": "passwords"}
    permission_classes = [AllowAny]

    @extend_schema(
        summary="Register",
        description="With a guest's token this upgrades that guest in place, matches and all.",
        request=serializers.Registration,
        responses={
            201: CredentialsSerializer,
            **errors(lifecycle.USERNAME_TAKEN, lifecycle.ALREADY_REGISTERED, models.REGISTRATION_CLOSED),
        },
        examples=[_ACCOUNT, _credentials_example("ada", "registered")],
    )
    def post(self, request: Request) -> Response:
        models.admit_account()
        body = serializers.Registration.read(request.data)
        guest = self.viewer
        lifecycle.check_can_register(body["username"], guest)
        if not guest:
            NEW_PLAYERS.spend(address(request))
        with lifecycle.registering(body["username"], body["password"], guest) as player:
            if guest and body["keep_token"]:
                player.tokens.filter(id=self.token.id).update(label=body["device"] or self.token.label)
                secret = secret_of(request)
            else:
                secret = tokens.issue(player, body["device"])
            more = {"recovery_codes": codes.replace(player)} if body["recovery_codes"] else {}
        return login_reply(lifecycle.Login(player, secret), new_password=body["password"], **more)


@extend_schema(tags=["accounts"])
class PasswordChecks(BaseView):
    permission_classes = [AllowAny]

    @extend_schema(
        summary="Ask whether a password is easy to guess",
        description="For a warning before it is set. No route refuses a password for this.",
        request=serializers.PasswordCheck,
        responses=serializers.PasswordWarningsSerializer,
        examples=[_ACCOUNT],
    )
    def post(self, request: Request) -> Response:
        return Response({"warnings": warnings_about(**serializers.PasswordCheck.read(request.data))})


@extend_schema(tags=["accounts"])
class Tokens(ListModelMixin, BaseView):
    pools = {"POST": "passwords"}
    queryset = Token.objects.none()
    serializer_class = TokenSerializer

    def get_permissions(self) -> list[BasePermission]:
        return [AllowAny() if self.request.method == "POST" else IsAuthenticated()]

    def get_queryset(self) -> QuerySet[Token]:
        return self.player.tokens.all()

    @extend_schema(summary="List my tokens")
    def get(self, request: Request) -> Response:
        return self.list(request)

    @extend_schema(
        summary="Log in",
        description="Sent with a guest's token, it gives the account that guest's seats at waiting tables.",
        request=serializers.Login,
        responses={201: CredentialsSerializer, **errors(lifecycle.BAD_CREDENTIALS, lifecycle.BANNED)},
        examples=[_ACCOUNT, _credentials_example("ada", "registered")],
    )
    def post(self, request: Request) -> Response:
        body = serializers.Login.read(request.data)
        login = lifecycle.log_in(**body, address=address(request))
        return login_reply(taking_over(self.viewer, login))


@extend_schema(tags=["accounts"])
class OneToken(BaseView):
    @extend_schema(summary="Revoke a token", description="The id `current` logs out.", responses={204: None})
    def delete(self, request: Request, token_id: str) -> Response:
        token = get_object_or_404(self.player.tokens, id=self.token.id if token_id == "current" else token_id)
        tokens.revoke(self.player.tokens.filter(id=token.id))
        return Response(status=204)


@extend_schema(tags=["accounts"])
class Me(BaseView):
    pools = {"DELETE": "passwords"}

    @extend_schema(summary="Who I am", responses=MeSerializer)
    def get(self, request: Request) -> Response:
        return Response(MeSerializer(self.player).data)

    @extend_schema(
        summary="Change a guest's name",
        request=serializers.Rename,
        responses={200: MeSerializer, **errors(FORBIDDEN)},
    )
    def patch(self, request: Request) -> Response:
        lifecycle.rename_guest(self.player, serializers.Rename.read(request.data)["name"])
        return Response(MeSerializer(self.player).data)

    @extend_schema(
        summary="Delete my account",
        description="Resigns my live matches, leaves my tables and deletes my bot accounts. "
        "Matches stay, anonymised. A guest needs no password. A bot account is deleted by its owner.",
        responses={204: None, **errors(lifecycle.WRONG_PASSWORD, FORBIDDEN, departures.ONLY_SUPERUSER)},
    )
    def delete(self, request: Request) -> Response:
        with proof(request) as player:
            outbox.alert(Letter.Purpose.DELETED, player)
            departures.erase(player)
        departures.settle(player)
        return Response(status=204)


@extend_schema(tags=["accounts"])
class MyData(BaseView):
    pools = {"GET": "exports"}

    @extend_schema(
        summary="Download all that is held about me",
        description="One JSON object, with a key for each kind of data. More keys may be added. It holds "
        "no secret, no card of an unfinished or sealed match, and nothing of who blocked or reported me.",
        responses={200: OpenApiTypes.OBJECT},
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        DOWNLOADS.spend(self.player.id)
        headers = {
            "Content-Disposition": f'attachment; filename="scopa-{self.player.id}.json"',
            "Cache-Control": "no-store",
        }
        body = () if request.method == "HEAD" else personal_data.document(self.player)
        return StreamingHttpResponse(body, content_type="application/json", headers=headers)


@extend_schema(tags=["accounts"])
class MyPassword(BaseView):
    pools = {"POST": "passwords"}

    @extend_schema(
        summary="Change my password",
        description="Revokes every token but this one, my bots' tokens, my recovery codes and this token's "
        "subscription. Removes an address that another login has given since this one began.",
        request=serializers.PasswordChange,
        responses={204: None, **errors(lifecycle.WRONG_PASSWORD, FORBIDDEN)},
    )
    def post(self, request: Request) -> Response:
        body = serializers.PasswordChange.read(request.data)
        regaining.change_password(
            self.token, current=body["current_password"], new=body["new_password"], address=address(request)
        )
        return Response(status=204)


class OwnedBots(BaseView):
    queryset = Player.objects.none()
    serializer_class = PlayerSerializer
    lookup_url_kwarg = "bot_id"
    pools = {"DELETE": "passwords"}

    def get_queryset(self) -> QuerySet[Player]:
        return self.player.bots.filter(deleted_at=None)

    def new_token(self, bot: Player, device: str) -> Response:
        """With the owner locked, so that none is made by a login that a new password is evicting."""
        tokens.require(self.token)
        tokens.revoke(bot.tokens.all())
        return login_reply(lifecycle.Login(bot, tokens.issue(bot, device)))


@extend_schema(tags=["bot accounts"])
class MyBots(ListModelMixin, OwnedBots):
    @extend_schema(summary="List my bot accounts")
    def get(self, request: Request) -> Response:
        return self.list(request)

    @extend_schema(
        summary="Create a bot account",
        description="Its token plays through the usual routes. Its seats have the kind `engine`.",
        request=serializers.NewBot,
        responses={
            201: CredentialsSerializer,
            **errors(
                FORBIDDEN, lifecycle.USERNAME_TAKEN, lifecycle.TOO_MANY_BOTS, models.REGISTRATION_CLOSED
            ),
        },
        examples=[OpenApiExample("A bot", {"username": "ada-bot"}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        models.admit_account()
        body = serializers.NewBot.read(request.data)
        lifecycle.require_registered(self.player)
        NEW_BOTS.spend(self.player.id)
        NEW_BOTS_FROM_ADDRESS.spend(address(request))
        with lifecycle.locked(self.player.id) as owner:
            return self.new_token(lifecycle.create_bot(owner, body["username"]), body["device"])


@extend_schema(tags=["bot accounts"])
class MyBot(OwnedBots):
    @extend_schema(summary="Delete a bot account", responses={204: None, **errors(lifecycle.WRONG_PASSWORD)})
    def delete(self, request: Request, bot_id: str) -> Response:
        bot = self.get_object()
        with proof(request):
            departures.erase(bot)
        departures.settle(bot)
        return Response(status=204)


@extend_schema(tags=["bot accounts"])
class MyBotToken(OwnedBots):
    @extend_schema(
        summary="Replace a bot account's token",
        description="Its earlier tokens stop working.",
        request=serializers.Device,
        responses={201: CredentialsSerializer},
    )
    def post(self, request: Request, bot_id: str) -> Response:
        body = serializers.Device.read(request.data)
        with lifecycle.locked(self.player.id):
            return self.new_token(self.get_object(), body["device"])

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts import lifecycle, tasks
from games.accounts.api import login_reply
from games.accounts.recovery import codes, emails, serializers
from games.accounts.recovery.links import BAD_LINK
from games.accounts.serializers import CredentialsSerializer
from games.accounts.views import View
from games.core import broker
from games.core.http.schema import errors
from games.core.limits import Limit, address
from games.core.problems import FORBIDDEN

NEW_EMAILS = Limit("e-mail addresses", "10/day")
LETTERS_FROM_ADDRESS = Limit("requests for mail from this address", "120/hour")
BAD_LINKS = Limit("bad links", "120/10 minutes")


@extend_schema(tags=["recovery"])
class MyRecoveryCodes(View):
    hashes_passwords = True

    @extend_schema(summary="Count my recovery codes", responses=serializers.RecoveryCodesLeftSerializer)
    def get(self, request: Request) -> Response:
        return Response(codes.left(self.player))

    @extend_schema(
        summary="Make recovery codes",
        description=f"{codes.COUNT} of them, in place of any earlier ones.",
        request=serializers.PasswordProof,
        responses={201: serializers.RecoveryCodesSerializer, **errors(lifecycle.WRONG_PASSWORD, FORBIDDEN)},
        examples=[OpenApiExample("My password", {"password": "seven of coins"}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        body = serializers.PasswordProof.read(request.data)
        with lifecycle.proved(self.player, body["password"], address(request)) as player:
            made = codes.replace(player)
        return Response({"codes": made}, status=201, headers={"Cache-Control": "no-store"})


@extend_schema(tags=["recovery"])
class Recoveries(View):
    hashes_passwords = True
    permission_classes = [AllowAny]

    @extend_schema(
        summary="Set a new password with a recovery code",
        description="Logs in, spends the code and revokes every other token. If the reply is lost, log in "
        "with the new password.",
        request=serializers.Recovery,
        responses={201: CredentialsSerializer, **errors(codes.WRONG_CODE)},
        examples=[
            OpenApiExample(
                "A code",
                {"username": "ada", "code": "7K2M-Q9XD-4TRB-0HWE", "new_password": "king of cups"},
                request_only=True,
            )
        ],
    )
    def post(self, request: Request) -> Response:
        body = serializers.Recovery.read(request.data)
        return login_reply(codes.spend(**body, address=address(request)), new_password=body["new_password"])


@extend_schema(tags=["recovery"])
class MyEmail(View):
    hashes_passwords = True

    @extend_schema(summary="My e-mail address", responses=serializers.MyEmailSerializer)
    def get(self, request: Request) -> Response:
        return self._addresses(200)

    @extend_schema(
        summary="Give an e-mail address",
        description="Mails it a link. It takes the place of any earlier address once that link is opened. "
        "Giving it again sends the link again.",
        request=serializers.NewEmail,
        responses={
            202: serializers.MyEmailSerializer,
            **errors(lifecycle.WRONG_PASSWORD, FORBIDDEN, emails.NO_MAIL),
        },
    )
    def put(self, request: Request) -> Response:
        body = serializers.NewEmail.read(request.data)
        emails.require_mail()
        with lifecycle.proved(self.player, body["password"], address(request)) as player:
            NEW_EMAILS.spend(player.id)
            LETTERS_FROM_ADDRESS.spend(address(request))
            emails.propose(player, body["email"], body["lang"])
        broker.hurry(tasks.sweep)
        return self._addresses(202)

    @extend_schema(summary="Remove my e-mail address", responses={204: None})
    def delete(self, request: Request) -> Response:
        self.player.emails.all().delete()
        return Response(status=204)

    def _addresses(self, status: int) -> Response:
        held = dict(self.player.emails.values_list("confirmed", "address"))
        return Response({"email": held.get(True), "unconfirmed": held.get(False)}, status=status)


@extend_schema(tags=["recovery"])
class EmailConfirmations(View):
    permission_classes = [AllowAny]

    @extend_schema(
        summary="Confirm an e-mail address",
        request=serializers.MailedLink,
        responses={204: None, **errors(BAD_LINK)},
    )
    def post(self, request: Request) -> Response:
        body = serializers.MailedLink.read(request.data)
        with BAD_LINKS.counting(address(request), BAD_LINK):
            emails.confirm(body["token"])
        return Response(status=204)


@extend_schema(tags=["recovery"])
class ResetLinks(View):
    permission_classes = [AllowAny]

    @extend_schema(
        summary="Ask for a link that resets my password",
        description="It is mailed if an account has confirmed that address. The answer never says which.",
        request=serializers.ResetRequest,
        responses={202: None, **errors(emails.NO_MAIL)},
        examples=[OpenApiExample("An address", {"email": "ada@example.org"}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        body = serializers.ResetRequest.read(request.data)
        emails.require_mail()
        LETTERS_FROM_ADDRESS.spend(address(request))
        # It waits for the sweep: work that began at once would show in the time of the caller's next request.
        emails.ask_for_reset(body["email"], body["lang"])
        return Response(status=202)


@extend_schema(tags=["recovery"])
class PasswordResets(View):
    hashes_passwords = True
    permission_classes = [AllowAny]

    @extend_schema(
        summary="Set a new password with a mailed link",
        description="Logs in, and revokes every other token and link.",
        request=serializers.PasswordReset,
        responses={201: CredentialsSerializer, **errors(BAD_LINK)},
    )
    def post(self, request: Request) -> Response:
        body = serializers.PasswordReset.read(request.data)
        with BAD_LINKS.counting(address(request), BAD_LINK):
            return login_reply(emails.reset(**body), new_password=body["new_password"])

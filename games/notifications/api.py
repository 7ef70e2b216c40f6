from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.core.validators import RegexValidator
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, CharField, FloatField

from games.accounts.views import BaseView
from games.api.shapes import Shape
from games.core.field_errors import CONFLICTS, REQUIRED
from games.core.http.inputs import Boolean, Input, Text
from games.core.http.schema import errors
from games.core.limits import Limit
from games.notifications import signing, subscriptions
from games.notifications.models import MAX_ENDPOINT, Kind, Preference, Subscription

CHANGES = Limit("changes to notifications", 120, minutes=10)


class NotificationKindsSerializer(Shape):
    def get_fields(self) -> dict[str, Any]:
        return {kind.value: BooleanField(help_text=kind.label) for kind in Kind}


class DeviceSubscriptionSerializer(Shape):
    endpoint = CharField(allow_null=True)
    address = CharField(allow_null=True)
    language = CharField()


class NotificationSettingsSerializer(Shape):
    kinds = NotificationKindsSerializer(help_text="Which are on, for all my devices.")
    push_key = CharField(
        allow_null=True, help_text="The `applicationServerKey` for Web Push. Null where that is turned off."
    )
    gateway = BooleanField(help_text="Whether the operator has set a webhook.")
    subscription = DeviceSubscriptionSerializer(allow_null=True, help_text="This token's.")


class NotificationKindsChoice(Input):
    def get_fields(self) -> dict[str, Any]:
        return {kind.value: Boolean(required=False, help_text=kind.label) for kind in Kind}


class NotificationsChange(Input):
    kinds = NotificationKindsChoice(help_text="Those that are left out stay as they are.")


class PushKeys(Input):
    p256dh = Text(max_length=88, help_text="The browser's public key, in base64url.")
    auth = Text(max_length=24, help_text="Its 16 secret bytes, in base64url.")

    def validate_p256dh(self, text: str) -> str:
        try:
            point = urlsafe_base64_decode(text)
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            point = b""
        if len(point) != 65:
            raise ValidationError("Send an uncompressed point of the curve P-256, in base64url.")
        return urlsafe_base64_encode(point)

    def validate_auth(self, text: str) -> str:
        try:
            secret = urlsafe_base64_decode(text)
        except ValueError:
            secret = b""
        if len(secret) != 16:
            raise ValidationError("Send 16 bytes, in base64url.")
        return urlsafe_base64_encode(secret)


class NewSubscription(Input):
    endpoint = Text(required=False, max_length=MAX_ENDPOINT, help_text="For Web Push, with `keys`.")
    keys = PushKeys(required=False)
    expirationTime = FloatField(required=False, allow_null=True, help_text="Browsers send it; it is ignored.")
    address = Text(
        required=False,
        max_length=500,
        help_text="Instead, whatever the operator's gateway knows this device by.",
    )
    language = Text(
        default="en",
        max_length=35,
        validators=[RegexValidator(r"^[A-Za-z0-9-]+$", "Send a language tag, such as it or en-GB.")],
        help_text="Passed on with each notification.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        for name in ("endpoint", "keys"):
            if name in attrs and "address" in attrs:
                raise ValidationError(
                    {name: "Leave it out with `address`."}, CONFLICTS(**{"with": "address"})
                )
            if name not in attrs and "address" not in attrs:
                raise ValidationError({name: "Send `endpoint` and `keys`, or `address`."}, REQUIRED())
        return attrs


class SettingsView(BaseView):
    def show(self) -> Response:
        mine = Subscription.objects.filter(token=self.token).first()
        return Response(
            {
                "kinds": Preference.of(self.player).by_kind(),
                "push_key": signing.public_key() if subscriptions.listed() else None,
                "gateway": bool(settings.WEBHOOK_URL),
                "subscription": mine
                and {
                    "endpoint": mine.endpoint or None,
                    "address": mine.address or None,
                    "language": mine.language,
                },
            }
        )


@extend_schema(tags=["notifications"])
class Notifications(SettingsView):
    @extend_schema(summary="See how I am notified", responses=NotificationSettingsSerializer)
    def get(self, request: Request) -> Response:
        return self.show()

    @extend_schema(
        summary="Turn kinds of notification on or off",
        request=NotificationsChange,
        responses=NotificationSettingsSerializer,
        examples=[OpenApiExample("Not for every turn", {"kinds": {"turn": False}}, request_only=True)],
    )
    def patch(self, request: Request) -> Response:
        change = NotificationsChange.read(request.data)
        CHANGES.spend(self.player.id)
        Preference.objects.update_or_create(player=self.player, defaults=change["kinds"])
        return self.show()


@extend_schema(tags=["notifications"])
class ThisDevice(SettingsView):
    @extend_schema(
        summary="Send notifications to this device",
        description="The body is a browser's `PushSubscription` as JSON, or a native app's `address`. It "
        "replaces this token's subscription, and ends with the token.",
        request=NewSubscription,
        responses={
            200: NotificationSettingsSerializer,
            **errors(subscriptions.UNKNOWN_PUSH_SERVICE, subscriptions.NO_GATEWAY),
        },
        examples=[
            OpenApiExample("A native app", {"address": "apns:740f4707", "language": "it"}, request_only=True)
        ],
    )
    def put(self, request: Request) -> Response:
        new = NewSubscription.read(request.data)
        CHANGES.spend(self.player.id)
        new.pop("expirationTime", None)
        keys = new.pop("keys", {})
        subscriptions.subscribe(self.token, site=f"https://{request.get_host()}", **keys, **new)
        return self.show()

    @extend_schema(summary="Stop notifications to this device", responses={204: None})
    def delete(self, request: Request) -> Response:
        Subscription.objects.filter(token=self.token).delete()
        return Response(status=204)

import re
from contextlib import suppress
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator
from django.utils.encoding import punycode
from rest_framework import serializers

from games.accounts.models import LANGUAGES
from games.accounts.serializers import Device, Password, new_password
from games.core.field_errors import NOT_AN_ADDRESS
from games.core.http.inputs import Input, Text

# Narrower than the standard, whose quotes, routes and encodings can spell one inbox in endless ways.
_PLAIN_ADDRESS = re.compile(r"[A-Za-z0-9._+'&-]+@[A-Za-z0-9.-]+")


class Address(Text):
    def __init__(self) -> None:
        super().__init__(max_length=254, help_text="Its case does not matter.")

    def to_internal_value(self, data: Any) -> str:
        name, _, domain = super().to_internal_value(data).rpartition("@")
        with suppress(UnicodeError, ValidationError):
            address = f"{name}@{punycode(domain[:254]).lower()}"
            EmailValidator(allowlist=[])(address)
            if _PLAIN_ADDRESS.fullmatch(address):
                return address
        raise ValidationError("Give an address such as ada@example.org.", NOT_AN_ADDRESS())


class PasswordProof(Input):
    password = Password()


class Recovery(Device):
    username = Text(max_length=120)
    code = Text(max_length=100, help_text="Case, spaces and dashes do not matter.")
    new_password = new_password()


class ResetRequest(Input):
    email = Address()
    lang = serializers.ChoiceField(LANGUAGES, default="en", help_text="The language of the mail.")


class NewEmail(ResetRequest):
    password = Password()


class MailedLink(Input):
    token = Text(max_length=200, help_text="The `token` of the link.")


class PasswordReset(MailedLink, Device):
    new_password = new_password()


class RecoveryCodesSerializer(serializers.Serializer[Any]):
    codes = serializers.ListField(child=serializers.CharField(), help_text="Shown this once.")


class RecoveryCodesLeftSerializer(serializers.Serializer[Any]):
    left = serializers.IntegerField()
    created_at = serializers.DateTimeField(allow_null=True)


class MyEmailSerializer(serializers.Serializer[Any]):
    email = serializers.CharField(allow_null=True, help_text="Confirmed, and so able to reset the password.")
    unconfirmed = serializers.CharField(allow_null=True, help_text="Waiting for its link to be opened.")

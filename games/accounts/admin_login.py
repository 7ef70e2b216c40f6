"""The admin's two pages that take a password, under the same limits and rules as the API."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from games.accounts import lifecycle
from games.accounts.models import Player
from games.accounts.recovery.regaining import start_afresh
from games.core.limits import address
from games.core.problems import RATE_LIMITED, Problem

TYPED_LENGTH = 1000  # with room, since `createsuperuser` takes a longer password than the API does


class LoginForm(AdminAuthenticationForm):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for field in self.fields.values():
            field.validators.append(MaxLengthValidator(TYPED_LENGTH))

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            assert self.request
            try:
                self.user_cache = lifecycle.identify(**self.cleaned_data, address=address(self.request))
            except Problem as problem:
                if problem.type == RATE_LIMITED:
                    raise
                raise ValidationError(problem.detail) from None
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data


admin.site.login_form = LoginForm


def log_in(request: HttpRequest) -> HttpResponse:
    try:
        return admin.site.login(request)
    except Problem as problem:
        return problem.response()


def change_password(request: HttpRequest) -> HttpResponse:
    staff = request.user
    page_of = admin.site.admin_view(admin.site.password_change)
    if request.method != "POST" or not isinstance(staff, Player):
        return page_of(request)
    try:
        lifecycle.check_password(staff, request.POST.get("old_password", ""), address(request))
    except Problem as problem:
        if problem.type != lifecycle.WRONG_PASSWORD:  # which the page itself says
            return problem.response()
    old = staff.password
    page = page_of(request)
    if staff.password != old:
        with lifecycle.locked(staff.id) as held:
            start_afresh(held, held.password, keep_address=Q(given_at__lte=held.last_login))
    return page


log_in.pools = change_password.pools = {"POST": "passwords"}  # type: ignore[attr-defined]

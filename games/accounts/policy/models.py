"""Whether newcomers may join."""

from typing import Self

from django.db import models

from games.core.problems import ProblemType

LONGEST_TEXT = 20_000


class Policy(models.Model):
    """The one row of what the operator sets in the admin."""

    contact = models.CharField(max_length=300, blank=True, help_text="How players reach you.")
    registration_open = models.BooleanField(default=True, help_text="New accounts and bot accounts.")
    guests_welcome = models.BooleanField(default=True, help_text="New guests.")
    refused_words = models.TextField(
        max_length=LONGEST_TEXT,
        blank=True,
        help_text="One a line, refused as a whole word in any new name. Write word*, *word or *word* to "
        "refuse it as a part of other words too, and !word for an innocent one that is always allowed.",
    )

    class Meta:
        verbose_name_plural = "policy"
        constraints = [models.CheckConstraint(name="one_policy", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return "The site's policy"

    @classmethod
    def current(cls, *fields: str) -> Self:
        """With just these fields, if any are named. Until the operator saves one, it is the defaults."""
        return (cls.objects.only(*fields) if fields else cls.objects).first() or cls(id=1)


class Notice(models.Model):
    """A row each, since one request could not carry them all."""

    class Kind(models.TextChoices):
        BANNER = "banner"
        PRIVACY = "privacy", "Privacy notice"
        TERMS = "terms"

    kind = models.CharField(max_length=7, choices=Kind)
    language = models.CharField(
        max_length=2,
        choices=[("en", "English"), ("it", "Italian")],
        default="en",
        help_text="A notice that is in one language only is shown to everybody.",
    )
    text = models.TextField(max_length=LONGEST_TEXT, help_text="Plain text. Its line breaks are kept.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_notice_per_language", fields=["kind", "language"])]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} in {self.get_language_display()}"

    @classmethod
    def texts(cls, language: str) -> dict[str, str | None]:
        """Of each kind, in the language asked for or else in the other."""
        preferred_last = sorted(cls.objects.all(), key=lambda notice: notice.language == language)
        return dict.fromkeys(cls.Kind.values) | {notice.kind: notice.text for notice in preferred_last}


REGISTRATION_CLOSED = ProblemType("registration_closed", 403, "This service takes no new accounts for now.")
GUESTS_CLOSED = ProblemType("guests_closed", 403, "This service takes no new guests for now. Log in.")


def admit_account() -> None:
    if not Policy.current("registration_open").registration_open:
        raise REGISTRATION_CLOSED()


def admit_guest() -> None:
    if not Policy.current("guests_welcome").guests_welcome:
        raise GUESTS_CLOSED()

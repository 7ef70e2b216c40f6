from typing import Self

from django.db import models

LONGEST_NOTICE = 20_000


class Policy(models.Model):
    """The one row of what the operator sets in the admin. Every text is plain, and has an Italian twin."""

    contact = models.CharField(max_length=300, blank=True, help_text="How players reach you.")
    banner = models.CharField(max_length=300, blank=True, help_text="Shown at the top of the site.")
    banner_it = models.CharField("banner in Italian", max_length=300, blank=True)
    privacy = models.TextField("privacy notice", max_length=LONGEST_NOTICE, blank=True)
    privacy_it = models.TextField("privacy notice in Italian", max_length=LONGEST_NOTICE, blank=True)
    terms = models.TextField(max_length=LONGEST_NOTICE, blank=True)
    terms_it = models.TextField("terms in Italian", max_length=LONGEST_NOTICE, blank=True)

    registration_open = models.BooleanField(default=True, help_text="New accounts and bot accounts.")
    guests_welcome = models.BooleanField(default=True, help_text="New guests.")
    refused_words = models.TextField(
        max_length=LONGEST_NOTICE,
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

    def text(self, name: str, language: str) -> str | None:
        """In the language asked for, or else in the other."""
        english, italian = str(getattr(self, name)), str(getattr(self, f"{name}_it"))
        return (italian or english if language == "it" else english or italian) or None

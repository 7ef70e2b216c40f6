"""Mail. A request only stores a row, and a thread of the live worker talks to the mail server."""

import logging
from datetime import timedelta
from email.utils import make_msgid
from threading import Lock, Thread
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import connections
from django.utils import timezone

from games.accounts.models import Email, Letter
from games.accounts.recovery import links, wording
from games.core.jobs import Jobs

logger = logging.getLogger(__name__)

# A link lasts as long, so whoever uses up a mailbox's resets leaves its owner with links that work.
KEPT = timedelta(days=1)
MOST_TO_A_MAILBOX = {Letter.Purpose.CONFIRM: 3, Letter.Purpose.RESET: 5}
ACCOUNTS_IN_A_LETTER = 10

_sending = Lock()


def _close(letter: Letter) -> None:
    LETTERS.update(letter, due_at=None)


_WAITS = [timedelta(minutes=minutes) for minutes in (2, 5, 15, 60, 240)]
LETTERS = Jobs(Letter, _WAITS[0], _WAITS, _close)


def post(purpose: Letter.Purpose, mailbox: str, language: str, email: Email | None = None) -> None:
    """Past the mailbox's limit it does nothing and says nothing, since that would tell who else had asked."""
    earlier = Letter.objects.filter(purpose=purpose, mailbox=mailbox)
    earlier.filter(created_at__lt=timezone.now() - KEPT).delete()
    taken = set(earlier.values_list("slot", flat=True))
    if free := set(range(MOST_TO_A_MAILBOX[purpose])) - taken:
        letter = Letter(purpose=purpose, mailbox=mailbox, slot=min(free), language=language, email=email)
        Letter.objects.bulk_create([letter], ignore_conflicts=True)


def send_in_background() -> None:
    """On one thread of its own, so that a slow mail server holds none that plays a bot or a clock."""
    if settings.SENDS_MAIL and LETTERS.due().exists() and _sending.acquire(blocking=False):
        Thread(target=_send_and_release, name="mail", daemon=True).start()


def send_due() -> None:
    while LETTERS.attempt_next(_try_to_send):
        pass


def forget_old() -> None:
    Letter.objects.filter(created_at__lt=timezone.now() - KEPT).delete()


def _send_and_release() -> None:
    try:
        send_due()
    except Exception:
        logger.exception("Sending mail failed, and the next sweep tries again.")
    finally:
        _sending.release()
        connections.close_all()


def _try_to_send(letter: Letter) -> None:
    try:
        _send(letter)
    except OSError as error:  # smtplib's errors are these too, and they quote the address
        reason = error.strerror or getattr(error, "smtp_code", "")
        logger.error("Mail could not be sent: %s %s", type(error).__name__, reason)
        LETTERS.retry(letter)
    else:
        _close(letter)


def _send(letter: Letter) -> None:
    purpose = Letter.Purpose(letter.purpose)
    emails = Email.objects.filter(player__is_active=True).select_related("player")
    if purpose == Letter.Purpose.CONFIRM:
        emails = emails.filter(letters=letter, confirmed=False)
    else:
        emails = emails.filter(key=letter.mailbox, confirmed=True)
    if found := list(emails.order_by("given_at")[:ACCOUNTS_IN_A_LETTER]):
        by_name = {email.player.name: links.link(purpose, email) for email in found}
        subject, body = wording.write(purpose, letter.language, by_name)
        # Django's own id names the machine, which in a container is a word that spam filters distrust.
        message_id = make_msgid(domain=urlsplit(settings.PUBLIC_URL).hostname)
        headers = {"Auto-Submitted": "auto-generated", "Message-ID": message_id}
        EmailMessage(subject, body, to=[found[0].address], headers=headers).send()

"""Mail. A request only stores a row, and a thread of the live worker talks to the mail server."""

import logging
from datetime import timedelta
from email.utils import make_msgid
from threading import Lock, Thread

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import connections
from django.utils import timezone

from games.accounts.models import Email, Letter, Player
from games.accounts.recovery import links, smtp, wording
from games.core.jobs import ASKER, Jobs

logger = logging.getLogger(__name__)

# A link lasts as long, so whoever uses up a mailbox's resets leaves its owner with links that work.
KEPT = timedelta(days=1)
MOST_TO_A_MAILBOX = {Letter.Purpose.CONFIRM: 3, Letter.Purpose.RESET: 5}
ACCOUNTS_IN_A_LETTER = 10
PROMPT_ALERTS = 5
ALERT_DELAY = timedelta(hours=1)

_sending = Lock()


def _close(letter: Letter) -> None:
    LETTERS.update(letter, due_at=None, address="", username="")


_WAITS = [timedelta(minutes=minutes) for minutes in (2, 5, 15, 60, 240)]
LETTERS = Jobs(Letter, _WAITS[0], _WAITS, _close, asker=ASKER)


def post(purpose: Letter.Purpose, mailbox: str, language: str, email: Email | None = None) -> None:
    """Past the mailbox's limit it does nothing and says nothing, since that would tell who else had asked."""
    earlier = Letter.objects.filter(purpose=purpose, mailbox=mailbox)
    earlier.filter(created_at__lt=timezone.now() - KEPT).delete()
    taken = set(earlier.values_list("slot", flat=True))
    if free := set(range(MOST_TO_A_MAILBOX[purpose])) - taken:
        letter = Letter(purpose=purpose, mailbox=mailbox, slot=min(free), language=language, email=email)
        Letter.objects.bulk_create([letter], ignore_conflicts=True)


def alert(purpose: Letter.Purpose, player: Player) -> None:
    """Tells the confirmed address, if there is one, of a change. Call it with the player locked.

    No allowance can be used up to hide a change: past a few of a kind in a day, alerts are only spaced out.
    """
    if not settings.SENDS_MAIL or not (email := player.emails.filter(confirmed=True).first()):
        return
    earlier = Letter.objects.filter(purpose=purpose, mailbox=email.id)
    if not earlier.filter(attempts=0).exists():  # one that is still to go tells of this change too
        Letter.objects.create(
            purpose=purpose,
            mailbox=email.id,
            address=email.address,
            username=player.name,
            language=email.language,
            due_at=timezone.now() + ALERT_DELAY * (earlier.count() >= PROMPT_ALERTS),
        )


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
    if letter.address:
        _mail(letter.address, *wording.alert(purpose, letter.language, letter.username))
        return
    emails = Email.objects.select_related("player")
    if purpose == Letter.Purpose.CONFIRM:
        emails = emails.filter(letters=letter, confirmed=False, player__is_active=True)
    else:
        emails = emails.filter(key=letter.mailbox, confirmed=True)
    if found := list(emails.order_by("given_at")[:ACCOUNTS_IN_A_LETTER]):
        by_name = {email.player.name: links.link(purpose, email) for email in found}
        _mail(found[0].address, *wording.write(purpose, letter.language, by_name))


def _mail(address: str, subject: str, body: str) -> None:
    headers = {"Auto-Submitted": "auto-generated", "Message-ID": make_msgid(domain=smtp.own_name())}
    EmailMessage(subject, body, to=[address], headers=headers).send()

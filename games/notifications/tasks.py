from threading import Lock

from celery import shared_task
from django.conf import settings

from games.notifications import occasions, sending
from games.notifications.models import Subscription

_sweeping = Lock()


@shared_task(name="notifications.sweep")
def sweep() -> None:
    # However much there is to do, it takes only one of the threads that play bots and clocks.
    if not _sweeping.acquire(blocking=False):
        return
    try:
        sending.collect()
        if settings.WEBHOOK_URL or Subscription.objects.exists():
            occasions.note_new()
            sending.decide()
            sending.dispatch()
    finally:
        _sweeping.release()

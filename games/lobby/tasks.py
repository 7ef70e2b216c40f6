from celery import shared_task

from games.lobby import quick


@shared_task(name="queues.sweep")
def sweep() -> None:
    quick.deal_those_who_suit()

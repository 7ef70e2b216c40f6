from celery import shared_task

from games.lobby import quick


@shared_task
def sweep_queues() -> None:
    quick.deal_those_who_suit()

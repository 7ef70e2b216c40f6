from celery import shared_task


@shared_task
def sweep() -> None:
    """Sends out the tournament work that is due."""

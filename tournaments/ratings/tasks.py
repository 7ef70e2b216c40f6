from celery import shared_task


@shared_task
def sweep() -> None:
    """Rates the results that are waiting."""

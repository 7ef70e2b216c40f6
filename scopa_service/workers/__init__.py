"""Celery's workers and beat, as processes of their own or as threads of `scopa serve`."""

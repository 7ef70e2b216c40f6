from datetime import timedelta
from typing import Any

from django.db import migrations, models

_CRON_FIELDS = ("minute", "hour", "day_of_month", "month_of_year", "day_of_week")


def copy_times(apps: Any, schema_editor: Any) -> None:
    for schedule in apps.get_model("tournaments", "Schedule").objects.all():
        task = schedule.task
        schedule.enabled, schedule.cron = task.enabled, ""
        if task.crontab:
            schedule.cron = " ".join(getattr(task.crontab, field) for field in _CRON_FIELDS)
            schedule.time_zone = task.crontab.timezone
        elif task.interval:
            schedule.every = timedelta(**{task.interval.period: task.interval.every})
        if schedule.bots:  # names are stored as they were typed, and `master@v1` is no longer read
            schedule.bots = [name.replace("@v", ":v").replace("@V", ":v") for name in schedule.bots]
        schedule.save()


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0002_gauntlets")]

    operations = [
        migrations.AddField(
            "schedule",
            "cron",
            models.TextField(default="0 3 * * *", help_text="Minute, hour, day, month and weekday, in UTC."),
        ),
        migrations.AddField("schedule", "enabled", models.BooleanField(default=True)),
        migrations.AddField("schedule", "time_zone", models.TextField(default="UTC", editable=False)),
        migrations.AddField("schedule", "every", models.DurationField(editable=False, null=True)),
        migrations.RunPython(copy_times),
    ]

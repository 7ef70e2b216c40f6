"""Under the name of the library's last migration, which older databases have had: the columns that we read."""

from django.db import migrations, models

_CRON_FIELDS = ("minute", "hour", "day_of_month", "month_of_year", "day_of_week", "timezone")


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            "CrontabSchedule",
            [("id", models.AutoField(primary_key=True)), *((name, models.TextField()) for name in _CRON_FIELDS)],
        ),
        migrations.CreateModel(
            "IntervalSchedule",
            [
                ("id", models.AutoField(primary_key=True)),
                ("every", models.IntegerField()),
                ("period", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            "PeriodicTask",
            [
                ("id", models.AutoField(primary_key=True)),
                ("enabled", models.BooleanField()),
                ("crontab", models.ForeignKey("django_celery_beat.CrontabSchedule", models.CASCADE, null=True)),
                ("interval", models.ForeignKey("django_celery_beat.IntervalSchedule", models.CASCADE, null=True)),
            ],
        ),
    ]

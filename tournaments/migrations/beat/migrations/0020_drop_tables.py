"""Leaves an upgraded database the same as a new one, which `scopa import_sqlite` relies on."""

from typing import Any

from django.db import migrations


def forget_permissions(apps: Any, schema_editor: Any) -> None:
    apps.get_model("contenttypes", "ContentType").objects.filter(app_label="django_celery_beat").delete()


class Migration(migrations.Migration):
    dependencies = [
        ("django_celery_beat", "0019_alter_periodictasks_options"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("tournaments", "0004_leave_beat"),
    ]

    operations = [
        migrations.DeleteModel("PeriodicTask"),
        migrations.DeleteModel("CrontabSchedule"),
        migrations.DeleteModel("IntervalSchedule"),
        migrations.RunSQL(
            [
                "DROP TABLE IF EXISTS django_celery_beat_periodictasks",
                "DROP TABLE IF EXISTS django_celery_beat_solarschedule",
                "DROP TABLE IF EXISTS django_celery_beat_clockedschedule",
                "DELETE FROM django_migrations WHERE app = 'django_celery_beat' AND name < '0019'",
            ]
        ),
        migrations.RunPython(forget_permissions),
    ]

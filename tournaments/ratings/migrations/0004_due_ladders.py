from typing import Any

from django.db import migrations, models
from django.utils import timezone


def make_due(apps: Any, schema_editor: Any) -> None:
    ladders = apps.get_model("ratings", "Ladder").objects
    ladders.filter(redo_from=None).update(due_at=None)
    ladders.exclude(redo_from=None).update(due_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("ratings", "0003_sum_what_is_stored")]

    operations = [
        migrations.RenameField("ladder", "held_until", "due_at"),
        migrations.AlterField(
            "ladder", "due_at", models.DateTimeField(help_text="When a worker may next take that up.", null=True)
        ),
        migrations.RunPython(make_due),
    ]

from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0004_leave_beat")]

    operations = [
        migrations.RenameField("batch", "held_until", "due_at"),
        migrations.AlterField(
            "batch",
            "due_at",
            models.DateTimeField(default=timezone.now, help_text="When a worker may next take it."),
        ),
        migrations.AlterField(
            "fixture", "play", models.BinaryField(default=bytes, help_text="Every deck and move: see `packing`.")
        ),
    ]

from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [("notifications", "0002_push_key")]

    operations = [
        migrations.RenameField("delivery", "tries", "attempts"),
        migrations.AlterField("delivery", "due_at", models.DateTimeField(default=timezone.now, null=True)),
    ]

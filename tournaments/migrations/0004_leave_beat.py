from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0003_schedule_times")]

    operations = [migrations.RemoveField("schedule", "task")]

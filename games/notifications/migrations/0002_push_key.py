from typing import Any

from django.db import migrations


def make_key(apps: Any, _: Any) -> None:
    apps.get_model("notifications", "PushKey").objects.get_or_create(id=1)


class Migration(migrations.Migration):
    dependencies = [("notifications", "0001_initial")]

    operations = [migrations.RunPython(make_key, migrations.RunPython.noop)]

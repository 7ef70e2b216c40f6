from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("competitions", "0009_score_sheets_and_readiness"),
    ]

    operations = [
        migrations.AddField(
            model_name="competition",
            name="mark",
            field=models.CharField(db_default="", default="", editable=False, max_length=16),
        ),
    ]

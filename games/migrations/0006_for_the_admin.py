"""What the admin finds games and players by."""

from importlib import import_module

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models.fields.json import KT

# SQLite rebuilds the table of games, and would lose its triggers.
append_only = import_module("games.migrations.0002_append_only")


def copy_from_setups(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("games", "Game").objects
    games.update(format=KT("setup__format"))
    forks = games.exclude(setup__origin=None).values_list("id", "setup")
    for game_id, setup in list(forks):
        games.filter(id=game_id).update(origin=setup.get("origin"))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_arrival"),
    ]

    operations = [
        migrations.RunPython(append_only.drop_triggers, append_only.create_triggers),
        migrations.AddField(
            model_name="game",
            name="format",
            field=models.CharField(default="", max_length=10),
        ),
        migrations.AddField(
            model_name="game",
            name="origin",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="token",
            name="browser",
            field=models.CharField(
                blank=True, default="", help_text="Its User-Agent.", max_length=200
            ),
        ),
        migrations.AddField(
            model_name="token",
            name="seen_at",
            field=models.DateTimeField(help_text="When it last opened the app.", null=True),
        ),
        migrations.AlterField(
            model_name="tally",
            name="subject",
            field=models.CharField(help_text="A player's id, or a keyed hash.", max_length=64),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["-created_at", "-id"], name="latest_games"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["format", "-created_at"], name="games_of_format"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("finished", False)), fields=["-created_at"], name="unfinished"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("stopped", True)), fields=["-created_at"], name="stopped"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("origin__isnull", False)), fields=["origin"], name="forks"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("origin__isnull", False)),
                fields=["-created_at"],
                name="latest_forks",
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["-created_at", "-id"], name="latest_players"),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("barred", True)), fields=["-created_at"], name="barred_players"
            ),
        ),
        migrations.RunPython(append_only.create_triggers, append_only.drop_triggers),
        migrations.RunPython(copy_from_setups, migrations.RunPython.noop),
    ]

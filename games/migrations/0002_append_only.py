"""Make the database itself refuse to rewrite a game's history."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

LOG = "The log is append-only"
SETUP = "The setup of a game never changes"

# Each trigger's name, and then: before what it fires, on what condition, and its message.
SQLITE = {
    "event_no_update": ("UPDATE ON games_event", "TRUE", LOG),
    "event_no_delete": ("DELETE ON games_event", "TRUE", LOG),
    # INSERT OR REPLACE deletes the row in its way without firing that row's delete trigger.
    "event_no_replace": (
        "INSERT ON games_event",
        "EXISTS (SELECT 1 FROM games_event"
        " WHERE id = NEW.id OR (game_id = NEW.game_id AND position = NEW.position))",
        LOG,
    ),
    "game_no_update": (
        "UPDATE ON games_game",
        "NEW.id IS NOT OLD.id OR NEW.setup IS NOT OLD.setup",
        SETUP,
    ),
    # Foreign keys are checked at commit, by when a deleted game could be back with another setup.
    "game_no_delete": ("DELETE ON games_game", "TRUE", SETUP),
    "game_no_replace": (
        "INSERT ON games_game",
        "EXISTS (SELECT 1 FROM games_game WHERE id = NEW.id)",
        SETUP,
    ),
}
POSTGRESQL = {
    "event_no_change": ("UPDATE OR DELETE ON games_event FOR EACH ROW", "TRUE", LOG),
    "event_no_truncate": ("TRUNCATE ON games_event", "TRUE", LOG),
    "game_no_update": (
        "UPDATE ON games_game FOR EACH ROW",
        "NEW.id <> OLD.id OR NEW.setup <> OLD.setup",
        SETUP,
    ),
    "game_no_delete": ("DELETE ON games_game FOR EACH ROW", "TRUE", SETUP),
}
REFUSE = """
    CREATE FUNCTION games_refuse() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        RAISE integrity_constraint_violation USING MESSAGE = TG_ARGV[0];
    END $$
"""


def create_triggers(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "sqlite":
        triggers, action = SQLITE, "BEGIN SELECT RAISE(ABORT, '{}'); END"
    else:
        triggers, action = POSTGRESQL, "EXECUTE FUNCTION games_refuse('{}')"
        editor.execute(REFUSE)
    for name, (before, condition, message) in triggers.items():
        editor.execute(
            f"CREATE TRIGGER {name} BEFORE {before} WHEN ({condition}) {action.format(message)}"
        )


def drop_triggers(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "sqlite":
        for name in SQLITE:
            editor.execute(f"DROP TRIGGER {name}")
    else:
        editor.execute("DROP FUNCTION games_refuse CASCADE")


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(create_triggers, drop_triggers)]

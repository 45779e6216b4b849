import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli.main import cli
from core.errors import Refusal
from db import outbox
from db.backup import back_up, restore
from db.database import alone, connect, transaction
from db.people import accounts as people

NOW = datetime(2027, 1, 4, tzinfo=UTC)


@pytest.fixture
def path(tmp_path):
    with closing(connect(tmp_path / "tastebud.db")) as db:
        join(db, 1)
    return tmp_path / "tastebud.db"


@pytest.fixture
def backup(path):
    back_up(path, path.with_name("backup.db"))
    return path.with_name("backup.db")


def join(db, telegram_id):
    with transaction(db):
        person = people.join(db, telegram_id, NOW)
        outbox.owe(db, person.id, outbox.Parcel(telegram_id, "text", {}))


def accounts(path):
    with closing(connect(path)) as db:
        assert db.execute("pragma integrity_check").fetchall() == [("ok",)]
        return sorted(row["telegram_id"] for row in db["accounts"].rows)


def test_a_backup_in_mid_write_is_one_private_file_of_all_that_is_committed(path, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    with closing(connect(path)) as db:
        join(db, 2)  # only in the -wal file so far
        with transaction(db):
            people.join(db, 3, NOW)
            result = CliRunner().invoke(cli, ["backup", str(folder)])
    (file,) = folder.iterdir()
    assert str(file) in result.output and file.stat().st_mode & 0o777 == 0o600
    assert accounts(file) == [1, 2]


def test_a_backup_never_replaces_a_file(path, backup):
    before = backup.read_bytes()
    for target in (backup, path):
        with pytest.raises(Refusal, match="already exists"):
            back_up(path, target)
    assert backup.read_bytes() == before and set(path.parent.iterdir()) == {path, backup}


def test_a_missing_database_is_not_made(tmp_path):
    result = CliRunner().invoke(cli, ["backup", str(tmp_path / "copy.db")])
    assert result.exit_code == 1 and "no such database" in result.output
    assert not list(tmp_path.iterdir())


def test_a_backup_that_fails_leaves_nothing(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(Refusal, match="No space left"):
        back_up(path, path.with_name("copy.db"))
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("fate", ["intact", "damaged", "deleted"])
def test_a_restore_is_not_spoilt_by_the_log_of_a_killed_bot(path, backup, tmp_path, fate):
    crashed = tmp_path / "crashed" / "tastebud.db"
    crashed.parent.mkdir()
    with closing(connect(path)) as db:
        join(db, 2)
        for end in ("", "-wal", "-shm"):
            shutil.copy(f"{path}{end}", f"{crashed}{end}")
    assert Path(f"{crashed}-wal").stat().st_size
    if fate == "damaged":
        crashed.write_bytes(b"garbage" * 1000)
    if fate == "deleted":
        crashed.unlink()
    aside, _, doubt = restore(backup, crashed, NOW)
    assert accounts(crashed) == [1] and crashed.stat().st_mode & 0o777 == 0o600
    assert (aside is None) == (fate == "deleted")
    assert {"damaged": "could not be read", "deleted": "no database"}.get(fate, "None") in str(
        doubt
    )
    if fate == "intact":
        assert accounts(aside) == [1, 2]


def test_a_restore_on_a_new_machine_resends_no_old_reply(backup, tmp_path):
    new = tmp_path / "new" / "tastebud.db"
    result = CliRunner().invoke(cli, ["restore", str(backup)], env={"TASTEBUD_DB": str(new)})
    assert result.output.startswith(f"Restored {new}.\nThere was no database")
    assert accounts(new) == [1]
    with closing(connect(new)) as db:
        assert outbox.owed(db, terminal=False) == []


def test_a_database_in_use_is_not_replaced(path, backup):
    with alone(path), pytest.raises(Refusal, match="already running"):
        restore(backup, path, NOW)
    with closing(connect(path)) as db:
        join(db, 2)
        with pytest.raises(Refusal, match="another program"):
            restore(backup, path, NOW)
    assert accounts(path) == [1, 2]


@pytest.mark.parametrize("fault", ["cut short", "empty", "scrambled", "newer"])
def test_a_bad_backup_is_refused_and_changes_nothing(path, backup, fault):
    content = backup.read_bytes()
    if fault == "newer":
        with closing(sqlite3.connect(backup)) as db, db:
            db.execute("insert into _sqlite_migrations values (null, 'tastebud', 'later', '2030')")
    else:
        scrambled = content[:-8192] + b"\xff" * 8192
        backup.write_bytes({"cut short": content[:-8192], "empty": b""}.get(fault, scrambled))
    before = path.read_bytes()
    with pytest.raises(Refusal, match="Cannot restore"):
        restore(backup, path, NOW)
    assert path.read_bytes() == before and not list(path.parent.glob("*replaced*"))

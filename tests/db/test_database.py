import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from core.errors import Refusal
from db.database import connect, transaction
from db.people import accounts
from db.research import events

NOW = datetime(2027, 1, 4, tzinfo=UTC)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "tastebud.db"


def test_a_new_database_is_strict_private_and_in_wal_mode(path):
    with closing(connect(path)) as db:
        assert db.journal_mode == "wal" and db.execute("pragma foreign_keys").fetchone() == (1,)
        tables = db.query("select name, strict from pragma_table_list where type = 'table'")
        assert [t["name"] for t in tables if not t["strict"] and "sqlite" not in t["name"]] == []
        assert {file.stat().st_mode & 0o777 for file in path.parent.iterdir()} == {0o600}


def test_a_database_from_a_newer_version_is_refused_untouched(path):
    with closing(connect(path)) as db:
        step = {"migration_set": "tastebud", "name": "later", "applied_at": "2030"}
        db["_sqlite_migrations"].insert(step)
    before = path.read_bytes()
    with pytest.raises(Refusal, match="newer Tastebud"):
        connect(path)
    assert path.read_bytes() == before


def test_other_files_are_refused_untouched(tmp_path):
    theirs, text = tmp_path / "theirs.db", tmp_path / "notes.txt"
    text.write_text("milk, eggs " * 20)
    with closing(sqlite3.connect(theirs)) as other:
        other.execute("create table notes (text)")
    for file in (theirs, text):
        before = file.read_bytes()
        with pytest.raises(Refusal, match=file.name):
            connect(file)
        assert file.read_bytes() == before


def test_events_change_only_by_erasing_their_person(path):
    with closing(connect(path)) as db:
        with transaction(db):
            events.append(db, NOW, accounts.join(db, 7, NOW).id, "start", None, {})
        for sql in ("update events set kind = 'x'", "delete from events"):
            with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                db.execute(sql)
        db.execute("delete from participants")
        assert db["events"].count == 0

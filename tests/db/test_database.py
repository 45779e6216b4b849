import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from unittest.mock import Mock

import pytest

from core.errors import Refusal
from db.database import connect, empty_log, flush, transaction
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


def test_the_log_is_copied_only_while_nobody_can_write_and_stays_short(tmp_path, monkeypatch):
    path, locked, opened = tmp_path / "tastebud.db", [], sqlite3.connect

    def watch(statement):
        if "wal_checkpoint" in statement:
            with closing(opened(path, 0)) as rival:
                try:
                    rival.execute("begin immediate")
                    locked.append(False)
                except sqlite3.OperationalError:
                    locked.append(True)

    def watched(*args, **options):
        connection = opened(*args, **options)
        connection.set_trace_callback(watch)
        return connection

    monkeypatch.setattr(sqlite3, "connect", watched)
    monkeypatch.setattr("db.database.LOG_BYTES", 4_000_000)
    with closing(connect(path)) as db:
        assert db.execute("pragma wal_autocheckpoint").fetchone() == (0,)
        assert db.execute("pragma fullfsync").fetchone() == (1,)
        db.execute("create table filler (bytes)")
        for _ in range(15):
            with transaction(db, durable=False):
                db.execute("insert into filler values (zeroblob(1000000))")
            assert path.with_suffix(".db-wal").stat().st_size < 5_100_000
        assert empty_log(db) and path.with_suffix(".db-wal").stat().st_size < 10_000
    assert len(locked) > 3 and all(locked)


def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    with pytest.raises(Refusal, match=r"needs SQLite 3\.37 or later.* 3\.31\.1"):
        connect(tmp_path / "tastebud.db")
    assert not list(tmp_path.iterdir())


def test_a_flush_syncs_the_log_of_a_linked_file_and_names_a_failure(tmp_path, monkeypatch):
    link, synced = tmp_path / "link.db", []
    connect(tmp_path / "real.db").close()
    link.symlink_to("real.db")
    monkeypatch.setattr("db.database.sys.platform", "linux")
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file.fileno())))
    with closing(connect(link)):
        flush(link)
        assert os.path.samestat(*synced, (tmp_path / "real.db-wal").stat())
        monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(5, "Input/output error")))
        with pytest.raises(Refusal, match="Cannot write to the database: Input/output error"):
            flush(link)

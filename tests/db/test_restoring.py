import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner
from sqlite_utils import Database

from bot.cli.main import cli
from core.limits import Limits
from db.backup import back_up, restore
from db.database import connect, transaction
from db.migrations import migrations
from db.people import accounts, privacy, reminders
from db.research import events, studies
from tests.support.databases import newcomer
from tests.support.participants import example

NOW = datetime(2027, 1, 4, tzinfo=UTC)
LATER = NOW + timedelta(days=1)
ERASED, OPTED_OUT, QUIET, BLOCKER, ALLERGIC, LEAVER, NEWCOMER = range(7_000_000_001, 7_000_000_008)
NUTS = Limits(allergens=frozenset({"peanuts"}))


@contextmanager
def writing(path):
    """Without upgrading the database."""
    with closing(Database(path)) as db:
        db.execute("pragma foreign_keys = on")
        with transaction(db):
            yield db


def id_of(db, chat):
    sql = "select participant from accounts where telegram_id = ?"
    return db.execute(sql, [chat]).fetchone()[0]


def join(db, chat, now=NOW):
    id = newcomer(db, chat, now)
    events.append(db, now, id, "start", None, {})
    return id


def erase(db, participant):
    if db["diners"].exists():
        privacy.erase(db, participant)
    else:
        db.execute("delete from participants where id = ?", [participant])


def chats(path):
    with closing(sqlite3.connect(path)) as db:
        return {chat for (chat,) in db.execute("select telegram_id from accounts")}


@pytest.fixture(params=["today's", "released"])
def path(tmp_path, request):
    path = tmp_path / "tastebud.db"
    with closing(Database(path)) as db:
        migrations.apply(db, stop_before="gapless_events" if request.param == "released" else None)
    with writing(path) as db:
        study = studies.create(db, example("critiques"), NOW)
        for chat in range(ERASED, NEWCOMER):
            db.execute(
                "insert into reminders (participant, kind, hour, minute, due_at) "
                "values (?, 'daily', 9, 0, '2027')",
                [join(db, chat)],
            )
        studies.enrol(db, id_of(db, LEAVER), study.name, tuple(study.arms), NOW)
        db.execute("update enrolments set limits = ?", ['{"allergens": ["peanuts"]}'])
    back_up(path, tmp_path / "backup.db")
    return path


def test_what_people_took_back_stays_taken_back(path):
    with writing(path) as db:
        db.execute("delete from participants where id = ?", [id_of(db, ERASED)])
        privacy.set_research(db, id_of(db, OPTED_OUT), False)
        db.execute("delete from reminders where participant = ?", [id_of(db, QUIET)])
        accounts.set_blocked(db, BLOCKER, True)
        accounts.set_limits(db, id_of(db, ALLERGIC), NUTS)
        db.execute("update enrolments set status = 'left', limits = null")
        accounts.set_limits(db, join(db, NEWCOMER, LATER), NUTS)
    backup = str(path.with_name("backup.db"))
    said = CliRunner().invoke(cli, ["restore", backup], env={"TASTEBUD_DB": str(path)}).output
    assert said.splitlines()[2:] == [
        "  erasure: 1",
        "  reminder turned off: 1",
        "  study left: 1",
        "  research opt-out: 1",
        "  block: 1",
        "  new allergy or diet: 2",
    ]
    assert ERASED.to_bytes(6) not in path.read_bytes() and QUIET.to_bytes(6) in path.read_bytes()
    with closing(connect(path)) as db:
        due = {chat for chat, *_ in reminders.due(db, LATER, terminal=False, limit=99)}
        assert due == {OPTED_OUT, ALLERGIC, LEAVER}
        assert not accounts.by_telegram_id(db, OPTED_OUT).research
        assert all(accounts.limits(db, id_of(db, chat)) == NUTS for chat in (ALLERGIC, NEWCOMER))
        assert db.execute("select status, allergens from consents").fetchall() == [("left", None)]


def test_a_new_empty_database_erases_nobody(path, tmp_path):
    connect(new := tmp_path / "new.db").close()
    restored = restore(path.with_name("backup.db"), new, NOW)
    assert chats(new) == chats(path) and "not made from" in restored.doubt


def test_a_restore_can_be_undone_without_erasing_those_that_it_lost(path):
    with writing(path) as db:
        join(db, NEWCOMER, LATER)
    aside = restore(path.with_name("backup.db"), path, NOW).aside
    assert NEWCOMER not in chats(path)
    with writing(path) as db:
        erase(db, id_of(db, ERASED))
        for chat in range(5):
            join(db, chat, LATER + timedelta(days=1))
    assert restore(aside, path, LATER).carried == {"erasure": 1}
    assert chats(path) == set(range(OPTED_OUT, NEWCOMER + 1))


def test_a_database_older_than_the_backup_erases_no_newcomer(path):
    with writing(path) as db:
        join(db, NEWCOMER, LATER)
    assert not restore(path, path.with_name("backup.db"), NOW).carried
    assert NEWCOMER in chats(path.with_name("backup.db"))

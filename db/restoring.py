"""What people took back or ruled out after a backup was made, applied to that backup.

Only what protects someone is carried over: never an opt-in, and never the lifting of a limit.
"""

import sqlite3
from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

import orjson
from sqlite_utils import Database

from db.households import diners, members
from db.people import accounts, privacy
from db.research import studies

# Of the database that is replaced. Every release has these columns, so it need not be upgraded.
_READINGS = {
    "people": """
        select id, telegram_id, joined_at, research, blocked
        from participants join accounts on participant = id
    """,
    "limits": "select telegram_id, kind, name from limits join accounts using (participant)",
    "reminders": "select participant, kind from reminders",
    "left": "select participant, study, ended_at from enrolments where status = 'left'",
    "closed": "select name from studies where closed_at is not null",
    "sequences": "select name, seq from sqlite_sequence",
    "born": "select applied_at from _sqlite_migrations where name = 'first_schema'",
}
# These have no table in format 1.
_LATER_READINGS = {
    "dropped": "select id from dropped_people",
    "diners": """
        select id, participant, details, household,
               (select json_group_array(participant) from diners as others
                where (others.household = diners.household or others.home = diners.household)
                  and others.participant is not null)
        from diners order by joined_by is not null, id
    """,
    "groups": "select id, household, departures from group_chats",
    "group_reminders": "select group_chat, kind from group_reminders",
    "removals": "select household, participant from removals",
}


@dataclass(frozen=True)
class Replaced:
    """The rows that matter of the database that a backup replaces."""

    people: list[Any]
    limits: list[Any]
    reminders: list[Any]
    left: list[Any]
    closed: list[Any]
    sequences: list[Any]
    born: list[Any]
    diners: list[Any]
    groups: list[Any]
    group_reminders: list[Any]
    removals: list[Any]
    dropped: set[int]  # people whom an earlier restore lost, and who did not erase themselves

    @classmethod
    def read(cls, connection: sqlite3.Connection) -> "Replaced":
        rows = {name: connection.execute(sql).fetchall() for name, sql in _READINGS.items()}
        upgraded = connection.execute("pragma table_info(diners)").fetchall()
        for name, sql in _LATER_READINGS.items():
            rows[name] = connection.execute(sql).fetchall() if upgraded else []
        dropped = {id for (id,) in rows.pop("dropped")}
        return cls(**rows, dropped=dropped)

    @property
    def ids(self) -> set[int]:
        return {id for id, *_ in self.people}

    def descends_from(self, backup: Database) -> bool:
        """Only then does a missing person mean an erasure. A new, empty database lacks everyone."""
        return bool(self.born == backup.execute(_READINGS["born"]).fetchall())


def carry_over(old: Replaced, db: Database, now: datetime) -> Counter[str]:
    """Call in a transaction. Counts what was changed in `db`, by what to call one of them."""
    done: Counter[str] = Counter()
    if related := old.descends_from(db):
        done["erasure"] = _erase(old, db)
        done["reminder turned off"] = _stop_reminders(old, db)
        done["study closed"] = _close_studies(old, db, now)
        done["study left"] = _leave_studies(old, db, now)
        done["household left"] = _leave_households(old, db)
        _reuse_no_id(old, db)
    _admit_newcomers(old, db)
    if related:
        done["household joined"] = _join_households(old, db)
    done["research opt-out"] = _opt_out(old, db, now)
    done["block"] = db.conn.executemany(
        "update accounts set blocked = 1 where telegram_id = ? and not blocked",
        [(chat,) for _, chat, _, _, blocked in old.people if blocked],
    ).rowcount
    done["new allergy or diet"] = db.conn.executemany(
        "insert or ignore into limits "
        "select participant, ?2, ?3 from accounts where telegram_id = ?1",
        old.limits,
    ).rowcount + _keep_diners_limits(old, db)
    lost = old.dropped | old.ids
    db.conn.executemany("insert or ignore into dropped_people values (?)", zip(lost))
    db.execute("delete from dropped_people where id in (select id from participants)")
    return +done


def _erase(old: Replaced, db: Database) -> int:
    """A database that is older than the backup cannot speak for those who joined after it."""
    logged = dict(db.execute(_READINGS["sequences"]).fetchall()).get("events", 0)
    older = dict(old.sequences).get("events", 0) < logged
    latest = max((joined for _, _, joined, _, _ in old.people), default="")
    kept = old.dropped | old.ids
    everyone = db.execute("select id, joined_at from participants").fetchall()
    erased = [id for id, joined in everyone if id not in kept and not (older and joined > latest)]
    for participant in erased:
        privacy.erase(db, participant)
    return len(erased)


def _stop_reminders(old: Replaced, db: Database) -> int:
    known = old.ids
    gone = set(db.execute(_READINGS["reminders"])) - set(old.reminders)
    sql = "delete from reminders where participant = ? and kind = ?"
    return db.conn.executemany(sql, [row for row in gone if row[0] in known]).rowcount


def _close_studies(old: Replaced, db: Database, now: datetime) -> int:
    closing = set(old.closed) & set(db.execute("select name from studies where closed_at is null"))
    for (name,) in closing:
        studies.close(db, name, now)
    return len(closing)


def _leave_studies(old: Replaced, db: Database, now: datetime) -> int:
    left = 0
    for participant, study, ended_at in old.left:
        left += studies.status(db, participant, study) not in (None, "left")
        if (enrolment := studies.active(db, participant)) and enrolment.study.name == study:
            studies.end(db, enrolment, "left", now)
        db.execute(
            """
            update enrolments set status = 'left', ended_at = ?, limits = null
            where participant = ? and study = ?
            """,
            [ended_at, participant, study],
        )
    return left


def _leave_households(old: Replaced, db: Database) -> int:
    """Nobody is back in a household, and no link or group works again, that had been given up."""
    db.execute("delete from invitations")
    db.execute("delete from recipe_links")
    db.execute("delete from live_screens")
    if not old.diners:
        return 0
    now_in = {person: household for _, person, _, household, _ in old.diners if person}
    left = 0
    sql = "select participant, household from diners where home is not null"
    for person, household in db.execute(sql).fetchall():
        if (
            now_in.get(person, household) != household
            and len(members.households_of(db, person)) > 1
        ):
            members.leave(db, person, removed=(household, person) in old.removals)
            left += 1
    kept = {(id, household): departures for id, household, departures in old.groups}
    for group in db.execute("select id, household from group_chats").fetchall():
        if group in kept:
            db.execute(
                "update group_chats set departures = ? where id = ?", [kept[group], group[0]]
            )
        else:
            db.execute("delete from group_chats where id = ?", [group[0]])
    gone = set(db.execute(_LATER_READINGS["group_reminders"])) - set(old.group_reminders)
    db.conn.executemany("delete from group_reminders where (group_chat, kind) = (?, ?)", gone)
    return left


def _join_households(old: Replaced, db: Database) -> int:
    """Whoever had joined is still cooked for, and whoever was removed still needs a link.

    Each upgrade from format 1 numbers households afresh, so one is known by who brought it.
    """
    here: dict[int, int] = {}
    joined = 0
    for id, participant, details, household, _ in old.diners:
        if person := accounts.get(db, participant):
            target = here.setdefault(household, person.household)
            if person.household != target and len(members.of(db, person.household)) == 1:
                members.join(db, person.id, target, by_group=False)
                (diner,) = (each for each in diners.of(db, target) if each.person == person.id)
                diners.put(db, replace(diner, nickname=diners.load(id, None, details).nickname))
                joined += 1
    db.conn.executemany(
        "insert or ignore into removals values (?, (select id from participants where id = ?))",
        [(here[household], removed) for household, removed in old.removals if household in here],
    )
    return joined


def _keep_diners_limits(old: Replaced, db: Database) -> int:
    """Diets on some days, and the limits of people with no account, for all who cooked for them."""
    changed = 0
    for id, person, details, _, cooks in old.diners:
        diner = diners.load(id, person, details)
        if diner.limits or diner.some_days:
            for cook in filter(None, (accounts.get(db, id) for id in orjson.loads(cooks))):
                changed += person in (None, cook.id) and diners.merge(db, cook.household, diner)
    return changed


def _reuse_no_id(old: Replaced, db: Database) -> None:
    """Buttons that were sent since the backup must not come to mean another dish or item."""
    for name, last in old.sequences:
        if name != "events":
            sql = "update sqlite_sequence set seq = max(seq, ?) where name = ?"
            if not db.execute(sql, [last, name]).rowcount:
                db.execute("insert into sqlite_sequence values (?, ?)", [name, last])


def _admit_newcomers(old: Replaced, db: Database) -> None:
    """Whoever joined after the backup starts again, but keeps their limits and their opt-out."""
    limited = {chat for chat, *_ in old.limits}
    known = {chat for (chat,) in db.execute("select telegram_id from accounts")}
    for id, chat, joined_at, research, _ in old.people:
        if chat not in known and (chat in limited or not research):
            accounts.admit(db, id, chat, joined_at)


def _opt_out(old: Replaced, db: Database, now: datetime) -> int:
    out = {chat for _, chat, _, research, _ in old.people if not research}
    rows = db.execute(_READINGS["people"]).fetchall()
    leaving = [id for id, chat, _, research, _ in rows if research and chat in out]
    for participant in leaving:
        if enrolment := studies.active(db, participant):
            studies.end(db, enrolment, "left", now)
        privacy.set_research(db, participant, False)
    return len(leaving)

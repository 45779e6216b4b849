"""Joining a household and leaving it, so that nothing is lost either way.

Whoever shares a household has their own kept aside, as their `home`, and returns to it.
"""

import secrets
from datetime import datetime, timedelta
from hashlib import sha256

from sqlite_utils import Database

from db.database import stamp
from db.households import diners

INVITATION_LASTS = timedelta(days=2)
OWNED = ("meals", "ticks", "cupboards", "extras", "attendance")  # the tables of a household


def invite(db: Database, household: int, now: datetime) -> str:
    """A token that lets one person in."""
    token = secrets.token_hex(16)
    db.execute("delete from invitations where expires_at < ?", [stamp(now)])
    values = [_digest(token), household, stamp(now + INVITATION_LASTS)]
    db.execute("insert into invitations values (?, ?, ?)", values)
    return token


def invited_to(db: Database, token: str, now: datetime) -> int | None:
    sql = "select household from invitations where digest = ? and expires_at >= ?"
    row = db.execute(sql, [_digest(token), stamp(now)]).fetchone()
    return row[0] if row else None


def use_up(db: Database, token: str) -> None:
    db.execute("delete from invitations where digest = ?", [_digest(token)])


def was_removed(db: Database, household: int, participant: int) -> bool:
    sql = "select 1 from removals where household = ? and participant = ?"
    return bool(db.execute(sql, [household, participant]).fetchone())


def joined_by_group(db: Database, participant: int) -> bool:
    sql = "select by_group from diners where participant = ?"
    return bool(db.execute(sql, [participant]).fetchone()[0])


def join(db: Database, participant: int, household: int, *, by_group: bool) -> None:
    """For someone who shares with nobody. The people whom they cook for come with them."""
    _set_aside(db, household)
    own, stale = _whereabouts(db, participant)
    db.execute(
        "update diners set household = ?, home = ?, by_group = ? where participant = ?",
        [household, own, by_group, participant],
    )
    db.execute("delete from households where id = ?", [stale])
    db.execute(
        "delete from removals where (household, participant) = (?, ?)", [household, participant]
    )
    _close_doors(db, own)
    _bring_dependants(db, own, household, newcomers=True)


def leave(db: Database, participant: int, *, removed: bool = False) -> None:
    """For someone who shares with another. Their recipes go with them, and so off the plan."""
    household, home = _whereabouts(db, participant)
    db.execute(
        """
        update diners set household = home, home = null, by_group = 0,
                          details = json_remove(details, '$.nickname')
        where participant = ?
        """,
        [participant],
    )
    _bring_dependants(db, household, home, newcomers=False)
    db.execute(
        """
        delete from meals where household = ?
          and recipe_id in (select id from recipes where owner = ?)
        """,
        [household, participant],
    )
    db.execute("delete from votes where participant = ?", [participant])
    db.execute("delete from live_screens where participant = ?", [participant])
    if removed:
        db.execute("insert or ignore into removals values (?, ?)", [household, participant])
    _after_departure(db, household)


def forget(db: Database, participant: int) -> None:
    """Before an erasure: their own household goes, and a shared one stays with the others."""
    household, home = _whereabouts(db, participant)
    db.execute("delete from diners where participant = ?", [participant])
    db.execute("delete from households where id = ?", [home])
    if of(db, household):
        _after_departure(db, household)
    else:
        db.execute("delete from households where id = ?", [household])


def of(db: Database, household: int) -> list[int]:
    """The participants who eat in a household."""
    sql = "select participant from diners where household = ? and participant is not null"
    return [id for (id,) in db.execute(sql, [household])]


def households_of(db: Database, participant: int) -> list[int]:
    """The one that they eat in, and any that is kept aside."""
    return [id for id in _whereabouts(db, participant) if id]


def _whereabouts(db: Database, participant: int) -> tuple[int, int]:
    sql = "select household, coalesce(home, 0) from diners where participant = ?"
    household, home = db.execute(sql, [participant]).fetchone()
    return household, home


def _set_aside(db: Database, household: int) -> None:
    """Whoever brought a household keeps a copy of it as it was before anyone joined."""
    sql = "select id from diners where household = ? and participant is not null and home is null"
    for (founder,) in db.execute(sql, [household]).fetchall():
        sql = "insert into households (settings) select settings from households where id = ?"
        copy = db.execute(sql, [household]).lastrowid or 0
        for table in OWNED:
            names = ", ".join(n for n in db[table].columns_dict if n not in ("id", "household"))
            db.execute(
                f"insert into {table} (household, {names}) "
                f"select ?, {names} from {table} where household = ?",
                [copy, household],
            )
        _bring_dependants(db, household, copy, newcomers=True)
        db.execute("update diners set home = ? where id = ?", [copy, founder])


def _bring_dependants(db: Database, source: int, target: int, *, newcomers: bool) -> None:
    for diner in diners.of(db, source):
        if not diner.person:
            diners.merge(db, target, diner, add_if_new=newcomers)


def _after_departure(db: Database, household: int) -> None:
    """No link or Join button that the leaver saw lets them back in."""
    db.execute("delete from invitations where household = ?", [household])
    db.execute(
        "update group_chats set departures = departures + 1 where household = ?", [household]
    )


def _close_doors(db: Database, household: int) -> None:
    db.execute("delete from invitations where household = ?", [household])
    db.execute("delete from group_chats where household = ?", [household])


def _digest(token: str) -> bytes:
    return sha256(token.encode()).digest()

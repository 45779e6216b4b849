"""Joining a household and leaving it, so that nothing is lost either way.

Whoever shares a household has their own kept aside, as their `home`, and returns to it.
"""

import secrets
from datetime import datetime, timedelta
from hashlib import sha256

from sqlite_utils import Database

from db.database import stamp
from db.households import changes, diners

INVITATION_LASTS = timedelta(days=2)
OWNED = tuple(changes.TABLES)  # the tables of a household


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
    sql = "select 1 from removals where household = ?1 and coalesce(participant, ?2) = ?2"
    return bool(db.execute(sql, [household, participant]).fetchone())


def joined_by_group(db: Database, participant: int) -> bool:
    sql = "select joined_by = 'group' from diners where participant = ?"
    return bool(db.execute(sql, [participant]).fetchone()[0])


def set_in_group(db: Database, participant: int, there: bool) -> None:
    """A group stays a household's only while one of its members is known to be in it."""
    sql = "update diners set in_group = ?1 where participant = ?2 and in_group != ?1"
    if db.execute(sql, [there, participant]).rowcount and not there:
        _check_group(db, _whereabouts(db, participant)[0])


def join(db: Database, participant: int, household: int, *, by_group: bool) -> None:
    """For someone who shares with nobody. The people whom they cook for come with them."""
    if len(alone := of(db, household)) == 1:
        _set_aside(db, alone[0])
    own = _gathered(db, participant)
    db.execute(
        """
        update diners set (household, home, joined_by, in_group) = (?, ?, ?, ?)
        where participant = ?
        """,
        [household, own, "group" if by_group else "link", by_group, participant],
    )
    db.execute(
        "delete from removals where (household, participant) = (?, ?)", [household, participant]
    )
    _close_doors(db, own)
    _bring_dependants(db, own, household, newcomers=True)


def leave(db: Database, participant: int, *, removed: bool = False) -> None:
    """Back to the household that was set aside. Their recipes go too, and so off the plan."""
    household, home = _whereabouts(db, participant)
    db.execute(
        """
        update diners set household = home, home = null, joined_by = null, in_group = 0,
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
    _after_departure(db, household)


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


def _set_aside(db: Database, founder: int) -> None:
    """Whoever brings a household keeps a copy of it as it was before anyone joined."""
    household = _gathered(db, founder)
    sql = "insert into households (settings) select settings from households where id = ?"
    copy = db.execute(sql, [household]).lastrowid or 0
    _copy(db, household, copy)
    db.execute("update diners set home = ? where participant = ?", [copy, founder])


def _gathered(db: Database, participant: int) -> int:
    """One household for someone whom the others left with two. The shared plan has first place."""
    household, home = _whereabouts(db, participant)
    if home:
        _copy(db, home, household)
        _drop_home(db, participant)
    return household


def _copy(db: Database, source: int, target: int) -> None:
    for table in OWNED:
        names = ", ".join(n for n in db[table].columns_dict if n not in ("id", "household"))
        db.execute(
            f"insert or ignore into {table} (household, {names}) "
            f"select ?, {names} from {table} where household = ?",
            [target, source],
        )
    _bring_dependants(db, source, target, newcomers=True)


def _drop_home(db: Database, participant: int) -> None:
    home = _whereabouts(db, participant)[1]
    db.execute(
        "update diners set home = null, joined_by = null where participant = ?", [participant]
    )
    db.execute("delete from households where id = ?", [home])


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
    _check_group(db, household)
    sql = (
        "select participant, joined_by from diners where household = ? and participant is not null"
    )
    match db.execute(sql, [household]).fetchall():
        case []:
            db.execute("delete from households where id = ?", [household])
        case [(founder, None)]:  # it is theirs alone again, and the copy would only go stale
            _drop_home(db, founder)


def _check_group(db: Database, household: int) -> None:
    if not db.execute(
        "select 1 from diners where household = ? and in_group", [household]
    ).fetchone():
        db.execute("delete from group_chats where household = ?", [household])


def _close_doors(db: Database, household: int) -> None:
    db.execute("delete from invitations where household = ?", [household])
    db.execute("delete from group_chats where household = ?", [household])


def _digest(token: str) -> bytes:
    return sha256(token.encode()).digest()

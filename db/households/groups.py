"""Telegram groups, each of which may be where one household talks."""

import secrets
from dataclasses import dataclass

from sqlite_utils import Database


@dataclass(frozen=True, slots=True)
class Group:
    id: int
    telegram_id: int
    secret: bytes  # signs its buttons, which everyone in it sees
    household: int | None
    zone: str | None
    thread: int | None  # a forum's topic
    departures: int


def by_telegram_id(db: Database, telegram_id: int) -> Group | None:
    return _one(db, "telegram_id", telegram_id)


def of_household(db: Database, household: int) -> Group | None:
    return _one(db, "household", household)


def meet(db: Database, telegram_id: int) -> Group:
    sql = "insert or ignore into group_chats (telegram_id, secret) values (?, ?) "
    db.execute(sql, [telegram_id, secrets.token_bytes(16)])
    group = by_telegram_id(db, telegram_id)
    assert group
    return group


def put(db: Database, group: Group) -> None:
    db.execute(
        "update group_chats set (household, zone, thread, departures) = (?, ?, ?, ?) where id = ?",
        [group.household, group.zone, group.thread, group.departures, group.id],
    )


def renumber(db: Database, old: int, new: int) -> None:
    """A group that becomes a supergroup gets a new id, and its messages do too."""
    if by_telegram_id(db, old):
        forget(db, new)
        db.execute("update group_chats set telegram_id = ? where telegram_id = ?", [new, old])
        db.execute("delete from live_screens where chat = ?", [old])


def forget(db: Database, telegram_id: int) -> None:
    sql = "select household from group_chats where telegram_id = ?"
    db.execute(f"update diners set in_group = 0 where household = ({sql})", [telegram_id])
    db.execute("delete from group_chats where telegram_id = ?", [telegram_id])
    db.execute("delete from live_screens where chat = ?", [telegram_id])


def _one(db: Database, column: str, value: int) -> Group | None:
    row = db.execute(f"select * from group_chats where {column} = ?", [value]).fetchone()
    return Group(*row) if row else None

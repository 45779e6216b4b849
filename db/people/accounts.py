"""Participants, their link to Telegram, and their hard limits."""

import secrets
from dataclasses import dataclass
from datetime import datetime

from sqlite_utils import Database

from core.limits import Limits
from db.database import stamp

TERMINAL = 0  # stands for a Telegram id when the person chats in the terminal
_KINDS = ("allergens", "diets", "foods")
_SELECT = """
    select participants.id, telegram_id, secret, zone, research, blocked, household,
           home is not null
    from participants join accounts on accounts.participant = participants.id
    join diners on diners.participant = participants.id
"""


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    telegram_id: int
    secret: bytes  # signs this person's buttons
    zone: str | None  # an IANA time zone, once they have told us
    research: bool  # False when they opted out of research use
    blocked: bool  # they have blocked the bot
    household: int
    sharing: bool  # they have another set aside, to return to


def get(db: Database, participant: int) -> Person | None:
    return _one(db, "participants.id", participant)


def by_telegram_id(db: Database, telegram_id: int) -> Person | None:
    return _one(db, "telegram_id", telegram_id)


def _one(db: Database, column: str, value: int) -> Person | None:
    if row := db.execute(f"{_SELECT} where {column} = ?", [value]).fetchone():
        id, telegram_id, secret, zone, research, blocked, household, sharing = row
        return Person(
            id, telegram_id, secret, zone, bool(research), bool(blocked), household, bool(sharing)
        )
    return None


def join(db: Database, telegram_id: int, now: datetime) -> Person:
    """A new participant. Nine random digits say nothing of who they are, and suit a spreadsheet."""
    while get(db, id := 10**8 + secrets.randbelow(9 * 10**8)):
        pass
    return admit(db, id, telegram_id, stamp(now))


def admit(db: Database, id: int, telegram_id: int, joined_at: str) -> Person:
    """Everyone starts as a household of one."""
    secret = secrets.token_bytes(16)
    db.execute("insert into participants (id, joined_at) values (?, ?)", [id, joined_at])
    db.execute("insert into accounts values (?, ?, ?, 0)", [id, telegram_id, secret])
    household = db.execute("insert into households default values").lastrowid or 0
    db.execute("insert into diners (household, participant) values (?, ?)", [household, id])
    return Person(id, telegram_id, secret, None, True, False, household, False)


def set_blocked(db: Database, telegram_id: int, blocked: bool) -> None:
    db.execute("update accounts set blocked = ? where telegram_id = ?", [blocked, telegram_id])


def set_zone(db: Database, participant: int, zone: str) -> None:
    db.execute("update participants set zone = ? where id = ?", [zone, participant])


def limits(db: Database, participant: int) -> Limits:
    rows = db.execute("select kind, name from limits where participant = ?", [participant])
    held = rows.fetchall()
    return Limits(**{kind: frozenset(name for k, name in held if k == kind) for kind in _KINDS})


def set_limits(db: Database, participant: int, new: Limits) -> None:
    db.execute("delete from limits where participant = ?", [participant])
    db.conn.executemany(
        "insert into limits values (?, ?, ?)",
        [(participant, kind, name) for kind in _KINDS for name in getattr(new, kind)],
    )

"""Open messages that are redrawn when another member changes what they show."""

from datetime import datetime
from typing import Any, NamedTuple

import orjson
from sqlite_utils import Database

from db.database import stamp


class Live(NamedTuple):
    chat: int
    participant: int
    message: int
    redraw: list[Any]  # a button's verb and arguments
    digest: int


def watch(db: Database, live: Live, now: datetime) -> None:
    """A chat has one, its latest. It may have been overtaken on its way, so it counts as stale."""
    db.execute(
        """
        insert or replace into live_screens select ?1, id, ?3, ?4, ?5, ?6, 1
        from participants where id = ?2
        """,
        [*live[:3], orjson.dumps(live.redraw).decode(), live.digest, stamp(now)],
    )


def close(db: Database, chat: int, message: int) -> None:
    db.execute("delete from live_screens where chat = ? and message = ?", [chat, message])


def outdate(db: Database, household: int) -> None:
    db.execute(
        """
        update live_screens set stale = 1
        where not stale and participant in (select participant from diners where household = ?)
        """,
        [household],
    )


def stale(db: Database, private_before: datetime, group_before: datetime) -> list[tuple[int, int]]:
    """(chat, its opener's Telegram id) of the outdated ones that were last drawn before then."""
    return db.execute(
        """
        select chat, telegram_id from live_screens join accounts using (participant)
        where stale and drawn_at <= iif(chat < 0, ?, ?)
        """,
        [stamp(group_before), stamp(private_before)],
    ).fetchall()


def take(db: Database, chat: int) -> Live | None:
    """A chat's screen, which then counts as up to date."""
    db.execute("update live_screens set stale = 0 where chat = ?", [chat])
    sql = "select chat, participant, message, redraw, digest from live_screens where chat = ?"
    row = db.execute(sql, [chat]).fetchone()
    return Live._make((*row[:3], orjson.loads(row[3]), row[4])) if row else None


def prune(db: Database, before: datetime) -> None:
    db.execute("delete from live_screens where drawn_at < ?", [stamp(before)])

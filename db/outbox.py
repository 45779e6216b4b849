"""Which updates have taken effect, and which replies are still owed."""

from datetime import datetime
from typing import Any, NamedTuple

import orjson
from sqlite_utils import Database

from db.database import stamp
from db.people.accounts import TERMINAL


class Parcel(NamedTuple):
    """One thing to send to a chat, or one slow job to do for it."""

    chat: int
    kind: str  # text, photo, document, answer or job
    body: dict[str, Any]
    file: bytes | None = None
    id: int | None = None  # its row in the outbox; None for people of whom nothing is stored


def claim(db: Database, update_id: int, dated: int, now: datetime) -> bool:
    """Mark an update as handled; False if it already was.

    Ids alone can repeat: Telegram restarts them at random, and another server has its own.
    """
    cursor = db.execute(
        "insert or ignore into handled values (?, ?, ?)", [update_id, dated, stamp(now)]
    )
    return cursor.rowcount == 1


def prune(db: Database, before: datetime) -> None:
    db.execute("delete from handled where at < ?", [stamp(before)])


def owe(db: Database, participant: int, parcel: Parcel) -> Parcel:
    """One for a private chat is that chat's person's; one for a group is this participant's."""
    cursor = db.execute(
        """
        insert into outbox (participant, group_chat, kind, body, file) values (
            coalesce((select participant from accounts where telegram_id = ?1), ?2),
            (select id from group_chats where telegram_id = ?1), ?3, ?4, ?5
        )
        """,
        [parcel.chat, participant, parcel.kind, orjson.dumps(parcel.body).decode(), parcel.file],
    )
    return parcel._replace(id=cursor.lastrowid)


def settle(db: Database, id: int) -> bool:
    """Strike a parcel off; False if it was no longer owed."""
    return db.execute("delete from outbox where id = ?", [id]).rowcount == 1


def owed(db: Database, *, terminal: bool) -> list[Parcel]:
    """What is owed in the terminal, or on Telegram, oldest first."""
    rows = db.execute(
        """
        select coalesce(group_chats.telegram_id, accounts.telegram_id) as chat, kind, body, file,
               outbox.id
        from outbox join accounts using (participant)
        left join group_chats on group_chats.id = group_chat
        where (chat = ?) = ? order by outbox.id
        """,
        [TERMINAL, terminal],
    )
    return [Parcel(chat, kind, orjson.loads(body), file, id) for chat, kind, body, file, id in rows]

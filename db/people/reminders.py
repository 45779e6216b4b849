"""Reminders as rows with a due time, so that none depends on the process staying up."""

from dataclasses import dataclass
from datetime import datetime

from sqlite_utils import Database

from core.reminders.schedule import Schedule
from db.database import stamp
from db.households.groups import Group
from db.people.accounts import TERMINAL, Person


@dataclass(frozen=True, slots=True)
class Reminder:
    schedule: Schedule
    due_at: datetime | None = None
    sent_at: datetime | None = None


def of(db: Database, whose: Person | Group) -> dict[str, Reminder]:
    """A chat's reminders, by kind."""
    table, key = _table(whose)
    sql = f"select kind, hour, minute, weekday, due_at, sent_at from {table} where {key} = ?"
    rows = db.execute(sql, [whose.id])
    return {
        kind: Reminder(Schedule(*when), *(at and datetime.fromisoformat(at) for at in (due, sent)))
        for kind, *when, due, sent in rows
    }


def put(db: Database, whose: Person | Group, reminder: Reminder) -> None:
    when = reminder.schedule
    times = [stamp(at) if at else None for at in (reminder.due_at, reminder.sent_at)]
    db.execute(
        f"insert or replace into {_table(whose)[0]} values (?, ?, ?, ?, ?, ?, ?)",
        [whose.id, when.kind, when.hour, when.minute, when.weekday, *times],
    )


def remove(db: Database, whose: Person | Group, kind: str) -> None:
    table, key = _table(whose)
    db.execute(f"delete from {table} where {key} = ? and kind = ?", [whose.id, kind])


def due(db: Database, now: datetime, *, terminal: bool, limit: int) -> list[tuple[int, int, str]]:
    """(A person's Telegram id, the chat, kind) of due reminders. A group's is taken by any member.

    People who have blocked the bot get none. Daily ones come first, because they go stale sooner.
    """
    return db.execute(
        """
        select person, chat, kind from (
            select telegram_id as person, telegram_id as chat, kind, due_at
            from reminders join accounts using (participant) where due_at <= ?1 and not blocked
            union all
            select min(accounts.telegram_id), group_chats.telegram_id, kind, due_at
            from group_reminders join group_chats on group_chats.id = group_chat
            join diners using (household) join accounts using (participant)
            where due_at <= ?1 and accounts.telegram_id != ?2 group by group_chat, kind
        ) where (chat = ?2) = ?3 order by kind = 'weekly', due_at limit ?4
        """,
        [stamp(now), TERMINAL, terminal, limit],
    ).fetchall()


def _table(whose: Person | Group) -> tuple[str, str]:
    if isinstance(whose, Group):
        return "group_reminders", "group_chat"
    return "reminders", "participant"

"""Reminders as rows with a due time, so that none depends on the process staying up."""

from dataclasses import dataclass
from datetime import datetime

from sqlite_utils import Database

from core.reminders.schedule import Schedule
from db.database import stamp
from db.people.accounts import TERMINAL


@dataclass(frozen=True, slots=True)
class Reminder:
    schedule: Schedule
    due_at: datetime | None = None
    sent_at: datetime | None = None


def of(db: Database, participant: int) -> dict[str, Reminder]:
    """A person's reminders, by kind."""
    rows = db.execute(
        "select kind, hour, minute, weekday, due_at, sent_at from reminders where participant = ?",
        [participant],
    )
    return {
        kind: Reminder(Schedule(*when), *(at and datetime.fromisoformat(at) for at in (due, sent)))
        for kind, *when, due, sent in rows
    }


def put(db: Database, participant: int, reminder: Reminder) -> None:
    when = reminder.schedule
    times = [stamp(at) if at else None for at in (reminder.due_at, reminder.sent_at)]
    db.execute(
        "insert or replace into reminders values (?, ?, ?, ?, ?, ?, ?)",
        [participant, when.kind, when.hour, when.minute, when.weekday, *times],
    )


def remove(db: Database, participant: int, kind: str) -> None:
    db.execute("delete from reminders where participant = ? and kind = ?", [participant, kind])


def due(db: Database, now: datetime, *, terminal: bool, limit: int) -> list[tuple[int, str]]:
    """(Telegram id, kind) of due reminders, but for people who have blocked the bot.

    Daily ones come first, because they go stale sooner.
    """
    return db.execute(
        """
        select telegram_id, kind from reminders join accounts using (participant)
        where due_at <= ? and not blocked and (telegram_id = ?) = ?
        order by kind = 'weekly', due_at limit ?
        """,
        [stamp(now), TERMINAL, terminal, limit],
    ).fetchall()

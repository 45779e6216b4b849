"""The sweep that sends due reminders and questions, at a pace that leaves room for chat."""

import asyncio
import time
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from bot.conversation.responding import attempt
from bot.conversation.turn import Turn
from bot.delivery.outbox import Courier
from bot.features.plan.week import draft_week
from bot.features.reminders import off_button
from bot.features.study.timing import attend
from bot.features.today import tonight
from bot.runtime.service import Service
from bot.screens.screen import Screen
from db.people import reminders
from db.people.reminders import Reminder
from db.research import field

PER_SECOND = 25  # messages of all kinds; Telegram allows about 30
LEAST_PER_SECOND = 5  # reminders, however busy the chats are
BACKLOG = 30  # this many chats waiting on Telegram means that it is down or slowing us


async def sweep(service: Service) -> None:
    courier, clock = service.courier, service.conversation.clock
    pace = Pace(courier)
    while due := reminders.due(service.db, clock(), terminal=service.terminal, limit=100):
        for person, chat, kind in due:
            await pace.wait()
            await courier.act(person, partial(_take, kind=kind), chat=chat)
    for person in field.due(service.db, clock(), terminal=service.terminal, limit=500):
        await pace.wait()
        await courier.act(person, attend)


class Pace:
    """Spaces reminders so that they use what the chats leave of Telegram's allowance."""

    def __init__(self, courier: Courier) -> None:
        self._courier = courier
        self._posted = courier.messages_posted
        self._last = time.monotonic()

    async def wait(self) -> None:
        working = time.monotonic() - self._last
        posted = self._courier.messages_posted - self._posted
        self._posted += posted
        gap = min(posted / PER_SECOND, 1 / LEAST_PER_SECOND)
        # However slow drafts are, a rest after each lets replies through.
        await asyncio.sleep(max(gap - working, min(working / 4, 1.0)))
        while self._courier.busy_chats >= BACKLOG:
            await asyncio.sleep(1 / LEAST_PER_SECOND)
        self._last = time.monotonic()


def _take(turn: Turn, kind: str) -> None:
    """Move the reminder on, and send it unless it is stale: in one transaction, so never twice."""
    reminder = reminders.of(turn.db, turn.chat).get(kind)
    if not (reminder and reminder.due_at and reminder.due_at <= turn.now):
        return  # changed since the sweep read it
    # Should all else fail, it is tried again tomorrow rather than at once and for ever.
    reminders.put(turn.db, turn.chat, replace(reminder, due_at=turn.now + timedelta(days=1)))
    attempt(turn, partial(_advance, reminder=reminder))


def _advance(turn: Turn, reminder: Reminder) -> None:
    zone, schedule = ZoneInfo(turn.zone or "UTC"), reminder.schedule
    reminder = replace(reminder, due_at=schedule.next_after(turn.now, zone))
    if due := schedule.fresh(turn.now, zone):
        reminder = replace(reminder, sent_at=turn.now)
        # A step of its own: if it fails, the reminder still moves on rather than failing forever.
        attempt(turn, partial(_remind, kind=schedule.kind, due=due.astimezone(zone)))
    reminders.put(turn.db, turn.chat, reminder)


def _week_ahead(turn: Turn, day: date) -> date:
    """That of the next shop, which may be on this very day."""
    household = turn.home.settings
    if day.weekday() == household.shopping_day:
        return day
    return household.shop_before(day) + timedelta(weeks=1)


def _remind(turn: Turn, kind: str, due: datetime) -> Screen | None:
    """The week is counted from when it was due: one that is a day late may mean this week."""
    screen = draft_week(turn, _week_ahead(turn, due.date())) if kind == "weekly" else tonight(turn)
    if screen is None:
        return None
    turn.log("reminder", period=kind, late_s=round((turn.now - due).total_seconds()))
    return replace(screen, rows=[*screen.rows, [off_button(kind)]])

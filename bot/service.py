"""The running bot: takes updates in, whichever way they came, and sees them answered."""

import asyncio
import logging
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from telegram import Bot, Update

from bot.conversation import APOLOGY, Conversation, notice
from bot.courier import Courier
from bot.door import Door
from bot.library import Library
from db import delivery
from db.database import connect, trouble, wait_for_locks
from db.importing import prepare

UPDATE_KINDS = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
LOCK_WAIT_MS = 2  # the event loop never waits long; what finds the file locked is tried again
QUIET_TROUBLE_SECONDS = 2.0
DELAYED = "I can't save anything just now. I'll do this as soon as I can; no need to repeat it."

log = logging.getLogger(__name__)


def utc_now() -> datetime:
    return datetime.now(UTC)


class Service:
    def __init__(
        self,
        bot: Bot,
        path: Path,
        *,
        door: Door | None = None,
        terminal: bool = False,
        clock: Callable[[], datetime] = utc_now,
        seeds: Random | None = None,
    ) -> None:
        self.bot, self.path, self.door, self.terminal = bot, path, door, terminal
        self.db = connect(path)
        prepare(self.db)
        library = Library.load(self.db, crowd=terminal)
        self.conversation = Conversation(self.db, library, clock, seeds or Random())
        self.courier = Courier(bot, self.conversation)
        wait_for_locks(self.db, LOCK_WAIT_MS)
        self._waiting: dict[int, Update] = {}
        self._met: set[int] = set()  # ids let in or turned away since nothing was waiting
        self._warned: set[int] = set()
        self._troubled_since: float | None = None

    async def start(self) -> None:
        """Meet Telegram, and send what the last run still owed."""
        await self.bot.initialize()
        self.conversation.username = self.bot.username
        self.courier.post(delivery.owed(self.db, terminal=self.terminal))

    async def stop(self, grace: float = 5.0) -> None:
        await self.courier.close(grace)
        await self.bot.shutdown()
        self.db.close()

    async def receive(self, updates: Iterable[Update]) -> bool:
        """Handle these and any still waiting. Only if it returns True may they be confirmed."""
        for update in updates:
            self._admit(update)
        for update in _fairly(self._waiting.values()):
            if update.update_id in self._waiting and not self._handle(update):
                return False
            await asyncio.sleep(0)  # lets its reply start on its way
        self._met.clear()
        return True

    def _admit(self, update: Update) -> None:
        if update.update_id in self._met:
            return
        self._met.add(update.update_id)
        reply = self.door.turn_away(update, time.monotonic()) if self.door else None
        if reply is None:
            self._waiting[update.update_id] = update
        else:
            self.courier.post(reply)

    def _handle(self, update: Update) -> bool:
        try:
            self.courier.post(self.conversation.handle(update))
        except Exception as error:
            if isinstance(error, sqlite3.Error) and (cause := trouble(error)):
                self._warn(cause)
                return False
            log.exception("An update could not be handled and was passed over")
            self.courier.post(notice(update, APOLOGY))
        del self._waiting[update.update_id]
        if self._warned:
            log.warning("The database can be written again")
        self._troubled_since, self._warned = None, set()
        return True

    def _warn(self, cause: str) -> None:
        """Once trouble has lasted, tell the host and each waiting person, once."""
        self._troubled_since = self._troubled_since or time.monotonic()
        if time.monotonic() - self._troubled_since < QUIET_TROUBLE_SECONDS:
            return
        if not self._warned:
            log.error("Cannot write to %s: %s. Updates wait until it passes.", self.path, cause)
        for update in self._waiting.values():
            if _chat(update) not in self._warned:
                self._warned.add(_chat(update))
                self.courier.post(notice(update, DELAYED))


def _chat(update: Update) -> int:
    return update.effective_chat.id if update.effective_chat else 0


def _fairly(updates: Iterable[Update]) -> list[Update]:
    """Everyone's first before anyone's second, each chat's still in order."""
    seen: Counter[int] = Counter()

    def place(update: Update) -> int:
        seen[_chat(update)] += 1
        return seen[_chat(update)]

    return sorted(updates, key=place)

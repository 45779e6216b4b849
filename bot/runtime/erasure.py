"""Clearing the database's files after an erasure, away from the conversation."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing

from sqlite_utils import Database

from bot.runtime.service import Service
from db.database import connect, empty_log, trouble, wait_for_locks
from db.people import privacy

WIPE_EVERY = 1  # seconds
LOCK_WAIT_MS = 50  # waiting for a reader holds up every writer
SMALL_BYTES = 30_000_000  # rebuilt too quickly for anyone to notice
LULL, LATEST = 300, 86_400  # seconds: a larger file waits for a lull in the chats, but not for ever
SLOW_SECONDS = 0.5
REST = 50  # times as long as a slow wipe took, so that erasures cannot keep the bot from writing

log = logging.getLogger(__name__)


class Wiper:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._resting_until = 0.0
        self._told = ""
        self._posted = self._flushed = 0
        self._busy_at = self._clean_at = time.monotonic()

    async def wipe(self) -> None:
        started, unwiped = time.monotonic(), privacy.unwiped(self._service.db)
        if self._posted != self._service.courier.messages_posted:
            self._posted, self._busy_at = self._service.courier.messages_posted, started
        if not unwiped:
            self._clean_at = started
        elif self._may_rebuild(started):
            self._flushed = 0
            await asyncio.to_thread(self._try, privacy.wipe)
            if (took := time.monotonic() - started) > SLOW_SECONDS:
                self._resting_until = started + REST * took
        elif unwiped != self._flushed and await asyncio.to_thread(self._try, empty_log):
            self._flushed = unwiped

    def _may_rebuild(self, now: float) -> bool:
        harmless = self._service.terminal or self._service.path.stat().st_size < SMALL_BYTES
        ripe = harmless or now > self._busy_at + LULL or now > self._clean_at + LATEST
        return ripe and now >= self._resting_until

    def _try(self, work: Callable[[Database], bool]) -> bool:
        with closing(connect(self._service.path)) as db:
            wait_for_locks(db, LOCK_WAIT_MS)
            try:
                return work(db)
            except sqlite3.Error as error:
                if not (cause := trouble(error)):
                    raise
                if cause != self._told:  # it is still owed, and is tried again
                    log.warning("Erased data cannot be wiped from the file yet: %s", cause)
                self._told = cause
                return False

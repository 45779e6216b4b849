"""Clearing the database's files after an erasure, away from the conversation."""

import asyncio
import logging
import sqlite3
import time
from contextlib import closing

from bot.service import Service
from db import privacy
from db.database import connect, trouble, wait_for_locks

WIPE_EVERY = 1  # seconds
LOCK_WAIT_MS = 50  # waiting for a reader holds up every writer
SLOW_SECONDS = 0.5
REST = 50  # times as long as a slow wipe took, so that erasures cannot keep the bot from writing

log = logging.getLogger(__name__)


class Wiper:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._resting_until = 0.0
        self._told = ""

    async def wipe(self) -> None:
        started = time.monotonic()
        if started < self._resting_until or privacy.is_wiped(self._service.db):
            return
        await asyncio.to_thread(self._wipe)
        if (took := time.monotonic() - started) > SLOW_SECONDS:
            self._resting_until = started + REST * took

    def _wipe(self) -> None:
        with closing(connect(self._service.path)) as db:
            wait_for_locks(db, LOCK_WAIT_MS)
            try:
                privacy.wipe(db)
            except sqlite3.Error as error:
                if not (cause := trouble(error)):
                    raise
                if cause != self._told:  # it is still owed, and is tried again
                    log.warning("Erased data cannot be wiped from the file yet: %s", cause)
                self._told = cause

"""What happens by the clock, on APScheduler: reminders, new recipes, the crowd's taste, tidying."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from datetime import UTC, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.delivery.outbox import patiently
from bot.memory import give_back
from bot.models import Library
from bot.runtime.erasure import WIPE_EVERY, Wiper
from bot.runtime.live_screens import redraw
from bot.runtime.reminder_sweep import sweep
from bot.runtime.service import Service, utc_now
from core.errors import Refusal
from db import outbox
from db.database import connect, transaction
from db.households import live_screens
from db.people import decks
from db.recipes import store

RECIPES_EVERY, REMINDERS_EVERY, CROWD_EVERY, TIDY_EVERY = 2, 20, 600, 3600  # seconds
LISTS_EVERY = 0.5
KEEP_LISTS = timedelta(days=1)  # open and untouched
KEEP_DECKS = timedelta(days=60)
KEEP_HANDLED = timedelta(days=2)  # Telegram repeats an update for one day at most
RELOAD_SHARE = 0.1  # of the time, however often people add recipes of their own

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._revision = service.conversation.library.revision
        self._rebuilding = asyncio.Lock()
        self._rested_at = 0.0
        self.wiper = Wiper(service)
        # By default a job that is a second late is dropped.
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})

    async def __aenter__(self) -> None:
        """Each job runs once what has waited for the start is answered, then at its interval."""
        first = utc_now() + timedelta(seconds=1)
        for job, seconds in [
            (self.remind, REMINDERS_EVERY),
            (self.redraw_lists, LISTS_EVERY),
            (self.notice_recipes, RECIPES_EVERY),
            (self.refresh_library, CROWD_EVERY),
            (self.tidy, TIDY_EVERY),
            (self.wiper.wipe, WIPE_EVERY),
        ]:
            self._scheduler.add_job(
                _run, "interval", [job], name=job.__name__, seconds=seconds, next_run_time=first
            )
        self._scheduler.start()

    async def __aexit__(self, *_: object) -> None:
        self._scheduler.shutdown(wait=False)
        await asyncio.sleep(0)  # it cancels running jobs at the loop's next turn

    async def remind(self) -> None:
        await sweep(self._service)

    async def redraw_lists(self) -> None:
        await redraw(self._service)

    async def notice_recipes(self) -> None:
        """Reload once the recipes have changed and come to rest, not all through an import."""
        before, self._revision = self._revision, store.revision(self._service.db)
        changed = self._revision != self._service.conversation.library.revision
        rested = self._service.terminal or time.monotonic() > self._rested_at
        if changed and rested and before == self._revision:
            await self.refresh_library()

    async def refresh_library(self) -> None:
        conversation = self._service.conversation
        async with self._rebuilding:
            began = time.monotonic()
            try:
                conversation.library = await asyncio.to_thread(self._rebuilt, conversation.library)
            except Refusal as refusal:
                log.error("%s", refusal)
                self._rested_at = began + CROWD_EVERY
            else:
                self._rested_at = began + (time.monotonic() - began) / RELOAD_SHARE
            await asyncio.to_thread(give_back)  # the library that was replaced

    def _rebuilt(self, library: Library) -> Library:
        with closing(connect(self._service.path)) as db:
            return library.refreshed(db)

    async def tidy(self) -> None:
        if self._service.door:
            self._service.door.tidy(time.monotonic())
        await patiently(self._prune)

    def _prune(self) -> None:
        db, now = self._service.db, self._service.conversation.clock()
        with transaction(db, durable=False):
            decks.prune(db, now - KEEP_DECKS)
            live_screens.prune(db, now - KEEP_LISTS)
            outbox.prune(db, now - KEEP_HANDLED)


async def _run(job: Callable[[], Awaitable[None]]) -> None:
    with suppress(asyncio.CancelledError):  # APScheduler would log a stop as the job's failure
        await job()

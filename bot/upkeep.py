"""What happens by the clock, on APScheduler: reminders, new recipes, the crowd's taste, tidying."""

import asyncio
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from sqlite_utils import Database

from bot.courier import patiently
from bot.library import Library
from bot.reminding import sweep
from bot.service import Service, utc_now
from db import decks, delivery, recipes
from db.database import connect, transaction

RECIPES_EVERY, REMINDERS_EVERY, CROWD_EVERY, TIDY_EVERY = 2, 20, 600, 3600  # seconds
KEEP_DECKS = timedelta(days=60)
KEEP_HANDLED = timedelta(days=2)  # Telegram repeats an update for one day at most


class Upkeep:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._revision = service.conversation.library.revision
        self._rebuilding = asyncio.Lock()
        # By default a job that is a second late is dropped.
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})

    def start(self) -> None:
        """Each job runs once now, then at its interval."""
        for job, seconds in [
            (self.remind, REMINDERS_EVERY),
            (self.notice_recipes, RECIPES_EVERY),
            (self.refresh_library, CROWD_EVERY),
            (self.tidy, TIDY_EVERY),
        ]:
            self._scheduler.add_job(job, "interval", seconds=seconds, next_run_time=utc_now())
        self._scheduler.start()

    def stop(self) -> None:
        self._scheduler.shutdown(wait=False)

    async def remind(self) -> None:
        await sweep(self._service)

    async def notice_recipes(self) -> None:
        """Reload once the recipes have changed and come to rest, not all through an import."""
        before, self._revision = self._revision, recipes.revision(self._service.db)
        if before == self._revision != self._service.conversation.library.revision:
            await self.refresh_library()

    async def refresh_library(self) -> None:
        conversation = self._service.conversation
        async with self._rebuilding:
            conversation.library = await asyncio.to_thread(
                self._aside, conversation.library.refreshed
            )

    def _aside(self, build: Callable[[Database], Library]) -> Library:
        with closing(connect(self._service.path)) as db:
            return build(db)

    async def tidy(self) -> None:
        if self._service.door:
            self._service.door.tidy(time.monotonic())
        await patiently(self._prune)

    def _prune(self) -> None:
        db, now = self._service.db, self._service.conversation.clock()
        with transaction(db):
            decks.prune(db, now - KEEP_DECKS)
            delivery.prune(db, now - KEEP_HANDLED)

"""The running bot: its database, the conversation, and the ways in and out."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random

from telegram import Bot

from bot.conversation.dispatch import Conversation
from bot.delivery.admission import Door
from bot.delivery.inbox import Inbox
from bot.delivery.outbox import Courier
from bot.features.registry import FEATURES
from bot.models import Library
from db import outbox
from db.database import connect, flush, wait_for_locks
from db.importing.pipeline import prepare
from db.recipes import store

LOCK_WAIT_MS = 2  # the event loop never waits long; what finds the file locked is tried again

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
        flush: Callable[[Path], None] = flush,
    ) -> None:
        self.bot, self.path, self.door, self.terminal = bot, path, door, terminal
        self.db = connect(path)
        if store.stale(self.db, 1):
            log.warning("Tastebud has changed: analysing the recipes again, 1,000 or more a second")
        prepare(self.db)
        library = Library.load(self.db, crowd=terminal)
        self.conversation = Conversation(self.db, library, FEATURES, clock, seeds or Random())
        self.courier = Courier(bot, self.conversation)
        self.inbox = Inbox(self.conversation, self.courier, door, partial(flush, path))
        wait_for_locks(self.db, LOCK_WAIT_MS)

    async def start(self) -> None:
        """Meet Telegram, and send what the last run still owed."""
        await self.bot.initialize()
        self.conversation.username = self.bot.username
        self.courier.post(outbox.owed(self.db, terminal=self.terminal))

    async def stop(self, grace: float = 5.0) -> None:
        await self.courier.close(grace)
        await self.bot.shutdown()
        self.conversation.plug_ins.close()
        self.db.close()

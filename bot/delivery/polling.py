"""Long polling that confirms an update only after it has taken effect or been saved.

python-telegram-bot's own loop confirms first, so a kill would lose whatever it had queued.
"""

import asyncio
from typing import Any

from telegram import Bot

from bot.delivery.inbox import UPDATE_KINDS, Inbox
from bot.delivery.raw_api import post
from bot.delivery.sending import persistently

POLL_SECONDS = 30
HEAD_START_SECONDS = 0.002  # that put the request on the wire before work holds the loop
BATCH = 100  # the most that Telegram shows beyond the last confirmed update


class Poller:
    def __init__(self, bot: Bot, inbox: Inbox) -> None:
        self._bot, self._inbox = bot, inbox
        self._offset: int | None = None

    async def poll(self) -> bool:
        """Fetch updates and handle them all. False if some have to wait for the database."""
        inbox = self._inbox
        while True:
            updates = await self._fetch_while_working()
            inbox.admit(updates)
            # A full batch may hide other chats' updates, so look past it before working through it.
            if saving := await inbox.work(briefly=len(updates) >= BATCH):
                await inbox.set_aside(updates)
            # After a quiet week ids restart at random, and an old offset could skip the new ones.
            beyond = updates[-1]["update_id"] + 1 if updates else None
            self._offset = beyond if (unsaved := inbox.unsaved()) is None else unsaved
            if not (saving and inbox.waiting):
                return saving

    async def run(self) -> None:
        while True:
            if not await self.poll():
                await self._inbox.rest()

    async def _fetch_while_working(self) -> Any:
        fetching = asyncio.create_task(persistently(self._fetch))
        try:
            await asyncio.wait([fetching], timeout=HEAD_START_SECONDS)
            while self._inbox.waiting and not fetching.done():
                if not await self._inbox.work(briefly=True):
                    await self._inbox.rest()
            return await fetching
        finally:
            fetching.cancel()

    async def _fetch(self) -> Any:
        """As JSON: `Bot.get_updates` would fail on the whole batch, for ever, if one is odd."""
        asked = {"offset": self._offset, "timeout": POLL_SECONDS, "allowed_updates": UPDATE_KINDS}
        return await post(self._bot, "getUpdates", asked, wait=POLL_SECONDS)

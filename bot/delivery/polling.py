"""Long polling that confirms an update only after it has taken effect or been saved.

python-telegram-bot's own loop confirms first, so a kill would lose whatever it had queued.
"""

from typing import Any

from telegram import Bot

from bot.delivery.inbox import UPDATE_KINDS, Inbox
from bot.delivery.raw_api import post
from bot.delivery.sending import persistently

POLL_SECONDS = 30
BATCH = 100  # the most that Telegram shows beyond the last confirmed update


class Poller:
    def __init__(self, bot: Bot, inbox: Inbox) -> None:
        self._bot, self._inbox = bot, inbox
        self._offset: int | None = None

    async def poll(self) -> bool:
        """Fetch updates and handle them all. False if some have to wait for the database."""
        while True:
            updates = await persistently(self._fetch)
            self._inbox.admit(updates)
            # A full batch may hide other chats' updates, so look past it before working through it.
            full = len(updates) >= BATCH
            saving = await self._inbox.work(briefly=full)
            if full and saving:
                self._inbox.set_aside(updates)
                if self._inbox.unsaved() is not None:
                    saving = await self._inbox.work()
            # After a quiet week ids restart at random, and an old offset could skip the new ones.
            beyond = updates[-1]["update_id"] + 1 if updates else None
            self._offset = beyond if (unsaved := self._inbox.unsaved()) is None else unsaved
            if not (saving and self._inbox.waiting):
                return saving

    async def run(self) -> None:
        while True:
            if not await self.poll():
                await self._inbox.rest()

    async def _fetch(self) -> Any:
        """As JSON: `Bot.get_updates` would fail on the whole batch, for ever, if one is odd."""
        wait = 0 if self._inbox.waiting else POLL_SECONDS
        asked = {"offset": self._offset, "timeout": wait, "allowed_updates": UPDATE_KINDS}
        return await post(self._bot, "getUpdates", asked, wait=wait)

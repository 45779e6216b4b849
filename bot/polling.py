"""Long polling that confirms an update only after it has taken effect.

python-telegram-bot's own loop confirms first, so a kill would lose whatever it had queued.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import count
from typing import TypeVar

from telegram.error import Conflict, InvalidToken, TelegramError

from bot.courier import RETRY_SECONDS
from bot.sending import pause_after
from bot.service import UPDATE_KINDS, Service

POLL_SECONDS = 30
_Result = TypeVar("_Result")

log = logging.getLogger(__name__)


async def persistently(call: Callable[[], Awaitable[_Result]]) -> _Result:
    """Repeat a call to Telegram until it works, unless the token is refused."""
    for failures in count():
        try:
            return await call()
        except InvalidToken:
            raise
        except TelegramError as error:
            if isinstance(error, Conflict):
                log.warning("Another program is using this bot's token; stop one. (%s)", error)
            elif failures % 20 == 2:
                log.warning("Cannot reach Telegram, and will keep trying: %s", error)
            await asyncio.sleep(pause_after(error, failures))
    raise AssertionError("count() never ends")


class Poller:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._offset: int | None = None

    async def poll(self, timeout: int = POLL_SECONDS) -> bool:
        """Fetch and handle one batch. False if some of it has to wait for the database."""
        updates = await persistently(
            lambda: self._service.bot.get_updates(
                self._offset, timeout=timeout, allowed_updates=UPDATE_KINDS
            )
        )
        if not await self._service.receive(updates):
            return False
        # After a quiet week ids restart at random, and an old offset could skip the new ones.
        self._offset = updates[-1].update_id + 1 if updates else None
        return True

    async def run(self) -> None:
        await persistently(self._service.bot.delete_webhook)
        while True:
            if not await self.poll():
                while not await self.poll(timeout=0):
                    await asyncio.sleep(RETRY_SECONDS)

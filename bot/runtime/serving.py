"""The bot on Telegram, from its first call until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys

from telegram import Bot
from telegram.error import InvalidToken

from bot.config import Hook
from bot.delivery.backlog import Backlog
from bot.delivery.http_pool import Connections
from bot.delivery.polling import Poller
from bot.delivery.sending import persistently
from bot.features.menu import COMMANDS
from bot.runtime.scheduler import Upkeep
from bot.runtime.service import Service
from core.errors import Refusal

log = logging.getLogger(__name__)


def bot_at(root: str, token: str) -> Bot:
    request = Connections()
    return Bot(token, f"{root}/bot", f"{root}/file/bot", request, request)


def serve(service: Service, hook: Hook | None) -> None:
    service.conversation.library.warm_up(service.db)
    gc.freeze()  # modules and the food table stay, so no collection need walk them
    # A reply gives up Python's lock at every query. While a thread rebuilds the library,
    # it would wait the default 5 ms each time to get it back.
    sys.setswitchinterval(0.0002)
    try:
        asyncio.run(_serve(service, hook))
    except InvalidToken:
        raise Refusal(
            "Telegram refused TELEGRAM_BOT_TOKEN: send /token to @BotFather for the current one."
        ) from None


async def _serve(service: Service, hook: Hook | None) -> None:
    task, loop = asyncio.current_task(), asyncio.get_running_loop()
    assert task
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
    try:
        clearing = [] if hook else [persistently(service.bot.delete_webhook)]
        await asyncio.gather(persistently(service.start), *clearing)
        recipes = len(service.conversation.library.catalogue)
        log.info("Live at https://t.me/%s with %d recipes", service.bot.username, recipes)
        async with Upkeep(service):
            await asyncio.gather(_publish_commands(service.bot), _receive(service, hook))
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        await service.stop()


async def _publish_commands(bot: Bot) -> None:
    await persistently(lambda: bot.set_my_commands(list(COMMANDS.items())))


async def _receive(service: Service, hook: Hook | None) -> None:
    service.inbox.resume(Backlog(service.path))
    if hook is None:
        return await Poller(service.bot, service.inbox).run()
    from bot.delivery.webhook import Webhook

    return await Webhook(service.bot, service.inbox, hook).run()

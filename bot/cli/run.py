"""`tastebud run`."""

import asyncio
import logging
import signal
from contextlib import suppress

import click
from telegram import Bot
from telegram.error import InvalidToken
from telegram.request import HTTPXRequest

from bot import settings
from bot.door import Door
from bot.features.menu import COMMANDS
from bot.logs import start_logging
from bot.polling import Poller, persistently
from bot.service import Service
from bot.upkeep import Upkeep
from core.errors import Refusal

log = logging.getLogger(__name__)


@click.command("run")
def command() -> None:
    """Run the bot on Telegram."""
    token, root = settings.token(), settings.api_url()
    start_logging(token)
    request = HTTPXRequest(connect_timeout=10, read_timeout=15, write_timeout=15, pool_timeout=30)
    bot = Bot(token, f"{root}/bot", f"{root}/file/bot", request, request)
    service = Service(bot, settings.database_path(), door=Door(settings.guests()))
    try:
        with suppress(asyncio.CancelledError, KeyboardInterrupt):
            asyncio.run(_serve(service))
    except InvalidToken:
        raise Refusal(
            "Telegram refused TELEGRAM_BOT_TOKEN: send /token to @BotFather for the current one."
        ) from None


async def _serve(service: Service) -> None:
    task, loop = asyncio.current_task(), asyncio.get_running_loop()
    assert task
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
    try:
        await persistently(service.start)
        await persistently(lambda: service.bot.set_my_commands(list(COMMANDS.items())))
        recipes = len(service.conversation.library.catalogue)
        log.info("Live at https://t.me/%s with %d recipes", service.bot.username, recipes)
        upkeep = Upkeep(service)
        upkeep.start()
        try:
            await Poller(service).run()
        finally:
            upkeep.stop()
    finally:
        await service.stop()

"""`tastebud run`."""

import signal
from asyncio import CancelledError
from contextlib import suppress

import click

from bot import config
from bot.runtime.first_start import making_meanwhile
from bot.runtime.logs import start_logging
from db.database import alone


@click.command("run")
def command() -> None:
    """Run the bot on Telegram."""
    token, root, hook = config.token(), config.api_url(), config.hook()
    path, guests = config.database_path(), config.guests()
    start_logging(token)
    with alone(path), suppress(CancelledError, KeyboardInterrupt):
        with making_meanwhile(path):
            from bot.delivery.admission import Door
            from bot.models import build_tables
            from bot.runtime.service import Service
            from bot.runtime.serving import bot_at, serve

            build_tables()
        # Not sooner: an interrupt that is raised while modules load can be swallowed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        serve(Service(bot_at(root, token), path, door=Door(guests)), hook)

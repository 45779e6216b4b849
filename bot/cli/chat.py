"""`tastebud chat`: the bot's own handlers, with a terminal where Telegram would be."""

import asyncio
import html
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import click

from bot import config
from bot.delivery.in_memory import LocalTelegram, Shown
from bot.delivery.polling import Poller
from bot.runtime.scheduler import Upkeep
from bot.runtime.service import Service
from db.people.accounts import TERMINAL

HINT = "Type a button's number, a /command or a search. Ctrl-D or /quit ends the chat."


@click.command("chat")
def command() -> None:
    """Chat with the bot in this terminal. No token is needed.

    End a line with a backslash to continue the message, as when pasting a recipe.
    """
    telegram = LocalTelegram()
    service = Service(telegram.bot(), config.database_path(), terminal=True)
    poller, upkeep = Poller(service.bot, service.inbox), Upkeep(service)

    async def exchange() -> None:
        await upkeep.notice_recipes()
        while not await poller.poll():
            _print_news(telegram)
            await asyncio.sleep(0.1)
        await upkeep.remind()
        await upkeep.wiper.wipe()
        await service.courier.idle()

    click.secho(HINT, dim=True)
    with asyncio.Runner() as runner, suppress(KeyboardInterrupt):
        runner.run(service.start())
        try:
            screen = None
            for said in _messages():
                if _act(telegram, screen, said):
                    runner.run(exchange())
                    screen = _print_news(telegram) or screen
        finally:
            runner.run(service.stop())


def _messages() -> Iterator[str]:
    yield "/start"
    held = ""
    while True:
        click.echo("… " if held else "\n> ", nl=False)
        line = sys.stdin.buffer.readline().decode(errors="replace")
        if not (line and sys.stdin.isatty()):
            click.echo(line.rstrip())
        if not line or line.strip() == "/quit":
            return
        held += line.rstrip()
        if held.endswith("\\"):
            held = held[:-1] + "\n"
        elif held:
            yield held.strip()
            held = ""


def _act(telegram: LocalTelegram, screen: Shown | None, said: str) -> bool:
    buttons = screen.buttons if screen else []
    if not (screen and re.fullmatch(r"\d{1,2}", said)):
        telegram.say(TERMINAL, text=said)
    elif 1 <= int(said) <= len(buttons):
        telegram.press(screen, buttons[int(said) - 1]["callback_data"])
    else:
        click.echo(f"The buttons go from 1 to {len(buttons)}.")
        return False
    return True


def _print_news(telegram: LocalTelegram) -> Shown | None:
    """Print what the bot has sent; return the last message that has buttons."""
    for toast in filter(None, telegram.toasts):
        click.secho(f"({toast})", italic=True)
    for message in telegram.shown:
        click.echo(f"\n{_render(message)}")
    tappable = [message for message in telegram.shown if message.rows]
    telegram.toasts.clear()
    telegram.shown.clear()
    return tappable[-1] if tappable else None


def _render(message: Shown) -> str:
    if message.file:
        path = _downloads() / Path(message.file[0]).name
        path.write_bytes(message.file[1])
        return f"{message.html}\nSaved as {path}".strip()
    text = re.sub("<b>(.*?)</b>", lambda match: click.style(match[1], bold=True), message.html)
    text = re.sub('<a href="(.*?)">(.*?)</a>', r"\2 (\1)", text)
    numbers = iter(range(1, len(message.buttons) + 1))
    rows = [
        "  ".join(click.style(f"[{next(numbers)} {b['text']}]", fg="cyan") for b in row)
        for row in message.rows
    ]
    return "\n".join([html.unescape(re.sub("<[^>]*>", "", text)), *rows])


@cache
def _downloads() -> Path:
    return Path(tempfile.mkdtemp(prefix="tastebud-"))

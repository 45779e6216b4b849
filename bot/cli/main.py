"""The entry point. A subcommand's module is imported only when it runs, to keep start-up short."""

import gc
import io
import os
import sqlite3
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click
from dotenv import load_dotenv

from core.errors import Refusal


class LazyGroup(click.Group):
    """A group whose subcommands are in `bot.cli`: `module:name`, or a module's `command`."""

    def __init__(self, *args: Any, modules: dict[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.modules:
            return None
        module, _, name = self.modules[cmd_name].partition(":")
        command: click.Command = getattr(import_module(f"bot.cli.{module}"), name or "command")
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from None
        except sqlite3.DatabaseError as error:
            from db.database import trouble

            if not (cause := trouble(error)):
                raise
            raise click.ClickException(f"Cannot write to the database: {cause}.") from None


@click.group(
    cls=LazyGroup,
    modules={
        "chat": "chat",
        "run": "run",
        "import": "importing",
        "recipes": "recipes",
        "analyse": "analyse",
        "experiment": "experiments.group",
        "study": "study",
        "export": "export",
        "report": "report",
        "backup": "backup",
        "restore": "backup:restore_command",
    },
)
@click.version_option(package_name="tastebud")
def cli() -> None:
    """Tastebud learns your taste from ten ratings and plans a varied week of meals."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):  # Windows redirects in a code page that has no emoji
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    load_dotenv(Path(".env"), encoding="utf-8-sig")
    # The matrices are small: more BLAS threads only spin, and take a core from the replies.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and recipes make many objects and few cycles, so frequent collections find nothing.
    gc.set_threshold(50_000)
    import_module("db")  # before anything else imports sqlite-utils: see there
    sys.modules["httpx._main"] = None  # type: ignore[assignment]  # its own command line: 50 ms
    cli()

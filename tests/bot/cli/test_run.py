"""`tastebud run` as a process, against a Bot API on loopback."""

import asyncio
import signal
import sqlite3
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from bot.cli.main import cli
from db import database as sqlite
from tests.support.loopback import TOKEN, Loopback, running, until


def play(scene):
    async def served():
        async with Loopback().serving() as telegram, asyncio.timeout(120):
            await scene(telegram)

    asyncio.run(served())


def test_one_bot_at_a_time_and_a_clean_stop(database):
    async def scene(telegram):
        async with running(telegram, database) as killed:
            await telegram.ask(1, "/help")
        assert killed.returncode == -9
        async with running(telegram, database) as bot:
            await telegram.ask(2, "/help")
            async with running(telegram, database) as second:
                assert await second.wait() == 1
            telegram.delay = 0.2
            sends = telegram.calls["sendMessage"]
            telegram.say(3, text="/help")
            await until(lambda: telegram.calls["sendMessage"] > sends)
            bot.terminate()
            assert await bot.wait() == 0
        *lives, refusal = bot.log.read_text().splitlines()
        assert all("Live at https://t.me/tastebud_bot" in line for line in lives)
        assert refusal == f"Error: Tastebud is already running on {database}. Stop it first."
        assert len(telegram.received[3]) == 1 and telegram.calls["setMyCommands"]

    play(scene)
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("select count(*) from outbox").fetchone() == (0,)


def test_a_first_start_that_is_stopped_half_way_is_finished_by_the_next(tmp_path, database):
    new = tmp_path / "new.db"

    async def scene(telegram):
        async with running(telegram, new) as stopped:
            await until(new.exists)
            stopped.terminate()
            assert await stopped.wait() in (0, -signal.SIGTERM)
        async with running(telegram, new) as bot:
            await telegram.ask(1, "/help")
        assert all("Live at" in line for line in bot.log.read_text().splitlines())

    def titles(path):
        with closing(sqlite3.connect(path)) as db:
            return db.execute("select id, title from recipes").fetchall()

    play(scene)
    assert titles(new) == titles(database)


@pytest.mark.parametrize("revoked_while_running", [False, True])
def test_a_refused_token_gives_one_line_without_the_token(database, revoked_while_running):
    async def scene(telegram):
        async with running(telegram, database) as bot:
            if revoked_while_running:
                await telegram.ask(1, "/help")
            telegram.token = "another"
            telegram.say(1, text="/help")
            assert await bot.wait() == 1
        lines = bot.log.read_text().splitlines()[revoked_while_running:]
        assert len(lines) == 1 and "refused TELEGRAM_BOT_TOKEN" in lines[0]
        assert TOKEN.split(":")[1] not in lines[0]

    play(scene)


def test_no_uncaught_error_shows_the_token(database):
    script = """
import os, threading, warnings
from bot.runtime.logs import start_logging
token = os.environ["TELEGRAM_BOT_TOKEN"]
start_logging(token)
def fail(*_): raise ValueError(f"at /bot{token.replace(':', '%3A')}/") from OSError(token)
type("Doomed", (), {"__del__": fail})()
thread = threading.Thread(target=fail); thread.start(); thread.join()
warnings.warn(token)
fail()
"""

    async def scene(telegram):
        async with running(telegram, database, program=(sys.executable, "-c", script)) as bot:
            assert await bot.wait() == 1
        log = bot.log.read_text()
        assert log.count("ValueError: at /bot<token>/") == 3 and "UserWarning: <token>" in log
        assert TOKEN.split(":")[1] not in log

    play(scene)


@pytest.mark.parametrize(
    ("name", "value", "complaint"),
    [
        ("TELEGRAM_BOT_TOKEN", "", "is not set"),
        ("TELEGRAM_BOT_TOKEN", "bot1:secret", "is not a bot token"),
        ("TELEGRAM_API_URL", "http://", "must be an address"),
        ("TASTEBUD_WEBHOOK_URL", "bot.example.org", "must be an address"),
        ("TASTEBUD_WEBHOOK_LISTEN", "localhost", "takes a port"),
        ("TASTEBUD_ALLOW", "12, @sam", "takes numeric Telegram ids"),
    ],
)
def test_a_wrong_setting_gives_one_line_and_makes_no_file(name, value, complaint, tmp_path):
    local = "http://127.0.0.1:1"
    good = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": local, "TASTEBUD_WEBHOOK_URL": local}
    result = CliRunner().invoke(cli, ["run"], env=good | {name: value})
    assert result.exit_code == 1 and result.output.startswith(f"Error: {name} {complaint}")
    assert result.output.count("\n") == 1 and "secret" not in result.output
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("cause", ["write lock", "disk is full"])
def test_a_command_that_cannot_write_gives_one_line(database, tmp_path, monkeypatch, cause):
    recipe = tmp_path / "rice.txt"
    recipe.write_text("Rice\n1 cup rice\n2 cups water\n1 tsp salt\n" + "Boil it well.\n" * 90)

    def hobble(db, milliseconds):
        db.execute("pragma busy_timeout = 0")
        db.execute("pragma max_page_count = 1")

    monkeypatch.setattr(sqlite, "wait_for_locks", hobble)
    with closing(sqlite3.connect(database)) as other:
        other.execute("begin immediate" if cause == "write lock" else "vacuum")
        result = CliRunner().invoke(cli, ["import", str(recipe)])
    assert result.exit_code == 1 and cause in result.output and result.output.count("\n") == 1

import asyncio
import os
import select
import subprocess
import sys
import time

import pytest

from bot import worker_process as module
from bot.worker_process import aside
from core.errors import Refusal
from db.readers.text import read_text


def test_work_is_done_by_one_kept_process_that_never_sees_the_token(monkeypatch):
    with pytest.raises(Refusal):  # so that the next worker is a new one
        asyncio.run(aside(os._exit, 1))
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "1:secret")
    assert asyncio.run(aside(os.getenv, "TELEGRAM_BOT_TOKEN")) is None
    assert asyncio.run(aside(print, "noise")) is None
    assert asyncio.run(aside(os.getpid)) == asyncio.run(aside(os.getpid)) != os.getpid()


def test_refusals_and_errors_come_back():
    with pytest.raises(Refusal):
        asyncio.run(aside(read_text, "hello"))
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        asyncio.run(aside(divmod, 1, 0))


def test_work_that_crashes_or_never_ends_is_given_up(monkeypatch):
    with pytest.raises(Refusal, match="gave up"):
        asyncio.run(aside(os._exit, 1))
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="gave up"):
        patch.setattr(module, "LIMIT_SECONDS", 0.05)
        asyncio.run(aside(time.sleep, 600))
    assert asyncio.run(aside(abs, -1)) == 1


def test_slow_work_holds_up_no_other_and_ends_when_cancelled():
    async def scene():
        for _ in range(2):  # were it still running, the second would leave no worker free
            slow = asyncio.create_task(aside(time.sleep, 600))
            assert await asyncio.wait_for(aside(abs, -1), 30) == 1
            slow.cancel()
            await asyncio.wait([slow])

    asyncio.run(scene())


KILLED = """
import asyncio, os, time
from bot import worker_process
async def main():
    worker_process.LIMIT_SECONDS = 0.5
    await worker_process.aside(abs, 1)
    asyncio.create_task(worker_process.aside(exec, {work!r}))
    await asyncio.sleep(60)
asyncio.run(main())
"""


@pytest.mark.parametrize("then", ["pass", "time.sleep(600)"])
def test_a_killed_bot_leaves_no_worker(tmp_path, then):
    """The pipe's reader sees its end only once the worker, which holds it open, has gone."""
    os.mkfifo(pipe := tmp_path / "pipe")
    work = f"import os, time; os.open({str(pipe)!r}, os.O_WRONLY); {then}"
    command = [sys.executable, "-c", KILLED.format(work=work)]
    with subprocess.Popen(command) as bot, pipe.open("rb") as held:
        bot.kill()
        assert select.select([held], [], [], 20)[0] and held.read() == b""

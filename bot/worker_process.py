"""Slow work, such as drawing a chart or reading a page, in a process of its own.

A thread would slow every reply, which must win Python's lock back after each query and array
operation. Nor could it be stopped when a page takes too long.
"""

import asyncio
import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from core.errors import Refusal

LIMIT_SECONDS = 60.0
_Result = TypeVar("_Result")

_waiters = ThreadPoolExecutor(2)  # one for each worker that may be busy
_idle: list["_Worker"] = []  # at most one, kept because its imports take a second


async def aside(function: Callable[..., _Result], *args: object) -> _Result:
    """Call a module's function. Its arguments and its result must pickle."""
    hired: list[_Worker] = []
    try:
        outcome = await asyncio.wrap_future(_waiters.submit(_call, hired, (function, args)))
    finally:
        for worker in hired:  # still at it, so the bot is stopping
            worker.process.kill()
    if isinstance(outcome, Exception):
        raise outcome
    result: _Result = outcome
    return result


def _call(hired: list["_Worker"], work: object) -> Any:
    worker = _hire()
    hired.append(worker)
    try:
        return worker.do(work)
    finally:
        hired.clear()
        if _idle:
            worker.dismiss()
        else:
            _idle.append(worker)


def _hire() -> "_Worker":
    with suppress(IndexError):
        while (worker := _idle.pop()).process.poll() is not None:
            worker.dismiss()
        return worker
    return _Worker()


class _Worker:
    def __init__(self) -> None:
        settings = {name: value for name, value in os.environ.items() if "TELEGRAM" not in name}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import db, {__name__}; {__name__}.serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=settings | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the bot
        )

    def do(self, work: object) -> Any:
        assert self.process.stdin and self.process.stdout
        limit = threading.Timer(LIMIT_SECONDS, self.process.kill)
        limit.start()
        try:
            pickle.dump(work, self.process.stdin)
            self.process.stdin.flush()
            return pickle.load(self.process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.dismiss()
            return Refusal("That took too much time or memory, so I gave up on it.")
        finally:
            limit.cancel()

    def dismiss(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


@atexit.register
def _dismiss_idle() -> None:
    while _idle:
        _idle.pop().dismiss()


def serve() -> None:
    """The worker's side. It ends when its input does, so even a killed bot leaves none behind."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # systemd signals all; the bot lets work finish
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(_outcome(*pickle.load(sys.stdin.buffer)), answers)
            answers.flush()


def _outcome(function: Callable[..., object], args: tuple[object, ...]) -> object:
    try:
        return function(*args)
    except Refusal as refusal:
        return Refusal(str(refusal))
    except Exception:
        return RuntimeError(traceback.format_exc())

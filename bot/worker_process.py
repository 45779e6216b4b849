"""Slow work, such as drawing a chart or reading a page, in a process of its own.

A thread would slow every reply, which must win Python's lock back after each query and array
operation. Nor could it be stopped when a page takes too long.
"""

import asyncio
import atexit
import faulthandler
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process
from anyio.from_thread import BlockingPortal, start_blocking_portal

from core.errors import Refusal

LIMIT_SECONDS = 60.0
_Result = TypeVar("_Result")
_run = partial(to_process.run_sync, cancellable=True, limiter=CapacityLimiter(2))


async def aside(function: Callable[..., _Result], *args: object) -> _Result:
    """Call a module's function. Its arguments and its result must pickle."""
    # A worker inherits the environment. The bot read its token when it started.
    os.environ.pop("TELEGRAM_BOT_TOKEN", None)
    os.environ["PYTHONSAFEPATH"] = "1"  # so that it imports nothing from the current folder
    work = _portal().start_task_soon(_run, _limited, LIMIT_SECONDS, function, args)
    try:
        result: _Result = await asyncio.wrap_future(work)
    except BrokenWorkerProcess:
        raise Refusal("That took too much time or memory, so I gave up on it.") from None
    return result


@cache
def _portal() -> BlockingPortal:
    """AnyIO's workers end with their loop's first task, and `chat` runs a task for each message."""
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(start_blocking_portal())


def _limited(seconds: float, function: Callable[..., _Result], args: tuple[object, ...]) -> _Result:
    """The worker keeps its own time, and an idle one ends with its input: a kill leaves none."""
    for stop in (signal.SIGINT, signal.SIGTERM):  # these reach all; the bot lets work finish
        signal.signal(stop, signal.SIG_IGN)
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return function(*args)
    except Refusal as refusal:
        raise Refusal(str(refusal)) from None
    except Exception:
        raise RuntimeError(traceback.format_exc()) from None  # a traceback does not pickle
    finally:
        faulthandler.cancel_dump_traceback_later()

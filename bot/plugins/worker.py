"""One plug-in in a process of its own, which can be killed whatever it is doing.

It is a fork, so it has the library without a copy, and a call need carry only the rest.
"""

import asyncio
import gc
import io
import multiprocessing
import os
import pickle
import signal
import traceback
import warnings
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from bot.models import Library
from core.methods.calls import perform
from core.methods.registry import resolve
from core.methods.vetting import Invalid, vetted

_SHARED = ("catalogue", "space", "items", "crowd")
_IDLE_SECONDS = 3600  # after which a worker ends, and frees the library that it holds


@dataclass(frozen=True)
class Failure:
    cause: str  # slow, error or invalid
    detail: str = ""  # for the host alone


def request(library: Library, call: str, args: Sequence[Any]) -> bytes:
    shared = {id(getattr(library, name)): name for name in _SHARED}

    class Pickler(pickle.Pickler):
        def persistent_id(self, obj: object) -> str | None:
            return shared.get(id(obj))

    Pickler(buffer := io.BytesIO()).dump((call, args))
    return buffer.getvalue()


class Worker:
    def __init__(self, library: Library, kind: str, name: str) -> None:
        self.library, self.is_loaded = library, False
        self._pipe, theirs = multiprocessing.Pipe()
        self._thread = ThreadPoolExecutor(1)
        fork = multiprocessing.get_context("fork")
        self._process = fork.Process(target=_serve, args=(theirs, library, kind, name), daemon=True)
        with theirs, warnings.catch_warnings():
            # A lock that another thread held can only make the worker miss its deadline.
            warnings.simplefilter("ignore", DeprecationWarning)
            self._process.start()

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    async def ask(self, asked: bytes, seconds: float) -> Any:
        """The answer, or a Failure. An empty request only loads the plug-in."""
        exchange = asyncio.wrap_future(self._thread.submit(self._exchange, asked, seconds))
        try:
            return await asyncio.wait_for(exchange, seconds)
        except TimeoutError:
            failure = Failure("slow", f"no answer in {seconds:g} s")
        except (EOFError, OSError):
            failure = Failure("error", "its process ended")
        self.stop()
        return failure

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._thread.shutdown(wait=False)

    def _exchange(self, asked: bytes, seconds: float) -> Any:
        self._pipe.send((asked, seconds))
        return self._pipe.recv()


def _serve(pipe: Connection, library: Library, kind: str, name: str) -> None:
    class Unpickler(pickle.Unpickler):
        def persistent_load(self, pid: str) -> object:
            return getattr(library, pid)

    from threadpoolctl import threadpool_limits

    _detach(pipe)
    with suppress(EOFError, OSError):
        while pipe.poll(_IDLE_SECONDS):
            asked, seconds = pipe.recv()
            signal.alarm(int(seconds) + 2)  # so that it ends even if the bot has been killed
            try:
                method, answer = resolve(kind, name), None
                if not asked:
                    # A pool of threads is slow on a busy host, and may not survive a fork.
                    threadpool_limits(1)
                else:
                    call, args = Unpickler(io.BytesIO(asked)).load()
                    answer = vetted(call, perform(method, call, args), args)
            except Invalid as invalid:
                answer = Failure("invalid", f"it returned {invalid}")
            except BaseException:
                answer = Failure("error", traceback.format_exc())
            signal.alarm(0)
            pipe.send(answer)


def _detach(pipe: Connection) -> None:
    """Let go of the bot's files, sockets, locks and signals, and yield the processor to it."""
    gc.freeze()
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for fatal in (signal.SIGTERM, signal.SIGALRM):
        signal.signal(fatal, signal.SIG_DFL)
    null = os.open(os.devnull, os.O_RDWR)
    for held in {int(fd.name) for fd in Path("/dev/fd").iterdir()} - {1, 2, null, pipe.fileno()}:
        os.dup2(null, held)
    os.environ.pop("TELEGRAM_BOT_TOKEN", None)
    os.nice(2)

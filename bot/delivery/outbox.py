"""Works off the outbox: each chat's replies in order, its jobs likewise, all side by side."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from telegram import Bot
from telegram.error import Forbidden

from bot.conversation.dispatch import Conversation
from bot.conversation.routes import Step
from bot.conversation.turn import Turn
from bot.delivery.downloads import download
from bot.delivery.sending import send
from bot.plugins.guard import Waiting
from db import outbox
from db.database import transaction, trouble
from db.households import live_screens
from db.households.live_screens import Live
from db.outbox import Parcel
from db.people import accounts

RETRY_SECONDS = 0.01
_Result = TypeVar("_Result")
_Handle = Callable[[Parcel], Awaitable[None]]

log = logging.getLogger(__name__)


async def patiently(write: Callable[[], _Result]) -> _Result:
    """Try a transaction until the database takes it, letting everything else run meanwhile."""
    pause = RETRY_SECONDS
    while True:
        try:
            return write()
        except sqlite3.Error as error:
            if not trouble(error):
                raise
        await asyncio.sleep(pause)
        pause = min(pause * 1.2, 1.0)


class _Sent(NamedTuple):
    parcel: Parcel
    message: int | None
    blocked: bool


class Courier:
    def __init__(self, bot: Bot, conversation: Conversation) -> None:
        self._bot = bot
        self._conversation = conversation
        self._queues: dict[int, deque[Parcel]] = {}
        self._jobs: dict[int, deque[Parcel]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._sent: list[_Sent] = []  # and not yet struck off
        self.messages_posted = 0

    @property
    def busy_chats(self) -> int:
        return len(self._queues)

    def unsent(self, chat: int) -> int:
        return len(self._queues.get(chat, ())) + len(self._jobs.get(chat, ()))

    def is_idle(self, chat: int) -> bool:
        return chat not in self._queues and all(sent.parcel.chat != chat for sent in self._sent)

    def post(self, parcels: Iterable[Parcel]) -> None:
        for parcel in parcels:
            self.messages_posted += parcel.kind not in ("answer", "job")
            if parcel.kind == "answer":  # it stops the button's spinner, so it never queues
                self._start(self._deliver(parcel))
            else:
                self._queue(self._queues, parcel, self._deliver)

    async def act(
        self, person: int, step: Step, settling: int | None = None, chat: int | None = None
    ) -> None:
        """Take a turn for someone, such as a reminder, and post what it has to say."""
        turn = partial(self._conversation.act, person, step, settling, chat)
        errand = None
        while True:
            try:
                return self.post(await patiently(partial(turn, errand)))
            except Waiting as waiting:
                errand = waiting.errand
                await waiting.answered(self._conversation.plug_ins)

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self, grace: float) -> None:
        """Whatever is not sent within `grace` seconds stays in the outbox for the next start."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.idle(), grace)
        for task in self._tasks:
            task.cancel()
        await self.idle()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _queue(self, queues: dict[int, deque[Parcel]], parcel: Parcel, handle: _Handle) -> None:
        async def serve(queue: deque[Parcel]) -> None:
            try:
                while queue:
                    await handle(queue.popleft())
            finally:
                del queues[parcel.chat]

        if parcel.chat not in queues:
            self._start(serve(queues.setdefault(parcel.chat, deque())))
        queues[parcel.chat].append(parcel)

    async def _deliver(self, parcel: Parcel) -> None:
        if parcel.kind == "job":  # the screen that announces it has gone out
            self._queue(self._jobs, parcel, self._work)
            return
        message, blocked = None, False
        try:
            message = await send(self._bot, parcel)
        except Forbidden:
            blocked = True
        except Exception:
            log.exception("A reply could not be sent")
        if parcel.id:
            if not self._sent:
                self._start(patiently(self._settle))
            self._sent.append(_Sent(parcel, message, blocked))

    def _settle(self) -> None:
        """Strike off all that is sent at once, so that a kill never leaves only an older edit."""
        db = self._conversation.db
        with transaction(db, durable=False):  # at worst, a power cut repeats a message
            for parcel, message, blocked in self._sent:
                outbox.settle(db, parcel.id or 0)
                if blocked:
                    accounts.set_blocked(db, parcel.chat, True)
                if edited := parcel.body.get("edit"):
                    live_screens.close(db, parcel.chat, edited)
                if message and parcel.body.get("live"):
                    opener, redraw, digest = parcel.body["live"]
                    live = Live(parcel.chat, opener, message, redraw, digest)
                    live_screens.watch(db, live, self._conversation.clock())
        self._sent.clear()

    async def _work(self, parcel: Parcel) -> None:
        try:
            job = self._conversation.features.routes.jobs[parcel.body["name"]]
            file = parcel.body.get("file_id")
            content = [await download(self._bot, file)] if file else []
            step = await job(*content, *parcel.body["args"])
        except Exception as error:
            step = _raising(error)
        try:
            await self.act(parcel.body.get("person", parcel.chat), step, parcel.id, parcel.chat)
        except Exception:
            log.exception("A job could not be finished, and waits for the next start")


def _raising(error: Exception) -> Step:
    """A failed job is reported as a failed turn is."""

    def step(_: Turn) -> None:
        raise error

    return step

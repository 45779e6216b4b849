"""Updates that have arrived and not yet taken effect: each chat's in order, chats taking turns."""

import asyncio
import logging
import sqlite3
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable
from typing import Any

from telegram import Update

from bot.conversation.dispatch import Conversation
from bot.conversation.responding import APOLOGY
from bot.delivery.admission import Door
from bot.delivery.arrival import Arrival
from bot.delivery.backlog import Backlog
from bot.delivery.outbox import RETRY_SECONDS, Courier
from bot.plugins.guard import Waiting
from core.errors import Refusal
from db.database import trouble

UPDATE_KINDS = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
SHARE_SECONDS = 0.01  # spent on one fetch's updates before the rest are set aside
SENDING_STEPS = 4  # turns of the event loop that put a reply on the wire before the next is begun
PARKED_SECONDS = 0.02  # waited for a plug-in before looking whether anyone else has written
MOST_WAITING = 2000  # past this, the rest stay with Telegram
REMEMBERED = 200  # a fetch may repeat the one before it, which held a hundred at most
UNSENT_LIMIT = 200  # replies to one chat, which Telegram may let out at only one a second
QUIET_TROUBLE_SECONDS = 2.0
DELAYED = "I can't save anything just now. I'll do this as soon as I can; no need to repeat it."

log = logging.getLogger(__name__)


class Inbox:
    """Telegram keeps an update until it is confirmed, so none may be while it is `unsaved`."""

    def __init__(
        self,
        conversation: Conversation,
        courier: Courier,
        door: Door | None,
        flush: Callable[[], None],
    ) -> None:
        self._conversation, self._courier, self._door = conversation, courier, door
        self._flush, self._flushing = flush, asyncio.Lock()
        self._handled = self._flushed = 0  # counts of updates
        self.disk_failed, self._failure = asyncio.Event(), ""
        self.waiting: dict[int, Arrival] = {}  # by id, in order of arrival
        self._met = deque[int](maxlen=REMEMBERED)  # ids that were let in or turned away
        self._backlog: Backlog | None = None
        self._parked: dict[int, asyncio.Task[None]] = {}  # by chat, until a plug-in answers
        self._warned: set[int] = set()
        self._troubled_since: float | None = None

    def admit(self, updates: Iterable[dict[str, Any]]) -> None:
        for raw in updates:
            if (id := raw["update_id"]) not in self.waiting and id not in self._met:
                self._met.append(id)
                self._admit(Arrival(raw))

    def resume(self, backlog: Backlog) -> None:
        """Take up what the last run set aside. It has been through the door already."""
        self._backlog = backlog
        self._met.extend(backlog.held)
        self.waiting |= {id: Arrival(raw) for id, raw in backlog.held.items()}

    async def set_aside(self, updates: Iterable[dict[str, Any]]) -> None:
        """Save those of them that are waiting, so that they may be confirmed."""
        waiting = [raw for raw in updates if raw["update_id"] in self.waiting]
        if self._backlog and waiting and len(self.waiting) <= MOST_WAITING:
            await asyncio.to_thread(self._backlog.add, waiting)

    def unsaved(self) -> int | None:
        """The first waiting update that only Telegram could give back after a kill."""
        held = self._backlog.held if self._backlog else {}
        return next((id for id in self.waiting if id not in held), None)

    async def work(self, *, briefly: bool = False) -> bool:
        """Handle each chat's first update and, unless `briefly`, a share of the rest.

        False if none can be saved.
        """
        saving = await self._work(0 if briefly else SHARE_SECONDS)
        await self.flush()
        return saving

    async def flush(self) -> None:
        """Wait until the effects so far would outlast a power cut. Replies go out meanwhile."""
        async with self._flushing:
            handled, waiting = self._handled, set(self.waiting)
            if self.disk_failed.is_set():  # the system may have dropped what it could not write
                raise Refusal(self._failure)
            if handled > self._flushed:
                try:
                    await asyncio.to_thread(self._flush)
                except Refusal as failure:
                    self._failure = str(failure)
                    self.disk_failed.set()
                    raise
                self._flushed = handled
            if self._backlog and self._backlog.held:
                await asyncio.to_thread(self._backlog.keep_only, waiting)

    async def rest(self) -> None:
        """Wait for the database: briefly for an import's lock, longer for lasting trouble."""
        await asyncio.sleep(0.5 if self._warned else RETRY_SECONDS)

    async def _work(self, share: float) -> bool:
        began, passed = time.monotonic(), set[int]()
        for place, arrival in _fairly(self.waiting.values()):
            if place and time.monotonic() - began >= share:
                break
            if arrival.chat in self._parked:
                passed.add(arrival.chat)
            if arrival.chat in passed:
                continue
            if arrival.id in self.waiting and not self._handle(arrival):
                return False
            if arrival.id in self.waiting:  # its chat's later ones must not overtake it
                passed.add(arrival.chat)
            for _ in range(SENDING_STEPS):
                await asyncio.sleep(0)
        if self.waiting and all(each.chat in self._parked for each in self.waiting.values()):
            first = asyncio.FIRST_COMPLETED
            await asyncio.wait(self._parked.values(), timeout=PARKED_SECONDS, return_when=first)
        return True

    async def _fetch_answer(self, chat: int, waiting: Waiting) -> None:
        try:
            await waiting.answered(self._conversation.plug_ins)
        finally:
            del self._parked[chat]

    def _admit(self, arrival: Arrival) -> None:
        reply = None
        if self._door and self._courier.unsent(arrival.chat) >= UNSENT_LIMIT:
            reply = self._door.slow_down(arrival)
        elif self._door:
            reply = self._door.turn_away(arrival, time.monotonic())
        if reply is None:
            self.waiting[arrival.id] = arrival
        else:
            self._courier.post(reply)

    def _handle(self, arrival: Arrival) -> bool:
        began = time.monotonic()
        try:
            self._courier.post(self._conversation.handle(arrival.update))
        except Waiting as waiting:
            self._conversation.errands[arrival.id], chat = waiting.errand, arrival.chat
            self._parked[chat] = asyncio.create_task(self._fetch_answer(chat, waiting))
            return True
        except Exception as error:
            if isinstance(error, sqlite3.Error) and (cause := trouble(error)):
                self._warn(cause)
                return False
            log.exception("An update could not be handled and was passed over")
            self._courier.post(arrival.answered(APOLOGY))
        del self.waiting[arrival.id]
        self._handled += 1
        if self._door:
            self._door.charge(arrival.chat, time.monotonic() - began)
        if self._warned:
            log.warning("The database can be written again")
        self._troubled_since, self._warned = None, set()
        return True

    def _warn(self, cause: str) -> None:
        """Once trouble has lasted, tell the host and each waiting person, once."""
        self._troubled_since = self._troubled_since or time.monotonic()
        if time.monotonic() - self._troubled_since < QUIET_TROUBLE_SECONDS:
            return
        if not self._warned:
            log.error("Cannot write to the database: %s. Updates wait until it passes.", cause)
        for arrival in self.waiting.values():
            if arrival.chat not in self._warned:
                self._warned.add(arrival.chat)
                self._courier.post(arrival.answered(DELAYED))


def _fairly(arrivals: Iterable[Arrival]) -> list[tuple[int, Arrival]]:
    """Each with its place in its chat's queue: firsts before seconds, and short queues first."""
    seen: Counter[int] = Counter()
    placed = []
    for arrival in arrivals:
        placed.append((seen[arrival.chat], arrival))
        seen[arrival.chat] += 1
    return sorted(placed, key=lambda pair: (pair[0], seen[pair[1].chat]))

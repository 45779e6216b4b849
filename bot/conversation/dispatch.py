"""From an update to the replies that it is owed, in one transaction."""

import inspect
import logging
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from importlib import import_module
from random import Random

from sqlite_utils import Database
from telegram import CallbackQuery, Chat, ChatMember, Message, Update

from bot import features
from bot.conversation import button_data, routes
from bot.conversation.routes import Outdated, Step
from bot.conversation.turn import Turn
from bot.models import Library
from bot.screens.screen import MENU, Screen, safe
from core.errors import Refusal
from db import outbox
from db.database import transaction, trouble
from db.outbox import Parcel
from db.people import accounts
from db.people.accounts import Person

APOLOGY = "Sorry, something went wrong on my side. Nothing was changed."
EXPIRED = "That button has expired. Send /start for a fresh menu."
DOUBLE_TAP_SECONDS = 5
QUESTION_SECONDS = 3600  # after this, typed text is a search again and no longer an answer

log = logging.getLogger(__name__)

for _feature in pkgutil.walk_packages(features.__path__, "bot.features."):
    import_module(_feature.name)


def notice(update: Update, text: str) -> list[Parcel]:
    """A plain reply that needs no database."""
    chat = update.effective_chat.id if update.effective_chat else 0
    if update.callback_query:
        return [Parcel(chat, "answer", {"query": update.callback_query.id, "text": text})]
    return [Parcel(chat, "text", {"text": safe(text)})] if update.message else []


def attempt(turn: Turn, step: Step, in_place_of: int | None = None) -> str | None:
    """Run a step and show its screen. If it fails, undo it and return what to say instead."""
    try:
        with turn.db.atomic():
            if screen := step(turn):
                turn.show(screen, in_place_of)
                turn.parcels.insert(0, turn.parcels.pop())  # ahead of slow files and jobs
            return None
    except Outdated as outdated:
        turn.parcels.clear()
        return attempt(turn, routes.action[outdated.verb], in_place_of) or str(outdated)
    except Refusal as refusal:
        complaint = str(refusal)
    except Exception as error:
        if trouble(error):
            raise
        log.exception("A turn failed and was undone")
        complaint = APOLOGY
    turn.parcels.clear()
    return complaint


@dataclass
class Conversation:
    db: Database
    library: Library
    clock: Callable[[], datetime]
    seeds: Random
    username: str = ""  # the bot's own

    def handle(self, update: Update) -> list[Parcel]:
        """Give an update its effect, unless it has had it. Raises only if nothing can be stored."""
        chat, message = update.effective_chat, update.effective_message
        dated = int(message.date.timestamp()) if message else 0
        with transaction(self.db):
            if not outbox.claim(self.db, update.update_id, dated, self.clock()):
                return []
            if chat is None or chat.type != Chat.PRIVATE:
                return self._in_group(update)
            if change := update.my_chat_member:
                blocked = change.new_chat_member.status == ChatMember.BANNED
                accounts.set_blocked(self.db, chat.id, blocked)
            elif update.callback_query:
                person = accounts.by_telegram_id(self.db, chat.id)
                if person is None:
                    return notice(update, EXPIRED)
                return self._owe(self._tap(self._turn(person), update.callback_query))
            elif update.message:
                return self._owe(self._message(self._turn(self._writer(chat.id)), update.message))
        return []

    def act(self, chat: int, step: Step, settling: int | None = None) -> list[Parcel]:
        """Take a turn that no update asked for. `settling` is the job that it completes."""
        with transaction(self.db):
            person = accounts.by_telegram_id(self.db, chat)
            if person is None or (settling and not outbox.settle(self.db, settling)):
                return []
            return self._owe(self._reply(self._turn(person), step))

    def _turn(self, person: Person) -> Turn:
        return Turn(person, self.db, self.library, self.clock(), self.seeds.getrandbits(32))

    def _writer(self, telegram_id: int) -> Person:
        """Whoever writes to the bot is a participant, and has evidently not blocked it."""
        person = accounts.by_telegram_id(self.db, telegram_id)
        if person and person.blocked:
            accounts.set_blocked(self.db, telegram_id, False)
            return replace(person, blocked=False)
        return person or accounts.join(self.db, telegram_id, self.clock())

    def _in_group(self, update: Update) -> list[Parcel]:
        name, addressee, _ = _command(update.message)
        if update.callback_query or (name and addressee in ("", self.username.lower())):
            return notice(update, f"Tastes are personal! Message me privately: @{self.username}")
        return []

    def _message(self, turn: Turn, message: Message) -> Turn:
        name, _, words = _command(message)
        if name:
            turn.keep("expected", None)
            handler = routes.command.get(name, routes.typed["unknown"])
            return self._reply(turn, lambda turn: handler(turn, words))
        if place := message.location:
            locate = routes.typed["location"]
            return self._reply(turn, lambda turn: locate(turn, place.latitude, place.longitude))
        if message.text:
            return self._reply(turn, lambda turn: _text(turn, words))
        return self._reply(turn, lambda turn: routes.typed["unreadable"](turn))

    def _reply(self, turn: Turn, step: Step) -> Turn:
        if complaint := attempt(turn, step):
            turn.show(Screen(safe(complaint, 1000), [[MENU]]))
        return turn

    def _tap(self, turn: Turn, query: CallbackQuery) -> Turn:
        step, message = _decoded(query.data or "", turn.person.secret), query.message
        if step is None or message is None:
            turn.toast = EXPIRED
        elif not _is_double(turn, tap := f"{message.message_id} {query.data}"):
            turn.keep("expected", None)
            editable = isinstance(message, Message) and message.text
            complaint = attempt(turn, step, message.message_id if editable else None)
            turn.toast = complaint or turn.toast
            spent = _takes_away(turn.parcels, query.data)
            if accounts.get(self.db, turn.person.id):  # unless that tap erased them
                turn.keep("tap", [tap, turn.now.timestamp()] if spent else None)
        turn.answer(query.id)
        return turn

    def _owe(self, turn: Turn) -> list[Parcel]:
        if accounts.get(self.db, turn.person.id) is None:  # they have just erased themselves
            return turn.parcels
        return [outbox.owe(self.db, turn.person.id, parcel) for parcel in turn.parcels]


def _command(message: Message | None) -> tuple[str, str, str]:
    """`/name@addressee words` in its three parts. The name is empty for other text."""
    text = (message.text or "").strip() if message else ""
    if not text.startswith("/"):
        return "", "", text
    head, *words = text.split(maxsplit=1)
    name, _, addressee = head[1:].lower().partition("@")
    return name or "help", addressee, "".join(words)


def _text(turn: Turn, text: str) -> Screen | None:
    asked_at, name, *args = turn.state("expected") or [0, "text"]
    if turn.now.timestamp() - asked_at > QUESTION_SECONDS:
        name, args = "text", []
    turn.keep("expected", None)
    screen: Screen | None = routes.typed["remark"](turn, text, name, *args)
    return screen or routes.typed[name](turn, text, *args)


def _decoded(data: str, secret: bytes) -> Step | None:
    """None for forged data, and for a button of an earlier version whose action has changed."""
    verb, args = button_data.decode(data, secret) or ("", [])
    try:
        handler: routes.Handler = routes.action[verb]
        inspect.signature(handler).bind(None, *args)
    except (KeyError, TypeError):
        return None
    return lambda turn: handler(turn, *args)


def _is_double(turn: Turn, tap: str) -> bool:
    """Whether this repeats the last tap, on a button which that tap has already taken away."""
    last, when = turn.state("tap") or ("", 0)
    return bool(last == tap and turn.now.timestamp() - when < DOUBLE_TAP_SECONDS)


def _takes_away(parcels: list[Parcel], data: str | None) -> bool:
    """Whether the reply is a screen without the button that was tapped."""
    if not parcels or parcels[0].kind != "text":
        return False
    return all(held != data for row in parcels[0].body["rows"] for _, held in row)

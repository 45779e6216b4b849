"""From an update to the replies that it is owed, in one transaction."""

import inspect
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from sqlite_utils import Database
from telegram import CallbackQuery, Chat, ChatMember, Message, Update

from bot.conversation import button_data
from bot.conversation.routes import Features, Input, Outdated, Reply, Step
from bot.conversation.state import State
from bot.conversation.turn import Turn, ZoneUnknown
from bot.models import Library
from bot.screens.screen import MENU, Button, Screen, safe
from core.errors import Refusal
from db import outbox
from db.database import transaction, trouble
from db.outbox import Parcel
from db.people import accounts
from db.people.accounts import Person

APOLOGY = "Sorry, something went wrong on my side. Nothing was changed."
EXPIRED = "That button has expired. Send /start for a fresh menu."
DOUBLE_TAP_SECONDS = 5

log = logging.getLogger(__name__)

_LAST_TAP = State[tuple[str, float]]("tap", tuple)
_LAST_ALBUM = State("album", str)


def notice(update: Update, text: str) -> list[Parcel]:
    """A plain reply that needs no database."""
    chat = update.effective_chat.id if update.effective_chat else 0
    if update.callback_query:
        return [Parcel(chat, "answer", {"query": update.callback_query.id, "text": text})]
    return [Parcel(chat, "text", {"text": safe(text)})] if update.message else []


def attempt(
    turn: Turn, step: Callable[[Turn], Screen | None], in_place_of: int | None = None
) -> str | None:
    """Run a step and show its screen. If it fails, undo it and return what to say instead."""
    try:
        with turn.db.atomic():
            if screen := step(turn):
                turn.show(screen, in_place_of)
                turn.parcels.insert(0, turn.parcels.pop())  # ahead of slow files and jobs
            return None
    except Outdated as outdated:
        _undo(turn)
        return attempt(turn, outdated.instead, in_place_of) or str(outdated)
    except Refusal as refusal:
        complaint = str(refusal)
    except Exception as error:
        if trouble(error):
            raise
        log.exception("A turn failed and was undone")
        complaint = APOLOGY
    _undo(turn)
    return complaint


def _undo(turn: Turn) -> None:
    turn.parcels.clear()
    turn.reread()


@dataclass
class Conversation:
    db: Database
    library: Library
    features: Features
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
            elif (sent := update.message) and (sent.text or sent.effective_attachment):
                return self._owe(self._message(self._turn(self._writer(chat.id)), sent))
            elif (edited := update.edited_message) and (text := edited.text or edited.caption):
                return self._owe(self._edit(self._turn(self._writer(chat.id)), text))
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
        name, addressee, _ = _command(update.message.text or "" if update.message else "")
        if update.callback_query or (name and addressee in ("", self.username.lower())):
            return notice(update, f"Tastes are personal! Message me privately: @{self.username}")
        return []

    def _message(self, turn: Turn, message: Message) -> Turn:
        """An album arrives as a message for each picture, and is answered once."""
        album = message.media_group_id
        is_answered = album is not None and _LAST_ALBUM.get(turn) == album
        if album:
            _LAST_ALBUM.put(turn, album)
        if text := message.text or message.caption:
            return self._reply(turn, lambda turn: self._route(turn, text))
        if place := message.location:
            own = not (message.forward_origin or message.venue)
            point = (place.latitude, place.longitude) if own else None
            return self._reply(turn, lambda turn: self.features.place(turn, point))
        return turn if is_answered else self._reply(turn, self.features.unreadable)

    def _edit(self, turn: Turn, text: str) -> Turn:
        name, _, words = _command(text)

        def step(turn: Turn) -> Reply:
            turn.close_question()
            return self.features.edit(turn, name, words)

        return self._reply(turn, step)

    def _reply(self, turn: Turn, step: Step, in_place_of: int | None = None) -> Turn:
        if complaint := self._follow(turn, step, in_place_of):
            turn.show(Screen(safe(complaint, 1000), [[MENU]]), in_place_of)
        return turn

    def _follow(self, turn: Turn, step: Step, in_place_of: int | None = None) -> str | None:
        """Attempt a step. An input that it takes up again is refused without undoing the step."""
        waiting: list[Input] = []

        def first(turn: Turn) -> Screen | None:
            if isinstance(reply := step(turn), Input):
                waiting.append(reply)
                return None
            return reply

        complaint = attempt(turn, first, in_place_of)
        if waiting and not complaint:
            self._reply(turn, lambda turn: self._route(turn, waiting[0]), in_place_of)
        return complaint

    def _tap(self, turn: Turn, query: CallbackQuery) -> Turn:
        button, message = self._decoded(query.data or "", turn.person.secret), query.message
        if button is None or message is None:
            turn.toast = EXPIRED
        elif not _is_double(turn, tap := f"{message.message_id} {query.data}"):
            editable = message.message_id if isinstance(message, Message) and message.text else None
            turn.toast = (
                self._follow(turn, lambda t: self._route(t, button), editable) or turn.toast
            )
            spent = _takes_away(turn.parcels, query.data)
            if accounts.get(self.db, turn.person.id):  # unless that tap erased them
                _LAST_TAP.put(turn, (tap, turn.now.timestamp()) if spent else None)
        turn.answer(query.id)
        return turn

    def _decoded(self, data: str, secret: bytes) -> Button | None:
        """None for forged data, and for a button of an earlier version whose action has changed."""
        verb, args = button_data.decode(data, secret) or ("", [])
        try:
            inspect.signature(self.features.routes.actions[verb]).bind(None, *args)
        except (KeyError, TypeError):
            return None
        return Button("", verb, *args)

    def _route(self, turn: Turn, given: Input) -> Reply:
        """An input that needs the date waits for the person's time zone."""
        turn.close_question()
        try:
            with self.db.atomic():
                return self._call(turn, given)
        except ZoneUnknown:
            _undo(turn)
            return self.features.ask_zone(turn, given)

    def _call(self, turn: Turn, given: Input) -> Reply:
        routes = self.features.routes
        if isinstance(given, Button):
            return routes.actions[given.verb](turn, *given.args)
        name, _, words = _command(given)
        if name:
            handler = routes.commands.get(name)
            if handler is None:
                return self.features.unknown_command(turn)
            if not words:
                return handler(turn, words)
            return self.features.command_words(turn, name, words, lambda t: handler(t, words))
        asked = turn.question

        def answer(turn: Turn) -> Reply:
            return routes.answers[asked.name](turn, words, *asked.args) if asked else None

        return self.features.text(turn, words, answer)

    def _owe(self, turn: Turn) -> list[Parcel]:
        if accounts.get(self.db, turn.person.id) is None:  # they have just erased themselves
            return turn.parcels
        return [outbox.owe(self.db, turn.person.id, parcel) for parcel in turn.parcels]


def _command(text: str) -> tuple[str, str, str]:
    """`/name@addressee words` in its three parts. The name is empty for other text."""
    text = text.strip()
    if not text.startswith("/"):
        return "", "", text
    head, *words = text.split(maxsplit=1)
    name, _, addressee = head[1:].lower().partition("@")
    return name or "help", addressee, "".join(words)


def _is_double(turn: Turn, tap: str) -> bool:
    """Whether this repeats the last tap, on a button which that tap has already taken away."""
    last, when = _LAST_TAP.get(turn) or ("", 0)
    return bool(last == tap and turn.now.timestamp() - when < DOUBLE_TAP_SECONDS)


def _takes_away(parcels: list[Parcel], data: str | None) -> bool:
    """Whether the reply is a screen without the button that was tapped."""
    if not parcels or parcels[0].kind != "text":
        return False
    return all(held != data for row in parcels[0].body["rows"] for _, held in row)

"""From one tap or message to its handler, and from a handler's failure to what is said instead."""

import inspect
import logging
from collections.abc import Callable
from dataclasses import dataclass

from telegram import CallbackQuery, Message

from bot.conversation import button_data
from bot.conversation.files import SentFile
from bot.conversation.routes import Features, Input, Outdated, Reply, Step
from bot.conversation.state import State
from bot.conversation.turn import Turn, ZoneUnknown
from bot.screens.screen import MENU, Button, Screen, safe
from core.errors import Refusal
from db.database import trouble
from db.outbox import Parcel
from db.people import accounts

APOLOGY = "Sorry, something went wrong on my side. Nothing was changed."
EXPIRED = "That button has expired. Send /start for a fresh menu."
DOUBLE_TAP_SECONDS = 5

log = logging.getLogger(__name__)

_LAST_TAP = State[tuple[str, float]]("tap", tuple)
_LAST_ALBUM = State("album", str)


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


@dataclass
class Responder:
    features: Features
    turn: Turn

    def message(self, message: Message) -> None:
        """An album arrives as a message for each picture, and is answered once."""
        album = message.media_group_id
        is_answered = album is not None and _LAST_ALBUM.get(self.turn) == album
        if album:
            _LAST_ALBUM.put(self.turn, album)
        if file := SentFile.of(message):
            self._file(file, _command(message.caption or "")[1])
        elif text := message.text or message.caption:
            self.reply(lambda _: self._route(text))
        elif place := message.location:
            own = not (message.forward_origin or message.venue)
            point = (place.latitude, place.longitude) if own else None
            self.reply(lambda turn: self.features.place(turn, point))
        elif not is_answered:
            self.reply(self.features.unreadable)

    def edit(self, text: str) -> None:
        def step(turn: Turn) -> Reply:
            turn.close_question()
            return self.features.edit(turn, *_command(text))

        self.reply(step)

    def tap(self, query: CallbackQuery) -> None:
        turn, button, message = self.turn, self._decoded(query.data or ""), query.message
        if button is None or message is None:
            turn.toast = EXPIRED
        elif not _is_double(turn, tap := f"{message.message_id} {query.data}"):
            editable = message.message_id if isinstance(message, Message) and message.text else None
            complaint = self._follow(lambda _: self._route(button), editable)
            turn.toast = complaint or (turn.where_to_look if turn.went_private else turn.toast)
            spent = _takes_away(turn.parcels, query.data)
            if accounts.get(turn.db, turn.person.id):  # unless that tap erased them
                _LAST_TAP.put(turn, (tap, turn.now.timestamp()) if spent else None)
        turn.answer(query.id)

    def reply(self, step: Step, in_place_of: int | None = None) -> None:
        if complaint := self._follow(step, in_place_of):
            self.turn.show(Screen(safe(complaint, 1000), [[MENU]]), in_place_of)

    def _file(self, file: SentFile, caption: str) -> None:
        """A limit in the caption is kept even if the file is refused."""

        def step(turn: Turn) -> Reply:
            turn.close_question()
            return self.features.file(turn, file)

        self.reply(step)
        if caption:
            self.reply(lambda turn: self.features.file_caption(turn, caption))

    def afterwards(self) -> None:
        """Should this fail, the reply still goes."""
        owed, self.turn.parcels = self.turn.parcels, []
        attempt(self.turn, self.features.afterwards)
        self.turn.parcels[:0] = owed

    def _follow(self, step: Step, in_place_of: int | None) -> str | None:
        """Attempt a step. An input that it takes up again is refused without undoing the step."""
        waiting: list[Input] = []

        def first(turn: Turn) -> Screen | None:
            if isinstance(reply := step(turn), Input):
                waiting.append(reply)
                return None
            return reply

        complaint = attempt(self.turn, first, in_place_of)
        if waiting and not complaint:
            self.reply(lambda _: self._route(waiting[0]), in_place_of)
        return complaint

    def _decoded(self, data: str) -> Button | None:
        """None for forged data, and for a button of an earlier version whose action has changed."""
        verb, args = button_data.decode(data, self.turn.chat.secret) or ("", [])
        try:
            inspect.signature(self.features.routes.actions[verb]).bind(None, *args)
        except (KeyError, TypeError):
            return None
        return Button("", verb, *args)

    def _route(self, given: Input) -> Reply:
        """An input that needs the date waits for the chat's time zone."""
        turn = self.turn
        turn.close_question()
        try:
            with turn.db.atomic():
                if isinstance(given, Button):
                    return self.features.routes.actions[given.verb](turn, *given.args)
                return self._typed(*_command(given))
        except ZoneUnknown:
            _undo(turn)
            return self.features.ask_zone(turn, given)

    def _typed(self, command: str, words: str) -> Reply:
        features, turn, asked = self.features, self.turn, self.turn.question

        def answer(turn: Turn) -> Reply:
            return features.routes.answers[asked.name](turn, words, *asked.args) if asked else None

        if not command:
            return features.text(turn, words, answer)
        if (handler := features.routes.commands.get(command)) is None:
            return features.unknown_command(turn, command, words)
        if not words:
            return handler(turn, words)
        return features.command_words(turn, command, words, lambda turn: handler(turn, words))


def _undo(turn: Turn) -> None:
    turn.parcels.clear()
    turn.reread()


def _command(text: str) -> tuple[str, str]:
    """The name and words of `/name@addressee words`. The name is empty for other text."""
    text = text.strip()
    if not text.startswith("/"):
        return "", text
    head, *words = text.split(maxsplit=1)
    return head[1:].lower().partition("@")[0] or "help", "".join(words)


def _is_double(turn: Turn, tap: str) -> bool:
    """Whether this repeats the last tap, on a button which that tap has already taken away."""
    last, when = _LAST_TAP.get(turn) or ("", 0)
    return bool(last == tap and turn.now.timestamp() - when < DOUBLE_TAP_SECONDS)


def _takes_away(parcels: list[Parcel], data: str | None) -> bool:
    """Whether the reply is a screen without the button that was tapped."""
    if not parcels or parcels[0].kind != "text":
        return False
    return all(held != data for row in parcels[0].body["rows"] for _, held in row)

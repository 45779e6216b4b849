"""The dish that a person last looked at, which is what “this” means in their messages."""

from typing import Any, NamedTuple

from bot.conversation.state import State
from bot.conversation.turn import QUESTION_SECONDS, Turn

_HELD = [State[list[Any]](key, list) for key in ("open_dish", "open_dish_in_group")]


class OpenDish(NamedTuple):
    recipe_id: int
    deck_id: int | None = None
    slot: str | None = None  # the key of the meal that it is planned for


def remember(turn: Turn, dish: OpenDish | None) -> None:
    _HELD[bool(turn.group)].put(turn, dish and [turn.now.timestamp(), *dish])


def recall(turn: Turn) -> OpenDish | None:
    held = _HELD[bool(turn.group)].get(turn)
    is_fresh = held and turn.now.timestamp() - held[0] <= QUESTION_SECONDS
    return OpenDish(*held[1:]) if held and is_fresh else None

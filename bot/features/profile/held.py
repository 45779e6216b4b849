"""What a button stands for, where that is too long for its data."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.conversation.state import State
from bot.conversation.turn import Turn
from core.errors import Refusal
from core.language.requests import Asked
from core.limits import Limits


@dataclass(frozen=True)
class Shelf:
    """A person's latest few values, as JSON, each under a number that a button can carry."""

    state: State[dict[str, Any]]
    most: int
    command: str  # where to go when a button has outlived its value

    def put(self, turn: Turn, value: object) -> int:
        id = int(turn.rng.integers(10**9))  # in a group, another member's tap must find nothing
        kept = (self.state.get(turn) or {}) | {str(id): value}
        self.state.put(turn, dict(list(kept.items())[-self.most :]))
        return id

    def get(self, turn: Turn, id: int) -> Any:
        if str(id) not in (kept := self.state.get(turn) or {}):
            raise Refusal(f"That button is too old, and nothing was changed. Send {self.command}.")
        return kept[str(id)]

    def take(self, turn: Turn, id: int) -> Any:
        """For a button that works once."""
        value, kept = self.get(turn, id), self.state.get(turn) or {}
        self.state.put(turn, {key: each for key, each in kept.items() if key != str(id)})
        return value


class Held(NamedTuple):
    """A typed message, and the limits that it may have stated."""

    limits: Limits = Limits()
    text: str = ""  # to search for afterwards
    asked: Asked = Asked.NOTHING
    who: str = ""  # whose the limits would be, if not the writer's


_HELD = Shelf(State("typed", dict), 30, "/diet")


def hold(turn: Turn, held: Held) -> int:
    return _HELD.put(turn, [as_lists(held.limits), held.text, held.asked.name, held.who])


def recall(turn: Turn, id: int) -> Held:
    names, text, asked, *who = _HELD.get(turn, id)
    return Held(from_lists(names), text, Asked[asked], *who)


def as_lists(limits: Limits) -> list[list[str]]:
    return [sorted(limits.allergens), sorted(limits.diets), sorted(limits.foods)]


def from_lists(names: list[list[str]]) -> Limits:
    return Limits(*map(frozenset, names))

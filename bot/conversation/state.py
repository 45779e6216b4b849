"""What a flow remembers of a person from one turn to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from sqlite_utils import Database

from db.people import states
from db.people.accounts import Person

_Value = TypeVar("_Value")


class Holder(Protocol):
    db: Database
    person: Person


@dataclass(frozen=True)
class State(Generic[_Value]):
    """One value, stored as JSON under a key that never changes."""

    key: str
    read: Callable[[Any], _Value]  # from its JSON

    def get(self, turn: Holder) -> _Value | None:
        held = states.get(turn.db, turn.person.id, self.key)
        return None if held is None else self.read(held)

    def put(self, turn: Holder, value: _Value | None) -> None:
        states.put(turn.db, turn.person.id, self.key, value)

"""The tables from what a person does to the function that answers it.

A handler runs inside the update's transaction and never awaits. It returns the screen to show, or
None when its toast says it all. Raising `Refusal` undoes its writes and shows the reason.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from bot.conversation.turn import Turn
from bot.screens.screen import Screen
from core.errors import Refusal

Handler: TypeAlias = Callable[..., Screen | None]
Step: TypeAlias = Callable[[Turn], Screen | None]
_Function = TypeVar("_Function", bound=Callable[..., Any])


class Outdated(Refusal):
    """A tap on a screen that no longer holds. The screen of the action `verb` takes its place."""

    def __init__(self, reason: str, verb: str) -> None:
        super().__init__(reason)
        self.verb = verb


class Table(dict[str, Any]):
    """Functions by name, filled by using the table as a decorator."""

    def __call__(self, name: str) -> Callable[[_Function], _Function]:
        def register(function: _Function) -> _Function:
            if self.setdefault(name, function) is not function:
                raise ValueError(f"{name} is routed twice")
            return function

        return register


command = Table()
"""`/name words` calls `handler(turn, words)`."""

action = Table()
"""A button calls `handler(turn, *args)`. The arguments are ones that we signed, but may be old."""

typed = Table()
"""After `turn.expect(name, *args)`, the next text calls `handler(turn, text, *args)`.

Text that nobody expects goes to "text", and a shared place to "location" as `(turn, lat, lon)`.
Any text is first offered to "remark", so that “help” or an allergy is never taken for an answer.
"""

job = Table()
"""`turn.later(name, *args)` awaits `function(*args)` outside any transaction, holding up only that
person's other jobs, then runs the `Step` that it returns as a turn of its own, exactly once."""

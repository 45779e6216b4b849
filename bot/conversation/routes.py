"""The tables from what a person does to the function that answers it.

A handler runs inside the update's transaction and never awaits. It returns the screen to show, or
None when its toast says it all. Raising `Refusal` undoes its writes and shows the reason.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar, cast

from bot.conversation.files import SentFile
from bot.conversation.replies import Named
from bot.conversation.turn import Turn
from bot.screens.screen import Button, Screen
from core.errors import Refusal
from db.households.groups import Group

Input: TypeAlias = Button | str  # a tap, or a message
Reply: TypeAlias = Screen | Input | None  # an input is one that had to wait, and is taken up again
Step: TypeAlias = Callable[[Turn], Reply]
_Args = ParamSpec("_Args")
_Handler = TypeVar("_Handler", bound=Callable[..., Reply])


class Outdated(Refusal):
    """A tap on a screen that no longer holds. The screen of `instead` takes its place."""

    def __init__(self, reason: str, instead: Callable[[Turn], Screen]) -> None:
        super().__init__(reason)
        self.instead = instead


@dataclass(frozen=True)
class Routes:
    """One feature's handlers. Their names are stored in chats and databases, and never change.

    Unless they are `shared`, they answer in the person's private chat, however they are called.
    """

    shared: bool = False
    commands: dict[str, Callable[..., Reply]] = field(default_factory=dict)
    actions: dict[str, Callable[..., Reply]] = field(default_factory=dict)
    answers: dict[str, Callable[..., Reply]] = field(default_factory=dict)
    jobs: dict[str, Callable[..., Awaitable[Step]]] = field(default_factory=dict)

    @classmethod
    def joined(cls, *parts: "Routes") -> "Routes":
        whole = cls()
        for part in parts:
            for kind in ("commands", "actions", "answers", "jobs"):
                table = getattr(whole, kind)
                if twice := table.keys() & getattr(part, kind).keys():
                    raise ValueError(f"{twice} is routed twice")
                table |= getattr(part, kind)
        return whole

    def command(self, name: str) -> Callable[[_Handler], _Handler]:
        """`/name words` calls `handler(turn, words)`."""
        return lambda handler: _entered(self.commands, name, self._placed(handler))

    def action(self, verb: str) -> Callable[[_Handler], _Handler]:
        """A button calls `handler(turn, *args)`. We signed the arguments, but they may be old."""
        return lambda handler: _entered(self.actions, verb, self._placed(handler))

    def answer(
        self, name: str
    ) -> Callable[[Callable[Concatenate[Turn, str, _Args], Reply]], Named[_Args]]:
        """After `turn.expect(handler, *args)`, the next text calls `handler(turn, text, *args)`.

        It returns None for text that is no answer.
        """
        return lambda handler: _named(self.answers, name, self._placed(handler))

    def job(self, name: str) -> Callable[[Callable[_Args, Awaitable[Step]]], Named[_Args]]:
        """`turn.later(job, *args)` awaits `job(*args)` outside any transaction, holding up only
        that chat's other jobs, then runs the step that it returns as a turn, exactly once."""
        return lambda job: _named(self.jobs, name, job)

    def _placed(self, handler: _Handler) -> _Handler:
        @wraps(handler)
        def privately(turn: Turn, *args: object, **options: object) -> Reply:
            turn.go_private()
            return handler(turn, *args, **options)

        return handler if self.shared else cast("_Handler", privately)


@dataclass(frozen=True)
class Features:
    """All that a conversation can call."""

    routes: Routes
    text: Callable[[Turn, str, Step], Reply]  # the step takes it as the open question's answer
    command_words: Callable[[Turn, str, str, Step], Reply]  # the step is the command's handler
    edit: Callable[[Turn, str, str], Reply]  # the command, if any, and the words
    place: Callable[[Turn, tuple[float, float] | None], Reply]  # None if it is not where they are
    file: Callable[[Turn, SentFile], Reply]
    file_caption: Callable[[Turn, str], Reply]
    unknown_command: Callable[[Turn, str, str], Reply]  # its name and words
    unreadable: Callable[[Turn], Screen]
    ask_zone: Callable[[Turn, Input], Screen]
    for_anyone: Routes  # all that someone in a group may tap before they have joined
    offer_to_join: Callable[[Group], Screen]
    left_group: Step
    afterwards: Callable[[Turn], None]  # follows whatever a person does


_Entry = TypeVar("_Entry")


def _entered(table: dict[str, Callable[..., Reply]], name: str, handler: _Handler) -> _Handler:
    table[name] = handler
    return handler


def _named(table: dict[str, _Entry], name: str, handler: _Entry) -> Named[_Args]:
    table[name] = handler
    return Named(name)

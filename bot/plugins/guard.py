"""A turn's way to its methods. Built-in ones are called as they are.

A turn cannot wait, since it holds the database. So one that needs a plug-in's answer is undone,
and taken again with the same time and seed once the answer is there. Other chats go on meanwhile.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import Any

from bot.models import Library
from bot.plugins.pool import Pool
from bot.plugins.worker import Failure, request
from core.explore.strategies import Strategy
from core.methods.calls import perform, through
from core.methods.registry import is_plug_in, resolve
from core.methods.vetting import Invalid, vetted
from core.plan.planners import Planner
from core.taste.learners import Learner
from core.taste.predictors import Taste
from core.taste.signals import Signals

DEFAULT = "default"
_MOST_CALLS = 60  # in one turn, should what it asks change at every try


@dataclass
class Errand:
    """What is kept from one try at a turn to the next."""

    start: tuple[datetime, int] | None = None  # its time and seed
    began: float = field(default_factory=time.perf_counter)
    library: Library | None = None  # that the answers are about
    answers: dict[tuple[str, bytes], Any] = field(default_factory=dict)
    failures: dict[tuple[str, str], Failure] = field(default_factory=dict)  # and not asked again


@dataclass(eq=False)
class Waiting(BaseException):
    """Undoes a turn. It is no Exception, so that nothing takes it for the turn's failure."""

    errand: Errand
    library: Library
    kind: str
    name: str
    asked: bytes

    async def answered(self, pool: Pool) -> None:
        answer = await pool.ask(self.library, self.kind, self.name, self.asked)
        if isinstance(answer, Failure):
            self.errand.failures[self.kind, self.name] = answer
        else:
            self.errand.answers[self.name, self.asked] = answer


@dataclass
class Guard:
    library: Library
    errand: Errand
    log: Callable[..., None]
    _fallen: set[tuple[str, str]] = field(default_factory=set)

    def within(self, task: str | None) -> "Guard":
        """For a study's task, or with None for everyday use."""
        return replace(self, log=partial(self.log, task=True)) if task else self

    def learner(self, name: str) -> Learner:
        learner: Learner = self._method("learner", name)
        return learner

    def strategy(self, name: str) -> Strategy:
        strategy: Strategy = self._method("strategy", name)
        return strategy

    def planner(self, name: str) -> Planner:
        planner: Planner = self._method("planner", name)
        return planner

    def taste(self, name: str, signals: Signals) -> Taste:
        """A fallback's taste is never kept under the plug-in's name."""
        taste = self.library.taste(name, signals, self._method("predictor", name))
        if self.served("predictor", name) != name:
            self.library.forget(name, signals)
        return taste

    def served(self, kind: str, name: str) -> str:
        """The name of what has last answered for this method in this turn."""
        return DEFAULT if (kind, name) in self._fallen else name

    def _method(self, kind: str, name: str) -> Any:
        if is_plug_in(name):
            return through(kind, partial(self._call, kind, name))
        return resolve(kind, name)

    def _call(self, kind: str, name: str, call: str, args: Sequence[Any]) -> Any:
        errand, asked = self.errand, request(self.library, call, args)
        if errand.library is not self.library:
            errand.library, errand.answers = self.library, {}
        if (name, asked) in errand.answers:
            try:  # again, since the plug-in could have changed its own copy of the candidates
                return vetted(call, errand.answers[name, asked], args)
            except Invalid:
                failure = Failure("invalid")
        elif (kind, name) in errand.failures or len(errand.answers) >= _MOST_CALLS:
            failure = errand.failures.get((kind, name), Failure("slow"))
        else:
            raise Waiting(errand, self.library, kind, name, asked)
        if (kind, name) not in self._fallen:
            self._fallen.add((kind, name))
            self.log("fallback", method=kind, name=name, call=call, cause=failure.cause)
        return perform(resolve(kind, DEFAULT), call, args)

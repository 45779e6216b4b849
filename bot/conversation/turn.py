"""One person's one action: all that a handler may read, and what it may record."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

import numpy as np
from sqlite_utils import Database

from bot.conversation.replies import Replies
from bot.models import Library
from core.arrays import Mask
from core.catalogue import PUBLIC, Catalogue
from core.errors import Refusal
from core.limits import Limits
from core.recipe import Recipe
from core.study.arm import Arm
from core.taste.predictors import Taste
from core.taste.signals import Signals
from db.people import accounts, states, task_opinions
from db.people import opinions as ratings
from db.people.opinions import Opinion
from db.recipes import store
from db.research import events, studies
from db.research.studies import Enrolment

_LEARNT = ("task_opinions", "opinions", "verdicts", "signals", "taste")


@dataclass
class Turn(Replies):
    db: Database
    library: Library
    now: datetime
    seed: int  # behind every random choice of this turn, and logged with it
    task: Enrolment | None = None  # set while the action belongs to a study's task
    _started: float = field(default_factory=time.perf_counter)

    @property
    def catalogue(self) -> Catalogue:
        return self.library.catalogue

    @property
    def today(self) -> date:
        """The date where the person is; in UTC until they say where that is."""
        return self.now.astimezone(ZoneInfo(self.person.zone or "UTC")).date()

    @property
    def compute_ms(self) -> float:
        return round(1000 * (time.perf_counter() - self._started), 1)

    @cached_property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)

    # The study that the person is in

    @cached_property
    def enrolment(self) -> Enrolment | None:
        return studies.active(self.db, self.person.id)

    @property
    def arm(self) -> Arm:
        return self.task.arm if self.task else Arm()

    def enter_task(self, place: str) -> Enrolment:
        """From here on use the task's arm and its own opinions, and only public recipes."""
        if self.enrolment is None or self.enrolment.place != place:
            raise Refusal("That part of the study is over. Send /discover to carry on.")
        self.task = self.enrolment
        self._drop("allowed", *_LEARNT)
        return self.task

    def reread_study(self) -> None:
        """Call after changing the enrolment. It leaves the task."""
        self.task = None
        self._drop("enrolment", "allowed", *_LEARNT)

    # What the person may eat

    @cached_property
    def limits(self) -> Limits:
        return accounts.limits(self.db, self.person.id)

    def set_limits(self, limits: Limits) -> None:
        accounts.set_limits(self.db, self.person.id, limits)
        self._drop("limits", "allowed")

    @cached_property
    def allowed(self) -> Mask:
        """The catalogue's rows that this person may be offered."""
        return self.catalogue.allowed(self.limits, PUBLIC if self.task else self.person.id)

    @property
    def welcome(self) -> Mask:
        """The allowed rows that they have not turned down: the ones to suggest unasked."""
        mask = self.allowed.copy()
        mask[self.catalogue.rows(list(self.turned_down))] = False
        return mask

    def recipe(self, id: int) -> Recipe | None:
        """A public recipe or one of their own, whether or not it suits them."""
        return store.get(self.db, id, self.person.id)

    def existing(self, id: int) -> Recipe:
        if recipe := self.recipe(id):
            return recipe
        raise Refusal("That recipe has been deleted.")

    def offerable(self, id: int) -> Recipe:
        """The recipe of a button that may have outlived it, or the person's diet."""
        if recipe := self.suitable([id]).get(id):
            return recipe
        raise Refusal("That dish is gone, or no longer suits your diet. Send /discover for others.")

    def suitable(self, ids: Sequence[int]) -> dict[int, Recipe]:
        """Those of these recipes that the person may eat, in order: the gate before showing any.

        It judges the stored recipe, which can be newer than the catalogue or not yet in it.
        """
        found = {id: recipe for id in ids if (recipe := self.recipe(id))}
        if not self.limits:
            return found
        fits = Catalogue.of(found.values()).allowed(self.limits)
        return {id: recipe for (id, recipe), fit in zip(found.items(), fits, strict=True) if fit}

    # What the person likes

    @cached_property
    def task_opinions(self) -> list[Opinion]:
        return task_opinions.opinions(self.db, self.person.id, self.task.place) if self.task else []

    @cached_property
    def opinions(self) -> list[Opinion]:
        if self.task:
            return [each for each in self.task_opinions if each.kind != task_opinions.TEST]
        return ratings.opinions(self.db, self.person.id)

    @cached_property
    def verdicts(self) -> dict[int, Opinion]:
        """The opinion that counts for each recipe: the latest, but a rating beats a plan add."""
        counting: dict[int, Opinion] = {}
        for opinion in self.opinions:
            held = counting.get(opinion.recipe_id)
            if opinion.kind != "skip" and not (opinion.kind == "plan_add" and held and held.value):
                counting[opinion.recipe_id] = opinion
        return counting

    @property
    def turned_down(self) -> set[int]:
        return {id for id, v in self.verdicts.items() if v.kind == "dislike" or v.value == 1}

    def opine(self, recipe_id: int, kind: str, value: int | None = None) -> None:
        self.existing(recipe_id)
        opinion = Opinion(recipe_id, kind, value)
        if self.task:
            task_opinions.record(self.db, self.person.id, self.task.place, opinion, self.now)
        else:
            ratings.record(self.db, self.person.id, opinion, self.now)
        self._drop(*_LEARNT)

    def retract(self, recipe_id: int, kind: str) -> None:
        if self.task:
            task_opinions.forget(self.db, self.person.id, self.task.place, recipe_id, kind)
        else:
            ratings.forget(self.db, self.person.id, recipe_id, kind)
        self._drop(*_LEARNT)

    @cached_property
    def signals(self) -> Signals:
        rows, found = self.catalogue.locate(list(self.verdicts))
        known = [v for v, there in zip(self.verdicts.values(), found, strict=True) if there]
        values = np.array([opinion.value or 0 for opinion in known], float)
        return Signals(rows, values, tuple(opinion.kind for opinion in known))

    @cached_property
    def taste(self) -> Taste:
        return self.library.taste(self.arm.predictor, self.signals)

    def _drop(self, *cached: str) -> None:
        for name in cached:
            vars(self).pop(name, None)

    # What is remembered

    def state(self, flow: str) -> Any:
        return states.get(self.db, self.person.id, flow)

    def keep(self, flow: str, value: object) -> None:
        states.put(self.db, self.person.id, flow, value)

    def expect(self, name: str, *args: int | str) -> None:
        """Send the person's next message, if it is plain text, to this `typed` handler."""
        self.keep("expected", [self.now.timestamp(), name, *args])

    def log(self, kind: str, recipe_id: int | None = None, **data: object) -> None:
        """Append to the research log. Typed text never goes in it."""
        if self.enrolment:
            data |= self.enrolment.tags | ({"task": True} if self.task else {})
        events.append(self.db, self.now, self.person.id, kind, recipe_id, data)

"""What one person likes: their opinions, and the taste that is learnt from them."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import numpy as np
from sqlite_utils import Database

from bot.models import Library
from bot.plugins.guard import Guard
from core.arrays import Mask
from core.study.arm import Arm
from core.taste.predictors import Taste
from core.taste.signals import Signals
from db.people import opinions
from db.people.opinions import NO_VERDICTS, TEST, UNKNOWN, Opinion


@dataclass
class Profile:
    db: Database
    library: Library
    person: int
    now: datetime
    guard: Guard
    task: str | None = None  # the study task that it is kept for, if it is not the everyday one
    predictor: str = Arm().predictor

    @cached_property
    def answers(self) -> list[Opinion]:
        """Every opinion, oldest first, with the test ratings that nothing is learnt from."""
        return opinions.of(self.db, self.person, self.task)

    @cached_property
    def opinions(self) -> list[Opinion]:
        return [each for each in self.answers if each.kind != TEST]

    @cached_property
    def verdicts(self) -> dict[int, Opinion]:
        """The opinion that counts for each recipe: the latest, but a rating beats a plan add."""
        counting: dict[int, Opinion] = {}
        for opinion in self.opinions:
            held = counting.get(opinion.recipe_id)
            outranked = opinion.kind == "plan_add" and held and held.value
            if opinion.kind not in NO_VERDICTS and not outranked:
                counting[opinion.recipe_id] = opinion
        return counting

    @cached_property
    def signals(self) -> Signals:
        rows, found = self.library.catalogue.locate(list(self.verdicts))
        known = [v for v, there in zip(self.verdicts.values(), found, strict=True) if there]
        values = np.array([opinion.value or 0 for opinion in known], float)
        strange = [each.recipe_id for each in self.opinions if each.kind == UNKNOWN]
        kinds = tuple(opinion.kind for opinion in known)
        return Signals(rows, values, kinds, self.library.catalogue.rows(strange))

    @cached_property
    def taste(self) -> Taste:
        return self.guard.within(self.task).taste(self.predictor, self.signals)

    def welcome(self, allowed: Mask) -> Mask:
        """Those of these rows that they have not turned down: the ones to suggest unasked."""
        unwanted = [id for id, v in self.verdicts.items() if v.kind == "dislike" or v.value == 1]
        mask = allowed.copy()
        mask[self.library.catalogue.rows(unwanted)] = False
        return mask

    def opine(self, recipe_id: int, kind: str, value: int | None = None) -> None:
        opinions.record(self.db, self.person, Opinion(recipe_id, kind, value), self.now, self.task)
        self._relearn()

    def retract(self, recipe_id: int, kind: str) -> None:
        opinions.forget(self.db, self.person, recipe_id, kind, self.task)
        self._relearn()

    def _relearn(self) -> None:
        for name in ("answers", "opinions", "verdicts", "signals", "taste"):
            vars(self).pop(name, None)

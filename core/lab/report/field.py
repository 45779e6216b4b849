"""A field study's outcomes, from what its members did: a row for each household and arm."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from itertools import combinations
from json import loads
from math import ceil, nan
from typing import Any

import numpy as np
import pandas as pd

from core.catalogue import Catalogue
from core.explore.space import Space
from core.lab.report.evidence import Evidence
from core.study.design import Study
from core.study.schedule import Schedule

_CHOSEN = ("card", "swap_card", "swap_choice", "undo", "repeat")  # by the person, not the bot


def weeks(study: Study) -> list[str]:
    """The columns that say whether a household came back in each week of an arm."""
    return [f"week {n}" for n in range(1, ceil(study.days / 7) + 1)]


@dataclass
class _Meal:
    recipe: int | None  # None if it is private
    accepted: bool = True
    cooked: bool = False


@dataclass
class _Plan:
    """A household's plan, as far as the events of its consenting members show it."""

    first: date
    last: date
    slots: dict[tuple[str, str], _Meal | None] = field(default_factory=dict)  # None: no cooking
    suggested: set[int] = field(default_factory=set)

    def follow(self, kind: str, recipe: int | None, data: dict[str, Any]) -> None:
        slot = data["day"], data["meal"]
        if kind == "plan_add":
            self.slots[slot] = _Meal(recipe, accepted=not data["draft"])
            if recipe and data["how"] not in _CHOSEN and self._is_within(slot[0]):
                self.suggested.add(recipe)
        elif kind == "plan_move":
            to = data["to_day"], data["to_meal"]
            held = {
                new: self.slots.pop(old)
                for old, new in ((slot, to), (to, slot))
                if old in self.slots
            }
            self.slots |= held
        elif kind != "plan_flag":
            self.slots[slot] = None
        elif data.keys() & {"draft", "cooked"}:
            meal = self.slots.setdefault(slot, _Meal(recipe))
            if data.get("cooked") and not (meal and meal.recipe == recipe):
                meal = self.slots[slot] = _Meal(recipe)  # someone outside the study planned it
            if meal:
                meal.accepted = not data.get("draft", False)
                meal.cooked = data.get("cooked", meal.cooked)

    def accepted(self) -> list[tuple[date, _Meal]]:
        return [
            (date.fromisoformat(day), meal)
            for (day, _), meal in self.slots.items()
            if meal and meal.accepted and self._is_within(day)
        ]

    def _is_within(self, day: str) -> bool:
        return self.first <= date.fromisoformat(day) < self.last


@dataclass
class Households:
    study: Study
    evidence: Evidence
    consents: pd.DataFrame  # of this study, with their `unit`

    def rows(self) -> pd.DataFrame:
        """With `complete` once the arm's days are over, whether or not the household stayed."""
        columns = ["participant", "study", "unit", "arm", "part", "complete", "days"]
        rows = pd.DataFrame(self._rows())
        return rows if len(rows) else pd.DataFrame(columns=columns)

    def _rows(self) -> Iterator[dict[str, object]]:
        evidence, name = self.evidence, self.study.name
        acts, visits = self._by_arm(evidence.field_acts), self._by_arm(evidence.field_visits)
        for unit, members in self.consents.sort_values("counted_from").groupby("unit", sort=False):
            first, until = members.iloc[0], datetime.fromisoformat(evidence.watched_until[name])
            start = datetime.fromisoformat(first.started_at)
            schedule = Schedule(self.study, tuple(loads(first.arms)), start)
            for part, arm in enumerate(schedule.order, 1):
                begins, ends = schedule.span(part)
                complete = ends <= until or any(members.status == "finished")
                if not complete and until < begins:
                    continue
                days = {(act.at - begins).days for act in visits.get((unit, arm), [])}
                yield {
                    "participant": first.participant,
                    "study": name,
                    "unit": unit,
                    "arm": arm,
                    "part": part,
                    "complete": int(complete),
                    "days": self.study.days if complete else (until - begins).days + 1,
                    **self._returns(days),
                    **self._meals(acts.get((unit, arm), []), _Plan(begins.date(), ends.date())),
                }

    def _by_arm(self, events: pd.DataFrame) -> dict[tuple[object, str], list[Any]]:
        """Each household's, in order, less what anyone did before they moved into it."""
        own = events.merge(self.consents[["participant", "study", "unit", "counted_from"]])
        own = own[own["at"] >= own.counted_from].sort_values("id")
        found: dict[tuple[object, str], list[Any]] = {}
        for event in own.assign(at=pd.to_datetime(own["at"], utc=True)).itertuples():
            found.setdefault((event.unit, str(event.arm)), []).append(event)
        return found

    def _returns(self, days: set[int]) -> dict[str, float]:
        """`days` count from 0. Use on the first day is no return."""
        back = {day // 7 for day in days if day}
        returns = {week: float(n in back) for n, week in enumerate(weeks(self.study))}
        return {**returns, "return_rate": len(back) / len(returns), "days_active": len(days)}

    def _meals(self, acts: list[Any], plan: _Plan) -> dict[str, float]:
        ratings = {}
        for act in acts:
            recipe, data = None if pd.isna(act.recipe_id) else int(act.recipe_id), loads(act.data)
            if act.kind == "rating":
                ratings[act.participant, recipe or act.id] = data["value"]
            else:
                plan.follow(act.kind, recipe, data)
        cooked = [meal.recipe for meal in plan.slots.values() if meal and meal.cooked]
        rows, accepted = self.evidence.catalogue.rows(list(filter(None, cooked))), plan.accepted()
        kept = plan.suggested & {meal.recipe for _, meal in accepted}
        return {
            "dishes_cooked": len(cooked),
            "cooked_rating": float(np.mean(list(ratings.values()))) if ratings else nan,
            "cooked_variety": _variety(self.evidence.catalogue, rows.tolist()),
            "cooked_diversity": self._space.diversity(rows) if len(rows) > 1 else nan,
            "plans_accepted": len({(day - plan.first).days // 7 for day, _ in accepted}),
            "meals_planned": len(accepted),
            "kept_rate": len(kept) / len(plan.suggested) if plan.suggested else nan,
        }

    @cached_property
    def _space(self) -> Space:
        return Space(self.evidence.catalogue)


def _variety(catalogue: Catalogue, rows: list[int]) -> float:
    """How often two of these dishes differ in cuisine, main ingredient or form, where known."""
    differences = [
        one != other
        for labels in (catalogue.cuisine, catalogue.category, catalogue.form)
        for one, other in combinations(labels.codes[rows].tolist(), 2)
        if min(one, other) >= 0
    ]
    return float(np.mean(differences)) if differences else nan

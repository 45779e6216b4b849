"""A household's plan during a turn. Every change to a plan goes through here, and is logged."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import TypedDict, Unpack

from bot.conversation.turn import Turn
from core.limits import Limits
from core.plan.batches import to_cook
from core.plan.diners import servings
from core.plan.planners import Exploring
from core.plan.week import DAY, WEEK, Meal, Slot, leftovers_of, slots, source, stranded
from core.recipe import Recipe
from core.scaling.lines import batch
from db.households import meals, votes

REMEMBERED = 4 * WEEK  # how far back a dish counts as recent


class _Flags(TypedDict, total=False):
    pinned: bool
    cooked: bool
    draft: bool
    servings: int | None


class Planner:
    """This week and next can be changed, from today on. Earlier meals are history."""

    def __init__(self, turn: Turn, today: date | None = None) -> None:
        self.turn, self.today = turn, today or turn.today
        self.household = turn.home.settings
        self.week = self.week_of(self.today)
        held = meals.between(turn.db, turn.home.id, self.week - REMEMBERED, self.week + 4 * WEEK)
        self.plan = {meal.slot: meal for meal in held}
        # A change of shopping day or of time zone can leave meals in the week after next.
        latest = max([self.week + WEEK, *(meal.day for meal in held[-1:])])
        self.last = self.week_of(latest) + WEEK - DAY

    def week_of(self, day: date) -> date:
        """A week runs from one shop to the next, and is named by its first day."""
        return self.household.shop_before(day)

    @classmethod
    def undated(cls, turn: Turn) -> "Planner":
        """For a screen that names no day, and so need not ask for the person's time zone."""
        return cls(turn, None if turn.zone else turn.now.date())

    def dishes(self) -> list[int]:
        """The recipes in this week's plan and the next's."""
        return [meal.dish for meal in self.plan.values() if meal.dish and meal.day >= self.week]

    def slots(self, week: date | None = None) -> list[Slot]:
        """The coming slots of that week, or of both: the usual ones, and any that hold a meal."""
        week = week and self.week_of(week)
        first = max(self.today, week or self.today)
        last = week + WEEK - DAY if week else self.last
        held = (slot for slot in self.plan if first <= slot.day <= last)
        return sorted({*slots(self.household, first, last), *held})

    def meals(self, week: date | None = None) -> list[Meal]:
        return [self.plan[slot] for slot in self.slots(week) if slot in self.plan]

    def meal_of(self, recipe_id: int) -> Meal | None:
        """The first coming meal at which it is cooked."""
        return next((meal for meal in self.meals() if meal.dish == recipe_id), None)

    def whole_week(self, week: date) -> list[Meal]:
        """Its accepted meals, with those of days gone by."""
        held = (m for m in self.plan.values() if week <= m.day < week + WEEK and not m.draft)
        return sorted(held, key=lambda meal: meal.slot)

    def open(self, week: date | None = None) -> list[Slot]:
        return [slot for slot in self.slots(week) if slot not in self.plan]

    def has_draft(self, week: date) -> bool:
        return any(meal.draft for meal in self.meals(week))

    def loose(self, week: date) -> list[Meal]:
        """The dishes that a reshuffle may change."""
        return [meal for meal in self.meals(week) if meal.dish and not (meal.pinned or meal.cooked)]

    def recipes(self, planned: Iterable[Meal]) -> dict[Slot, Recipe]:
        """The recipes of these meals, less any that does not suit all who eat it."""
        home, by_limits = self.turn.home, defaultdict[Limits, list[Meal]](list)
        for meal in planned:
            by_limits[home.party(meal.slot).limits].append(meal)
        found: dict[Slot, Recipe] = {}
        for alike in by_limits.values():
            fit = home.diners(alike[0].slot).suitable([m.recipe_id for m in alike if m.recipe_id])
            found |= {meal.slot: fit[meal.recipe_id] for meal in alike if meal.recipe_id in fit}
        return found

    def recipe(self, meal: Meal | None) -> Recipe | None:
        """What is cooked at a meal, if anything is and it still suits."""
        return self.recipes([meal]).get(meal.slot) if meal and meal.dish else None

    def served_at(self, slot: Slot) -> list[Slot]:
        """This slot, and those that live on its leftovers."""
        meal = self.plan.get(slot)
        return [slot, *(later.slot for later in (leftovers_of(self.plan, meal) if meal else ()))]

    def servings(self, slot: Slot) -> int:
        """Those asked for, or else what everyone who eats of the dish needs."""
        meal = self.plan.get(slot)
        return (meal and meal.servings) or self.needed(slot)

    def needed(self, slot: Slot) -> int:
        return servings([self.turn.home.party(each) for each in self.served_at(slot)])

    def made(self, meal: Meal, recipe: Recipe) -> float:
        """The servings to cook: a recipe is not scaled down to a silly fraction unasked."""
        least = int(to_cook(self.needed(meal.slot), recipe.servings))
        return batch(recipe, meal.servings or least)

    @cached_property
    def method(self) -> Exploring:
        """The arm's planner. Every dish that the bot picks comes from it."""
        return Exploring(self.turn.guard.planner(self.turn.arm.planner), self.turn.arm.explore)

    @cached_property
    def votes(self) -> dict[int, dict[int, bool]]:
        """Members' recent thumbs, by recipe."""
        return votes.since(self.turn.db, self.turn.home.id, self.today - REMEMBERED)

    @property
    def voted_down(self) -> list[int]:
        return [id for id, cast in self.votes.items() if not all(cast.values())]

    def outvoted(self, week: date) -> list[Slot]:
        down = self.voted_down
        return [meal.slot for meal in self.meals(week) if meal.dish in down and not meal.cooked]

    def unsuitable(self, week: date | None = None) -> list[Meal]:
        """The coming meals that a limit now rules out, less leftovers that follow one of them."""
        coming = [meal for meal in self.meals(week) if meal.recipe_id and not meal.cooked]
        suitable = self.recipes(coming)
        unfit = [meal for meal in coming if meal.slot not in suitable]
        return [meal for meal in unfit if meal.dish or source(self.plan, meal) not in unfit]

    def unsuitable_titles(self) -> list[str]:
        ids = [meal.recipe_id for meal in self.unsuitable() if meal.recipe_id]
        return [self.turn.diners.existing(id).title for id in ids]

    def put(self, meal: Meal, how: str, **data: object) -> None:
        """Set a slot. Leftovers of a dish that was there follow the new dish, or else go."""
        old = self.plan.get(meal.slot)
        following = leftovers_of(self.plan, old) if old and meal.dish else []
        if old:
            self._drop(old, how)
        self._store(meal)
        if meal.dish:
            self._log("plan_add", meal, how=how, draft=meal.draft, pinned=meal.pinned, **data)
        else:
            self._log("plan_mark", meal, how=how, mark=meal.kind)
        for leftovers in following:
            self._store(leftovers := replace(leftovers, recipe_id=meal.dish, draft=meal.draft))
            self._log("plan_mark", leftovers, how="follow", mark=leftovers.kind)
        self._drop_stranded()

    def choose(self, slot: Slot, recipe_id: int, how: str, deck_id: int | None) -> None:
        """Plan a dish that the person picked: it is pinned, and says something of their taste."""
        self.put(Meal(slot.day, slot.meal, recipe_id, pinned=True), how, round=deck_id)
        self.turn.profile.opine(recipe_id, "plan_add")

    def remove(self, *slots: Slot) -> None:
        for slot in slots:
            if meal := self.plan.get(slot):
                self._drop(meal, "remove")
        self._drop_stranded()

    def move(self, *moves: tuple[Slot, Slot]) -> None:
        """Exchange each pair of slots in turn. The one moved to may be open."""
        for slot, to in moves:
            meal, other = self.plan[slot], self.plan.get(to)
            self._erase(slot)
            self._store(replace(meal, day=to.day, meal=to.meal))
            if other:
                self._store(replace(other, day=slot.day, meal=slot.meal))
            self._log("plan_move", meal, to_day=to.day, to_meal=to.meal)
        self._drop_stranded()

    def flag(self, meal: Meal, **flags: Unpack[_Flags]) -> None:
        changed = replace(meal, **flags)
        if changed != meal:
            self._store(changed)
            self._log("plan_flag", meal, **flags)
        if flags.get("draft") is False:
            for leftovers in leftovers_of(self.plan, changed):
                self.flag(leftovers, draft=False)

    def chosen(self, slot: Slot) -> dict[str, object]:
        """What the log says of a dish that the bot picked."""
        score, probability = self.method.scores.get(slot), self.method.probabilities.get(slot)
        return {"seed": self.turn.seed, "score": score, "probability": probability}

    def _drop_stranded(self) -> None:
        for meal in stranded(self.plan):
            if meal.day >= self.today:
                self._drop(meal, "stranded")
                self.turn.toast = "Leftovers that depended on it are off the plan too."

    def _drop(self, meal: Meal, how: str) -> None:
        """A chosen dish that is taken off the plan is no longer evidence of taste."""
        self._erase(meal.slot)
        self._log("plan_remove", meal, how=how)
        if (
            meal.pinned
            and meal.dish
            and all(other.dish != meal.dish for other in self.plan.values())
        ):
            self.turn.profile.retract(meal.dish, "plan_add")

    def _store(self, meal: Meal) -> None:
        self.plan[meal.slot] = meal
        meals.put(self.turn.db, self.turn.home.id, meal)

    def _erase(self, slot: Slot) -> None:
        del self.plan[slot]
        meals.remove(self.turn.db, self.turn.home.id, slot)

    def _log(self, kind: str, held: Meal, /, **data: object) -> None:
        self.turn.log(kind, held.recipe_id, day=held.day, meal=held.meal, **data)

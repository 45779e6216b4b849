"""What a household has bought, and what of it should still be at home."""

import math
from collections.abc import Iterator
from datetime import date
from functools import cached_property

import numpy as np

from bot.features.plan.editing import Planner
from core.food.table import food_table
from core.plan.batches import to_cook
from core.plan.goods import needs_of
from core.plan.week import DAY, WEEK, Meal
from core.shopping.cupboard import Bought, Left, Used, freezes, is_flesh, lasts, left_after
from core.shopping.items import Dish, gather, total
from db.households import meals, shopping

_TO_USE_IT = 3 * DAY  # that a food must still have, to be planned for


class Kitchen:
    def __init__(self, planner: Planner) -> None:
        self.planner, self.turn = planner, planner.turn

    @cached_property
    def bought(self) -> list[Bought]:
        return shopping.bought(self.turn.db, self.turn.home.id)

    def ticks(self, week: date) -> dict[str, Bought]:
        return {each.food: each for each in self.bought if week <= each.week < week + WEEK}

    def is_shopped(self, week: date) -> bool:
        """By its ticks or, for those who never tick, by a dish whose day has passed."""
        past = (m for m in self.planner.plan.values() if week <= m.day < self.planner.today)
        return bool(self.ticks(week)) or any(meal.dish and not meal.draft for meal in past)

    def left_before(self, week: date) -> dict[str, Left]:
        """What the earlier weeks leave for this one."""
        return self._left([each for each in self.bought if each.week < week], week)

    def left_on(self, day: date) -> dict[str, Left]:
        """What is at home that morning, with what has been ticked for its week."""
        week = self.planner.week_of(day)
        return self._left([each for each in self.bought if each.week < week + WEEK], day)

    def at_home(self, day: date) -> dict[str, float]:
        """The grams that a plan can count on from that day."""
        table, ticks = food_table(), self.ticks(self.planner.week_of(day))
        said = shopping.cupboard(self.turn.db, self.turn.home.id)
        held = {food: math.inf if stocked else 0.0 for food, stocked in said.items()}
        for food, left in self.left_on(day).items():
            is_good = left.until >= day + _TO_USE_IT or food in ticks
            if is_good and not said.get(food, table[food].staple):
                held[food] = left.grams
        return held

    def spoiling(self, meal: Meal, day: date) -> list[str]:
        """The foods bought for a dish that keep until its day, but not until this later one."""
        return [
            tick.food
            for tick, _ in self._bought_for(meal)
            if not lasts(tick.food, tick.day, day)
            and not (freezes(tick.food) and not lasts(tick.food, tick.day, meal.day))
        ]

    def can_freeze(self, meal: Meal, food: str) -> bool:
        tick = self.ticks(self.planner.week_of(meal.day))[food]
        return freezes(food) and lasts(food, tick.day, self.planner.today)

    def follow(self, meal: Meal, day: date) -> None:
        """Meat, fish and bread go with a dish to another week's list, if they can be kept."""
        db, home, week = self.turn.db, self.turn.home.id, self.planner.week_of(day)
        if week == self.planner.week_of(meal.day):
            return
        lost = [food for food in self.spoiling(meal, day) if not self.can_freeze(meal, food)]
        for tick, grams in list(self._bought_for(meal)):
            if (freezes(tick.food) or is_flesh(tick.food)) and tick.food not in lost:
                grams, there = min(grams, tick.grams), self.ticks(week).get(tick.food)
                shopping.untick(db, home, tick.week, tick.food)
                if tick.grams > grams:
                    shopping.tick(db, home, tick._replace(grams=tick.grams - grams))
                shopping.tick(
                    db, home, tick._replace(week=week, grams=grams + (there.grams if there else 0))
                )
        del self.bought

    def uncooked(self) -> Iterator[Meal]:
        """The last seven days' dishes that were bought for, and are not marked as cooked."""
        planner = self.planner
        past = [m for m in planner.plan.values() if planner.today - WEEK <= m.day < planner.today]
        coming = {meal.dish for meal in planner.meals()}
        unticked = (m for m in past if not (m.cooked or m.draft or m.dish in coming))
        return (meal for meal in unticked if any(self._bought_for(meal)))

    def _bought_for(self, meal: Meal) -> Iterator[tuple[Bought, float]]:
        """Each tick that a dish draws on, and the grams that it needs."""
        ticks = self.ticks(self.planner.week_of(meal.day))
        needs = self._needs(meal) if ticks else {}
        return ((ticks[food], grams) for food, grams in needs.items() if food in ticks)

    def _needs(self, meal: Meal) -> dict[str, float]:
        if not (meal.dish and (recipe := self.turn.diners.recipe(meal.dish))):
            return {}
        dish = Dish(meal.day, recipe, self.planner.made(meal, recipe))
        return {key: total(uses) for key, uses in gather([dish]).items() if uses[0].need.food}

    def _left(self, bought: list[Bought], day: date) -> dict[str, Left]:
        return left_after(bought, self._used(bought, day)) if bought else {}

    def _used(self, bought: list[Bought], before: date) -> Iterator[Used]:
        """Meals that the planner no longer holds are taken to have fed the whole household."""
        turn, planner, table = self.turn, self.planner, food_table()
        first, usual = min(each.week for each in bought), turn.home.party().portions
        held = meals.between(turn.db, turn.home.id, first, before - DAY)
        eaten = [
            m for m in held if not m.draft and (m.dish if m.slot in planner.plan else m.recipe_id)
        ]
        rows, found = turn.catalogue.locate([meal.recipe_id or 0 for meal in eaten])
        for meal, there in zip(eaten, found, strict=True):
            if not there:  # a recipe that is newer than the catalogue
                yield from (Used(meal.day, *need) for need in self._needs(meal).items())
        eaten = [meal for meal, there in zip(eaten, found, strict=True) if there]
        needs, serves = needs_of(turn.catalogue, rows), turn.catalogue.measure("servings")[rows]
        asked = [planner.servings(m.slot) if m.slot in planner.plan else usual for m in eaten]
        counts = np.diff(needs.indptr)
        grams = needs.data * np.repeat(to_cook(np.array(asked, float), serves), counts)
        whose = np.repeat(np.arange(len(eaten)), counts)
        ticked = np.isin(needs.indices, [table.index.get(each.food, -1) for each in bought])
        for at, good, amount in zip(
            whose[ticked], needs.indices[ticked], grams[ticked].tolist(), strict=True
        ):
            yield Used(eaten[at].day, table.foods[good].name, amount)

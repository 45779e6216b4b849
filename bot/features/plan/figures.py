"""What a week's meals add up to: their nutrition, variety and cost."""

from statistics import fmean

from bot.features.plan.editing import Planner
from bot.screens.recipe_text import grams
from bot.screens.screen import counted, dotted
from core.plan.filling import week_band
from core.plan.week import Slot
from core.recipe import Recipe

_GRAMS = ("protein", "carbohydrate", "fat", "fibre")
_BANDS = ("💰 cheap", "💰💰 middling", "💰💰💰 dear")


class Figures:
    """A dish that lacks a figure is left out of that mean, and never counted as zero."""

    def __init__(self, planner: Planner, recipes: dict[Slot, Recipe]) -> None:
        self.planner, self.recipes = planner, recipes
        self.dishes = [recipe for slot, recipe in recipes.items() if planner.plan[slot].dish]

    def in_brief(self) -> str:
        energy = self._energy()
        return dotted(energy and f"{energy} a serving", self._cuisines(), self._cost())

    def in_full(self) -> list[str | None]:
        energy, cost, count = self._energy(), self._cost(), len(self._known("calories"))
        basis = "" if count == len(self.recipes) else f" ({count} of {len(self.recipes)} meals)"
        means = {name: fmean(known) for name in _GRAMS if (known := self._known(name))}
        mains = counted(len({dish.category for dish in self.dishes}), "main ingredient")
        return [
            energy and f"Average serving{basis}: {dotted(energy, *grams(means))}",
            f"Variety: {dotted(self._cuisines(), mains)}" if len(self.dishes) > 1 else None,
            cost and f"Cost: {cost}",
        ]

    def _known(self, nutrient: str) -> list[float]:
        values = (recipe.nutrition.get(nutrient) for recipe in self.recipes.values())
        return [value for value in values if value is not None]

    def _energy(self) -> str | None:
        if not (known := self._known("calories")):
            return None
        rough = any("nutrition" in recipe.estimated for recipe in self.recipes.values())
        household = self.planner.household
        aims = [aim for slot in self.recipes if (aim := household.calorie_aim(slot.meal))]
        aimed = f" (aim {round(fmean(aims), -1):.0f})" if aims else ""
        return f"{'~' * rough}{round(fmean(known), -1):.0f} kcal{aimed}"

    def _cuisines(self) -> str | None:
        cuisines = {dish.cuisine for dish in self.dishes if dish.cuisine}
        return counted(len(cuisines), "cuisine") if cuisines and len(self.dishes) > 1 else None

    def _cost(self) -> str | None:
        catalogue, plan = self.planner.turn.catalogue, self.planner.plan
        rows = catalogue.rows([plan[slot].recipe_id or 0 for slot in self.recipes])
        return _BANDS[band - 1] if (band := week_band(catalogue, rows)) else None

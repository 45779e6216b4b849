"""Critiques in words: what was asked for, and what a result changes."""

from collections.abc import Callable, Sequence

from bot.screens import recipe_text
from bot.screens.screen import dotted
from core.explore.critique import Critique
from core.recipe import FLAVOURS, NUTRIENTS, Recipe

_ADJECTIVES = (*FLAVOURS, "minutes", "price", "effort", "vegetarian", "child_friendly")
_UNITS = {"calories": "kcal", "sodium": "mg sodium", "cholesterol": "mg cholesterol"}
_NAMES = {"carbohydrate": "carbs", "saturated_fat": "saturated fat", "trans_fat": "trans fat"}


def words(critique: Critique) -> str:
    return critique.label.encode("ascii", "ignore").decode().strip().lower()


def wish(critiques: Sequence[Critique]) -> str:
    """To follow “but”: milder, with less fat, quicker and cheaper."""
    return " and ".join(
        words(c) if c.measure in _ADJECTIVES else f"with {words(c).removeprefix('with ')}"
        for c in critiques
    )


def change(critiques: Sequence[Critique], before: Recipe, after: Recipe) -> str:
    """Such as “630 → 530 kcal”. Empty where the card itself says it all."""
    return dotted(*(_change(critique, before, after) for critique in critiques))


def _change(critique: Critique, before: Recipe, after: Recipe) -> str | None:
    def arrow(value: Callable[[Recipe], object], unit: str = "") -> str | None:
        old, new = value(before), value(after)
        return None if old is None or new is None or old == new else f"{old} → {new} {unit}".strip()

    measure = critique.measure
    if measure in FLAVOURS:
        dots = arrow(lambda recipe: recipe_text.dots(recipe.flavours[measure]))
        return dots and f"{measure.capitalize()} {dots}"
    if measure in NUTRIENTS:
        unit = _UNITS.get(measure) or f"g {_NAMES.get(measure, measure)}"
        return arrow(lambda recipe: _amount(recipe, measure), unit)
    if measure == "minutes":
        return arrow(recipe_text.duration)
    if measure == "main_protein":
        return arrow(lambda recipe: recipe.category)
    if measure == "price" and before.price and after.price is not None:
        return f"About {round(100 * (1 - after.price / before.price) / 5) * 5}% cheaper"
    savings = [
        arrow(value, unit)
        for unit, value in _WORK.get(measure, {}).items()
        if (value(after) or 0) < (value(before) or 0)
    ]
    return dotted(*savings[:2])


def _amount(recipe: Recipe, nutrient: str) -> str | None:
    """Rounded as the card rounds it."""
    amount = recipe.nutrition.get(nutrient)
    if amount is None:
        return None
    return f"{round(amount, -1 if nutrient in _UNITS else 1 if amount < 1 else 0):g}"


def _ingredients(recipe: Recipe) -> int:
    return sum(not line.heading for line in recipe.ingredients)


_WORK: dict[str, dict[str, Callable[[Recipe], int | None]]] = {
    "ingredients": {"ingredients": _ingredients},
    "effort": {
        "ingredients": _ingredients,
        "min of work": lambda recipe: recipe.active_minutes,
        "steps": lambda recipe: len(recipe.steps) or None,
    },
}

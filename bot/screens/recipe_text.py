"""The lines that describe a recipe, wherever it is shown. `~` marks an estimate."""

import re
from collections.abc import Collection, Mapping

from bot.screens.screen import dotted, safe
from core.food.table import Food, food_table
from core.recipe import ALLERGENS, Recipe

_GRAMS = {
    "protein": "protein", "carbohydrate": "carbs", "sugar": "sugar", "fat": "fat",
    "saturated_fat": "saturates", "fibre": "fibre",
}  # fmt: skip
_TASTES = {"spicy": "🌶", "sour": "🍋", "sweet": "🍬"}
_COMMONS_FILE = re.compile(r"https://commons\.wikimedia\.org/wiki/Special:FilePath/([^?#]+)")
_DOTS = 5
_BULK = ("main", "base")


def title(recipe: Recipe) -> str:
    return f"<b>{safe(recipe.title, 120)}</b>"


def duration(recipe: Recipe) -> str | None:
    if not recipe.minutes:
        return None
    hours, minutes = divmod(recipe.minutes, 60)
    spans = f"{recipe.minutes} min" if recipe.minutes < 100 else f"{hours + (minutes >= 30)} h"
    return _mark(recipe, "minutes") + spans


def calories(recipe: Recipe) -> str | None:
    kcal = recipe.nutrition.get("calories")
    return f"{_mark(recipe, 'nutrition')}{round(kcal, -1):.0f} kcal" if kcal else None


def grams(figures: Mapping[str, float | None]) -> list[str]:
    """Such as “12 g protein”, for each that is known."""
    known = (name for name in _GRAMS if figures.get(name) is not None)
    return [f"{figures[name]:.0f} g {_GRAMS[name]}" for name in known]


def allergens(names: Collection[str]) -> str:
    return ", ".join(name.replace("_", " ") for name in ALLERGENS if name in names)


def facts(recipe: Recipe) -> str:
    return dotted(safe(recipe.cuisine or ""), duration(recipe), calories(recipe))


def main_foods(recipe: Recipe, count: int = 5) -> str:
    """The foods that say most about the dish: its mains first, and no cupboard staples."""
    table = food_table()
    foods = [table[name] for name in recipe.foods]
    telling = [food for food in foods if not food.staple and food.sold != "free"] or foods
    telling.sort(key=lambda food: (food.role not in _BULK, food.category != recipe.category))
    return safe(", ".join(_as_used(food, recipe) for food in telling[:count]))


def _as_used(food: Food, recipe: Recipe) -> str:
    """Half a cabbage is not “cabbages”."""
    used = sum(line.grams or 0 for line in recipe.ingredients if line.food == food.name)
    return food.name if 0 < used < 1.5 * food.weights.get("piece", 0) else food.plural


def flavour_dots(recipe: Recipe) -> str:
    return "  ".join(f"{icon} {dots(recipe.flavours[name])}" for name, icon in _TASTES.items())


def dots(flavour: float) -> str:
    return ("●" * round(_DOTS * flavour)).ljust(_DOTS, "○")


def credit(recipe: Recipe, *, with_photo: bool = False) -> str | None:
    """Where an imported recipe came from and on what terms, and whose photo is shown."""
    credits = dotted(_source(recipe), _photo_page(recipe) if with_photo else None)
    return f"<i>{credits}</i>" if credits else None


def _photo_page(recipe: Recipe) -> str | None:
    """A link to a Wikimedia Commons file's page, which names its author and licence."""
    file = _COMMONS_FILE.match(recipe.photo or "")
    if not file:
        return None
    return (
        f'<a href="https://commons.wikimedia.org/wiki/File:{safe(file[1], 6000)}">Photo credit</a>'
    )


def _source(recipe: Recipe) -> str | None:
    name = safe(recipe.source or ("the original" if recipe.url else ""), 60)
    if not name:
        return None
    if recipe.url and len(recipe.url) <= 1000:
        name = f'<a href="{safe(recipe.url, 1000)}">{name}</a>'
    return dotted(f"From {name}", safe(recipe.licence or "", 40))


def _mark(recipe: Recipe, field: str) -> str:
    return "~" if field in recipe.estimated else ""

"""The words for a household's people."""

from calendar import day_abbr
from collections import Counter
from collections.abc import Iterable

from bot.screens.screen import dotted, safe
from core.food.table import food_table
from core.limits import Limits
from core.plan.diners import Diner, Party
from core.recipe import Recipe
from core.taste.together import can_leave_out

PORTIONS = {0.5: "Half", 0.75: "Small", 1.0: "Adult", 1.5: "Large"}
_RUNS = {frozenset(range(5)): "weekdays", frozenset({5, 6}): "weekends"}


def name_of(diner: Diner, reader: int | None) -> str:
    """As plain text."""
    return "You" if reader and diner.person == reader else diner.nickname or "A member"


def about(diner: Diner) -> str:
    """Such as “half portion · no peanuts · vegetarian on Mon · dislikes mushrooms”."""
    return safe(
        dotted(
            f"{PORTIONS[diner.portion].lower()} portion" if diner.portion != 1 else None,
            listed(in_words(diner.limits)),
            listed(f"{spoken(diet)} on {on_days(days)}" for diet, days in diner.some_days.items()),
            f"dislikes {listed(food_table()[food].plural for food in diner.dislikes)}"
            if diner.dislikes
            else None,
        ),
        250,
    )


def on_days(days: frozenset[int]) -> str:
    return _RUNS.get(days) or ", ".join(day_abbr[day] for day in sorted(days))


def listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(map(spoken, names)))


def spoken(name: str) -> str:
    """The name of a diet, an allergen or a food."""
    return "not spicy" if name == "mild" else name.replace("_", " ")


def in_words(limits: Limits) -> list[str]:
    return [*limits.diets, *(f"no {name}" for name in limits.allergens | limits.foods)]


def worded(limits: Limits, length: int = 2000) -> str:
    """Such as “no peanuts, vegetarian”, fit for a screen."""
    return safe(listed(in_words(limits)), length)


def dislike_note(party: Party, recipe: Recipe) -> str | None:
    """Such as “Leave the mushrooms out of one portion.” It never says whose."""
    table, notes = food_table(), []
    for food, count in Counter(food for d in party.diners for food in sorted(d.dislikes)).items():
        if not table.family(food).isdisjoint(recipe.foods):
            portions = "one portion" if count == 1 else f"{count} portions"
            name = table[food].plural
            if can_leave_out(recipe, food):
                notes.append(f"Leave the {name} out{f' of {portions}' * (count < party.heads)}.")
            else:
                notes.append(f"It has {name}, which someone dislikes.")
    return f"🥄 {safe(' '.join(notes[:3]))}" if notes else None

"""Answers to questions about a dish or a food, from what is stored about it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.screens import recipe_text
from bot.screens.screen import counted, dotted, lines, safe
from core.catalogue import Catalogue
from core.food.groceries import groceries
from core.food.table import Food, food_table
from core.language.limits import limits_named, rules_out
from core.limits import Limits
from core.plan.diners import Diner
from core.plan.household import Units
from core.plan.week import KEEPS
from core.recipe import NUTRIENTS, Recipe
from core.scaling.lines import scale

CHECK_LABELS = "⚠ I go by the ingredients. Check the labels of what you buy."
_MOST_LINES = 30


def about_a_food(act: str, food: Food) -> str | None:
    """None where the tables do not say, or where only a recipe can."""
    name = f"<b>{food.name.capitalize()}</b>"
    figures = dict(zip(NUTRIENTS, food.nutrients, strict=True))
    if act == "nutrition" and (kcal := figures["calories"]) is not None and not food.vague:
        piece = food.weights.get("piece")
        each = f"One of {piece:g} g has about {kcal * piece / 100:.0f} kcal." if piece else None
        return lines(name, f"In 100 g: {_nutrition(figures)}", each)
    if act != "keeps" or food.vague:
        return None
    if food.bought_as and food.name.startswith("cooked"):
        return lines(name, f"Cool it within an hour. It keeps {KEEPS.days} days in the fridge.")
    bought = groceries()[food.name]
    opened = (
        f", and {_span(bought.opened)} once opened or cut" if bought.opened < bought.days else ""
    )
    return lines(
        name,
        f"As bought, about {_span(bought.days)} in the {bought.kept}{opened}.",
        "It freezes." if bought.freezes else None,
        f"Once cooked, {KEEPS.days} days in the fridge. A use-by date comes first.",
    )


def about_a_dish(act: str, recipe: Recipe) -> str:
    if act == "nutrition":
        if not recipe.nutrition.get("calories"):
            return "I have no nutrition figures for it."
        estimated = ", estimated" * ("nutrition" in recipe.estimated)
        return f"A serving{estimated}: {_nutrition(recipe.nutrition)}"
    if act == "time":
        work = f", with {recipe.active_minutes} min of work" if recipe.active_minutes else ""
        total = recipe_text.duration(recipe)
        ahead = f"Ahead of time: {safe(recipe.ahead)}." if recipe.ahead else None
        return lines(f"It takes {total}{work}." if total else "The recipe gives no time.", ahead)
    return lines(
        "It freezes well." if "freezes" in recipe.traits else "I don't know it to freeze well.",
        "It reheats well." if "reheats" in recipe.traits else None,
        "It can be made ahead." if "make_ahead" in recipe.traits else None,
        f"Leftovers keep for up to {KEEPS.days} days in the fridge.",
    )


def contents(recipe: Recipe, foods: Sequence[str], diners: Sequence[Diner]) -> str:
    """Unknown means unsafe here too: a dish with an unread ingredient is never called free."""
    verdicts = [_has(recipe, name) for name in foods]
    for diner in diners:
        suits = "suits" if _suits(recipe, diner.limits) else "does <b>not</b> suit"
        is_partly = _suits(recipe, diner.limits) and not _suits(recipe, diner.strictest)
        verdicts.append(f"It {suits} {safe(diner.nickname)}{' on some days only' * is_partly}.")
    found = recipe_text.allergens(recipe.allergens)
    unread = (
        "I can't read every ingredient, so there may be more." if not recipe.understood else None
    )
    return lines(*verdicts, f"Allergens: {found or 'none found'}.", unread, "", CHECK_LABELS)


def contents_of_a_food(food: Food, names: Sequence[str]) -> str:
    """Brands differ, so it is never called free of anything."""
    parts = (food.name, *food.hides)
    held = [name for name in names if any(_is_of(part, name) for part in parts)]
    found = recipe_text.allergens(food.allergens)
    return lines(
        f"<b>{food.name.capitalize()}</b>",
        f"❌ Take care over: {safe(', '.join(held))}." if held else None,
        "It varies too much to say." if food.vague else f"Usual allergens: {found or 'none'}.",
        "",
        CHECK_LABELS,
    )


def amounts(recipe: Recipe, foods: Sequence[str] | None, made: float, units: Units) -> str:
    """The lines that have these foods, or with None every line."""
    chosen = [
        line
        for line in recipe.ingredients
        if foods is None
        or any(_is_of(line.food, name) or name in line.text.lower() for name in foods)
    ]
    if foods and not chosen:
        return f"I see no {safe(' or '.join(foods))} among its ingredients."
    listed = [f"• {safe(scale(line, made / recipe.servings, units), 100)}" for line in chosen]
    more = "…and more in the recipe." if len(listed) > _MOST_LINES else None
    return lines(f"For {made:g}" + (":" if listed else "."), *listed[:_MOST_LINES], more)


def _has(recipe: Recipe, name: str) -> str:
    limits, said = limits_named(name), safe({"nut": "nuts"}.get(name, name))
    is_diet = bool(limits.diets) and not name.startswith(
        ("meat", "pork", "beef", "alcohol", "spic")
    )
    if _suits(recipe, limits):
        return f"✅ It is {said}." if is_diet else f"✅ I find no {said} in it."
    if not recipe.understood and _suits(replace(recipe, understood=True), limits):
        return f"❓ I can't be sure about {said}."
    culprits = [line.food for line in recipe.ingredients if line.food and _is_of(line.food, name)]
    why = f": {safe(', '.join(dict.fromkeys(culprits)))}" if culprits else ""
    return (
        f"❌ It is not {said}{why}."
        if is_diet
        else f"❌ It {'has' if why else 'may have'} {said}{why}."
    )


def _suits(recipe: Recipe, limits: Limits) -> bool:
    return bool(Catalogue.of([recipe]).allowed(limits)[0])


def _is_of(food: str | None, name: str) -> bool:
    """Whether avoiding what is named would rule this food out."""
    return food is not None and rules_out(limits_named(name), food_table()[food])


def _nutrition(figures: Mapping[str, float | None]) -> str:
    salt = f"{sodium / 400:.1f} g salt" if (sodium := figures.get("sodium")) is not None else None
    return dotted(f"{figures['calories']:.0f} kcal", *recipe_text.grams(figures), salt)


def _span(days: int) -> str:
    if days >= 60:
        return counted(round(days / 30), "month")
    return counted(round(days / 7), "week") if days >= 14 else counted(days, "day")

"""Collections that are recognised by their shape: who to credit, and what their figures mean."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from db.readers.document import Record
from db.readers.lists import ingredient_lines, items
from db.readers.values import amounts, text

FILED_UNDER = "filed under"  # the key of a record in an object of records
PARTIAL = "partly read"  # true where a reader knows that ingredients may be missing

_WIKIBOOKS = {"source": "Wikibooks Cookbook contributors", "licence": "CC BY-SA 4.0"}
_STEP_SECTIONS = re.compile(r"procedure|preparation|method|directions|instructions", re.I)
_ASIDES = re.compile(r"equipment|utensil|note|tip|variation|see also|link|reference", re.I)
_INGREDIENT = re.compile(r"\{\{ *ingredients\[(\d{1,3})\](?:\.(\w+))? *\}\}")
_COUNTED = re.compile(r"\b(?:eggs?|yolks?|egg whites?|garlic cloves?|bay lea(?:f|ves))$", re.I)
# Food.com's order, and what 100% of a day's value is there: kcal, then grams, but mg of sodium.
_DAILY_VALUES = {
    "calories": 100, "fat": 65, "sugar": 25, "sodium": 2400,
    "protein": 50, "saturated_fat": 20, "carbohydrate": 300,
}  # fmt: skip


def corrections(record: Record) -> dict[str, Any]:
    """Fields that replace what the record's keys alone would give.

    "read" names the keys that have been dealt with, and "more" holds prose by a better name.
    """
    for shape, correct in _COLLECTIONS:
        if shape[0] in record and all(name in record for name in shape):
            return correct(record)
    return {}


def own_keys(record: Record) -> list[str]:
    """The keys by which a record's collection is known."""
    return [name for shape, _ in _COLLECTIONS if record.keys() >= set(shape) for name in shape]


def _wikibooks(record: Record) -> dict[str, Any]:
    page = text(record[FILED_UNDER])
    if not page.startswith("Cookbook:"):
        return {}
    path = quote(page.replace(" ", "_"), safe=":/(),'")
    return _WIKIBOOKS | {"url": f"https://en.wikibooks.org/wiki/{path}"}


def _wikibooks_dump(record: Record) -> dict[str, Any]:
    lines, steps, notes = list[Any](), list[Any](), list[Any]()
    for line in items(record["text_lines"]) or ():
        if isinstance(line, dict):
            section, kind = text(line.get("section")), line.get("line_type")
            is_part = lines and not steps and not _ASIDES.search(section)  # such as "Topping"
            if kind == "ul" and (is_part or "ingredient" in section.lower()):
                lines.append(line.get("text"))
            elif kind == "ol" and _STEP_SECTIONS.search(section):
                steps.append(line.get("text"))
            elif not re.search("see also|link|reference", section, re.I):
                notes.append(line.get("text"))
    title = text(record.get("title")).removeprefix("Cookbook:")
    prose = {"read": ("text_lines", "infobox"), "more": {"notes": notes}}
    return _WIKIBOOKS | prose | {"title": title, "lines": lines, "steps": steps}


def _foodcom_raw(record: Record) -> dict[str, Any]:
    shares = [amounts(share) for share in items(record["nutrition"]) or ()]
    nutrition = {
        name: share[0][0] * whole / 100
        for (name, whole), share in zip(_DAILY_VALUES.items(), shares, strict=False)
        if share
    }
    steps = [_sentence(step) for step in items(record.get("steps")) or ()]
    return _foodcom(record.get("id")) | {"steps": steps, "nutrition": nutrition, "read": ("steps",)}


def _foodcom_lists(record: Record) -> dict[str, Any]:
    """Amounts and foods are in separate lists, and many rows have lost some of the foods.

    The units are lost too, so "2" may be 2 cups: an amount is kept only for what is counted.
    """
    foods = items(record["RecipeIngredientParts"]) or []
    counts = items(record["RecipeIngredientQuantities"]) or []
    complete = len(foods) == len(counts)
    if complete:
        pairs = zip(map(text, counts), map(text, foods), strict=True)
        foods = [f"{count} {food}" if _COUNTED.search(food) else food for count, food in pairs]
    read = ("RecipeIngredientParts", "RecipeIngredientQuantities")
    return _foodcom(record.get("RecipeId")) | {"lines": foods, "complete": complete, "read": read}


def _foodcom(id: Any) -> dict[str, Any]:
    url = f"https://www.food.com/recipe/{text(id)}" if text(id).isdigit() else None
    return {"source": "Food.com", "url": url}


def _tandoor(record: Record) -> dict[str, Any]:
    """Ingredients belong to steps, and one serving is the form's default.

    An export keeps nothing of a step that is another recipe, so an empty step may be one.
    """
    steps = [step for step in items(record.get("steps")) or () if isinstance(step, dict)]
    said = ("instruction", "ingredients", "step_recipe_data")
    found = {
        "lines": [step.get("ingredients") for step in steps],
        "steps": [step | {"instruction": _filled(step)} for step in steps],
        "complete": all(
            any(map(step.get, said)) and step.get("type") != "RECIPE" for step in steps
        ),
        "cooking": record.get("waiting_time"),
        "waiting": None,
    }
    return found | ({"servings": None} if record.get("servings") == 1 else {})


def _filled(step: Record) -> str:
    """A Tandoor step with its ingredients in place of their templates."""
    listed = items(step.get("ingredients")) or []

    def named(template: re.Match[str]) -> str:
        at, part = int(template[1]), template[2]
        if at >= len(listed) or not isinstance(item := listed[at], dict):
            return template[0]
        return text(item.get(part)) if part else text(ingredient_lines([item | {"note": ""}]))

    written = step.get("instruction")
    return _INGREDIENT.sub(named, written) if isinstance(written, str) else ""


def _nextcloud(record: Record) -> dict[str, Any]:
    """It stores a yield of 1 when it cannot read the page's own."""
    return {"servings": None} if record["recipeYield"] == 1 else {}


def _tastebud(record: Record) -> dict[str, Any]:
    """What `tastebud recipes --json` printed: its estimates must not come back as facts."""
    estimates = dict.fromkeys(map(text, items(record["estimated"]) or ()))
    derived = [name for name in record if name not in ("notes", "allergens")]
    more = {"allergens": None, "found": record.get("allergens")}
    return estimates | {
        "complete": record["understood"] is not False,
        "read": derived,
        "more": more,
    }


def _sentence(value: Any) -> str:
    plain = text(value).replace(" ,", ",").lstrip(", ")
    return plain[:1].upper() + plain[1:]


_COLLECTIONS: tuple[tuple[tuple[str, ...], Callable[[Record], dict[str, Any]]], ...] = (
    (("text_lines",), _wikibooks_dump),
    (("contributor_id", "n_steps", "nutrition"), _foodcom_raw),
    (("RecipeIngredientParts", "RecipeIngredientQuantities"), _foodcom_lists),
    (("NER", "link"), lambda _: {"source": "RecipeNLG", "licence": "Non-commercial use only"}),
    (("idMeal",), lambda _: {"source": "TheMealDB"}),
    (("working_time", "steps"), _tandoor),
    (("recipeYield", "tool"), _nextcloud),
    (("estimated", "understood"), _tastebud),
    ((PARTIAL,), lambda record: {"complete": not record[PARTIAL]}),
    ((FILED_UNDER,), _wikibooks),
)

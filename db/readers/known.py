"""Collections that are recognised by their shape: who to credit, and what their figures mean."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from db.readers.document import Record
from db.readers.lists import items
from db.readers.values import amounts, text

FILED_UNDER = "filed under"  # the key of a record in an object of records

_WIKIBOOKS = {"source": "Wikibooks Cookbook contributors", "licence": "CC BY-SA 4.0"}
_STEP_SECTIONS = re.compile(r"procedure|preparation|method|directions|instructions", re.I)
_ASIDES = re.compile(r"equipment|utensil|note|tip|variation|see also|link|reference", re.I)
# Food.com's order, and what 100% of a day's value is there: kcal, then grams, but mg of sodium.
_DAILY_VALUES = {
    "calories": 100, "fat": 65, "sugar": 25, "sodium": 2400,
    "protein": 50, "saturated_fat": 20, "carbohydrate": 300,
}  # fmt: skip


def corrections(record: Record) -> dict[str, Any]:
    """Fields that replace what the record's keys alone would give."""
    for shape, correct in _COLLECTIONS:
        if shape[0] in record and all(name in record for name in shape):
            return correct(record)
    return {}


def _wikibooks(record: Record) -> dict[str, Any]:
    page = text(record[FILED_UNDER])
    if not page.startswith("Cookbook:"):
        return {}
    path = quote(page.replace(" ", "_"), safe=":/(),'")
    return _WIKIBOOKS | {"url": f"https://en.wikibooks.org/wiki/{path}"}


def _wikibooks_dump(record: Record) -> dict[str, Any]:
    lines, steps = list[Any](), list[Any]()
    for line in items(record["text_lines"]) or ():
        if isinstance(line, dict):
            section, kind = text(line.get("section")), line.get("line_type")
            is_part = lines and not steps and not _ASIDES.search(section)  # such as "Topping"
            if kind == "ul" and (is_part or "ingredient" in section.lower()):
                lines.append(line.get("text"))
            elif kind == "ol" and _STEP_SECTIONS.search(section):
                steps.append(line.get("text"))
    title = text(record.get("title")).removeprefix("Cookbook:")
    return _WIKIBOOKS | {"title": title, "lines": lines, "steps": steps}


def _foodcom_raw(record: Record) -> dict[str, Any]:
    shares = [amounts(share) for share in items(record["nutrition"]) or ()]
    nutrition = {
        name: share[0][0] * whole / 100
        for (name, whole), share in zip(_DAILY_VALUES.items(), shares, strict=False)
        if share
    }
    steps = [_sentence(step) for step in items(record.get("steps")) or ()]
    return _foodcom(record.get("id")) | {"steps": steps, "nutrition": nutrition}


def _foodcom_lists(record: Record) -> dict[str, Any]:
    """Amounts and foods are in separate lists, and many rows have lost some of the foods."""
    foods = items(record["RecipeIngredientParts"]) or []
    counts = items(record["RecipeIngredientQuantities"]) or []
    complete = len(foods) == len(counts)
    if complete:
        foods = [f"{text(count)} {text(food)}" for count, food in zip(counts, foods, strict=True)]
    return _foodcom(record.get("RecipeId")) | {"lines": foods, "complete": complete}


def _foodcom(id: Any) -> dict[str, Any]:
    url = f"https://www.food.com/recipe/{text(id)}" if text(id).isdigit() else None
    return {"source": "Food.com", "url": url}


def _tandoor(record: Record) -> dict[str, Any]:
    """Ingredients belong to steps, and one serving is the form's default."""
    steps = [step for step in items(record.get("steps")) or () if isinstance(step, dict)]
    lines = {"lines": [step.get("ingredients") for step in steps]}
    return lines | ({"servings": None} if record.get("servings") == 1 else {})


def _nextcloud(record: Record) -> dict[str, Any]:
    """It stores a yield of 1 when it cannot read the page's own."""
    return {"servings": None} if record["recipeYield"] == 1 else {}


def _tastebud(record: Record) -> dict[str, Any]:
    """What `tastebud recipes --json` printed: its estimates must not come back as facts."""
    estimates = dict.fromkeys(map(text, items(record["estimated"]) or ()))
    return estimates | {"complete": record["understood"] is not False, "allergens": None}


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
    ((FILED_UNDER,), _wikibooks),
)

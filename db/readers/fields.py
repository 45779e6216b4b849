"""The names that sources give to the parts of a recipe."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from core.food.text.names import foods_in
from db.readers.document import Record
from db.readers.lists import ingredient_lines, steps
from db.readers.values import answer, plain_number, text

# In order of preference, without case, spaces or punctuation.
_SYNONYMS = {
    "title": "title recipetitle recipename strmeal name dishname dish recipe mealname recipes",
    "lines": "ingredientlines ingredients recipeingredient recipeingredients ingredientlist "
    "ingredientslist listofingredients recipeingredientparts whatyouneed youwillneed ingredient "
    "stringredient ingredientname mainingredients",
    "amount": "amount quantity qty measure measurement strmeasure",
    "unit": "unit units",
    "note": "note notes comment comments",
    "steps": "steps instructionslist recipeinstructions instructions strinstructions directions "
    "method procedure cookinginstructions cookingdirections howtomake howtomakeit howto "
    "preparationsteps recipesteps recipemethod preparation step instruction direction",
    "servings": "servings recipeservings numberofservings noofservings serves portions feeds "
    "people persons serving recipeyield yield yields makes",
    "minutes": "minutes totalminutes totaltime totaltimeminutes totaltimemins totaltimeinmins "
    "totaltimeinminutes readyinminutes readyin time timeminutes timemins timemin mins duration "
    "total",
    "seconds": "totaltimeinseconds",
    "preparing": "preptime preparationtime prepminutes preptimeminutes preptimeinmins prep "
    "workingtime activetime",
    "cooking": "cooktime cookingtime cookminutes cooktimeminutes cooktimeinmins cook performtime "
    "baketime bakingtime",
    "waiting": "waitingtime waittime resttime restingtime chilltime additionaltime",
    "cuisine": "cuisine recipecuisine cuisines cuisinetype strarea area country origin",
    "course": "course courses mealtype dishtype recipecategory category strcategory categories "
    "meal",
    "tags": "tags keywords strtags labels tag",
    "form": "form",
    "active_minutes": "activeminutes",
    "equipment": "equipment",
    "traits": "traits",
    "ahead": "ahead",
    "appeal": "appeal",
    "nutrition": "nutrition nutrients nutritionestimates nutritionalinfo nutritionfacts",
    "flavours": "flavours flavors",
    "source": "sourcedisplayname sitename source credit author authorname",
    "licence": "licence license",
    "url": "url canonicalurl sourceurl sourcerecipeurl orgurl strsource link recipeurl website "
    "mainentityofpage",
    "photo": "photourl imageurl strmealthumb image images photo picture smallimageurls thumbnail",
    "calories": "calories kcal energy energykcal enerckcal caloriesperserving",
    "fat": "fat fatcontent totalfat fats",
    "saturated_fat": "saturatedfat saturatedfatcontent saturates fasat",
    "trans_fat": "transfat transfatcontent fatrn",
    "carbohydrate": "carbohydrate carbohydrates carbohydratecontent carbs chocdf",
    "sugar": "sugar sugars sugarcontent",
    "fibre": "fibre fiber fibercontent dietaryfiber fibtg",
    "cholesterol": "cholesterol cholesterolcontent chole",
    "sodium": "sodium sodiumcontent na",
    "protein": "protein proteins proteincontent procnt",
}
_FIELDS = {
    name: (field, rank)
    for field, names in _SYNONYMS.items()
    for rank, name in enumerate(names.split())
}
NESTED = ("attributes", "infobox", "source")  # objects whose members are fields of the recipe
SPREAD = ("lines", "amount", "unit", "note", "steps")  # may fill several columns or rows
PARTS = (
    "sauce|dressing|filling|topping|icing|frosting|glaze|marinade|dough|pastry|crust|base|batter"
    "|garnish|paste"
)
# More ingredients under a name of their own: "Topping", "Dry ingredients", "For the cake".
_PART = re.compile(
    rf"(?:{PARTS}|seasoning|toserve)(?:e?s)?|spices|(?:forthe|ingredientsfor)\w+"
    rf"|(?:{PARTS}|optional|additional|extra|other|more|dry|wet)ingredients?"
)
_UNIT = re.compile(r"[(\[ _](h|hrs?|hours|mins?|minutes|kj|kcal|m?g)[)\]]?\s*$")


class Key(NamedTuple):
    field: str
    rank: int
    number: int | None  # the 3 of "Ingredient 3"
    unit: str  # the "hours" of "Time (hours)"


@lru_cache(maxsize=4096)
def key(name: str) -> Key | None:
    """What a column or JSON key holds, or None if it is nothing that Tastebud uses."""
    name = name[:100].lower()
    unit = found[1] if (found := _UNIT.search(name)) else ""
    for spelling in (name, _UNIT.sub("", name)):
        plain = re.sub(r"\(.*\)|[\W_]", "", spelling)
        stem = plain.rstrip("0123456789")
        if _PART.fullmatch(stem):
            return Key("part", 0, None, "")
        if stem in _FIELDS and (stem == plain or _FIELDS[stem][0] in SPREAD):
            known = Key(*_FIELDS[stem], None if stem == plain else int(plain[len(stem) :]), unit)
            return None if unit in ("kcal", "kj") and known.field != "calories" else known
    first, slash, second = name.partition("/")  # "Method / steps", but not "Fat / 100 g"
    return key(first) if slash and key(second) else None


def fields(record: Record) -> dict[str, Any]:
    """A record's values by field, each from its best key that is not empty.

    Numbered columns and named parts add to the lines and steps, so that none hides another.
    """
    best: dict[str, tuple[int, Any]] = {}
    numbered: dict[int, dict[str, Any]] = {}
    parts: list[str] = []
    for name, value in _flattened(record):
        if value in (None, "", [], {}) or not (known := key(name)):
            continue
        if value == 0 and known.field in ("servings", "minutes"):  # a form left empty
            continue
        if known.unit and text(value)[-1:].isdigit():
            value = f"{text(value)} {known.unit}"
        if known.field == "part":
            parts += _part(name, value)
        elif known.number is not None:
            numbered.setdefault(known.number, {})[known.field] = value
        elif known.field not in best or known.rank < best[known.field][0]:
            best[known.field] = known.rank, value
    found = {field: value for field, (_, value) in best.items()}
    more = gathered([numbered[number] for number in sorted(numbered)])
    if lines := more["lines"] + parts:
        found["lines"] = ingredient_lines(found.get("lines")) + lines
    if more["steps"]:
        found["steps"] = steps(found.get("steps")) + more["steps"]
    return found


def gathered(parts: list[dict[str, Any]]) -> dict[str, list[Any]]:
    """The lines and steps of a recipe that is spread over several columns or rows."""
    has_food = any(text(part.get("lines")) for part in parts)  # a row of totals has none
    return {
        "lines": [line for part in parts for line in _lines(part)] if has_food else [],
        "steps": [part["steps"] for part in parts if "steps" in part],
    }


def _lines(part: dict[str, Any]) -> list[str]:
    """An amount whose food is missing stays, so that the recipe is known to lack something."""
    amount, unit, note = (text(part.get(name)) for name in ("amount", "unit", "note"))
    food = part["lines"] if isinstance(part.get("lines"), str) else text(part.get("lines"))
    if not (text(food) or amount):
        return []
    # Beside a title, a note may be about the whole dish, and matters only if it names a food.
    note = f", {note}" if note and ("title" not in part or foods_in(note)) else ""
    return [" ".join(filter(None, (plain_number(amount), unit, food.strip()))) + note]


def _part(name: str, value: Any) -> list[str]:
    lines = [line for line in ingredient_lines(value) if answer(line) is None]
    return [f"{text(name.replace('_', ' ')).rstrip(':').capitalize()}:", *lines] if lines else []


def _flattened(record: Record) -> list[tuple[str, Any]]:
    pairs = list(record.items())
    for name in NESTED:
        if isinstance(inner := record.get(name), dict):
            pairs += [pair for pair in inner.items() if pair[0] not in ("name", "title")]
    return pairs

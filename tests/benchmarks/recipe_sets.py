"""The real recipes that understanding is measured on, as drafts."""

import json
import re

from core.recipe import Draft
from db.readers.document import Document
from db.readers.formats import files, read

COMMON_ENGLISH = {"the", "and", "with", "until", "into", "add", "then", "of", "to"}


def json_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def recipe_sets(data, part):
    """Each set's share of drafts, less those in another language or known to lack ingredients."""
    publishers = json_lines(data / "truth/publisher-nutrition.jsonl")
    meals = json.loads((data / "formats/themealdb.json").read_text(encoding="utf-8"))
    sets = {
        "Wikibooks": wikibooks(data)[part],
        "Public-domain recipes": imported(data / "recipes/public-domain")[part],
        "TheMealDB": [
            Draft(r["strMeal"], meal_lines(r), (r["strInstructions"],)) for r in meals[part]
        ],
        "Food.com, names only": imported(data / "formats/foodcom-raw.csv")[part],
        "Food.com, with amounts": imported(data / "formats/foodcom-r-lists.csv")[part],
        "Publishers": [published(r) for r in publishers[part] if is_english(r)],
    }
    return {name: [d for d in drafts if d.complete and d.lines] for name, drafts in sets.items()}


def wikibooks(data):
    records = json.loads((data / "recipes/wikibooks.json").read_text(encoding="utf-8")).values()
    return [Draft(r["title"], tuple(r["ingredients"]), tuple(r["steps"])) for r in records]


def imported(path):
    drafts = []
    for file in files(path):
        if file.stem.lower() not in ("readme", "license", "_index"):
            with file.open("rb") as stream:
                drafts += [d for d in read(Document(file.name, stream)) if isinstance(d, Draft)]
    return drafts


def published(record, servings=None):
    lines, steps = tuple(record["ingredients"]), tuple(record["instructions_list"])
    return Draft(record["title"], lines, steps, servings)


def is_english(record):
    """Judged by the steps' small words, which have no bearing on the foods."""
    words = re.findall(r"\w+", " ".join(record["instructions_list"]).lower())
    common = [word for word in words if word in COMMON_ENGLISH]
    return len(set(common)) >= 3 and len(common) > 0.06 * len(words)


def meal_lines(meal):
    return tuple(
        f"{item['measurement']} {item['ingredient']}".strip() for item in meal["ingredients"]
    )

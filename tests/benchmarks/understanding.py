"""How well free-text recipes are understood. Needs TASTEBUD_DATA.

Figures come from the held-out records, those with an odd zero-based index in their file.
`--tuning` shows the even ones, which are the only ones to look at when changing the rules.
"""

import csv
import gc
import json
import math
import os
import re
import statistics
import sys
import time
from pathlib import Path

from scipy.stats import spearmanr

from core.food.analysis import analyse
from core.food.ingredients.units import unit_named
from core.food.lines import parse_line
from core.food.table import food_table
from core.recipe import Draft
from tests.benchmarks.recipe_sets import json_lines, meal_lines, published, recipe_sets

# The sources' labels, mapped here so that the measure does not lean on the code that it measures.
REGION_LABELS = {
    "Africa": "moroccan algerian tunisian egyptian kenyan",
    "Asia": "asian chinese indian japanese thai vietnamese malaysian filipino",
    "Caribbean": "cuban jamaican",
    "Europe": "swedish hungarian german french english irish british polish norwegian croatian "
    "ukrainian dutch slovakian russian",
    "Mediterranean": "spanish mediterranean italian greek portuguese",
    "Middle East": "turkish saudi syrian",
    "North America": "cajun southern american mexican barbecue hawaiian southwestern canadian",
    "Oceania": "australian",
    "South America": "argentinian venezulan uruguayan",
}
REGION = {label: region for region, labels in REGION_LABELS.items() for label in labels.split()}
NUMBER_WORDS = {
    "half": 0.5, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
    "eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12,
}  # fmt: skip


def labelled_lines(data, name):
    with (data / f"truth/lines-{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def labelled_amount(row):
    """The first amount of the label, or the bottom of its range. `5#1$4` is 5¼."""
    first = (row["quantity"].lower().split() or [""])[0].split("-")[0].rstrip("x")
    if first in NUMBER_WORDS:
        return NUMBER_WORDS[first]
    if fraction := re.fullmatch(r"(\d*)#(\d+)\$(\d+)", first):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    return float(first) if re.fullmatch(r"\d*\.?\d+", first) else None


def labelled_unit(row):
    """The first unit of the label, or the last when it labels `2 x 400 g cans`.

    A labelled unit that Tastebud does not know, such as `spears`, is kept and so counts as a miss.
    """
    label = re.sub(r"fl(uid)?\.? ?(oz|ounce)", "floz", row["unit"])
    units = [unit for word in label.split() if (unit := unit_named(word.rstrip(".")))]
    numbers = row["quantity"].split()
    counted = len(numbers) > 1 and (numbers[0].endswith("x") or numbers[0].isalpha())
    if counted or re.match(r"\d+ \(?\d+[\d.]*[ -]?(ounce|oz|pound|lb|g)\b", row["input"]):
        return units[-1] if units and units[-1] not in ("g", "kg", "oz", "lb", "ml") else None
    if length := re.match(r"(cm|inch|in)\b", label):
        return "cm" if length[1] == "cm" else "inch"
    return units[0] if units else label or None


def line_is_right(row):
    line, amount = parse_line(row["input"]), labelled_amount(row)
    if amount is None or line.amount is None:
        return amount == line.amount and line.unit == labelled_unit(row)
    return math.isclose(amount, line.amount, rel_tol=0.01) and line.unit == labelled_unit(row)


def first_number(text):
    found = re.search(r"\d+(?:\.\d+)?", str(text or "").replace(",", ""))
    return float(found[0]) if found else None


def calorie_cases(records):
    """(the publisher's calories a serving, our recipe) where it states those and the servings."""
    for record in records:
        stated = first_number((record.get("nutrients") or {}).get("calories"))
        servings = first_number(record.get("yields"))
        if stated and servings:
            yield stated, analyse(published(record, servings))


def region_cases(data, part):
    """(true region, draft) for each collection whose recipes all name a cuisine."""
    yummly = json_lines(data / "truth/yummly-flavours.jsonl")[part]
    meals = json.loads((data / "formats/themealdb.json").read_text(encoding="utf-8"))[part]
    return {
        "Yummly": [
            (REGION[r["cuisine"]], Draft(r["recipe_name"], tuple(r["ingredients"]))) for r in yummly
        ],
        "TheMealDB": [
            (REGION[r["strArea"].lower().split()[0]], Draft(r["strMeal"], meal_lines(r)))
            for r in meals
        ],
    }


def coverage(data, part):
    sets = recipe_sets(data, part)
    analyse(Draft("Warm up", ("1 egg", "1 tantalizing lemmonn"), ("Boil it.",)))
    gc.freeze()  # so that sweeping the loaded files is not timed
    started = time.process_time()
    analysed = {name: [analyse(draft) for draft in drafts] for name, drafts in sets.items()}
    spent = time.process_time() - started
    every = [recipe for recipes in analysed.values() for recipe in recipes]
    for name, recipes in (*analysed.items(), ("all together", every)):
        yield f"Understood, {name}", share(recipe.understood for recipe in recipes)
    lines = [line for recipe in every for line in recipe.ingredients if not line.heading]
    yield "Lines matched to a food", share(line.food for line in lines)
    yield "Time a recipe, cold caches", f"{spent / len(every) * 1000:.2f} ms"
    table = food_table()
    meatless = [
        recipe
        for recipe in analysed["Publishers"]
        if recipe.understood and all("vegetarian" in table[name].diets for name in recipe.foods)
    ]
    kept = share("vegetarian" in recipe.diets for recipe in meatless)
    yield "Publishers' recipes of vegetarian foods that count as vegetarian", kept


def amounts(data, part):
    for name in ("bbc", "cookstr"):
        rows = labelled_lines(data, name)[part]
        yield f"Amount and unit right, {name}", share(map(line_is_right, rows))


def calories(data, part):
    cases = list(calorie_cases(json_lines(data / "truth/publisher-nutrition.jsonl")[part]))
    ours = [(stated, recipe.nutrition["calories"]) for stated, recipe in cases]
    errors = [abs(value - stated) / stated for stated, value in ours if value is not None]
    yield "Publishers' recipes given calories", share(v is not None for _, v in ours)
    yield "Median calorie error on those", f"{statistics.median(errors):.1%}"
    every = errors + [math.inf] * (len(ours) - len(errors))
    yield "The same, with no figure counted as wrong", f"{statistics.median(every):.1%}"


def flavours(data, part):
    records = [r for r in json_lines(data / "truth/yummly-flavours.jsonl")[part] if r["flavors"]]
    ours = [analyse(Draft("Dish", tuple(r["ingredients"]))).flavours for r in records]
    for name, theirs in (
        ("spicy", "piquant"), ("sour", "sour"), ("sweet", "sweet"),
        ("salty", "salty"), ("savoury", "meaty"), ("bitter", "bitter"),
    ):  # fmt: skip
        rho = spearmanr([f[name] for f in ours], [r["flavors"][theirs] for r in records])[0]
        yield f"Rank correlation with Yummly, {name}", f"{rho:.3f}"


def regions(data, part):
    for name, cases in region_cases(data, part).items():
        pairs = [(truth, analyse(draft).region) for truth, draft in cases]
        yield f"Region given, {name}", share(ours for _, ours in pairs)
        yield f"Region right, {name}", share(t == ours for t, ours in pairs if ours)


def share(outcomes):
    outcomes = list(outcomes)
    return f"{sum(map(bool, outcomes)) / len(outcomes):.1%} of {len(outcomes):,}"


def main():
    if not os.environ.get("TASTEBUD_DATA"):
        sys.exit("Set TASTEBUD_DATA to the folder of real recipes.")
    data = Path(os.environ["TASTEBUD_DATA"])
    part = slice(0 if "--tuning" in sys.argv else 1, None, 2)
    print("| Measure | Result |\n|---|---|")
    for measure in (coverage, amounts, calories, flavours, regions):
        for row in measure(data, part):
            print("| " + " | ".join(row) + " |")


if __name__ == "__main__":
    main()

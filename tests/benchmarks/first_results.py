"""A blind comparison of the first three results of critiques, here and in an earlier version.

    python -m tests.benchmarks.first_results draw CHECKOUT SHEET KEY
    python -m tests.benchmarks.first_results score KEY JUDGEMENTS

CHECKOUT is a clone of 62c62bd. Drawing needs TASTEBUD_DATA. Each version searches its own cookbook,
with its browsing filter set to the card's course, for a person with no ratings and no plan. Cards
are those whose title has an odd CRC32: the even ones are for tuning. A line of JUDGEMENTS is
`case letter same_kind good`, the last two 0 or 1.
"""

import json
import os
import random
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from string import ascii_uppercase
from zlib import crc32

import click

from core.explore.critique import CRITIQUES

CASES = {"cookbook": 75, "wikibooks": 25}
ROOT = Path(__file__).parents[2]
# These were read while tuning, whatever their CRC32.
READ = {
    "Baklava", "Tiramisu", "French onion soup", "Dan dan noodles", "Tarka dal",
    "Beef stroganoff", "Butter chicken",
}  # fmt: skip
HERE = """
from bot.screens.recipe_text import main_foods
from db.importing.staging import Stage
from core.explore.zoom import around
space_of = lambda row: around(catalogue, everything, Wishes(), row)
asked = lambda critique: [critique]
"""
EARLIER = """
from bot.describing import main_foods
from db.staging import Stage
from core.explore.zoom import zoom
space_of = lambda row: zoom(catalogue, everything, Wishes(courses={catalogue.course[row]})).mask
asked = lambda critique: critique
"""
# Runs in either version. Prints every dish, and each button's results on the cards that it is sent.
ANSWER = """
import json, pathlib, sys
import numpy as np
from core.catalogue import Catalogue
from core.explore.space import Space
from core.explore.strategies import STRATEGIES
from core.explore.view import View
from core.explore.zoom import Wishes
from core.food.analysis import analyse
from core.recipe import NOT_DISHES

stage = Stage()
stage.read([pathlib.Path(sys.argv[1])])
recipes = list(map(analyse, stage.drafts()))
catalogue, none, strategy = Catalogue.of(recipes), np.array([], int), STRATEGIES["default"]
space, everything, titles = Space(catalogue), np.ones(len(recipes), bool), catalogue.titles
cards = {}
for title in json.load(sys.stdin):
    row = titles.index(title)
    view = View(space, space_of(row), np.full(len(recipes), 3.0), none, none)
    results = {c.key: strategy.apply(view, row, asked(c), ()).rows[:3]
               for c in strategy.possible(view, row, ())}
    cards[title] = {
        "suggested": [c.key for c in strategy.offer(view, row, ())],
        "results": {key: [titles[r] for r in rows] for key, rows in results.items()},
    }
dishes = {r.title: [r.minutes, r.nutrition.get("calories"), main_foods(r)] for r in recipes}
fit = [r.title for r in recipes if r.course not in NOT_DISHES and titles.count(r.title) == 1]
print(json.dumps({"dishes": dishes, "fit": fit, "cards": cards}))
"""


def answers(tree, prelude, source, cards):
    wikibooks = Path(os.environ["TASTEBUD_DATA"], "recipes", "wikibooks.json")
    recipes = tree / "db" / "cookbook" if source == "cookbook" else wikibooks
    printed = subprocess.check_output(
        [sys.executable, "-B", "-c", prelude + ANSWER, recipes],
        input=json.dumps(cards),
        cwd=tree,
        env=os.environ | {"PYTHONPATH": str(tree)},
        text=True,
    )
    return json.loads(printed)


def described(title, dishes):
    minutes, kcal, foods = dishes[title]
    time = f"{minutes} min" if minutes else "time unknown"
    return (
        f"{title} | {time} | {f'{round(kcal, -1):.0f} kcal' if kcal else 'kcal unknown'} | {foods}"
    )


def cases(checkout, source, rng, read):
    """(card, button, each version's results, every dish's facts), and prints what is withheld."""
    trees = (ROOT, HERE), (checkout, EARLIER)
    shared = set.intersection(*(set(answers(*tree, source, [])["fit"]) for tree in trees))
    odd = sorted(title for title in shared - read if crc32(title.encode()) % 2)
    cards = rng.sample(odd, 2 * CASES[source])
    new, old = (answers(*tree, source, cards) for tree in trees)
    drawn, count = [], Counter()
    for card in cards:
        ours, theirs = new["cards"][card]["results"], old["cards"][card]["results"]
        both, suggested = sorted(ours.keys() & theirs.keys()), old["cards"][card]["suggested"]
        count.update(
            {
                "buttons now": len(ours),
                "earlier buttons": len(theirs),
                "of those withheld": len(theirs) - len(both),
                "earlier suggestions": len(suggested),
                "of these withheld": len(set(suggested) - set(ours)),
                "cards with no button now": not ours,
                "cards with none in common": not both,
            }
        )
        if both:
            key = rng.choice(both)
            results = {"new": ours[key], "earlier": theirs[key]}
            drawn.append((card, key, results, old["dishes"] | new["dishes"]))
    print(f"{source}, {len(cards)} cards:", ", ".join(f"{k} {n}" for k, n in count.items()))
    return drawn[: CASES[source]]


@click.group()
def main():
    pass


@main.command()
@click.argument("checkout", type=click.Path(exists=True, path_type=Path, resolve_path=True))
@click.argument("sheet", type=click.File("w", encoding="utf-8"))
@click.argument("key", type=click.File("w", encoding="utf-8"))
@click.option("--seed", default=0)
@click.option("--without", type=click.File(encoding="utf-8"), help="The key of an earlier draw.")
def draw(checkout, sheet, key, seed, without):
    read = READ | {entry["card"] for entry in (json.load(without) if without else {}).values()}
    rng = random.Random(seed)
    drawn = [(source, *case) for source in CASES for case in cases(checkout, source, rng, read)]
    rng.shuffle(drawn)
    entries = {}
    for number, (source, card, button, results, dishes) in enumerate(drawn, 1):
        merged = sorted({title for titles in results.values() for title in titles})
        rng.shuffle(merged)
        letters = dict(zip(merged, ascii_uppercase, strict=False))
        label = CRITIQUES[button].label.encode("ascii", "ignore").decode().strip()
        print(f"Case {number}\nCard: {described(card, dishes)}\nButton: {label}", file=sheet)
        print(
            *(f"  {letters[t]}. {described(t, dishes)}" for t in merged), "", sep="\n", file=sheet
        )
        versions = {name: [letters[t] for t in titles] for name, titles in results.items()}
        entries[number] = {"source": source, "card": card, "button": button, "versions": versions}
    json.dump(entries, key, indent=1)


@main.command()
@click.argument("key", type=click.File(encoding="utf-8"))
@click.argument("judgements", type=click.File(encoding="utf-8"))
def score(key, judgements):
    lines = map(str.split, filter(str.strip, judgements))
    judged = {(case, letter): (int(kind), int(good)) for case, letter, kind, good in lines}
    marks = defaultdict(list)
    for case, entry in json.load(key).items():
        for version, letters in entry["versions"].items():
            for letter in letters:
                if (case, letter) not in judged:
                    raise click.ClickException(f"Case {case} has no judgement of {letter}.")
                for source in "all", entry["source"]:
                    marks[source, version].append(judged[case, letter])
    for (source, version), own in sorted(marks.items()):
        kind, good = (sum(column) / len(own) for column in zip(*own, strict=True))
        print(
            f"{source:<10}{version:<8}{len(own):4} results, same kind {kind:.0%}, good {good:.0%}"
        )


if __name__ == "__main__":
    main()

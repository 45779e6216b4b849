"""How real people's sentences are understood. Needs TASTEBUD_DATA.

    python -m tests.benchmarks.requests [--tuning] [--show]

The odd rows of each set are scored. `--tuning` scores the even ones, which alone may be shown.
The baseline is the rules without the classifier.
"""

import csv
import json
import os
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np

from core.food.text.names import foods_in
from core.language import reader
from core.language.intents import intent
from core.language.requests import Choice, Context, Offer
from core.language.understanding import understand
from core.recipe import Draft
from db.database import connect, transaction
from db.importing.pipeline import prepare
from db.recipes import store
from db.recipes.rows import Row
from db.recipes.search import search
from db.recipes.spelling import RecipeWords

QUESTIONS = "nutrition_info calories food_last cook_time ingredients_list measurement_conversion"
CLINC = {
    **dict.fromkeys(QUESTIONS.split(), ("kitchen and list", {"question"})),
    **dict.fromkeys(["recipe", "meal_suggestion"], ("kitchen and list", {"find"})),
    "ingredient_substitution": ("kitchen and list", {"substitute"}),
    "shopping_list": ("kitchen and list", {"list_show"}),
    "shopping_list_update": ("kitchen and list", {"list_change"}),
    **dict.fromkeys(
        ["greeting", "goodbye", "thank_you", "what_can_i_ask_you"], ("small talk", {"chat"})
    ),
    "off_topic": ("off topic", {"unknown"}),
}
HWU64 = {
    "recipe": ("cooking", {"find", "question", "substitute"}),
    "query": ("lists", {"list_show"}),
    **dict.fromkeys(["createoradd", "remove"], ("lists", {"list_change"})),
}


def intents(requests):
    """A question back is right for no sentence."""
    return {
        "asked" if isinstance(r, Choice) else intent(r)
        for r in requests
        if not isinstance(r, Offer)
    }


def score_intents(name, rows, labels, context, show):
    counts, times = Counter(), []
    for row in rows:
        group, right = labels[row["intent"]]
        started = time.process_time()
        requests = understand(row["text"], context)
        times.append(time.process_time() - started)
        is_right = intents(requests) <= right
        is_shopping = group == "lists" and any(
            w in row["text"].lower() for w in ("shopping", "grocer")
        )
        for each in [group, *["lists, named as shopping"] * is_shopping]:
            counts[each, "all"] += 1
            counts[each, "ours"] += is_right
            counts[each, "rules"] += intents(reader.read(row["text"], context)) <= right
        if show and not is_right:
            click.echo(f"  {row['intent']} {sorted(intents(requests))} {row['text']}")
    for group in dict.fromkeys(group for group, _ in counts):
        total = counts[group, "all"]
        ours, rules = (counts[group, key] / total for key in ("ours", "rules"))
        click.echo(f"{name}, {group}: {ours:.1%} of {total} (rules alone {rules:.1%})")
    middle, slow = 1000 * np.percentile(times[1:], [50, 99])
    click.echo(f"{name}: {middle:.1f} ms a message, 99th percentile {slow:.1f} ms")


def score_wishes(db, wishes):
    """Each option becomes a recipe of the foods that it names. No result earns a fifth."""
    options = list(dict.fromkeys(option for wish in wishes for option in wish["options"]))
    with transaction(db):
        drafts = [Draft(option, foods_in(option) or ("water",)) for option in options]
        store.put(db, [Row.of(draft, None, "options") for draft in drafts])
    catalogue, ours, overlap = store.catalogue(db), 0, 0
    for wish in wishes:
        among = np.isin(np.array(catalogue.titles), wish["options"])
        found = search(db, catalogue, wish["query"], among, 1).ids
        right = wish["options"][wish["answer"]]
        ours += catalogue.titles[catalogue.rows(found)[0]] == right if found else 0.2
        asked = set(wish["query"].lower().split())
        shared = [len(asked & set(option.lower().split())) for option in wish["options"]]
        overlap += (shared[wish["answer"]] == max(shared)) / shared.count(max(shared))
    total = len(wishes)
    click.echo(
        f"Recipe-MPR: {ours / total:.1%} of {total} (most shared words {overlap / total:.1%})"
    )


@click.command(help=__doc__)
@click.option("--tuning", is_flag=True)
@click.option("--show", is_flag=True, help="With --tuning, print each miss.")
def main(tuning, show):
    folder, half = Path(os.environ["TASTEBUD_DATA"]) / "requests", slice(int(not tuning), None, 2)
    with TemporaryDirectory() as scratch, closing(connect(Path(scratch) / "tastebud.db")) as db:
        prepare(db)
        context = Context(cookbook=RecipeWords(db, store.catalogue(db)))
        for name, labels in (("CLINC", CLINC), ("HWU64", HWU64)):
            with (folder / f"{name.lower()}.csv").open(encoding="utf-8", newline="") as file:
                rows = list(csv.DictReader(file))[half]
            score_intents(name, rows, labels, context, show and tuning)
        lines = (folder / "recipe-mpr.jsonl").read_text(encoding="utf-8").splitlines()
        score_wishes(db, [json.loads(line) for line in lines[half]])


if __name__ == "__main__":
    main()

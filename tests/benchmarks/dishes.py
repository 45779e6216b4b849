"""How well the facts of a dish are estimated. Needs TASTEBUD_DATA.

`forms.tsv` holds two model-made labels for real recipes with an odd index, given without sight of
the rules or of each other. Traits are scored on the odd rows of a publisher's tags; `--tuning`
shows the even ones, which are the only ones to look at when changing the rules, and leaves the
labelled forms out.
"""

import csv
import os
import re
import sys
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from core.food.analysis import analyse
from core.forms import NEIGHBOURS
from core.recipe import TRAITS, Draft
from db.importing.cookbook import COOKBOOK
from db.importing.staging import Stage

SOURCES = {"wikibooks": "recipes/wikibooks.json", "themealdb": "formats/themealdb.json"}
TAGS = {
    "one_pot": ("1-Pot", "Sheet Pan Dinner"),
    "child_friendly": ("Kid-friendly", "Family-Friendly"),
    "comforting": ("Comfort Food",),
    "make_ahead": ("Make-ahead",),
    "freezes": ("Freezer-friendly",),
    "light": ("Healthy",),
    "special": ("Holiday",),
    "hot_weather": ("Favorite Summer",),
    "cold_weather": ("Favorite Winter",),
    "cheap": ("Budget",),
}


def read(path):
    with closing(Stage()) as stage:
        stage.read([path])
        return list(stage.drafts())


def forms(data):
    drafts = {
        (source, draft.title): draft
        for source, path in SOURCES.items()
        for draft in read(data / path)
    }
    with Path(__file__).with_name("forms.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    ours = np.array([analyse(drafts[row["source"], row["title"]]).form for row in rows])
    first, second = (np.array([row[name] for row in rows]) for name in ("form", "form_b"))
    agreed = first == second
    print(f"Form of {len(rows)} real recipes. The two labellers agree on {agreed.mean():.1%}")
    for name, labels in (("first", first), ("second", second)):
        near = np.mean([a in (b, *NEIGHBOURS[b]) for a, b in zip(ours, labels, strict=True)])
        print(f"By the {name}: {np.mean(ours == labels):.1%} right, {near:.1%} or a neighbour")
    print(f"Where they agree: {np.mean((ours == first)[agreed]):.1%} right")
    commonest, count = Counter(first).most_common(1)[0]
    print(f"Always {commonest}: {count / len(rows):.1%}\n")


def tagged(data, part):
    """The file has no steps, and joins its lines with commas."""
    with (data / "truth/tags-simplyrecipes.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))[part]
    drafts = [Draft(r["dish"], tuple(re.split(r",(?! )", r["ingredients"]))) for r in rows]
    ours = [r.traits | ({"cheap"} if r.cost == 1 else set()) for r in map(analyse, drafts)]
    print(
        f"| Of {len(rows)} | Tagged | Given to the tagged | Given to the rest |\n|---|---|---|---|"
    )
    for trait, tags in TAGS.items():
        theirs = np.array([not set(row["tags"].split(",")).isdisjoint(tags) for row in rows])
        given = np.array([trait in traits for traits in ours])
        shares = f"{given[theirs].mean():.0%} | {given[~theirs].mean():.0%}"
        print(f"| `{trait}` | {theirs.sum()} | {shares} |")


def cookbook():
    """With its stated facts hidden. The rules were written with these recipes in view."""
    drafts = read(COOKBOOK)
    hidden = {"form": None, "equipment": (), "traits": (), "active_minutes": None, "ahead": None}
    pairs = [(draft, analyse(replace(draft, **hidden))) for draft in drafts]
    print(f"\nCookbook forms right: {np.mean([d.form == r.form for d, r in pairs]):.1%}")
    error = np.mean([abs(d.active_minutes - r.active_minutes) for d, r in pairs])
    flat = np.mean([abs(d.active_minutes - min(20, d.minutes)) for d in drafts])
    print(f"Hands-on minutes are out by {error:.1f}; always 20 is out by {flat:.1f}")
    print("| Fact | Stated for | Precision | Recall |\n|---|---|---|---|")
    facts = [
        [{*one.traits, *one.equipment, one.ahead and "ahead"} for one in pair] for pair in pairs
    ]
    for fact in (*TRAITS, "oven", "hob", "blender", "ahead"):
        stated, given = np.array([[fact in one for one in pair] for pair in facts]).T
        shares = stated.mean(), stated[given].mean(), given[stated].mean()
        print(f"| `{fact}` | " + " | ".join(f"{share:.0%}" for share in shares) + " |")


def main():
    if not os.environ.get("TASTEBUD_DATA"):
        sys.exit("Set TASTEBUD_DATA to the folder of real recipes.")
    data, tuning = Path(os.environ["TASTEBUD_DATA"]), "--tuning" in sys.argv
    if not tuning:
        forms(data)
    tagged(data, slice(0 if tuning else 1, None, 2))
    cookbook()


if __name__ == "__main__":
    main()

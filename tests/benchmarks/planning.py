"""Planning weeks, against a filtered shuffle and the exact optimum.

    python -m tests.benchmarks.planning [--earlier CHECKOUT]
    python -m tests.benchmarks.planning --read 3
    python -m tests.benchmarks.planning --optimum
    python -m tests.benchmarks.planning --scale 120000
    python -m tests.benchmarks.planning --speed large.db

Simulated people plan four weeks in a row from the starter cookbook, and from the Wikibooks recipes
when TASTEBUD_DATA is set. The weights were tuned on seed 0, so figures are reported on another.
"""

import math
import os
import runpy
import shutil
import sys
import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from datetime import date
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

import click
import numpy as np

from core.catalogue import Catalogue, Entry
from core.explore.space import Space
from core.food.analysis import analyse
from core.food.groceries import groceries
from core.lab.diversity.diners import Population
from core.lab.statistics.intervals import interval
from core.limits import Limits
from core.plan.brief import Brief
from core.plan.choices import alternatives, use_up
from core.plan.filling import Menu, compose
from core.plan.goods import ENOUGH, goods
from core.plan.household import MEALS, Household
from core.plan.rules import fitting
from core.plan.week import DAY, WEEK, slots
from core.shopping.cupboard import freezes, lasts
from core.shopping.items import Dish, gather, is_at_home, shopping_list
from db.importing.cookbook import COOKBOOK
from db.importing.staging import Stage
from tests.support.fake_telegram import World
from tests.support.optimum import gap

MONDAY = date(2027, 1, 4)
WEEKS = 4
FOUR = Household(size=4)
CASES = {
    "for four": (FOUR, Limits()),
    "for four, vegetarian, no nuts, 45 min": (
        replace(FOUR, weeknight_minutes=45),
        Limits(allergens=frozenset({"peanuts", "tree_nuts"}), diets=frozenset({"vegetarian"})),
    ),
    "for one": (Household(size=1), Limits()),
}
READERS = {
    "A parent": replace(FOUR, children=True, weeknight_minutes=45),
    "A student": Household(size=1, cheap=True, lacks=frozenset({"oven", "blender"})),
}


def shuffle(brief, week, rng):
    """Under the same filters as the planner, and with no repeat either."""
    space, taken, plan = brief.space, [], {}
    for slot in week:
        mask = brief.mask & fitting(space.catalogue, brief.household, slot)
        plan[slot] = int(rng.choice(np.flatnonzero(mask & ~np.isin(space.names, taken))))
        taken.append(space.names[plan[slot]])
    return _daily(brief, plan)


def earlier(checkout, catalogue):
    """The planner of a checkout of version 62c62bd, on this catalogue."""
    with patch.dict(sys.modules):
        for name in ("explore.kinship", "explore.space", "plan.week", "plan.filling"):
            path = Path(checkout, "core", *name.split(".")).with_suffix(".py")
            sys.modules[f"core.{name}"] = SimpleNamespace(**runpy.run_path(path))
        space = sys.modules["core.explore.space"].Space(catalogue)
        old = sys.modules["core.plan.filling"]

    def method(brief, week, rng):
        told = old.Brief(space, brief.mask, brief.liking, brief.household, brief.planned)
        return _daily(brief, old.fill(told, week, rng))

    return method


def _daily(brief, plan):
    return Menu(plan, {}, dict.fromkeys(plan, brief.household.size))


class Kitchen:
    """Shops from the bot's own list. What keeps for three weeks once open stays in the cupboard."""

    def __init__(self, recipes):
        self.recipes, self.cupboard = recipes, {}

    def shop(self, menu, day):
        """The items to buy, and the fresh grams that are bought and not used."""
        dishes = [Dish(s.day, self.recipes[r], menu.servings[s]) for s, r in menu.dishes.items()]
        items = shopping_list(gather(dishes), day, "metric", {})
        bought, waste = [], 0
        for item in (item for item in items if not is_at_home(item, {})):
            if not item.food:
                bought.append(item)
                continue
            grocery, left = groceries()[item.key], self.cupboard.get(item.key, 0)
            need = max(sum(use.need.grams for use in item.uses), 1)
            if (short := ENOUGH * need - left) > 0:
                bought.append(item)
                sizes = [pack * grocery.usable for pack in grocery.packs]
                left += min(math.ceil(short / size) * size for size in sizes)
            if grocery.perishable:
                waste += max(left - need, 0)
            elif not item.food.staple:
                self.cupboard[item.key] = max(left - need, 0)
        return bought, waste


def weeks(space, recipes, diner, method, household, limits):
    """Each week's brief, menu, items and waste."""
    rng, kitchen, planned = np.random.default_rng(diner.seed), Kitchen(recipes), {}
    mask = space.catalogue.allowed(limits)
    for monday in (MONDAY + n * WEEK for n in range(WEEKS)):
        at_home = dict(kitchen.cupboard)
        brief = Brief(space, mask, diner.liking, household, planned, at_home=at_home, today=monday)
        menu = method(brief, slots(household, monday, monday + WEEK - DAY), rng)
        planned = {**planned, **menu.dishes}
        after = replace(brief, planned=planned, leftovers=menu.leftovers)
        yield after, menu, *kitchen.shop(menu, monday)


def late(items, shop):
    return [
        i.key for i in items if i.food and not lasts(i.key, shop, max(u.dish.day for u in i.uses))
    ]


def month(space, recipes, diner, *how):
    """One person's measures: the mean of their weeks, unless a week is named."""
    measures, catalogue = defaultdict(list), space.catalogue
    for brief, menu, items, waste in weeks(space, recipes, diner, *how):
        rows = list(menu.dishes.values())
        fresh = [item for item in items if item.food and groceries()[item.key].perishable]
        week = {
            "Items": len(items),
            "Fresh, used once": sum(len({use.dish.day for use in i.uses}) == 1 for i in fresh),
            "Waste, g": waste,
            "Predicted": diner.liking[rows].mean(),
            "True": diner.taste[rows].mean(),
            "Mains": len({catalogue.category[row] for row in rows}),
            "Cuisines": len({catalogue.cuisine[row] for row in rows} - {None}),
            "Forms": len({catalogue.form[row] for row in rows} - {None}),
            "Fish": catalogue.category.among(["fish", "shellfish"])[rows].sum(),
            "Meat": catalogue.category.among(["beef", "pork", "lamb", "chicken"])[rows].sum(),
            "Past its life": sum(not freezes(food) for food in late(items, brief.today)),
            "Vegetables, g": (catalogue.grams[rows] @ goods().vegetable).mean(),
            "Eggs, g": (catalogue.grams[rows] @ goods().egg.astype(float)).mean(),
        }
        for name, value in week.items():
            measures[name].append(value)
    first, *_, fourth = measures.pop("Items")
    dishes = len(set(brief.planned.values()))
    means = {name: np.mean(values) for name, values in measures.items()}
    return {"Items, week 1": first, "Week 4": fourth, **means, "Dishes": dishes}


def compare(space, recipes, diners, methods, household, limits):
    results = {
        name: [month(space, recipes, diner, method, household, limits) for diner in diners]
        for name, method in methods.items()
    }
    names = list(results["Tastebud"][0])
    scores = {m: np.array([[*one.values()] for one in people]) for m, people in results.items()}
    print("| Method |", " | ".join(names), "|\n|---|" + "---|" * len(names))
    for method, table in scores.items():
        print(f"| {method} |", " | ".join(f"{mean:.2f}" for mean in table.mean(axis=0)), "|")
    for rival in list(methods)[:-1]:
        gains = map(interval, (scores["Tastebud"] - scores[rival]).T)
        cells = (f"{gain.mean:+.2f} ± {gain.high - gain.mean:.2f}" for gain in gains)
        print(f"| Tastebud less {rival.lower()} |", " | ".join(cells), "|")


def read(space, recipes, diner, household):
    for brief, menu, items, waste in weeks(space, recipes, diner, compose, household, Limits()):
        for slot, row in menu.dishes.items():
            dish, servings = recipes[row], menu.servings[slot]
            print(f"{slot.day:%a} {dish.title} ({dish.minutes} min, for {servings})")
        foods = late(items, brief.today)
        print(f"  {len(items)} items, {waste:.0f} g over:", "; ".join(i.label for i in items))
        print("  Freeze:", ", ".join(filter(freezes, foods)), end=". ")
        print("Buy later:", ", ".join(food for food in foods if not freezes(food)), "\n")


def optimum(space, diners):
    """Four dinners out of 20 dishes drawn at random."""
    gaps, week = [], slots(FOUR, MONDAY, MONDAY + 3 * DAY)
    for diner in diners:
        rng, mask = np.random.default_rng(diner.seed), np.zeros(len(diner.liking), bool)
        mask[rng.choice(np.flatnonzero(fitting(space.catalogue, FOUR, week[0])), 20, False)] = True
        gaps.append(gap(Brief(space, mask, diner.liking, FOUR, {}, today=MONDAY), week, rng))
    print(f"Optimal in {sum(g < 1e-4 for g in gaps)} of {len(gaps)}; points a week short:", end=" ")
    print(f"mean {np.mean(gaps):.3f}, most {max(gaps):.3f}")


def speed(database, people):
    """CPU time of whole taps, from the update to the sent screen, on a copy of the database."""
    spent = defaultdict(list)
    with (
        TemporaryDirectory() as folder,
        closing(World(Path(shutil.copy(database, folder)))) as world,
    ):
        for number in range(1, people + 1):
            chat = world.chat(number).onboard().say("/plan")
            taps = {"Fill 7 dinners": "Fill", "Reshuffle": "Reshuffle", "Open a day": "Tue"}
            for name, label in (taps | {"Swap": "Swap", "Take one": "1. "}).items():
                spent[name].append(_timed(chat, label))
            for name, label in {"List": "Shopping list", "Tick": "▫", "Tick all": "Got it"}.items():
                spent[name].append(_timed(chat.say("/plan") if name == "List" else chat, label))
            chat.say("/settings").tap("Cooking").tap("Meals").tap("Breakfast").tap("Lunch").say(
                "/plan next"
            )
            spent["Fill 21 meals"].append(_timed(chat, "Fill"))
        print(f"{len(world.service.conversation.library.catalogue):,} recipes")
    for name, ms in spent.items():
        print(f"{name}: median {np.median(ms):.0f} ms, slowest {max(ms):.0f} ms")


def _timed(chat, label):
    started = time.process_time()
    chat.tap(label)
    return 1000 * (time.process_time() - started)


def scale(size, people):
    """CPU time of the planner alone, on copies of the recipes under new names."""
    entries = [Entry.of(recipe, 0) for _, recipes in cookbooks() for recipe in recipes]
    copies = zip(range(1, size + 1), cycle(entries))
    space = Space(Catalogue.load([e._replace(id=n, title=f"{n} {e.title}") for n, e in copies]))
    spent, rng = defaultdict(list), np.random.default_rng(0)
    dinners = slots(FOUR, MONDAY, MONDAY + WEEK - DAY)
    meals = slots(replace(FOUR, meals=frozenset(MEALS)), MONDAY, MONDAY + WEEK - DAY)

    def timed(name, function, *args, **options):
        started = time.process_time()
        result = function(*args, **options)
        spent[name].append(1000 * (time.process_time() - started))
        return result

    for _ in range(people):
        past = {s: int(rng.integers(size)) for s in slots(FOUR, MONDAY - 4 * WEEK, MONDAY - DAY)}
        liking, mask = rng.normal(3.4, 0.4, size), space.catalogue.allowed(Limits())
        brief = Brief(space, mask, liking, FOUR, past, today=MONDAY)
        menu = timed("7 dinners", compose, brief, dinners, rng)
        timed("21 meals", compose, brief, meals, rng)
        brief = replace(brief, planned=past | menu.dishes)
        timed("One dinner", compose, brief, dinners[2:3], rng)
        timed("Three choices for a swap", alternatives, brief, dinners[2], shopped=True)
        timed("Use up", use_up, brief, dinners[2], ["chicken", "spinach", "onion"])
    print(f"{size:,} recipes")
    for name, ms in spent.items():
        print(f"{name}: median {np.median(ms):.0f} ms, slowest {max(ms):.0f} ms")


def cookbooks():
    sources = {"Starter cookbook": COOKBOOK}
    if data := os.environ.get("TASTEBUD_DATA"):
        sources["Wikibooks"] = Path(data, "recipes", "wikibooks.json")
    for name, path in sources.items():
        with closing(Stage()) as stage:
            stage.read([path])
            yield name, list(map(analyse, stage.drafts()))


@click.command(help=__doc__)
@click.option("--seed", default=3)
@click.option("--people", default=40)
@click.option("--earlier", "checkout", type=click.Path(exists=True), help="A checkout of 62c62bd.")
@click.option("--read", "readers", default=0, help="Print the weeks and lists of so many people.")
@click.option("--optimum", "exact", is_flag=True, help="Compare small cases with the optimum.")
@click.option("--speed", "database", type=click.Path(exists=True), help="Time taps on this file.")
@click.option("--scale", "size", default=0, help="Time the planner alone on so many recipes.")
def main(seed, people, checkout, readers, exact, database, size):
    if size:
        scale(size, people)
        return
    if database:
        speed(database, people)
        return
    for name, recipes in cookbooks():
        population = Population.of(Catalogue.of(recipes))
        space, diners = population.space, [population.diner(seed, n) for n in range(people)]
        print(f"\n# {name}, {len(recipes):,} recipes")
        if exact:
            optimum(space, diners)
        elif readers:
            for reader, household in READERS.items():
                for diner in diners[:readers]:
                    print(f"\n{reader}\n")
                    read(space, recipes, diner, household)
        else:
            rivals = {"62c62bd": earlier(checkout, space.catalogue)} if checkout else {}
            methods = {"Filtered shuffle": shuffle, **rivals, "Tastebud": compose}
            for case, (household, limits) in CASES.items():
                print(f"\nSeven dinners {case}\n")
                compare(space, recipes, diners, methods, household, limits)


if __name__ == "__main__":
    main()

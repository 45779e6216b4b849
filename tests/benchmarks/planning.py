"""Filling a week, against a filtered shuffle and against the top seven by taste.

    python -m tests.benchmarks.planning
    python -m tests.benchmarks.planning --speed large.db

Simulated people plan four weeks in a row from the starter cookbook, and from the Wikibooks recipes
when TASTEBUD_DATA is set. The weights were tuned on seed 0, so figures are reported on another.
"""

import os
import shutil
import time
from collections import defaultdict
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np

from core.catalogue import Catalogue
from core.food.analysis import analyse
from core.lab.diversity.diners import Population
from core.lab.statistics.intervals import interval
from core.limits import Limits
from core.plan.filling import Brief, fill, fitting
from core.plan.household import Household
from core.plan.week import DAY, WEEK, slots
from db.importing.pipeline import COOKBOOK
from db.importing.staging import Stage
from tests.support.fake_telegram import World

MONDAY = date(2027, 1, 4)
WEEKS = 4
LIMITED = Household(weeknight_minutes=45, calories=2000)


def shuffle(brief, week, rng):
    return _best_first(brief, week, rng.random(len(brief.liking)))


def top_seven(brief, week, rng):
    return _best_first(brief, week, brief.liking)


def fresh_top_seven(brief, week, rng):
    """A stronger rival: the best liked of those not planned in the weeks before."""
    scores = brief.liking.copy()
    scores[list(brief.planned.values())] -= 10
    return _best_first(brief, week, scores)


def _best_first(brief, week, scores):
    """Under the same filters as the filler, and with no repeat either."""
    space, taken, plan = brief.space, [], {}
    for slot in week:
        mask = brief.mask & fitting(space.catalogue, brief.household, slot)
        rows = np.flatnonzero(mask & ~np.isin(space.names, taken))
        plan[slot] = int(rows[scores[rows].argmax()])
        taken.append(space.names[plan[slot]])
    return plan


METHODS = {
    "Filtered shuffle": shuffle,
    "Top seven": top_seven,
    "Top seven not yet planned": fresh_top_seven,
    "Tastebud": fill,
}


def month(space, diner, method, household):
    """One person's mean of each measure over their weeks."""
    catalogue, rng = space.catalogue, np.random.default_rng(diner.seed)
    mask, planned, measures = catalogue.allowed(Limits()), {}, defaultdict(list)
    for monday in (MONDAY + n * WEEK for n in range(WEEKS)):
        brief = Brief(space, mask, diner.liking, household, dict(planned))
        week = method(brief, slots(household, monday, monday + WEEK - DAY), rng)
        for name, value in _measures(space, diner, household, list(week.values())).items():
            measures[name].append(value)
        planned |= week
    means = {name: np.mean(values) for name, values in measures.items()}
    return means | {"Dishes in 28 days": len(set(planned.values()))}


def _measures(space, diner, household, rows):
    catalogue = space.catalogue
    measures = {
        "Predicted liking": diner.liking[rows].mean(),
        "True liking": diner.taste[rows].mean(),
        "Food diversity": space.diversity(rows),
        "Flavour diversity": space.diversity(rows, "flavour"),
        "Main ingredients": len({catalogue.category[row] for row in rows}),
        "Cuisines": len({catalogue.cuisine[row] for row in rows} - {None}),
    }
    if aim := household.calorie_aim("dinner"):
        measures["kcal off aim"] = np.nanmean(np.abs(catalogue.measure("calories")[rows] - aim))
    return measures


def compare(space, diners, household):
    """Each method's measures, one dictionary a person."""
    return {
        name: [month(space, diner, method, household) for diner in diners]
        for name, method in METHODS.items()
    }


def report(results):
    names = list(results["Tastebud"][0])
    scores = {m: np.array([[*one.values()] for one in people]) for m, people in results.items()}
    print("| Method |", " | ".join(names), "|\n|---|" + "---|" * len(names))
    for method, table in scores.items():
        print(f"| {method} |", " | ".join(f"{mean:.3f}" for mean in table.mean(axis=0)), "|")
    for rival in list(METHODS)[:-1]:
        gains = map(interval, (scores["Tastebud"] - scores[rival]).T)
        cells = (f"{gain.mean:+.3f} ± {gain.high - gain.mean:.3f}" for gain in gains)
        print(f"| Tastebud less {rival.lower()} |", " | ".join(cells), "|")


def populations():
    sources = {"Starter cookbook": COOKBOOK}
    if data := os.environ.get("TASTEBUD_DATA"):
        sources["Wikibooks"] = Path(data, "recipes", "wikibooks.json")
    for name, path in sources.items():
        with closing(Stage()) as stage:
            stage.read([path])
            yield name, Population.of(Catalogue.of(map(analyse, stage.drafts())))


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
            for name, label in (taps | {"Swap": "Swap"}).items():
                spent[name].append(_timed(chat, label))
            chat.say("/settings").tap("Meals").tap("Breakfast").tap("Lunch").say("/plan next")
            spent["Fill 21 meals"].append(_timed(chat, "Fill"))
        print(f"{len(world.service.conversation.library.catalogue):,} recipes")
    for name, ms in spent.items():
        print(f"{name}: median {np.median(ms):.0f} ms, slowest {max(ms):.0f} ms")


def _timed(chat, label):
    started = time.process_time()
    chat.tap(label)
    return 1000 * (time.process_time() - started)


@click.command(help=__doc__)
@click.option("--seed", default=2)
@click.option("--people", default=100)
@click.option("--speed", "database", type=click.Path(exists=True), help="Time taps on this file.")
def main(seed, people, database):
    if database:
        speed(database, people)
        return
    for name, population in populations():
        diners = [population.diner(seed, number) for number in range(people)]
        for limits, household in {"no limits": Household(), "45 min, 2,000 kcal": LIMITED}.items():
            print(f"\n{name}, {len(population.space.catalogue):,} recipes, {limits}\n")
            report(compare(population.space, diners, household))


if __name__ == "__main__":
    main()

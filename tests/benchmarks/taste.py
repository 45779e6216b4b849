"""How fast taste is learnt at 120,000 recipes, and how truthful its explanations are.

python -m tests.benchmarks.taste [--seed N] [--people N] [--only speed|portraits|reasons]

The large catalogue is the cookbook's recipes with their columns shuffled. All people are simulated.
"""

import argparse
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from core.catalogue import Labels
from core.lab.taste.raters import rate
from core.limits import Limits
from core.taste.crowd import learn_crowd
from core.taste.explain import because
from core.taste.features import Numeric
from core.taste.items import items_of
from core.taste.learners import LEARNERS
from core.taste.portrait import portrait
from core.taste.predictors import PREDICTORS
from core.taste.signals import Signals
from db.database import connect
from db.importing.pipeline import prepare
from db.recipes import store

NOBODY = (np.array([], int), np.array([], int), np.array([]))
BIASES = ("food group", "category", "general_cuisine", "specific_cuisine", "spicy")


def cookbook():
    with tempfile.TemporaryDirectory() as folder, closing(connect(Path(folder, "db"))) as db:
        prepare(db)
        return store.catalogue(db)


def enlarged(catalogue, n, rng):
    def draw():
        return rng.integers(len(catalogue), size=n)

    rows = draw()
    labels = {
        name: Labels(getattr(catalogue, name).names, getattr(catalogue, name).codes[draw()])
        for name in ("cuisine", "region", "course", "category", "form")
    }
    plain = ("owners", "allergens", "seeming_diets", "understood", "foods", "grams")
    plain += ("equipment", "traits", "ahead")
    return replace(
        catalogue,
        ids=np.arange(1, n + 1),
        titles=tuple(catalogue.titles[row] for row in rows),
        well_known=catalogue.well_known[rows] & (np.arange(n) < len(catalogue)),
        measures=np.asfortranarray(catalogue.measures[draw()]),
        **labels,
        **{name: getattr(catalogue, name)[rows] for name in plain},
    )


def timed(label, work, times=15):
    spent = []
    for _ in range(times):
        start = time.process_time()
        result = work()
        spent.append(time.process_time() - start)
    print(f"{label:58}{1000 * np.median(spent):9.1f} ms")
    return result


def speed(catalogue, rng, _):
    catalogue = enlarged(catalogue, n := 120_000, rng)
    catalogue.measure("appeal")[2000:] = np.nan  # imported recipes have none
    items = timed("Build the items", lambda: items_of(catalogue), 3)
    given = (rng.integers(10_000, size=300_000), rng.integers(n, size=300_000))
    ratings = rng.integers(1, 6, 300_000).astype(float)
    crowd = timed("Learn from 300,000 ratings", lambda: learn_crowd(items, *given, ratings), 1)
    for count in (10, 100, 3000):
        signals = Signals.rated(rng.permutation(n)[:count], ratings[:count])
        taps(items, crowd, signals, catalogue.allowed(Limits()), rng)


def taps(items, crowd, signals, allowed, rng):
    def whole():
        liking = PREDICTORS["default"](items, crowd, signals).liking
        LEARNERS["default"](items, crowd, signals, allowed, rng)
        best = np.argpartition(np.where(allowed, -liking, 0), 10)[:10]
        return best[np.argsort(-liking[best])]

    print(f"With {len(signals)} signals:")
    best = timed("  update, choose a batch and rank", whole)
    for name, predictor in reversed(PREDICTORS.items()):
        taste = timed(f"  predictor {name}", lambda p=predictor: p(items, crowd, signals))
    for name, learner in LEARNERS.items():
        timed(f"  learner {name}", lambda ask=learner: ask(items, crowd, signals, allowed, rng))
    timed("  because", lambda: because(items, taste, int(best[0])))
    timed("  portrait", lambda: portrait(items, taste))


def biased(items, name, rng):
    """Ratings by someone who loves about half the values of one feature and dislikes the rest."""
    feature = next(each for each in items.features if each.name == name)
    if isinstance(feature, Numeric):
        feeling = rng.choice([-1, 1]) * np.where(feature.attribute > 0.3, 1.5, -1.5)
        return rate(3 + feeling, 0.5, rng), feature.kind
    while True:
        feeling = rng.choice([-1.5, 1.5], len(feature.values) + 1)[feature.attribute]
        if abs(feeling.mean()) < 0.6:
            return rate(3 + feeling, 0.5, rng), feature.kind


def interview(items, crowd, truth, count, rng):
    rows, unrated = np.array([], int), np.ones(len(items), bool)
    while len(rows) < count:
        signals = Signals.rated(rows, truth[rows])
        rows = np.append(rows, LEARNERS["default"](items, crowd, signals, unrated, rng).rows)
        unrated[rows] = False
    return Signals.rated(rows, truth[rows])


def portraits(catalogue, rng, people):
    items = items_of(catalogue)
    crowd, n = learn_crowd(items, *NOBODY), len(items)
    makers = {name: lambda name=name: biased(items, name, rng) for name in BIASES}
    makers["uniform noise"] = lambda: (rng.integers(1, 6, n).astype(float), None)
    makers["bell-shaped noise"] = lambda: (rate(np.full(n, 3.6), 0.9, rng), None)
    print("Share whose portrait leads with their real bias / with another, after 10 and 20 ratings")
    for name, make in makers.items():
        found = []
        for _ in range(people):
            truth, kind = make()
            rows = interview(items, crowd, truth, 20, rng).rows
            for some in rows[:10], rows:
                taste = PREDICTORS["default"](items, crowd, Signals.rated(some, truth[some]))
                named = portrait(items, taste).kinds[:1]
                found.append((named == (kind,), named not in ((), (kind,))))
        shares = np.reshape(found, (people, 2, 2)).mean(0)
        print(f"  {name:20}", *(f"{right:6.0%} / {wrong:3.0%}" for right, wrong in shares))


def reasons(catalogue, rng, people):
    """A named dish is a true cause if the prediction falls when its rating is taken away."""
    items = items_of(catalogue)
    crowd, given, true = learn_crowd(items, *NOBODY), [], []
    for person in range(people):
        truth = biased(items, BIASES[person % len(BIASES)], rng)[0]
        signals = interview(items, crowd, truth, 10, rng)
        taste = PREDICTORS["default"](items, crowd, signals)
        for row in [row for row in np.argsort(-taste.liking) if row not in signals.rows][:10]:
            given.append(reason := because(items, taste, row))
            if reason and reason.row is not None:
                rest = signals.rows[signals.rows != reason.row]
                without = PREDICTORS["default"](items, crowd, Signals.rated(rest, truth[rest]))
                true.append(without.liking[row] < taste.liking[row])
    print(
        f"{np.mean([each is not None for each in given]):.0%} of top-ten cards have a reason."
        f" Of the {len(true)} that name a dish, {np.mean(true):.1%} fall without its rating."
    )


def main():
    parts = {"speed": speed, "portraits": portraits, "reasons": reasons}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--only", choices=parts)
    options, catalogue = parser.parse_args(), cookbook()
    for name in [options.only] if options.only else parts:
        parts[name](catalogue, np.random.default_rng(options.seed), options.people)


if __name__ == "__main__":
    main()

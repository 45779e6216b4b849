"""Whether a field study finds a planted effect, and finds none between arms that are the same.

Simulated households go through the real conversation. The verdicts are the report's own.
"""

import argparse
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from core.lab.report.comparisons import tested
from core.lab.report.scores import Scores
from core.lab.statistics.anova import ALPHA
from core.lab.statistics.inference import proportion
from core.study.outcomes import measured
from db.research import report_data
from tests.support.fake_telegram import World
from tests.support.field import PLANTED, live_through
from tests.support.participants import example, open_study

SHUFFLE = 'planner = "shuffle"'


def study_file(second_arm, days=14):
    """The shipped example, with another difference between its arms."""
    source = example("field").replace(SHUFFLE, second_arm).replace("days = 14", f"days = {days}")
    source = source.replace('"planned"', '"first"').replace('"shuffled"', '"second"')
    return source.replace("after_days = 7", f"after_days = {days // 2}")


def scores_of(world, study):
    return Scores.of(study, report_data.gather(world.db, study.name), pd.Index([]))


def redrawn(scores, rng, size):
    """Another study from the same pool: this many households, dealt evenly into the arms."""
    units = rng.permutation(scores.counted.unit.unique())[:size]
    arms = dict(zip(units, np.resize(list(scores.study.arms), size), strict=True))
    counted, answers = (
        frame[frame.unit.isin(units)].assign(arm=lambda kept: kept.unit.map(arms))
        for frame in (scores.counted, scores.answers.dropna(subset="arm"))
    )
    return replace(scores, counted=counted, answers=answers)


def subsample(scores, rng, size):
    """This many households, each in the arm that it had."""
    each = size // len(scores.study.arms)
    return replace(scores, counted=scores.counted.groupby("arm").sample(each, random_state=rng))


def by_person(scores):
    """The mistake of counting each member."""
    return replace(scores, answers=scores.answers.assign(unit=scores.answers.participant))


def differs(scores, name):
    result = tested(scores.outcome(name), within=False)
    return bool(result and result.anova.p < ALPHA)


def rate(verdicts):
    share, low, high, _ = proportion(sum(verdicts), len(verdicts))
    return f"{share:.1%} [{low:.1%}, {high:.1%}]"


@contextmanager
def pool(second_arm, households, seed):
    with TemporaryDirectory() as folder, closing(World(Path(folder) / "field.db")) as world:
        study = open_study(world, study_file(second_arm))
        homes = live_through(world, study, households, seed)
        yield homes, scores_of(world, study)


def describe(scores, name):
    groups, result = scores.outcome(name).groups, tested(scores.outcome(name), within=False)
    means, pair = (
        " against ".join(f"{each.mean():.2f}" for each in groups.values()),
        result.tukey[0],
    )
    gap = f"{pair.difference:.2f} [{pair.low:.2f}, {pair.high:.2f}]"
    print(f"  {name}: {means}, a difference of {gap}, p = {result.anova.p:.2g}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--households", type=int, default=120, help="in each pool")
    parser.add_argument("--size", type=int, default=40, help="households in each replication")
    parser.add_argument("--replications", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    rng, times = np.random.default_rng(given.seed), range(given.replications)

    with pool("explanations = false", given.households, given.seed) as (homes, scores):
        evenings = np.mean([min(np.ceil(home.quits), 14) for home in homes])
        print(f"Planted: reasons lead to {PLANTED * evenings:.2f} more dishes cooked")
        describe(scores, "dishes_cooked")
        found = [differs(subsample(scores, rng, given.size), "dishes_cooked") for _ in times]
        print(f"  found in {rate(found)} of studies of {given.size} households")

    with pool("", given.households, given.seed + 1) as (_, scores):
        print(f"The same arms: studies of {given.size} households that differ at p < {ALPHA}")
        describe(scores, "dishes_cooked")
        draws = [redrawn(scores, rng, given.size) for _ in times]
        for name in [*measured(scores.study), "suits"]:
            print(f"  {name}: {rate([differs(each, name) for each in draws])}", flush=True)
        wrongly = [differs(by_person(each), "suits") for each in draws]
        print(f"  suits, were members counted singly: {rate(wrongly)}")


if __name__ == "__main__":
    main()

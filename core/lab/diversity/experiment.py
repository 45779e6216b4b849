"""The diversity experiment: Abbas's simulation (section 4.5) and Table 4.2, with ours added."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Floats
from core.catalogue import Catalogue
from core.explore.diversity_goal import Goal
from core.explore.space import ALL, REPRESENTATIONS, Space
from core.explore.strategies import STRATEGIES, Strategy, strategies
from core.lab.diversity.baselines import Crossed, mmr, shuffled
from core.lab.diversity.diners import Diner, Population
from core.lab.diversity.exploration import FIGURES, WEEK, Clock, Turn, explore, measured, plans
from core.lab.statistics.anova import Comparison, repeated_measures
from core.lab.statistics.intervals import Interval, interval
from core.methods.registry import resolve

DEFINITIONS = (*REPRESENTATIONS, ALL)
ADVENTURES = (0.0, 0.5, 1.0)
RANKINGS = {"nearest": "similarity", "default": "default"}  # and a strategy that ranks so
TESTED = ("list_diversity", "plan_diversity", "liking")

Means = dict[str, float]


@dataclass(frozen=True)
class Results:
    dishes: int
    profiles: int
    rounds: int
    seed: int
    goal: Goal
    regions: dict[str, int]  # how many people explored each
    strategies: dict[str, Means]  # FIGURES and plan_diversity
    buttons: dict[str, dict[str, Means]]  # the same, by ranking and then by whose buttons
    by_round: dict[str, list[Interval]]  # list diversity
    tests: dict[str, Comparison | None]  # of the strategies, for each of TESTED
    trade_off: dict[str, Means]  # the first week: each strategy, and `default` at ADVENTURES
    representations: dict[str, Means]  # Table 4.2: plan diversity by definition, then variation
    representation_tests: dict[str, Comparison | None]


@dataclass(frozen=True, eq=False)
class _Trial:
    """The same people, ready for any strategy."""

    space: Space
    diners: list[Diner]
    clock: Clock

    def turns(self, strategy: Strategy, rounds: int, by: str = "ingredients") -> list[list[Turn]]:
        return [explore(self.space, one, strategy, rounds, self.clock, by) for one in self.diners]

    def scores(self, strategy: Strategy, rounds: int) -> tuple[Floats, dict[str, Floats]]:
        """`figures`, and each person's mean of them and of plan diversity."""
        sessions = self.turns(strategy, rounds)
        figures = self.figures(sessions, rounds)
        of_plans = self.plan_diversity(sessions, "ingredients")
        return figures, {**_by_person(figures), "plan_diversity": of_plans}

    def figures(self, sessions: list[list[Turn]], rounds: int) -> Floats:
        """(people, rounds, FIGURES), NaN after a person has run out of dishes."""
        figures = np.full((len(sessions), rounds, len(FIGURES)), np.nan)
        for own, diner, turns in zip(figures, self.diners, sessions, strict=True):
            for place, turn in enumerate(turns):
                own[place] = measured(self.space, diner, turn)
        return figures

    def plan_diversity(self, sessions: list[list[Turn]], definition: str) -> Floats:
        """(people,) the mean over each person's weeks."""
        weeks = [[self.space.diversity(week, definition) for week in plans(s)] for s in sessions]
        return np.array([np.mean(own) for own in weeks])

    def at(self, adventure: float) -> "_Trial":
        return replace(self, diners=[replace(diner, adventure=adventure) for diner in self.diners])


def run(
    catalogue: Catalogue,
    profiles: int,
    rounds: int,
    seed: int,
    goal: Goal,
    added: Mapping[str, Strategy],
    clock: Clock,
    progress: Callable[[int, int], None],
) -> Results:
    population = Population.of(catalogue)
    trial = _Trial(population.space, [population.diner(seed, i) for i in range(profiles)], clock)
    listed = {name: resolve("strategy", name) for name in STRATEGIES}
    real = listed | dict(added) | strategies(goal)
    plain = {
        "mmr": Crossed(real["similarity"], real["default"], mmr),
        "random": Crossed(real["similarity"], real["dgf"], shuffled),
    }
    steps = len(plain) + len(real) * (1 + len(RANKINGS)) + 1
    figures, people, buttons = {}, {}, {}
    for name, strategy in {**real, **plain}.items():
        figures[name], people[name] = trial.scores(strategy, rounds)
        progress(len(people), steps)
    means = {name: _means(scores) for name, scores in people.items()}
    for name, ranker in RANKINGS.items():
        buttons[name] = _buttons(trial, real, means, ranker, rounds)
        progress(len(people) + len(buttons) * len(real), steps)
    table = _representations(trial, real["adg"])
    progress(steps, steps)
    return Results(
        len(population.dishes),
        profiles,
        rounds,
        seed,
        goal,
        regions=dict(Counter(diner.region for diner in trial.diners).most_common()),
        strategies=means,
        buttons=buttons,
        by_round={name: _by_round(own) for name, own in figures.items()},
        tests={key: repeated_measures({n: people[n][key] for n in people}) for key in TESTED},
        trade_off=_trade_off(trial, real["default"], figures, min(rounds, WEEK)),
        representations={name: _means(scores) for name, scores in table.items()},
        representation_tests={name: repeated_measures(scores) for name, scores in table.items()},
    )


def gain(means: dict[str, Means], name: str) -> float:
    """List diversity less that with no critiques."""
    return means[name]["list_diversity"] - means["similarity"]["list_diversity"]


def _buttons(
    trial: _Trial, real: dict[str, Strategy], means: dict[str, Means], ranker: str, rounds: int
) -> dict[str, Means]:
    """Every strategy's buttons under one strategy's first list and ranking."""
    ranking = real[ranker]
    return {
        name: means[name]
        if type(own) is type(ranking)
        else _means(trial.scores(Crossed(ranking, own, ranking.apply), rounds)[1])
        for name, own in real.items()
    }


def _trade_off(
    trial: _Trial, ours: Strategy, figures: dict[str, Floats], rounds: int
) -> dict[str, Means]:
    firsts = {name: own[:, :rounds] for name, own in figures.items()}
    for adventure in ADVENTURES:
        sessions = trial.at(adventure).turns(ours, rounds)
        firsts[adventure_name(adventure)] = trial.figures(sessions, rounds)
    return {name: _means(_by_person(own)) for name, own in firsts.items()}


def adventure_name(adventure: float) -> str:
    return f"adventure {adventure:g}"


def _representations(trial: _Trial, adg: Strategy) -> dict[str, dict[str, Floats]]:
    """Section 4.7: a week planned with ADG under each representation, measured by each."""
    weeks = {name: trial.turns(adg, WEEK, name) for name in REPRESENTATIONS}
    return {
        definition: {name: trial.plan_diversity(weeks[name], definition) for name in weeks}
        for definition in DEFINITIONS
    }


def _by_person(figures: Floats) -> dict[str, Floats]:
    """Each of FIGURES as (people,): the mean over the rounds in which it has a meaning."""
    counts = np.count_nonzero(~np.isnan(figures), axis=1)
    means = np.nansum(figures, axis=1) / np.where(counts, counts, np.nan)
    return dict(zip(FIGURES, means.T, strict=True))


def _by_round(figures: Floats) -> list[Interval]:
    return [interval(people) for people in figures[:, :, FIGURES.index("list_diversity")].T]


def _means(scores: dict[str, Floats]) -> Means:
    return {name: interval(values).mean for name, values in scores.items()}

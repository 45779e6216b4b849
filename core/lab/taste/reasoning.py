"""The analysis of reasoning patterns in Freyne et al., section 3.3."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import KFold, cross_val_predict

from core.arrays import Floats, Ints
from core.lab.statistics.intervals import Interval, interval
from core.lab.taste.rating_table import FEWEST_RATINGS, Progress, Sampling, Survey
from core.taste import paper
from core.taste.estimators import M5PRegressor

_DEPTH = 100  # ratings that the paper takes for a whole profile
_STEP = 5
_FOLDS = 10
_MOST_POOLED = 20_000  # ratings in the one tree for everyone
MEASURES = ("count_error", "mae", "precision", "recall", "f1")


class Combination(NamedTuple):
    features: tuple[str, ...]
    people: int
    share: float  # of the people with this many features
    dominance: dict[str, float]  # the share of them for whom each feature is the most predictive


@dataclass(frozen=True)
class Reasoning:
    """Groups are keyed by the number of features that CFS selects for a person."""

    people: int
    repeats: int
    depth: int
    predictors: dict[int, int]  # Table III: people in each group
    combinations: dict[int, list[Combination]]  # Tables IV to VI
    curves: dict[str, dict[int, dict[int, Interval]]]  # Figures 2 to 8: by measure, group and k
    m5p_mae: dict[str, Interval]  # "global", "per_person" and their paired "difference"
    size_correlation: float  # between a person's numbers of ratings and of features
    planted: dict[str, Interval]  # for simulated people: how well their real features are found

    @property
    def note(self) -> str | None:
        if self.depth == _DEPTH:
            return None
        return (
            f"Too few people have the {_DEPTH} ratings that the paper takes for a whole profile, so"
            f" the curves take {self.depth}."
        )


def reasoning(survey: Survey, sampling: Sampling, progress: Progress) -> Reasoning:
    depth = next((k for k in range(_DEPTH, FEWEST_RATINGS - 1, -_STEP) if len(survey.panel(k))), 0)
    if not depth:
        raise survey.too_few()
    people, repeats = sampling.choose(survey.panel(depth))
    sizes, groups, scores, errors = range(_STEP, depth + 1, _STEP), [], [], []
    for person in people.tolist():
        entries, rng = survey.profiles[person], sampling.rng(person)
        whole = _selected(survey, entries[:depth])
        runs = (_growth(survey, rng.permutation(entries[:depth]), whole) for _ in range(repeats))
        groups.append(len(whole))
        scores.append(np.mean(list(runs), axis=0))
        errors.append(_own_tree_error(survey, rng.permutation(entries)))
        progress(len(errors), len(people) + 1)
    shared = _global_tree_errors(survey, people, sampling.rng())
    progress(len(people) + 1, len(people) + 1)

    selections = [_selected(survey, survey.profiles[person]) for person in people]
    counts = [len(selection) for selection in selections]
    return Reasoning(
        len(people),
        repeats,
        depth,
        dict(sorted(Counter(counts).items())),
        {count: _combinations(selections, count) for count in sorted(set(counts) - {0})},
        _curves(np.array(scores), np.array(groups), sizes),
        {
            "global": interval(shared),
            "per_person": interval(errors),
            "difference": interval(shared - np.array(errors)),
        },
        _correlation([len(survey.profiles[person]) for person in people], counts),
        _recovery(survey, people, selections),
    )


def agreement(found: Collection[str], real: Collection[str]) -> tuple[float, float, float]:
    """Precision, recall and F1: equations 3 to 5. Finding nothing scores 0."""
    both = len(set(found) & set(real))
    if not both:
        return 0.0, 0.0, 0.0
    return both / len(found), both / len(real), 2 * both / (len(found) + len(real))


def _selected(survey: Survey, entries: Ints) -> tuple[str, ...]:
    return tuple(f.name for f in paper.predictive(survey.items, survey.signals(entries)))


def _errors(survey: Survey, training: Ints, tests: Ints) -> Floats:
    signals = survey.signals(training)
    points = paper.predict(survey.items, signals, paper.predictive(survey.items, signals))
    return np.abs(survey.on_scale(points[survey.rows[tests]]) - survey.ratings[tests])


def _growth(survey: Survey, entries: Ints, whole: tuple[str, ...]) -> Floats:
    """(sizes, MEASURES) as a profile grows. A tenth of each is kept to test the rest's tree."""
    scores = []
    for size in range(_STEP, len(entries) + 1, _STEP):
        found, cut = _selected(survey, entries[:size]), size - max(size // _FOLDS, 1)
        mae = _errors(survey, entries[:cut], entries[cut:size]).mean()
        scores.append((abs(len(found) - len(whole)), mae, *agreement(found, whole)))
    return np.array(scores)


def _own_tree_error(survey: Survey, entries: Ints) -> float:
    folds = KFold(_FOLDS).split(entries)
    return float(np.concatenate([_errors(survey, entries[a], entries[b]) for a, b in folds]).mean())


def _global_tree_errors(survey: Survey, people: Ints, rng: np.random.Generator) -> Floats:
    """(people,) each one's MAE under one tree for them all, on every feature."""
    share = _MOST_POOLED // len(people) + 1
    entries = np.concatenate(
        [rng.permutation(survey.profiles[p])[: max(share, _FOLDS)] for p in people]
    )
    entries = rng.permutation(entries)
    table, nominal = paper.table_of(survey.items.paper, survey.rows[entries])
    tree, ratings = M5PRegressor(np.flatnonzero(nominal).tolist()), survey.ratings[entries]
    predicted = cross_val_predict(tree, table, ratings, cv=_FOLDS).clip(*survey.scale)
    errors = np.abs(predicted - ratings)
    return np.array([errors[survey.people[entries] == person].mean() for person in people])


def _combinations(selections: list[tuple[str, ...]], count: int) -> list[Combination]:
    group = [selection for selection in selections if len(selection) == count]
    found = []
    for features, people in Counter(sorted(tuple(sorted(each)) for each in group)).most_common():
        firsts = Counter(each[0] for each in group if set(each) == set(features))
        dominance = {feature: firsts[feature] / people for feature in features}
        found.append(Combination(features, people, people / len(group), dominance))
    return found


def _curves(
    scores: Floats, groups: Ints, sizes: range
) -> dict[str, dict[int, dict[int, Interval]]]:
    return {
        measure: {
            group: dict(zip(sizes, map(interval, scores[groups == group, :, i].T), strict=True))
            for group in np.unique(groups[groups > 0]).tolist()
        }
        for i, measure in enumerate(MEASURES)
    }


def _correlation(x: Sequence[int], y: Sequence[int]) -> float:
    return float(np.corrcoef(x, y)[0, 1]) if len(set(x)) > 1 and len(set(y)) > 1 else np.nan


def _recovery(survey: Survey, people: Ints, found: list[tuple[str, ...]]) -> dict[str, Interval]:
    if not survey.simulated:
        return {}
    scores = [agreement(each, survey.planted[p]) for p, each in zip(people, found, strict=True)]
    return dict(zip(MEASURES[2:], map(interval, np.array(scores).T), strict=True))

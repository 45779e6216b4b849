"""The active-learning experiment of Freyne et al., section 4.2, with the bot's default added."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np

from core.arrays import Floats, Ints
from core.lab.statistics.intervals import Interval, interval
from core.lab.taste.rating_table import FEWEST_RATINGS, Progress, Sampling, Survey
from core.methods.calls import checked
from core.taste.crowd import Crowd
from core.taste.items import Items
from core.taste.paper import predictive
from core.taste.signals import Signals

BATCH = 5  # also the number of seed ratings
_TESTS, _MOST = 20, 50
_PICKS = 3
_MOST_FEATURES = 4  # the paper's last group
_LARGE = 30_000  # ratings, above which people are left out of the crowd a quarter at a time

Curves: TypeAlias = dict[str, dict[int, Interval]]  # by system, then by number of ratings
Crowds: TypeAlias = dict[tuple[bool, bool], Crowd]  # by a system's `crowd` and `prior`


class System(NamedTuple):
    learner: str
    predictor: str
    crowd: bool = True  # whether other people's ratings may be used
    prior: bool = True


SYSTEMS = {
    "default_alone": System("default", "default", crowd=False),
    "default_alone_no_prior": System("default", "default", crowd=False, prior=False),
    "prior_mean": System("random", "item mean", crowd=False),
    "own_mean": System("random", "own mean"),
    "paper": System("personalised", "m5p"),
    "paper_entropy": System("entropy", "m5p"),
    "paper_random": System("random", "m5p"),
    "default": System("default", "default"),
    "default_bayesian": System("bayesian", "default"),
    "default_personalised": System("personalised", "default"),
    "default_entropy": System("entropy", "default"),
    "default_random": System("random", "default"),
    "item_mean": System("random", "item mean", prior=False),
}
_BASELINES: dict[str, Callable[[Crowd, Signals], Floats]] = {
    "own mean": lambda crowd, signals: np.full(len(crowd.appeal), signals.ratings.mean()),
    "item mean": lambda crowd, signals: (
        crowd.appeal + np.mean(signals.ratings - crowd.appeal[signals.rows])
    ),
}


class Protocol(NamedTuple):
    tests: int  # ratings of each person that are kept for testing
    most: int  # ratings asked for, in all

    @property
    def sizes(self) -> range:
        return range(BATCH, self.most + 1, BATCH)

    @property
    def note(self) -> str | None:
        if self == (_TESTS, _MOST):
            return None
        return (
            f"Too few people have the {_TESTS + _MOST} ratings that the paper's protocol needs, so"
            f" it is shrunk to {self.tests} test ratings and at most {self.most} asked for."
        ) + " With only the seed ratings, the learners cannot differ." * (self.most == BATCH)


@dataclass(frozen=True)
class ColdStart:
    """Means over people, each with its 95% interval, in points of the survey's scale."""

    protocol: Protocol
    people: int
    repeats: int
    mae: Curves
    mae_rounded: Curves  # if every system answers with the nearest rating that can be given
    top_three: Curves  # the real rating of the three test items that a system ranks highest
    mae_over_default: Curves  # paired: above zero where the default is better
    mae_over_alone: Curves  # the same against `default_alone`, which is a new install
    mae_over_paper: Curves  # and against `paper`
    by_features: dict[int, Curves]  # `mae`, by how many features CFS selects from all their ratings


def systems_with(learners: Iterable[str], predictors: Iterable[str]) -> dict[str, System]:
    """Each of these beside the default of the other kind, and each pair of them."""
    added = {}
    for pair in product(["default", *learners], ["default", *predictors]):
        if System(*pair) not in SYSTEMS.values():
            added[" + ".join(pair)] = System(*pair)
    return SYSTEMS | added


def cold_start(
    survey: Survey,
    sampling: Sampling,
    progress: Progress,
    systems: Mapping[str, System] = SYSTEMS,
) -> ColdStart:
    protocol = _protocol(survey)
    people, repeats = sampling.choose(survey.panel(protocol.tests + protocol.most))
    by_person = {}
    for person, crowds in _crowds(survey, people):
        trials = (
            _trial(survey, protocol, systems.values(), person, crowds, sampling.rng(person, repeat))
            for repeat in range(repeats)
        )
        by_person[person] = np.mean(list(trials), axis=0)
        progress(len(by_person), len(people))

    def curves(scores: Floats) -> Curves:
        return {
            name: dict(zip(protocol.sizes, map(interval, scores[:, system].T), strict=True))
            for system, name in enumerate(systems)
        }

    mae, rounded, top = np.moveaxis(np.array([by_person[person] for person in people]), -1, 0)

    def over(name: str) -> Curves:
        return curves(mae - mae[:, [list(systems).index(name)]])

    profiles = (survey.signals(survey.profiles[person]) for person in people)
    groups = np.array([min(len(predictive(survey.items, p)), _MOST_FEATURES) for p in profiles])
    return ColdStart(
        protocol,
        len(people),
        repeats,
        curves(mae),
        curves(rounded),
        curves(top),
        over("default"),
        over("default_alone"),
        over("paper"),
        {group: curves(mae[groups == group]) for group in np.unique(groups).tolist()},
    )


def _protocol(survey: Survey) -> Protocol:
    """The paper's, or else the longest that enough people have the ratings for."""
    for most in range(_MOST, 0, -BATCH):
        tests = _TESTS if most >= 30 else 10 if most >= 15 else FEWEST_RATINGS - BATCH
        if len(survey.panel(tests + most)):
            return Protocol(tests, most)
    raise survey.too_few()


def _crowds(survey: Survey, people: Ints) -> Iterator[tuple[int, Crowds]]:
    """Each person with crowds that hold none of their ratings."""
    alone = {(False, prior): survey.crowd(survey.people, prior=prior) for prior in (False, True)}
    for fold in np.array_split(people, 4 if len(survey.ratings) > _LARGE else len(people)):
        others = {(True, prior): survey.crowd(fold, prior=prior) for prior in (False, True)}
        yield from ((person, alone | others) for person in fold.tolist())


def _trial(
    survey: Survey,
    protocol: Protocol,
    systems: Iterable[System],
    person: int,
    crowds: Crowds,
    rng: np.random.Generator,
) -> Floats:
    """(systems, sizes, 3) scores on one split, whose test and seed items all systems share."""
    entries = survey.profiles[person]
    entries = rng.permutation(entries[np.argsort(survey.rows[entries])])
    tests, askable = entries[: protocol.tests], entries[protocol.tests :]
    seed, asked, scores = int(rng.integers(2**32)), {}, []
    for learner, predictor, shared, prior in systems:
        crowd = crowds[shared, prior]
        if (learner, shared) not in asked:
            own = np.random.default_rng(seed)
            asked[learner, shared] = _ask(survey, learner, crowd, askable, protocol.most, own)
        profiles = (survey.signals(asked[learner, shared][:size]) for size in protocol.sizes)
        likings = (_predict(predictor, survey.items, crowd, signals) for signals in profiles)
        scores.append([_score(survey, liking, tests) for liking in likings])
    return np.array(scores)


def _ask(
    survey: Survey, learner: str, crowd: Crowd, askable: Ints, most: int, rng: np.random.Generator
) -> Ints:
    """Entries in the order that the learner asks for them, after the first few as its seed."""
    entry_of = np.full(len(survey.items), -1)
    entry_of[survey.rows[askable[BATCH:]]] = askable[BATCH:]
    asked, choose = askable[:BATCH], checked("learner", learner)
    while len(asked) < most:
        signals = survey.signals(asked)
        rows = choose(survey.items, crowd, signals, entry_of >= 0, rng, BATCH).rows
        asked = np.concatenate([asked, entry_of[rows]])
        entry_of[rows] = -1
    return asked


def _predict(name: str, items: Items, crowd: Crowd, signals: Signals) -> Floats:
    if name in _BASELINES:
        return _BASELINES[name](crowd, signals)
    liking: Floats = checked("predictor", name)(items, crowd, signals).liking
    return liking


def _score(survey: Survey, liking: Floats, tests: Ints) -> tuple[float, float, float]:
    """MAE, MAE with rounding, and the top picks' mean rating. Tests come in random order.

    MAE is least at the predictive median, which for a symmetrical error on a scale of whole points
    is the point nearest the mean.
    """
    points, truth = liking[survey.rows[tests]], survey.ratings[tests]
    predicted = survey.on_scale(points)
    rounded = survey.levels[
        np.searchsorted((survey.levels[1:] + survey.levels[:-1]) / 2, predicted)
    ]
    picks = np.argsort(-points, kind="stable")[:_PICKS]
    return np.abs(predicted - truth).mean(), np.abs(rounded - truth).mean(), truth[picks].mean()

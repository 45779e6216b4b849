"""Plug-ins that behave, and plug-ins that do not."""

import os
import re
import time
from pathlib import Path

import numpy as np
from sklearn.linear_model import Ridge

from core.explore.strategies import STRATEGIES
from core.explore.view import Round
from core.plan.planners import candidates as suiting
from core.taste.learners import Batch

HERE = "tests.support.plugins"
ridge = Ridge(alpha=3)


def first_rows(items, crowd, signals, candidates, rng, size=5):
    return Batch(np.flatnonzero(candidates)[:size])


def when_told(items, crowd, signals, candidates, rng, size=5):
    while not Path(os.environ["GO_FILE"]).exists():
        time.sleep(0.01)
    return first_rows(items, crowd, signals, candidates, rng, size)


def raises(*_):
    raise RuntimeError("a fault of the plug-in")


def exits(*_):
    os._exit(1)


def holds_the_lock(*_):
    re.match("(a+)+$", "a" * 99 + "b")


def nothing(*_):
    return None


def out_of_range(*_):
    return Batch(np.array([-1, 10**7]))


def repeats(items, crowd, signals, candidates, *_):
    return Batch(np.flatnonzero(candidates)[[0, 0]])


def allows_itself_all(items, crowd, signals, candidates, *_):
    forbidden = np.flatnonzero(~candidates)[:5]
    candidates[:] = True
    return Batch(forbidden)


def not_a_number(items, *_):
    return np.full(len(items), np.nan)


def first_fitting(brief, batches, rng):
    picked = {}
    for batch in batches:
        picked[batch.slot] = np.flatnonzero(suiting(brief, batch, picked))[0]
    return picked


def forbidden_week(brief, batches, rng):
    return dict(zip((b.slot for b in batches), np.flatnonzero(~brief.mask), strict=False))


def same_all_week(brief, batches, rng):
    return {b.slot: np.flatnonzero(suiting(brief, batches[0], {}))[0] for b in batches}


class OneCritique:
    """Its `apply` takes a critique or None."""

    def start(self, view):
        return np.flatnonzero(view.mask)[:10]

    def offer(self, view, row, bounds):
        return STRATEGIES["static"].offer(view, row, bounds)[:2]

    possible = offer

    def apply(self, view, row, critique, bounds):
        assert critique is None or critique.measure
        return STRATEGIES["static"].apply(view, row, critique, bounds)


class Forbidden(OneCritique):
    def start(self, view):
        return np.flatnonzero(~view.mask)[-10:]

    def apply(self, view, row, critiques, bounds):
        return Round(self.start(view), ())


def study_of(task="ratings = 5", **methods):
    named = "\n".join(f'{kind} = "{HERE}:{name}"' for kind, name in methods.items())
    head = 'name = "own"\ntitle = "Own"\nconsent = "May we?"\ndesign = "between"'
    return f'{head}\n[task]\n{task}\n[[arms]]\nname = "a"\n{named}\n'

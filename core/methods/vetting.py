"""What a plug-in may answer. Each check takes the answer and the call's own arguments.

It returns the answer in plain types that would pass again, or raises `Invalid`.
"""

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.explore.critique import Bound, Critique
from core.explore.view import LIST_SIZE, Round, View
from core.plan import batches, planners
from core.plan.brief import Brief
from core.plan.week import Slot
from core.taste.items import Items
from core.taste.learners import Batch
from core.taste.signals import HIGHEST, LOWEST

_MOST_BUTTONS, _MOST_FEATURES = 48, 20


class Invalid(Exception):
    """An answer that breaks its protocol."""


def vetted(call: str, answer: object, args: Sequence[Any]) -> Any:
    try:
        return _CHECKS[call](answer, *args)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise Invalid(f"a {type(answer).__name__} of the wrong shape: {error!r}") from None


def _rows(given: Any, among: Mask, most: int, *, needed: bool = True) -> Ints:
    rows = np.asarray(given)[:most]
    if rows.ndim != 1 or (len(rows) and rows.dtype.kind not in "iu"):
        raise Invalid("rows that are not whole numbers")
    rows = rows.astype(np.intp)
    if ((rows < 0) | (rows >= len(among))).any() or not among[rows].all():
        raise Invalid("a row that is not among the candidates")
    if len(set(rows.tolist())) < len(rows):
        raise Invalid("a row twice")
    if needed and not len(rows) and among.any():
        raise Invalid("no rows")
    return rows


def _batch(answer: Any, *args: Any) -> Batch:
    *_, candidates, _, size = args
    features = tuple(str(name)[:100] for name in answer.features[:_MOST_FEATURES])
    return Batch(_rows(answer.rows, candidates, size), features)


def _liking(answer: Any, items: Items, *_: object) -> Floats:
    liking = np.asarray(getattr(answer, "liking", answer), float)
    if liking.shape != (len(items),) or not np.isfinite(liking).all():
        raise Invalid("something other than a finite rating for each item")
    return np.asarray(np.clip(liking, LOWEST, HIGHEST), np.float32)


def _first_list(answer: Any, view: View) -> Ints:
    return _rows(answer, view.mask, LIST_SIZE)


def _critiques(answer: Any, *_: object) -> tuple[Critique, ...]:
    return tuple(dict.fromkeys(Critique.named(each.key) for each in answer))[:_MOST_BUTTONS]


def _round(answer: Any, view: View, *_: object) -> Round:
    rows = _rows(answer.rows, view.mask, LIST_SIZE, needed=False)
    bounds = tuple(Bound(Critique.named(b.critique.key), float(b.value)) for b in answer.bounds)
    if len(bounds) > _MOST_BUTTONS or (
        len(rows) and not all(math.isfinite(b.value) for b in bounds)
    ):
        raise Invalid("too many bounds, or one with no finite value")
    near = None if answer.near is None else min(max(operator.index(answer.near), 0), len(rows))
    return Round(rows, bounds, near)


def _week(answer: Any, brief: Brief, wanted: Sequence[batches.Batch], _: object) -> dict[Slot, int]:
    picked: dict[Slot, int] = {}
    if answer.keys() - {batch.slot for batch in wanted}:
        raise Invalid("a slot that was not asked for")
    for batch in wanted:
        given = [answer[batch.slot]] if batch.slot in answer else []
        for row in _rows(given, planners.candidates(brief, batch, picked), 1, needed=not answer):
            picked[batch.slot] = int(row)
    return picked


_CHECKS: dict[str, Callable[..., Any]] = {
    "learner": _batch,
    "predictor": _liking,
    "planner": _week,
    "start": _first_list,
    "offer": _critiques,
    "possible": _critiques,
    "apply": _round,
}

"""The default strategy: it tries each critique, and suggests those whose results are best."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.explore.critique import CRITIQUES, Bound, Critique
from core.explore.shortlist import Candidates, Shortlist, ranked
from core.explore.view import LIST_SIZE, Round, View

BUTTONS = 4
ENOUGH = 3  # an earlier critique stays in force while it leaves this many results
LIMITED = ("trans_fat", "saturated_fat", "cholesterol", "sodium")

# The critiques that may be suggested, and how readily each comes to a hungry person's mind. None
# asks for more of LIMITED, nor for more salt or fat, which come to the same. One of a group is
# suggested at a time, since they would lead to much the same dishes.
_SUGGESTIBLE = (
    {"spicy+": 1.0, "spicy-": 1.0},
    {"minutes-": 1.0},
    {"ingredients-": 0.6},
    {"sour+": 0.7, "sour-": 0.5},
    {"sweet+": 0.4, "sweet-": 0.5, "sugar-": 0.3},
    {"savoury+": 0.5, "savoury-": 0.0},
    {"salty-": 0.4, "sodium-": 0.2},
    {"bitter-": 0.2},
    {"calories-": 0.9, "fat-": 0.5, "saturated_fat-": 0.2, "cholesterol-": 0.1},
    {"protein+": 0.7},
    {"fibre+": 0.6},
    {"carbohydrate-": 0.5},
)
_CRITIQUES = [CRITIQUES[key] for group in _SUGGESTIBLE for key in group]
_GROUPS = np.array([number for number, group in enumerate(_SUGGESTIBLE) for _ in group])
_APPEALS = np.array([appeal for group in _SUGGESTIBLE for appeal in group.values()])

# What a button is worth, beside the diversity of its list.
MERIT = 0.3
APPEAL = 0.06
FULL = 0.1  # for a list of ten
LAPSE = 0.02  # against each earlier critique that it would end
OVERLAP = 0.1  # against leading to the very list that a better button does


class LookAhead:
    def start(self, view: View) -> Ints:
        candidates = Candidates.opening(view)
        return ranked(view, candidates.merit, candidates.open)

    def offer(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        """Draw up every suggestible critique's list from one shortlist, and compare them."""
        candidates = Candidates.around(view, row)
        within = _narrowed(view, candidates.open, None, bounds)[0]
        roomy = np.count_nonzero(within) >= Shortlist.SIZE
        shortlist = Shortlist.of(view, candidates.merit, within if roomy else candidates.open)
        if not len(rows := shortlist.rows):
            return ()
        passing = np.array([view.passing(_bound(view, row, c), rows) for c in _CRITIQUES])
        passing, kept = _accumulated(view, rows, passing, _CRITIQUES, bounds)
        lists = shortlist.members(passing)
        worth = _worth(shortlist, lists) - LAPSE * (~kept).sum(axis=1)
        fit = lists.any(axis=1) & ~_unhealthy(view, row, rows, lists)
        return tuple(_CRITIQUES[i] for i in _distinct(np.where(fit, worth, -np.inf), lists))

    def possible(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        """Earlier critiques lapse rather than leave nothing, so `bounds` rule none out."""
        open = Candidates.around(view, row).open
        every = CRITIQUES.values()
        return tuple(c for c in every if (open & view.passing(_bound(view, row, c))).any())

    def apply(
        self, view: View, row: int, critique: Critique | None, bounds: tuple[Bound, ...]
    ) -> Round:
        candidates = Candidates.around(view, row)
        latest = (_bound(view, row, critique),) if critique else ()
        among = candidates.open & view.passing(*latest) if latest else candidates.open
        among, earlier = _narrowed(view, among, critique, bounds)
        return Round(ranked(view, candidates.merit, among), earlier + latest)


def _bound(view: View, row: int, critique: Critique) -> Bound:
    return critique.noticeably(view.value(row, critique.measure))


def _narrowed(
    view: View, among: Mask, critique: Critique | None, bounds: tuple[Bound, ...]
) -> tuple[Mask, tuple[Bound, ...]]:
    """What is left of (n,) `among` under the bounds that outlast one critique, and those bounds."""
    (left,), (kept,) = _accumulated(view, slice(None), among[None], [critique], bounds)
    return left, tuple(bound for bound, stays in zip(bounds, kept, strict=True) if stays)


def _accumulated(
    view: View,
    rows: Ints | slice,
    passing: Mask,
    critiques: Sequence[Critique | None],
    bounds: tuple[Bound, ...],
) -> tuple[Mask, Mask]:
    """Narrow each critique's results (c, rows) by earlier bounds, the latest first.

    Also gives which of them stay in force, as (c, bounds).
    """
    kept = np.zeros((len(critiques), len(bounds)), bool)
    enough = np.clip(passing.sum(axis=1), 1, ENOUGH)
    for i, bound in reversed(list(enumerate(bounds))):
        left = passing & view.passing(bound, rows)
        compatible = [not (c and c.replaces(bound.critique)) for c in critiques]
        kept[:, i] = (left.sum(axis=1) >= enough) & compatible
        passing = left | (passing & ~kept[:, i, None])
    return passing, kept


def _worth(shortlist: Shortlist, lists: Floats) -> Floats:
    """(c,) for lists given as (c, p) ones and zeros."""
    sizes = lists.sum(axis=1)
    distances = ((lists @ (1 - shortlist.alike)) * lists).sum(axis=1)
    diversity = distances / np.maximum(sizes * (sizes - 1), 1)
    merit = lists @ shortlist.merit / np.maximum(sizes, 1)
    return np.asarray(diversity + MERIT * merit + FULL * sizes / LIST_SIZE + APPEAL * _APPEALS)


def _unhealthy(view: View, row: int, rows: Ints, lists: Floats) -> Mask:
    """(c,) where a button would push toward one of LIMITED without saying so, as "More protein"
    can: most of its list has noticeably more than both the card and the usual dish near it."""
    heavier = []
    for measure in LIMITED:
        values = view.space.catalogue.measure(measure)[rows]
        known = np.sort(values[values == values])
        usual = np.fmax(view.value(row, measure), known[len(known) // 2] if len(known) else 0)
        heavier.append(Critique(measure, True).noticeably(float(usual)).passes(values))
    return np.asarray((lists @ np.transpose(heavier)).max(axis=1) > lists.sum(axis=1) / 2)


def _distinct(worth: Floats, lists: Floats) -> list[int]:
    """The best BUTTONS, each of another group and leading somewhere else."""
    shared = lists @ lists.T / np.maximum(lists.sum(axis=1), 1)
    chosen: list[int] = []
    while len(chosen) < BUTTONS and worth.max() > -np.inf:
        chosen.append(pick := int(np.argmax(worth - OVERLAP * shared[chosen].max(0, initial=0))))
        worth = np.where(_GROUPS[pick] == _GROUPS, -np.inf, worth)
    return chosen

"""The default strategy: it tries each critique, and suggests those whose results are best."""

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.explore.accumulation import accumulated, narrowed
from core.explore.candidates import Candidates
from core.explore.critique import CRITIQUES, Bound, Critique
from core.explore.shortlist import Shortlist, ranked, spread
from core.explore.view import LIST_SIZE, Round, View

BUTTONS = (2, 4)  # the least, if there are so many, and the most
LIMITED = ("trans_fat", "saturated_fat", "cholesterol", "sodium")

# The critiques that may be suggested, and how readily each comes to a hungry person's mind. None
# asks for more of LIMITED, nor for more salt or fat, which come to the same.
_APPEALS = {
    "spicy+": 1.0, "spicy-": 1.0, "minutes-": 1.0, "calories-": 0.9, "protein+": 0.8,
    "sour+": 0.7, "ingredients-": 0.6, "fibre+": 0.6, "sour-": 0.5, "sweet-": 0.5,
    "savoury+": 0.5, "salty-": 0.5, "fat-": 0.5, "carbohydrate-": 0.5, "sweet+": 0.4,
    "bitter-": 0.1, "sugar-": -0.2, "sodium-": -0.3, "saturated_fat-": -0.3, "cholesterol-": -0.5,
}  # fmt: skip
# Less of a flavour is suggested only on a card that has this much of it.
_MARKED = {"spicy-": 0.3, "sour-": 0.5, "sweet-": 0.4, "salty-": 0.4, "bitter-": 0.5}
# A card gets one button from each of these at most: they say much the same, or are all clinical.
_ONE_OF = (
    {"sweet", "sugar"},
    {"salty", "sodium"},
    {"calories", "fat", "saturated_fat"},
    {"sugar", "sodium", "saturated_fat", "cholesterol"},
)
_CRITIQUES = [CRITIQUES[key] for key in _APPEALS]
_RIVALS = np.array(
    [
        [
            a.measure == b.measure or any({a.measure, b.measure} <= g for g in _ONE_OF)
            for a in _CRITIQUES
        ]
        for b in _CRITIQUES
    ]
)

# A button is worth its list's merit and diversity, plus or minus these.
APPEAL = 0.16
FULL = 0.35  # for a list of ten
LAPSE = 0.03  # for each earlier critique that it would end
OVERLAP = 0.04  # for leading to the very list that a better button does
POOR = 0.18  # this far below the best, a button only makes up the least number


class LookAhead:
    def start(self, view: View) -> Ints:
        candidates = Candidates.opening(view)
        return ranked(view, candidates, candidates.open)

    def offer(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        """Draw up every suggestible critique's list from one shortlist, and compare them."""
        candidates = Candidates.around(view, row)
        within = narrowed(view, candidates.open, candidates.near, None, bounds)[0]
        roomy = np.count_nonzero(within) >= Shortlist.SIZE
        shortlist = Shortlist.of(view, candidates, within if roomy else candidates.open)
        if not len(rows := shortlist.rows):
            return ()
        passing = np.array([view.passing(_bound(view, row, c), rows) for c in _CRITIQUES])
        passing, kept = accumulated(view, rows, passing, candidates.near[rows], _CRITIQUES, bounds)
        lists = shortlist.members(passing)
        worth = _worth(view, shortlist, lists) - LAPSE * (~kept).sum(axis=1)
        worth += APPEAL * _appeals(view, row)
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
        among, earlier = narrowed(view, among, candidates.near, critique, bounds)
        return Round(ranked(view, candidates, among), earlier + latest)


def _bound(view: View, row: int, critique: Critique) -> Bound:
    return critique.noticeably(view.value(row, critique.measure))


def _appeals(view: View, row: int) -> Floats:
    """(c,) for this card. Less of a flavour appeals the more, the more that the card has of it."""
    appeals = np.array(list(_APPEALS.values()))
    for i, critique in enumerate(_CRITIQUES):
        if critique.key in _MARKED:
            excess = view.value(row, critique.measure) / _MARKED[critique.key]
            appeals[i] *= min(excess, 2) if excess >= 1 else -np.inf
    return appeals


def _worth(view: View, shortlist: Shortlist, lists: Floats) -> Floats:
    """(c,) for lists given as (c, p) ones and zeros."""
    sizes = lists.sum(axis=1)
    distances = ((lists @ (1 - shortlist.alike)) * lists).sum(axis=1)
    diversity = distances / np.maximum(sizes * (sizes - 1), 1)
    merit = lists @ shortlist.merit / np.maximum(sizes, 1)
    return np.asarray(merit + spread(view) * diversity + FULL * sizes / LIST_SIZE)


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
    """The best BUTTONS, each saying something else and leading somewhere else."""
    shared = lists @ lists.T / np.maximum(lists.sum(axis=1), 1)
    chosen: list[int] = []
    (least, most), good = BUTTONS, worth.max() - POOR
    while len(chosen) < most and worth.max() > (-np.inf if len(chosen) < least else good):
        chosen.append(pick := int(np.argmax(worth - OVERLAP * shared[chosen].max(0, initial=0))))
        worth = np.where(_RIVALS[pick], -np.inf, worth)
    return chosen

"""The default strategy's lists: dishes like the card that suit the person and differ among
themselves, chosen greedily (Abbas, equation 2.2) for many critiques at once."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.explore.candidates import TWIN, Candidates, twins
from core.explore.space import Vectors
from core.explore.view import LIST_SIZE, View, best

REACH = 1500  # how far down the order of merit a shortlist goes
# What it costs in merit to be like the rest of the list, and like the week's plan.
_ADVENTURES = (0, 0.5, 1)
SPREAD = (0, 0.3, 1.3)
PLANNED = (0.3, 2.6, 3.3)
EVERYDAY = 0.3  # any two dinners may be this alike, so only more counts as repeating the plan


@dataclass(frozen=True, eq=False)
class Shortlist:
    """The p most promising recipes, few enough to compare each with every other."""

    SIZE: ClassVar[int] = 128

    rows: Ints  # (p,)
    merit: Floats  # (p,)
    alike: Floats  # (p, p) cosines under the view's representation
    clash: Floats  # (p, p) what having one in a list costs another; infinite between twins

    @classmethod
    def of(cls, view: View, candidates: Candidates, among: Mask) -> "Shortlist":
        rows = _thinned(best(candidates.merit, among, REACH), cls.SIZE)
        both = _cosines(
            view.space.vectors(view.representation), np.append(rows, candidates.avoided)
        )
        alike, to_plan = np.hsplit(both[: len(rows)], [len(rows)])
        clash, names = alike * np.float32(spread(view)), view.space.names[rows]
        clash[(_cosines(view.space.kin, rows) >= TWIN) | (names == names[:, None])] = np.inf
        return cls(rows, candidates.merit[rows] - _repetition(view, to_plan), alike, clash)

    def lists(self, passing: Mask) -> Ints:
        """(c, LIST_SIZE) places in `rows` for c filters (c, p), best first; -1 pads a short list.

        Each pick has the most merit less its mean clash with the picks before it.
        """
        merit = np.where(passing, self.merit, np.float32(-np.inf))
        picks = np.full((len(passing), LIST_SIZE), -1)
        clash = np.zeros_like(merit)
        each = np.arange(len(passing))
        for place in range(min(LIST_SIZE, len(self.rows))):
            worth = merit - clash / max(place, 1)
            pick = worth.argmax(axis=1)
            picks[:, place] = np.where(worth[each, pick] > -np.inf, pick, -1)
            clash += self.clash[pick]
        return picks

    def members(self, passing: Mask) -> Floats:
        """The same lists as (c, p), with 1 where a recipe is in a list."""
        members = np.zeros((len(passing), len(self.rows) + 1), np.float32)
        members[np.arange(len(passing))[:, None], self.lists(passing)] = 1
        return np.asarray(members[:, :-1])


def ranked(view: View, candidates: Candidates, among: Mask) -> Ints:
    """One list from `among`."""
    for _ in range(LIST_SIZE):
        shortlist = Shortlist.of(view, candidates, among)
        picks = shortlist.lists(np.ones((1, len(shortlist.rows)), bool))[0]
        rows: Ints = shortlist.rows[picks[picks >= 0]]
        if len(rows) == LIST_SIZE or len(shortlist.rows) == np.count_nonzero(among):
            break
        # A few dishes' copies filled the shortlist, so look again without them.
        for row in rows:
            among = among & ~twins(view, row, view.space.kin.likeness(row))
        among[rows] = True
    return rows


def spread(view: View) -> float:
    """What variety is worth to this person, against merit."""
    return float(np.interp(view.adventure, _ADVENTURES, SPREAD))


def _repetition(view: View, to_plan: Floats) -> Floats:
    """(p,) costs, from (p, k) cosines with the plan. A plan of one or two dishes weighs less."""
    usual = max(EVERYDAY, float(to_plan.sum()) / max(to_plan.size, 1))
    excess = np.maximum(to_plan - usual, 0).sum(axis=1) / (to_plan.shape[1] + 2)
    return np.asarray(excess * float(np.interp(view.adventure, _ADVENTURES, PLANNED)))


def _thinned(rows: Ints, size: int) -> Ints:
    """All of the first rows and ever fewer of the later, since in a large catalogue the nearest
    hundred are one dish."""
    if len(rows) <= size:
        return rows
    skipped = (len(rows) - size) * np.linspace(0, 1, size) ** 4
    return rows.take(np.arange(size) + skipped.astype(np.intp))


def _cosines(vectors: Vectors, rows: Ints) -> Floats:
    taken = vectors.take(rows)
    return taken @ taken.T

"""The default strategy: it tries every critique and suggests those whose results are best."""

import numpy as np

from core.arrays import Ints, Mask
from core.explore.critique import CRITIQUES, Bound, Critique
from core.explore.shortlist import Candidates, Shortlist, ranked
from core.explore.view import Round, View

BUTTONS = 4
ENOUGH = 3
_UNHEALTHY = {"trans_fat+", "saturated_fat+", "cholesterol+", "sodium+", "salty+", "fat+"}


class LookAhead:
    def start(self, view: View) -> Ints:
        candidates = Candidates.anywhere(view)
        return ranked(view, candidates.merit, candidates.open)

    def offer(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        candidates = Candidates.around(view, row)
        shortlist = Shortlist.of(view, candidates.merit, candidates.open)
        critiques = [c for c in CRITIQUES.values() if c.key not in _UNHEALTHY]
        passing = np.array([view.passing(_bound(view, row, c))[shortlist.rows] for c in critiques])
        lists = [picks[picks >= 0] for picks in shortlist.lists(passing)]
        worth = [(1 - shortlist.alike[np.ix_(picks, picks)]).sum() for picks in lists]
        return tuple(critiques[i] for i in np.argsort(worth)[::-1][:BUTTONS] if len(lists[i]))

    def possible(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        open = Candidates.around(view, row).open
        return tuple(
            c for c in CRITIQUES.values() if (open & view.passing(_bound(view, row, c))).any()
        )

    def apply(
        self, view: View, row: int, critique: Critique | None, bounds: tuple[Bound, ...]
    ) -> Round:
        candidates = Candidates.around(view, row)
        among: Mask = candidates.open
        kept = []
        if critique:
            kept.append(_bound(view, row, critique))
            among = among & view.passing(kept[0])
        for bound in reversed(bounds):
            left = among & view.passing(bound)
            replaced = critique and critique.measure == bound.critique.measure
            if not replaced and left.sum() >= min(ENOUGH, among.sum()):
                among = left
                kept.insert(0, bound)
        return Round(ranked(view, candidates.merit, among), tuple(kept))


def _bound(view: View, row: int, critique: Critique) -> Bound:
    return critique.noticeably(view.value(row, critique.measure))

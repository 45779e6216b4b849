"""The paper's recommender: cosine retrieval, filtered by one critique (Abbas, chapter 3)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import ceil

from core.arrays import Ints, Mask
from core.explore.critique import CRITIQUES, PAPER_MEASURES, Bound, Critique, listed
from core.explore.view import LIST_SIZE, Round, View, best


@dataclass(frozen=True)
class DiversityBite:
    """The variations differ only in which critiques they suggest for a recipe."""

    suggest: Callable[[View, int], Iterable[Critique]]

    def start(self, view: View) -> Ints:
        return page(view, 0)[1]

    def offer(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        return _with_results(view, row, self.suggest(view, row))

    def possible(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        return _with_results(view, row, all_critiques(view, row))

    def apply(
        self, view: View, row: int, critiques: Sequence[Critique], bounds: tuple[Bound, ...]
    ) -> Round:
        """The nearest recipes that lie beyond this one's own value. Earlier critiques lapse."""
        among, bounds = beyond(view, row, listed(critiques))
        likeness = view.space.vectors(view.representation).likeness(row)
        return Round(best(likeness + view.soft, among, LIST_SIZE), bounds)


def page(view: View, turns: int) -> tuple[int, Ints]:
    """The number and rows of a page of one list: the search space, nearest to its centroid first.

    After the last page comes the first again.
    """
    number = turns % max(ceil(view.mask.sum() / LIST_SIZE), 1) + 1
    likeness = view.space.vectors(view.representation).centrality(view.mask)
    ranked = best(likeness + view.soft, view.mask, number * LIST_SIZE)
    return number, ranked[(number - 1) * LIST_SIZE :]


def beyond(view: View, row: int, critiques: Sequence[Critique]) -> tuple[Mask, tuple[Bound, ...]]:
    """The recipes that lie beyond this one's own values, and those as bounds."""
    among, bounds = _others(view, row), tuple(_bound(view, row, c) for c in critiques)
    for bound in bounds:
        among &= view.passing(bound)
    return among, bounds


def no_critiques(view: View, row: int) -> list[Critique]:
    return []


def all_critiques(view: View, row: int) -> list[Critique]:
    """Both directions of the paper's sixteen, whatever the recipe."""
    return [critique for critique in CRITIQUES.values() if critique.measure in PAPER_MEASURES]


def _with_results(view: View, row: int, critiques: Iterable[Critique]) -> tuple[Critique, ...]:
    others = _others(view, row)
    return tuple(c for c in critiques if (others & view.passing(_bound(view, row, c))).any())


def _bound(view: View, row: int, critique: Critique) -> Bound:
    return critique.beyond(view.value(row, critique.measure))


def _others(view: View, row: int) -> Mask:
    others = view.mask.copy()
    others[row] = False
    return others

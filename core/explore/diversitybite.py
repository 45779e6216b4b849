"""The paper's recommender: cosine retrieval, filtered by one critique (Abbas, chapter 3)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from core.arrays import Ints, Mask
from core.explore.critique import CRITIQUES, PAPER_MEASURES, Bound, Critique
from core.explore.view import LIST_SIZE, Round, View, best


@dataclass(frozen=True)
class DiversityBite:
    """The variations differ only in which critiques they suggest for a recipe."""

    suggest: Callable[[View, int], Iterable[Critique]]

    def start(self, view: View) -> Ints:
        """The recipes nearest to the centroid of the search space."""
        likeness = view.space.vectors(view.representation).centrality(view.mask)
        return best(likeness, view.mask, LIST_SIZE)

    def offer(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        return _with_results(view, row, self.suggest(view, row))

    def possible(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        return _with_results(view, row, all_critiques(view, row))

    def apply(
        self, view: View, row: int, critiques: Sequence[Critique], bounds: tuple[Bound, ...]
    ) -> Round:
        """The nearest recipes that lie beyond this one's own value. Earlier critiques lapse."""
        among, bounds = beyond(view, row, critiques)
        likeness = view.space.vectors(view.representation).likeness(row)
        return Round(best(likeness, among, LIST_SIZE), bounds)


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

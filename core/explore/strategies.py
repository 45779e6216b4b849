"""The ways of choosing critiques and their results, by name."""

from typing import Protocol

from core.arrays import Ints
from core.explore.critique import Bound, Critique
from core.explore.diversity_goal import adg, dgf
from core.explore.diversitybite import DiversityBite, all_critiques, no_critiques
from core.explore.look_ahead import LookAhead
from core.explore.view import Round, View


class Strategy(Protocol):
    """Every answer depends on the arguments alone. `row` is the card; it may lie outside the
    search space, but results never do. `bounds` are those of the round that the card is in."""

    def start(self, view: View) -> Ints:
        """The first list."""

    def offer(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        """The buttons for one card, best first. Each leads to results."""

    def possible(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        """Every critique that leads to results, in the order of CRITIQUES."""

    def apply(
        self, view: View, row: int, critique: Critique | None, bounds: tuple[Bound, ...]
    ) -> Round:
        """The next list. No critique means "more like this"."""


STRATEGIES: dict[str, Strategy] = {
    "default": LookAhead(),
    "similarity": DiversityBite(no_critiques),
    "static": DiversityBite(all_critiques),
    "dgf": DiversityBite(dgf),
    "adg": DiversityBite(adg),
}

"""The ways of choosing critiques and their results, by name."""

from collections.abc import Sequence
from typing import Protocol

from core.arrays import Ints
from core.explore.critique import Bound, Critique
from core.explore.diversity_goal import STUDY, Goal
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
        """A longer choice, which has those of `offer`. Each leads to results."""

    def apply(
        self, view: View, row: int, critiques: Sequence[Critique], bounds: tuple[Bound, ...]
    ) -> Round:
        """The next list, which passes all these critiques. None at all means "more like this"."""


def strategies(goal: Goal) -> dict[str, Strategy]:
    return {
        "default": LookAhead(),
        "similarity": DiversityBite(no_critiques),
        "static": DiversityBite(all_critiques),
        "dgf": DiversityBite(goal.dgf),
        "adg": DiversityBite(goal.adg),
    }


STRATEGIES = strategies(STUDY)

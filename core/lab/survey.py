"""A table of ratings: what the first paper's experiments run on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

import numpy as np

from core.arrays import Floats, Ints
from core.taste.crowd import Crowd, learn_crowd
from core.taste.items import Items
from core.taste.signals import HIGHEST, LOWEST, Signals

Progress: TypeAlias = Callable[[int, int], None]  # steps done, steps in all


@dataclass(frozen=True, eq=False)
class Survey:
    """Parallel arrays with one entry for a person's rating of an item."""

    source: str
    items: Items
    people: Ints  # numbered from 0 without gaps
    rows: Ints
    ratings: Floats  # from `scale[0]` to `scale[1]`
    scale: tuple[float, float] = (LOWEST, HIGHEST)
    planted: tuple[tuple[str, ...], ...] = field(default=())  # by simulated person: their features

    @property
    def simulated(self) -> bool:
        return bool(self.planted)

    @cached_property
    def profiles(self) -> list[Ints]:
        """Each person's entries, in the order given."""
        order = np.argsort(self.people, kind="stable")
        return np.split(order, np.cumsum(np.bincount(self.people))[:-1]) if len(order) else []

    def signals(self, entries: Ints) -> Signals:
        """Those ratings on the bot's scale of 1 to 5."""
        return Signals.rated(self.rows[entries], self._points[entries])

    def on_scale(self, points: Floats) -> Floats:
        """Predictions from 1 to 5, on this survey's scale."""
        return np.asarray(np.interp(points, (LOWEST, HIGHEST), self.scale))

    def crowd(self, without: Ints) -> Crowd:
        """What is learnt from everyone but these people."""
        kept = ~np.isin(self.people, without)
        return learn_crowd(self.items, self.people[kept], self.rows[kept], self._points[kept])

    def description(self) -> dict[str, object]:
        return {
            "source": self.source,
            "simulated": self.simulated,
            "people": len(self.profiles),
            "items": len(self.items),
            "ratings": len(self.ratings),
            "scale": self.scale,
            "features": [feature.name for feature in self.items.paper],
        }

    @cached_property
    def _points(self) -> Floats:
        return np.asarray(np.interp(self.ratings, self.scale, (LOWEST, HIGHEST)))

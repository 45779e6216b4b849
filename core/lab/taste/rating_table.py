"""A table of ratings: what the first paper's experiments run on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from core.arrays import Floats, Ints
from core.errors import Refusal
from core.taste.crowd import Crowd, learn_crowd
from core.taste.items import Items
from core.taste.signals import HIGHEST, LOWEST, Signals

Progress: TypeAlias = Callable[[int, int], None]  # steps done, steps in all
FEWEST_RATINGS = 10
PARTS = ("all", "development", "held-out")
_QUORUM = 20  # people
_RUNS = 120  # people times repeats in a default run


@dataclass(frozen=True, eq=False)
class Survey:
    """Parallel arrays with one entry for a person's rating of an item."""

    source: str
    items: Items
    people: Ints  # numbered from 0 without gaps
    rows: Ints
    ratings: Floats  # from `scale[0]` to `scale[1]`
    scale: tuple[float, float] = (LOWEST, HIGHEST)
    planted: tuple[tuple[str, ...], ...] = ()  # by simulated person: their features

    @classmethod
    def of(
        cls,
        source: str,
        items: Items,
        people: Ints,
        rows: Ints,
        ratings: Floats,
        scale: tuple[float, float] = (LOWEST, HIGHEST),
    ) -> "Survey":
        """Keeps a person's last rating of each item, and only the items that somebody rated."""
        people = np.unique(people, return_inverse=True)[1]
        rated, rows = np.unique(rows, return_inverse=True)
        from_end = np.unique((people * len(rated) + rows)[::-1], return_index=True)[1]
        last = np.sort(len(rows) - 1 - from_end)
        return cls(source, items.take(rated), people[last], rows[last], ratings[last], scale)

    @property
    def simulated(self) -> bool:
        return bool(self.planted)

    @cached_property
    def profiles(self) -> list[Ints]:
        """Each person's entries, in the order given."""
        order = np.argsort(self.people, kind="stable")
        return np.split(order, np.cumsum(np.bincount(self.people))[:-1]) if len(order) else []

    @cached_property
    def levels(self) -> Floats:
        """The ratings that can be given."""
        return np.unique(self.ratings)

    def panel(self, needed: int) -> Ints:
        """The people with this many ratings, or nobody if they are too few to speak for all."""
        counts = np.bincount(self.people)
        quorum = np.clip(np.count_nonzero(counts >= FEWEST_RATINGS) // 2, 2, _QUORUM)
        enough = np.flatnonzero(counts >= needed)
        return enough if len(enough) >= quorum else enough[:0]

    def too_few(self) -> Refusal:
        counts = np.bincount(self.people)
        return Refusal(
            f"The experiment needs at least 2 people with {FEWEST_RATINGS} ratings each, and"
            f" {self.source} has {np.count_nonzero(counts >= FEWEST_RATINGS)}."
            " Gather more ratings, or give no source to run it on simulated people."
        )

    def signals(self, entries: Ints) -> Signals:
        """Those ratings on the bot's scale of 1 to 5."""
        return Signals.rated(self.rows[entries], self._points[entries])

    def on_scale(self, points: Floats) -> Floats:
        """Predictions from 1 to 5, on this survey's scale."""
        return np.asarray(np.interp(points, (LOWEST, HIGHEST), self.scale))

    def crowd(self, without: Ints, *, prior: bool = True) -> Crowd:
        """What is learnt from everyone but these people."""
        kept = ~np.isin(self.people, without)
        items = self.items if prior else self.items.without_prior()
        return learn_crowd(items, self.people[kept], self.rows[kept], self._points[kept])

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


@dataclass(frozen=True)
class Sampling:
    """Whom an experiment tests, and how often. The defaults keep a run under a minute."""

    seed: int = 0
    people: int | None = None
    repeats: int | None = None
    part: str = "all"  # every third person is for development, and the rest are held out

    def choose(self, eligible: Ints) -> tuple[Ints, int]:
        """The people to test, and the number of random splits for each."""
        if self.part != "all":
            eligible = eligible[(eligible % 3 == 0) == (self.part == "development")]
        if not len(eligible):
            raise Refusal(f"Nobody in the {self.part} part has enough ratings.")
        chosen = np.sort(self.rng().permutation(eligible)[: self.people or _RUNS])
        return chosen, self.repeats or int(np.clip(round(_RUNS / len(chosen)), 1, 10))

    def rng(self, *place: int) -> np.random.Generator:
        """A generator that depends on nothing but the seed and whose turn it is."""
        return np.random.default_rng([self.seed, *place])

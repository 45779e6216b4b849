"""What one person has told the bot about recipes, and what each kind of signal is worth."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from core.arrays import Floats, Ints

LOWEST, HIGHEST = 1.0, 5.0

# The rating that a kind stands for (NaN: the person gave one), and its noise against that of an
# answer to "how much does this appeal?". Having eaten a dish says more than that; a tap says less,
# since people also plan and dismiss dishes for reasons of the day.
_MEANINGS = {
    "rating": (np.nan, 1.0),
    "cooked": (np.nan, 0.6),
    "plan_add": (4.6, 2.0),
    "dislike": (1.4, 1.5),
}


@dataclass(frozen=True, eq=False)
class Signals:
    """One person's evidence, oldest first, with at most one entry for a catalogue row."""

    rows: Ints  # (m,)
    values: Floats  # (m,) from 1 to 5 for "rating" and "cooked", ignored for the other kinds
    kinds: tuple[str, ...]  # "rating", "cooked", "plan_add" or "dislike"
    # The rows that they said they do not know. That is no verdict, and only guides the questions.
    unknown: Ints = field(default_factory=lambda: np.zeros(0, np.intp))

    @classmethod
    def rated(cls, rows: Ints, values: Floats) -> "Signals":
        return cls(rows, values, ("rating",) * len(rows))

    def __len__(self) -> int:
        return len(self.rows)

    def latest(self, count: int) -> "Signals":
        if len(self) <= count:
            return self
        return Signals(self.rows[-count:], self.values[-count:], self.kinds[-count:], self.unknown)

    @cached_property
    def ratings(self) -> Floats:
        """(m,) each signal as a rating."""
        implied = self._meanings[:, 0]
        return np.where(np.isnan(implied), self.values, implied)

    @property
    def noise(self) -> Floats:
        """(m,) each signal's error variance, relative to a rating's."""
        return self._meanings[:, 1]

    @cached_property
    def _meanings(self) -> Floats:
        return np.array([_MEANINGS[kind] for kind in self.kinds]).reshape(-1, 2)

"""The three shapes of a feature: one value an item, several values, or a number.

Each gives the Bayesian model columns (`design`), the paper's system one attribute (`attribute`),
and an export its text (`cells`). Features of one `kind` matter to a person together, as a dish's
general and specific cuisine do.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Sparse
from core.catalogue import Labels

SEPARATOR = "|"
_SAMPLE = 4000  # items enough to place a number's quantiles


@dataclass(frozen=True, eq=False)
class Nominal:
    """One value an item, such as its cuisine."""

    name: str
    labels: Labels
    kind: str

    @property
    def values(self) -> tuple[str, ...]:
        return self.labels.names

    def design(self) -> Sparse:
        """(n, values) with a 1 at each item's value."""
        known = self.labels.codes >= 0
        starts = np.zeros(len(known) + 1, np.int32)
        np.cumsum(known, out=starts[1:])
        columns = self.labels.codes[known].astype(np.int32)
        ones = np.ones(len(columns), np.float32)
        return sparse.csr_array((ones, columns, starts), shape=(len(known), len(self.values)))

    @property
    def attribute(self) -> Ints:
        """(n,) codes, -1 where unknown."""
        return self.labels.codes

    def cells(self, rows: Ints) -> list[str]:
        return [self.labels[row] or "" for row in rows]

    def take(self, rows: Ints) -> "Nominal":
        return replace(self, labels=Labels.of([self.labels[row] for row in rows]))


@dataclass(frozen=True, eq=False)
class Tags:
    """Several values an item, such as its ingredients."""

    name: str
    values: tuple[str, ...]
    matrix: Sparse  # (n, values) CSR, positive where the item has the value
    first: Ints | None = None  # (n,) the code of the value listed first, if order means anything

    @property
    def kind(self) -> str:
        return self.name

    def design(self) -> Sparse:
        """(n, values) in rows of length 1. A value that most items have counts for little."""
        n = self.matrix.shape[0]
        rarity = np.log1p(n / np.maximum(self._counts, 1)).astype(np.float32)
        design = self.matrix.astype(np.float32)
        design.data *= rarity[design.indices]
        squares = sparse.csr_array((design.data**2, design.indices, design.indptr), design.shape)
        lengths = np.sqrt(squares @ np.ones(len(rarity), np.float32))
        design.data /= np.repeat(lengths, np.diff(design.indptr))
        return design

    @cached_property
    def attribute(self) -> Ints:
        """(n,) the code of each item's first value, or else its commonest; -1 where it has none."""
        if self.first is not None:
            return self.first
        order = np.argsort(self._counts, kind="stable")
        ranks = np.argsort(order)[self.matrix.indices]
        filled = np.diff(self.matrix.indptr) > 0
        codes = np.full(len(filled), -1)
        codes[filled] = order[np.maximum.reduceat(ranks, self.matrix.indptr[:-1][filled])]
        return codes

    def cells(self, rows: Ints) -> list[str]:
        return [SEPARATOR.join(self._listed(row)) for row in rows]

    def take(self, rows: Ints) -> "Tags":
        used = np.unique(self.matrix[rows].indices)
        values, first = tuple(self.values[i] for i in used), self.attribute[rows]
        first = np.where(first < 0, -1, np.searchsorted(used, first))
        return Tags(self.name, values, self.matrix[rows][:, used], first)

    def _listed(self, row: int) -> list[str]:
        codes = self.matrix.indices[self.matrix.indptr[row] : self.matrix.indptr[row + 1]]
        return [self.values[i] for i in sorted(codes, key=lambda i: i != self.attribute[row])]

    @cached_property
    def _counts(self) -> Ints:
        return np.bincount(self.matrix.indices, minlength=len(self.values))


@dataclass(frozen=True, eq=False)
class Numeric:
    """A number an item, such as its count of steps."""

    name: str
    attribute: Floats  # (n,) NaN where unknown
    kind: str
    low: str  # what to call the items at either end
    high: str
    span: tuple[float, float] | None = None  # what those ends are, if the numbers have a meaning

    @classmethod
    def of(cls, name: str, numbers: Floats) -> "Numeric":
        return cls(name, numbers, name, f"low {name}", f"high {name}")

    @property
    def values(self) -> tuple[str, ...]:
        return (self.high,)

    def design(self) -> Sparse:
        """(n, 1) each item's rank or place in the span, from -1 to 1; 0 if unknown."""
        n = len(self.attribute)
        ranks = np.where(np.isnan(self.attribute), 0, self._ranks()).astype(np.float32)
        places = (np.zeros(n, np.int32), np.arange(n + 1, dtype=np.int32))
        return sparse.csr_array((ranks, *places), shape=(n, 1))

    @cached_property
    def quartiles(self) -> Ints:
        """(n,) from 0 to 3, and -1 where unknown."""
        quarters = np.floor(2 * self._ranks() + 2).clip(0, 3)
        return np.where(np.isnan(self.attribute), -1, quarters).astype(np.int8)

    def cells(self, rows: Ints) -> list[str]:
        return ["" if np.isnan(number) else f"{number:.6g}" for number in self.attribute[rows]]

    def take(self, rows: Ints) -> "Numeric":
        return replace(self, attribute=self.attribute[rows])

    def _ranks(self) -> Floats:
        if self.span:
            return np.asarray(np.interp(self.attribute, self.span, (-1, 1)))
        known = self.attribute[~np.isnan(self.attribute)]
        sample = np.sort(known[:: len(known) // _SAMPLE + 1]) if len(known) else np.zeros(1)
        knots = np.unique(sample[np.linspace(0, len(sample) - 1, 9).astype(int)])
        ends = np.searchsorted(sample, knots) + np.searchsorted(sample, knots, "right")
        return np.asarray(np.interp(self.attribute, knots, ends / len(sample) - 1))


Feature: TypeAlias = Nominal | Tags | Numeric

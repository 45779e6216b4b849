"""Recipes as vectors: cosine likeness under each representation, and diversity."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from core.arrays import Floats, Ints, Mask, Sparse
from core.catalogue import Catalogue
from core.columns import by_food, kept
from core.explore.kinship import kinship
from core.explore.measures import WITH, measured
from core.explore.titles import dish_numbers
from core.recipe import FLAVOURS, NUTRIENTS

REPRESENTATIONS = ("ingredients", "flavour", "nutrition", "both")
ALL = "all"
_MEASURED = {"flavour": FLAVOURS, "nutrition": NUTRIENTS, "both": (*FLAVOURS, *NUTRIENTS)}
_CARDS_KEPT = 20  # each takes half a megabyte at 120,000 recipes
_SCALING_SAMPLE = 5000
_LARGE = 100_000  # entries: from here on it pays to pick out the columns of one recipe's foods


class Vectors(Protocol):
    """n recipes as unit vectors with no negative part, so that cosines run from 0 to 1."""

    def take(self, rows: Ints) -> Floats:
        """(k, d) these recipes' vectors. Only vectors from one call share their columns."""

    def likeness(self, row: int) -> Floats:
        """(n,) every recipe's cosine with this one."""

    def centrality(self, among: Mask) -> Floats:
        """(n,) every recipe's cosine with the centroid of these."""


class Space:
    """A catalogue under each representation. Build it once and keep it with the catalogue."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        kin = catalogue.foods @ kinship(catalogue.foods)
        self.kin: Vectors = _Foods(kin, kin.tocsc())
        self.names = dish_numbers(catalogue.titles)
        self._vectors: dict[str, Vectors] = {
            "ingredients": _Foods(catalogue.foods, by_food(catalogue))
        }
        self._measures: dict[str, Floats] = {}

    def measure(self, name: str) -> Floats:
        """(n,) whatever a critique names. Foods are too many to keep a column for each."""
        if name.startswith(WITH):
            return measured(self.catalogue, name)
        if name not in self._measures:
            self._measures[name] = measured(self.catalogue, name)
        return self._measures[name]

    def vectors(self, representation: str) -> Vectors:
        """One of REPRESENTATIONS."""
        if representation not in self._vectors:
            columns = [self.catalogue.measure(name) for name in _MEASURED[representation]]
            self._vectors[representation] = _Measures(columns)
        return self._vectors[representation]

    def distances(self, rows: Sequence[int] | Ints, representation: str = "ingredients") -> Floats:
        """(k, k) cosine distances from 0 to 1. ALL weighs foods, flavour and nutrition alike."""
        if representation == ALL:
            parts = [self.distances(rows, name) for name in ("ingredients", "flavour", "nutrition")]
            return np.asarray(np.mean(parts, axis=0))
        vectors = self.vectors(representation).take(np.asarray(rows, np.intp))
        distances: Floats = np.clip(1 - vectors @ vectors.T, 0, 1)
        np.fill_diagonal(distances, 0)
        return distances

    def diversity(self, rows: Sequence[int] | Ints, representation: str = "ingredients") -> float:
        """Equation 2.1: Σᵢ Σⱼ dist(i, j) / (|R| (|R| - 1)). Zero for fewer than two recipes."""
        pairs = len(rows) * (len(rows) - 1)
        return float(self.distances(rows, representation).sum()) / pairs if pairs else 0.0


class _Foods:
    """Sparse vectors, from an (n, foods) matrix of weights as both CSR and CSC."""

    def __init__(self, weights: Sparse, by_food: Sparse) -> None:
        self._weights, self._by_food = weights, by_food
        self._latest: dict[object, Floats] = {}
        squares = self._by_food.power(2) @ np.ones(weights.shape[1], np.float32)
        self._scale = _inverse(np.sqrt(squares))

    def take(self, rows: Ints) -> Floats:
        # SciPy's row indexing would cost several times all of this.
        starts, ends = self._weights.indptr[rows], self._weights.indptr[rows + 1]
        owners = np.repeat(np.arange(len(rows)), ends - starts)
        at = np.arange(len(owners)) + (ends - np.cumsum(ends - starts))[owners]
        foods = self._weights.indices[at]
        used = np.zeros(self._weights.shape[1], bool)
        used[foods] = True
        columns = np.flatnonzero(used)
        places = np.empty(len(used), np.intp)
        places[columns] = np.arange(len(columns))
        vectors = np.zeros((len(rows), len(columns)), np.float32)
        vectors[owners, places[foods]] = self._weights.data[at] * self._scale[rows][owners]
        return vectors

    def likeness(self, row: int) -> Floats:
        """Kept, since the tap after a card is mostly about that card."""
        likeness = kept(self._latest, row, _CARDS_KEPT, lambda: self._likeness(row))
        likeness.setflags(write=False)
        return likeness

    def _likeness(self, row: int) -> Floats:
        own = slice(*self._weights.indptr[row : row + 2])
        foods, weights = self._weights.indices[own], self._weights.data[own] * self._scale[row]
        if self._weights.nnz > _LARGE:
            return np.asarray(self._by_food[:, foods] @ weights * self._scale)
        vector = np.zeros(self._weights.shape[1], np.float32)
        vector[foods] = weights
        return np.asarray(self._weights @ vector * self._scale)

    def centrality(self, among: Mask) -> Floats:
        centroid = self._weights.T @ (self._scale * among)
        return np.asarray(self._weights @ _unit(centroid) * self._scale)


class _Measures:
    """Dense vectors, from columns of measures."""

    def __init__(self, columns: Sequence[Floats]) -> None:
        self._columns = np.array([_scaled(column) for column in columns], np.float32)
        self._columns *= _inverse(np.sqrt(np.einsum("dn,dn->n", self._columns, self._columns)))

    def take(self, rows: Ints) -> Floats:
        return self._columns[:, rows].T

    def likeness(self, row: int) -> Floats:
        return np.asarray(self._columns[:, row] @ self._columns)

    def centrality(self, among: Mask) -> Floats:
        return _unit(self._columns @ among.astype(np.float32)) @ self._columns


def _scaled(column: Floats) -> Floats:
    """From 0 to 1 at the 95th percentile, so that no unit or outlier rules. Unknown is typical."""
    unknown = np.isnan(column)
    known = column[~unknown]
    if not known.any():
        return np.zeros_like(column)
    typical, high = np.percentile(known[:: len(known) // _SCALING_SAMPLE + 1], [50, 95]).tolist()
    return np.asarray(np.clip(np.where(unknown, typical, column) / (high or known.max()), 0, 1))


def _inverse(lengths: Floats) -> Floats:
    return np.asarray(np.divide(1, lengths, out=np.zeros_like(lengths), where=lengths > 0))


def _unit(vector: Floats) -> Floats:
    return vector / (float(np.linalg.norm(vector)) or 1)

"""Recipes as vectors: cosine likeness under each representation, and diversity."""

import re
from collections.abc import Sequence
from typing import Protocol

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Sparse
from core.catalogue import Catalogue
from core.explore.kinship import kinship
from core.recipe import FLAVOURS, NUTRIENTS

REPRESENTATIONS = ("ingredients", "flavour", "nutrition", "both")
ALL = "all"
_MEASURED = {"flavour": FLAVOURS, "nutrition": NUTRIENTS, "both": (*FLAVOURS, *NUTRIENTS)}
_SCALING_SAMPLE = 5000
_VERSION = re.compile(r" (?:\([^\0]*|[ivx]+)(?=\0)")  # "Chilli (vegan)", "Chilli II"


class Vectors(Protocol):
    """n recipes as unit vectors with no negative part, so that cosines run from 0 to 1."""

    def take(self, rows: Ints) -> Floats:
        """(k, d) these recipes' vectors. Only vectors from one call share their columns."""

    def likeness(self, rows: Ints) -> Floats:
        """(n,) every recipe's cosine with the centroid of these."""


class Space:
    """A catalogue under each representation. Build it once and keep it with the catalogue."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.kin: Vectors = _Foods(catalogue.foods @ kinship(catalogue.foods))
        self.names = _names(catalogue.titles)
        self._vectors: dict[str, Vectors] = {"ingredients": _Foods(catalogue.foods)}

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
    """Sparse vectors, from an (n, foods) CSR matrix of weights."""

    def __init__(self, weights: Sparse) -> None:
        self._weights = weights
        squares = sparse.csr_array(
            (weights.data**2, weights.indices, weights.indptr), weights.shape
        )
        self._scale = _inverse(np.sqrt(squares @ np.ones(weights.shape[1], np.float32)))

    def take(self, rows: Ints) -> Floats:
        owners, foods, weights = self._entries(rows)
        used = np.zeros(self._weights.shape[1], bool)
        used[foods] = True
        vectors = np.zeros((len(rows), np.count_nonzero(used)), np.float32)
        vectors[owners, np.cumsum(used)[foods] - 1] = weights
        return vectors

    def likeness(self, rows: Ints) -> Floats:
        _, foods, weights = self._entries(rows)
        centroid = np.bincount(foods, weights, self._weights.shape[1]).astype(np.float32)
        likeness: Floats = self._weights @ _unit(centroid) * self._scale
        return likeness

    def _entries(self, rows: Ints) -> tuple[Ints, Ints, Floats]:
        """Each stored value's place in `rows`, food and weight. SciPy's indexing is far slower."""
        starts, ends = self._weights.indptr[rows], self._weights.indptr[rows + 1]
        sizes = ends - starts
        owners = np.repeat(np.arange(len(rows)), sizes)
        at = np.arange(len(owners)) + (ends - np.cumsum(sizes))[owners]
        return owners, self._weights.indices[at], self._weights.data[at] * self._scale[rows][owners]


class _Measures:
    """Dense vectors, from columns of measures."""

    def __init__(self, columns: Sequence[Floats]) -> None:
        self._columns = np.array([_scaled(column) for column in columns], np.float32)
        self._columns *= _inverse(np.sqrt(np.einsum("dn,dn->n", self._columns, self._columns)))

    def take(self, rows: Ints) -> Floats:
        return self._columns[:, rows].T

    def likeness(self, rows: Ints) -> Floats:
        return _unit(self._columns[:, rows].sum(axis=1)) @ self._columns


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


def _names(titles: Sequence[str]) -> Ints:
    """(n,) numbers that are equal where titles name the same dish."""
    text = "".join(title.replace("\0", "") + "\0" for title in titles).lower()
    return np.fromiter(map(hash, _VERSION.sub("", text).split("\0")), np.int64, len(titles))

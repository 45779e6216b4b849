"""Loading the catalogue a few thousand rows at a time.

As Python objects, 120,000 rows take 170 MB that the process never gives back; as arrays, 40.
"""

import sqlite3
from dataclasses import fields
from itertools import chain
from typing import Any

import numpy as np

from core.catalogue import Catalogue, Labels

_ROWS = 4000


def load(entries: sqlite3.Cursor) -> Catalogue:
    """From a query for the fields of `Entry`, in order of id."""
    parts = [Catalogue.load(rows) for rows in iter(lambda: entries.fetchmany(_ROWS), [])]
    if len(parts) <= 1:
        return parts[0] if parts else Catalogue.load([])
    columns = ([getattr(part, field.name) for part in parts] for field in fields(Catalogue))
    return Catalogue(*map(_joined, columns))


def _joined(pieces: list[Any]) -> Any:
    from scipy import sparse  # as late as `core.catalogue` does

    match pieces[0]:
        case tuple():
            return tuple(chain.from_iterable(pieces))
        case np.ndarray():
            return np.asfortranarray(np.concatenate(pieces))
        case Labels():
            return _joined_labels(pieces)
    return sparse.vstack(pieces, format=pieces[0].format)


def _joined_labels(pieces: list[Labels]) -> Labels:
    names = tuple(sorted({name for piece in pieces for name in piece.names}))
    codes = [np.array([*map(names.index, piece.names), -1])[piece.codes] for piece in pieces]
    return Labels(names, np.concatenate(codes))

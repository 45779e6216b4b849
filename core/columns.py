"""Columns that are worked out from a catalogue, and kept for the next tap."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Concatenate, ParamSpec, TypeVar, cast
from weakref import WeakKeyDictionary, ref

import numpy as np

from core.arrays import Floats, Mask, Sparse
from core.catalogue import Catalogue
from core.food.table import food_table

_Args = ParamSpec("_Args")
_Value = TypeVar("_Value")
_KEPT = 12  # answers of each function; a column takes up to half a megabyte at 120,000 recipes


def per_catalogue(
    make: Callable[Concatenate[Catalogue, _Args], _Value],
) -> Callable[Concatenate[Catalogue, _Args], _Value]:
    """Keeps a function's latest answers for each catalogue. Arrays come back read-only."""
    caches = WeakKeyDictionary[Catalogue, Callable[..., _Value]]()

    def cached(catalogue: Catalogue, /, *args: _Args.args, **named: _Args.kwargs) -> _Value:
        if catalogue not in caches:
            weak = ref(catalogue)  # or the cache would keep its own key alive

            def made(*args: Any, **named: Any) -> _Value:
                value = make(cast(Catalogue, weak()), *args, **named)
                if isinstance(value, np.ndarray):
                    value.setflags(write=False)
                return value

            caches[catalogue] = lru_cache(_KEPT)(made)
        return caches[catalogue](*args, **named)

    return cached


def kept(held: dict[object, _Value], key: object, most: int, make: Callable[[], _Value]) -> _Value:
    """What was made for one of the latest keys, or else made now."""
    held[key] = held.pop(key) if key in held else make()
    if len(held) > most:
        del held[next(iter(held))]
    return held[key]


@per_catalogue
def of_courses(catalogue: Catalogue, courses: frozenset[str]) -> Mask:
    """(n,) which recipes are of one of these courses."""
    return catalogue.course.among(courses)


@per_catalogue
def by_food(catalogue: Catalogue) -> Sparse:
    """`catalogue.foods` as CSC, from which a few foods' recipes are quickly read."""
    return catalogue.foods.tocsc()


def containing(catalogue: Catalogue, foods: Iterable[str]) -> Mask:
    """(n,) which ingredient lists have one of these foods, or a kind of it."""
    table, found = food_table(), np.zeros(len(catalogue), bool)
    kinds = [table.index[kind] for kind in table.families(foods)]
    found[by_food(catalogue)[:, kinds].indices] = True
    return found


def count_of(catalogue: Catalogue, foods: Mask | Floats) -> Floats:
    """(n,) `catalogue.foods @ foods`, quick when few of the foods count."""
    counted = np.flatnonzero(foods)
    return np.asarray(by_food(catalogue)[:, counted] @ foods[counted].astype(np.float32))

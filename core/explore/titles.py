"""What titles tell: which recipes are versions of one dish, and which sound alike."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from core.arrays import Floats, Ints

_NUMERALS = frozenset({"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"})
_WORD = re.compile(r"[^\W\d]{3,}")
_FILLERS = frozenset({"and", "with", "the", "for", "style", "iii"})


def dish_numbers(titles: Sequence[str]) -> Ints:
    """(n,) numbers that are equal where titles name the same dish."""
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(_name(title), len(numbers)) for title in titles], np.int32)


def shared_words(titles: Sequence[str], row: int, rows: Ints) -> Floats:
    """(k,) from 0 to 1. Titles tell a risotto from a pilaf, but are too slow to read them all."""
    own, others = set(words_of(titles[row])), [words_of(titles[other]) for other in rows.tolist()]
    return np.array(
        [2 * len(own.intersection(words)) / (len(own) + len(words) or 1) for words in others]
    )


@lru_cache(2048)  # one shortlist is much like the last
def words_of(title: str) -> tuple[str, ...]:
    """Those that say something, each once and in the singular."""
    words = _WORD.findall(title.lower())
    return tuple({word.removesuffix("s") for word in words if word not in _FILLERS})


def _name(title: str) -> str:
    """Versions share it: "Chilli II" and "Chilli (vegan)" are both "chilli"."""
    name = title.partition(" (")[0].lower()
    rest, _, last = name.rpartition(" ")
    return rest if rest and last in _NUMERALS else name

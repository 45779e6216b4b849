"""Ordinary English words that have nothing to do with food.

The list is drawn from WordNet by `tests/benchmarks/english_words.py`: nouns, then the rest,
then the foods that look like a form of one, as `barberry` does of `barber`.
"""

from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("english.txt")
_ENDINGS = ("s", "es", "ed", "ing", "er", "est", "ly", "ness", "y", "able")


def is_english(word: str) -> bool:
    nouns, others, foods = _lists()
    roots = bases(word)
    noun = word in nouns or (not word.endswith(("er", "y")) and not nouns.isdisjoint(roots))
    return foods.isdisjoint(roots) and (noun or not others.isdisjoint(roots))


def describes(word: str) -> bool:
    """`velvety`, `clipped`, `frequently`. A maker or a cook may borrow any noun: `sliders`."""
    plain = _lists()[1]
    adverb = word.endswith("ly") and len(word) > 6 and not plain.isdisjoint(bases(word))
    return (word in plain or adverb or word.endswith("ed")) and is_english(word)


def bases(word: str) -> set[str]:
    """The word, and all that it might be a form of."""
    roots = [word.removesuffix(end) for end in _ENDINGS if word.endswith(end)]
    found = {word, *roots, *(root + "e" for root in roots)}
    found.update(root[:-1] for root in roots if root[-2:-1] == root[-1:])
    return found.union(root[:-1] + "y" for root in roots if root.endswith("i"))


@cache
def _lists() -> tuple[frozenset[str], ...]:
    _, *lists = FILE.read_text(encoding="utf-8").split("\n\n")
    return tuple(frozenset(listed.split()) for listed in lists)

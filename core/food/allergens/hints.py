"""What a line that is not understood may hold all the same.

Such a line already keeps its recipe from anyone with a limit. These guesses only make the
recipe's list of allergens fuller, for a person who opens it anyway.
"""

import re
from collections.abc import Collection
from functools import cache, lru_cache

from core.food.allergens.hint_words import HOLDS
from core.food.text.names import food_names
from core.food.text.phrases import Phrases
from core.food.text.words import STOP, stem, words
from core.slips import near

_LONGEST_WORD = 24
_ADDITIVE = re.compile(r"\be[ -]?(22[0-8]|322|1105)\b")
_V8 = re.compile(r"\bv-?8\b")  # a vegetable juice
_MADE_FROM = {"322": "soya bean", "1105": "egg"}  # E220 to E228 are sulphites, as in wine


def hinted(text: str, stems: list[str], unknown: Collection[str]) -> set[str]:
    """Foods with an allergen that the words suggest, or that unknown words start or end with."""
    stems = [*stems, STOP, *unknown]  # as they were written, before any were respelt
    found = {name for _, _, names in _hints().find(stems) for name in names}
    found.update(name for word in stems for name in _hints().get([word]) or ())
    found.update(["celery"] if _V8.search(text) else ())
    found.update(_MADE_FROM.get(number, "wine") for number in _ADDITIVE.findall(text))
    return found.union(*map(_within, unknown))


@lru_cache(maxsize=8192)
def respelt(word: str) -> tuple[str, ...]:
    """The food that a slip such as `tumeric` or `peanutbutter` may be, or else the word."""
    if not 5 <= len(word) <= _LONGEST_WORD:
        return (word,)
    names = food_names()
    for cut in range(3, len(word) - 2):
        halves = words(f"{word[:cut]} {word[cut:]}")
        if names.get(halves) or all(names.get([half]) for half in halves):
            return tuple(halves)
    return tuple(near(word, _long_names(word[0]))) or (word,)


@lru_cache(maxsize=8192)
def _within(word: str) -> tuple[str, ...]:
    """German, Dutch and the Nordic languages join their words: `Sesamöl`, `Ziegenkäse`."""
    sizes = range(4, min(len(word), _LONGEST_WORD))
    parts = [[stem(part)] for size in sizes for part in (word[:size], word[-size:])]
    foods = [food.name for food in map(food_names().get, parts) if food and food.allergens]
    return (*foods, *[name for part in parts for name in _hints().get(part) or ()])


@cache
def _long_names(initial: str) -> list[str]:
    """One-word names that are long enough for a slip to leave them recognisable."""
    return [word for word in food_names().singles() if len(word) >= 6 and word[0] == initial]


@cache
def _hints() -> Phrases[list[str]]:
    holds: dict[str, list[str]] = {}
    for names, phrases in HOLDS.items():
        for phrase in phrases.split(","):
            holds.setdefault(" ".join(words(phrase)), []).extend(names.split(", "))
    return Phrases(holds.items())

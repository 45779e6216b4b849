"""What a line that is not understood may hold all the same.

Such a line already keeps its recipe from anyone with a limit. These guesses only make the
recipe's list of allergens fuller, for a person who opens it anyway.
"""

import re
from collections.abc import Collection
from functools import cache, lru_cache

from core.food.allergens.hint_words import HOLDS
from core.food.ingredients.vocabulary import harmless
from core.food.text.english import is_english
from core.food.text.names import food_names
from core.food.text.phrases import Phrases
from core.food.text.words import STOP, stem, word_set, words
from core.slips import near

_BRINGS = word_set("add with in on over some of crumble scatter sprinkle use contain")
_EVERYDAY = word_set("spread sandwich patty straw flan poke tart fritter pizza stir drum roach")
_OURS = word_set("a each this your into for")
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


def suggested(stems: list[str], places: Collection[int], foreign: Collection[str]) -> set[str]:
    """The same for the words at these places alone, and what foreign ones may misspell."""
    phrases = _hints().find(stems)
    found = {n for s, e, names in phrases if any(s <= at < e for at in places) for n in names}
    slips = [food for word in foreign for _, _, food in food_names().find(respelt(word))]
    return found.union(*map(_within, foreign), [food.name for food in slips if food])


def is_a_hint(word: str) -> bool:
    return bool(_hints().get([word]))


def named_in_passing(stems: list[str], title: list[str]) -> set[str]:
    """Foods with an allergen behind the dishes and brands that steps name: `top with Pocky`."""
    if _telling_words().isdisjoint(stems):
        return set()
    rest, found = list(stems), set()
    for start, end, _ in food_names().find(stems):
        rest[start:end] = ["food"] * (end - start)
    for start, end, names in _hints().find(rest):
        telling = not _telling_words().isdisjoint(rest[start:end])
        if telling and rest[end - 1] not in title and _is_brought_in(rest, start):
            found.update(names)
    return found


@cache
def _telling_words() -> frozenset[str]:
    """The words of the hints that are neither foods in the table nor ordinary English."""
    every = set(words(" ".join(HOLDS.values()))) - harmless() - _EVERYDAY
    return frozenset(
        w for w in every if len(w) > 3 and not (food_names().get([w]) or is_english(w))
    )


def _is_brought_in(stems: list[str], start: int) -> bool:
    """`the risotto` and `each patty` are what is being cooked, unless they are being added."""
    if stems[start - 1] == "the":
        return stems[start - 2] in ("add", "with", "in")
    return stems[start - 1] not in _OURS and not _BRINGS.isdisjoint(
        stems[max(start - 4, 0) : start]
    )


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
    return [word for word in food_names().singles(initial) if len(word) >= 6]


@cache
def _hints() -> Phrases[list[str]]:
    holds: dict[str, list[str]] = {}
    for names, phrases in HOLDS.items():
        for phrase in phrases.split(","):
            holds.setdefault(" ".join(words(phrase)), []).extend(names.split(", "))
    return Phrases(holds.items())

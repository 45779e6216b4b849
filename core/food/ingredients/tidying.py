"""Slips of markup and spelling, put right before the names in a line are read."""

import html
import re
from bisect import bisect
from functools import cache, lru_cache

from core.food.allergens.hints import is_a_hint
from core.food.ingredients.misspellings import usual_slips
from core.food.ingredients.vocabulary import harmless
from core.food.text.english import is_english
from core.food.text.names import food_names
from core.food.text.words import words
from core.slips import near

_UNTIDY = re.compile(r"<|&|:|…|de-|\.\.\.|\) \w")  # with no class, it is found sooner
_LABEL = re.compile(
    r"^(?:optional )?(?:glaze|marinade|streusel|crumble|dressing|sauce|rub)s?:(?= *\S)", re.I
)
_UNDONE = re.compile(r"\bde-(?=[a-z]+ed\b)")  # `de-seeded`
_MARKUP = re.compile(
    r"</?(?:a|b|i|u|em|strong|span|bdi|nowiki|sup|sub|small|big|abbr|font)\b[^<>]{0,200}>"
)
_ADDRESS = re.compile(r"</?ref>|https?://[^\s<>\])]+")
_INSIDE_A_NAME = re.compile(r"([^\W\d]+) (\([^()]{1,30}\)) ([^\W\d]+)")
_SURE_LENGTHS = range(7, 20)  # a shorter word is too often one letter from another
_GLUED = re.compile(r"(?:cup|teaspoon|tablespoon|tsp|tbsp|ounce|pound|gram|ml|oz|lb)s??(.{4,})")
_CHOICE = re.compile(r"\b(?:or|and)\b|/", re.I)


def tidied(text: str) -> str:
    if not _UNTIDY.search(text):
        return text
    text = _UNDONE.sub("de", _LABEL.sub("", text)).replace("…", " etc").replace("...", " etc")
    text = _ADDRESS.sub(", ", _MARKUP.sub("", html.unescape(text)))
    return _INSIDE_A_NAME.sub(_joined, text) if ") " in text else text


def _joined(found: re.Match[str]) -> str:
    """`coconut (thick) milk` is coconut milk; `coconut (or whole) milk` may be either."""
    first, aside, second = found.groups()
    if _CHOICE.search(aside) or not food_names().get(words(f"{first} {second}")):
        return found[0]
    # `plain (rice) flour` is named by its brackets.
    named = food_names().get(words(f"{aside[1:-1]} {second}"))
    return f"{first} {aside[1:-1]} {second}" if named else f"{first} {second} {aside}"


@lru_cache(maxsize=8192)
def misspelling_of(word: str) -> str | None:
    """The known word that a long one is a letter away from: `mozarella`, `seperated`."""
    if len(word) not in _SURE_LENGTHS or is_english(word) or is_a_hint(word):
        return None
    slips = [right for right in near(word, _known_words(word[0])) if _is_slip(word, right)]
    return slips[0] if slips else None


def mended(word: str) -> list[str]:
    """What an unknown word stands for: a common slip, a unit run into a word, or itself."""
    if right := usual_slips().get(word):
        return words(right)
    if (glued := _GLUED.fullmatch(word)) and not is_english(word) and not is_a_hint(word):
        rest = words(glued[1])
        if food_names().get(rest) or harmless().issuperset(rest):
            return rest
    return [misspelling_of(word) or word]


def _is_slip(word: str, right: str) -> bool:
    """A letter added, lost or swapped, or a wrong vowel inside; `parmigiana` is another word."""
    if len(word) != len(right) or sorted(word) == sorted(right):
        return True
    wrong = {c for pair in zip(word, right, strict=True) if pair[0] != pair[1] for c in pair}
    return wrong <= set("aeiouy") and word[-1] == right[-1]


@cache
def _known_words(initial: str) -> list[str]:
    """Foods come first, so that a slip that may be a food is read as one."""
    plain = _long_harmless_words()
    start, end = bisect(plain, initial), bisect(plain, initial + "~")
    return [w for w in food_names().singles(initial) if len(w) in _SURE_LENGTHS] + plain[start:end]


@cache
def _long_harmless_words() -> list[str]:
    return sorted([word for word in harmless() if len(word) in _SURE_LENGTHS])

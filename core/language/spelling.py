"""Guessing the word that was meant."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from core.food.table import food_table
from core.language.limits import MEANINGS, meaning
from core.language.roles import PHRASES, Role
from core.language.search import KEYWORDS
from core.language.tokens import words
from core.slips import near

_SHORTEST, _LONGEST = 4, 30
_MOST_NEAR = 8
_OWN_WORD = 5  # Tastebud's own words count as this many uses in titles
_WARNINGS = (Role.WITHOUT, Role.EXCEPT, Role.ALLERGY)
_AVOIDING = ("avoid", "avoiding", "exclude", "dislike")
_ALIKE = ("aeiouy", "cks", "sz")


@dataclass(frozen=True)
class Speller:
    uses: Mapping[str, int]
    by_length: Mapping[int, list[str]]

    @classmethod
    def of(cls, in_titles: Mapping[str, int]) -> "Speller":
        uses = dict(in_titles)
        uses.update({word: uses.get(word, 0) + _OWN_WORD for word in own_words()})
        by_length: dict[int, list[str]] = {}
        for word in uses:
            by_length.setdefault(len(word), []).append(word)
        return cls(uses, by_length)

    def guess(self, word: str) -> list[str]:
        """The words meant by a slip ("chiken"), a run-on ("stirfry") or a stub ("lasag")."""
        if not (_SHORTEST <= len(word) <= _LONGEST and word.isalpha()):
            return []
        return (
            self._commonest(self._near(word, 1) + self._completed(word))
            or self._split(word)
            or (self._near(word, 2) if len(word) >= 6 else [])
        )

    def near(self, word: str) -> list[str]:
        lengths = range(len(word) - 1, len(word) + 2) if len(word) >= _SHORTEST - 1 else ()
        known = [other for length in lengths for other in self.by_length.get(length, ())]
        return sorted(near(word, known), key=lambda word: (-self.uses[word], word))[:_MOST_NEAR]

    def _near(self, word: str, edits: int) -> list[str]:
        lengths = range(len(word) - edits, len(word) + edits + 1)
        known = [other for length in lengths for other in self.by_length.get(length, ())]
        return self._commonest(near(word, known, edits))

    def _split(self, word: str) -> list[str]:
        pairs = ([word[:at], word[at:]] for at in range(3, len(word) - 2))
        known = [
            pair for pair in pairs if all(self.uses.get(part, 0) >= _OWN_WORD for part in pair)
        ]
        return known[0] if known else []

    def _completed(self, word: str) -> list[str]:
        lengths = range(len(word) + 2, len(word) + 6)
        longer = (other for length in lengths for other in self.by_length.get(length, ()))
        return self._commonest([other for other in longer if other.startswith(word)])

    def _commonest(self, known: list[str]) -> list[str]:
        return sorted(known, key=lambda word: (-self.uses[word], word))[:1]


@cache
def own_words() -> frozenset[str]:
    """The words of every phrase and food that the reader knows."""
    foods = (n for food in food_table().foods for n in (food.name, food.plural, *food.synonyms))
    keywords = (phrases for values in KEYWORDS.values() for phrases in values.values())
    return frozenset(words(" ".join((*foods, *keywords, *PHRASES.values(), *MEANINGS))))


@cache
def rare_words() -> frozenset[str]:
    """Short words found only in foods' other names, as “nei” for ghee."""
    others = words(" ".join(name for food in food_table().foods for name in food.synonyms))
    main = words(" ".join(f"{food.name} {food.plural}" for food in food_table().foods))
    usual = {*main, *words(" ".join(PHRASES.values()))}
    return frozenset(word for word in others if len(word) <= _SHORTEST + 1) - usual


@cache
def own_speller() -> Speller:
    return Speller.of({})


def warning_meant(word: str) -> str | None:
    """The allergen or refusal that this is a slip for. They come before any food or title."""
    close = near(word, _warnings(), _most_slips(word)) if len(word) > _SHORTEST else []
    return next((other for other in close if other[0] == word[0]), None)


def is_plain_slip(typed: str, meant: str) -> bool:
    """Whether “typed” is unlikely to be a word of its own, as “stinks” is beside “sticks”."""
    if meant in rare_words():
        return False
    if typed[0] != meant[0] or not near(typed, [meant], _most_slips(typed)):
        return False
    if len(typed) != len(meant) or len(typed) > 6 or sorted(typed) == sorted(meant):
        return True
    changed = {
        letter for pair in zip(typed, meant, strict=True) if len({*pair}) > 1 for letter in pair
    }
    return len(typed) > _SHORTEST + 1 and any(changed.issubset(letters) for letters in _ALIKE)


def _most_slips(word: str) -> int:
    return 2 if len(word) > 7 else 1


@cache
def _warnings() -> list[str]:
    phrases = (phrase.strip() for role in _WARNINGS for phrase in PHRASES[role].split(","))
    allergens = (name for name in words(" ".join(MEANINGS)) if meaning(name).allergens)
    return [
        phrase
        for phrase in (*allergens, *phrases, *_AVOIDING)
        if phrase.isalpha() and len(phrase) > _SHORTEST
    ]

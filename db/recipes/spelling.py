"""Guessing the word that was meant. Private recipes never supply a guess."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlite_utils import Database

from core.food.table import food_table
from core.language.search import vocabulary
from core.language.tokens import words
from core.slips import near

_SHORTEST, _LONGEST = 4, 30
_OWN_WORD = 5  # Tastebud's own words count as this many uses in titles


@dataclass(frozen=True)
class Speller:
    own: frozenset[str]  # keywords and the names of foods
    uses: Mapping[str, int]
    by_length: Mapping[int, list[str]]

    @classmethod
    def load(cls, db: Database) -> "Speller":
        names = (
            name for food in food_table().foods for name in (food.name, food.plural, *food.synonyms)
        )
        own = vocabulary().union(words(" ".join(names)))
        uses = dict(db.conn.execute("SELECT word, uses FROM title_words WHERE uses > 0"))
        uses.update({word: uses.get(word, 0) + _OWN_WORD for word in own})
        by_length: dict[int, list[str]] = {}
        for word in uses:
            by_length.setdefault(len(word), []).append(word)
        return cls(own, uses, by_length)

    def guess(self, word: str) -> list[str]:
        """The words meant by a slip ("chiken"), a run-on ("stirfry") or a stub ("lasag")."""
        if not (_SHORTEST <= len(word) <= _LONGEST and word.isalpha()):
            return []
        return (
            self._commonest(self._near(word, 1) + self._completed(word))
            or self._split(word)
            or (self._near(word, 2) if len(word) >= 6 else [])
        )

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

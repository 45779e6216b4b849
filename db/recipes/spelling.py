"""The words of the recipes that a person can see. Private recipes never supply a guess."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
from sqlite_utils import Database

from core.arrays import Ints
from core.catalogue import Catalogue
from core.language.spelling import Speller

_SPELLERS = WeakKeyDictionary[Catalogue, Speller]()


@dataclass(frozen=True)
class RecipeWords:
    """The reader's `Cookbook`."""

    db: Database
    catalogue: Catalogue
    owners: Sequence[int] = ()  # whose private recipes count too

    def uses(self, word: str) -> bool:
        return self._has(all_of([word]))

    def has_title(self, words: Sequence[str]) -> bool:
        return self._has(f"title: {all_of(words)}")

    def guess(self, word: str) -> list[str]:
        return self._speller().guess(word)

    def near(self, word: str) -> list[str]:
        return self._speller().near(word)

    def _speller(self) -> Speller:
        if self.catalogue not in _SPELLERS:
            uses = self.db.conn.execute("SELECT word, uses FROM title_words WHERE uses > 0")
            _SPELLERS[self.catalogue] = Speller.of(dict(uses))
        return _SPELLERS[self.catalogue]

    def rows(self, index: str, expression: str) -> Ints:
        """The catalogue's rows that an FTS5 index finds."""
        sql = f"SELECT coalesce(group_concat(rowid), '') FROM {index}(?)"
        (ids,) = self.db.conn.execute(sql, (expression,)).fetchone()
        return self.catalogue.rows(np.fromstring(ids, np.int64, sep=","))

    def _has(self, expression: str) -> bool:
        if self.db.conn.execute("SELECT 1 FROM public_words(?) LIMIT 1", (expression,)).fetchone():
            return True
        sql = """
            SELECT 1 FROM recipes WHERE owner IN (SELECT value FROM json_each(?))
              AND id IN (SELECT rowid FROM private_words(?))
        """
        return bool(self.db.conn.execute(sql, (str(list(self.owners)), expression)).fetchone())


def all_of(wanted: Iterable[str]) -> str:
    """An FTS5 expression. Words hold only letters and digits, so quoting makes them plain text."""
    return "(" + " AND ".join(f'"{word}"' for word in wanted) + ")"

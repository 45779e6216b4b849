"""Finding many phrases at once in a list of words."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from core.food.words import STOP, words

T = TypeVar("T")
_END = ""  # no word is empty, so this key can hold a phrase's value


class Phrases(Generic[T]):
    """A trie of phrases, each with a value. A later phrase replaces an equal earlier one."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._root: dict[str, Any] = {}
        for phrase, value in entries:
            node = self._root
            for word in words(phrase):
                if word != STOP:
                    node = node.setdefault(word, {})
            node[_END] = value

    def find(self, stems: Sequence[str]) -> list[tuple[int, int, T]]:
        """(start, end, value) of each phrase that lies within no longer one. They may overlap."""
        root, found, reached, count = self._root, [], 0, len(stems)
        for start in [i for i, word in enumerate(stems) if word in root]:
            node, end, best = root[stems[start]], start + 1, None
            while node is not None:
                if end > reached and _END in node:
                    best = (start, end, node[_END])
                node = node.get(stems[end]) if end < count else None
                end += 1
            if best:
                found.append(best)
                reached = best[1]
        return found

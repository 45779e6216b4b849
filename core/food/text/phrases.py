"""Finding many phrases at once in a list of words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, count, groupby
from typing import Any, Generic, TypeVar

from core.food.text.words import STOP, words

T = TypeVar("T")
_END = ""  # no word is empty, so this key can hold a phrase's value
_NEXT = "qqqq"  # no phrase has this word


class Phrases(Generic[T]):
    """A trie of phrases, each with a value. A later phrase replaces an equal earlier one."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._root: dict[str, Any] = {}
        self.update(entries)

    def __contains__(self, phrase: str) -> bool:
        return _END in self._node(words(phrase))

    def update(self, entries: Iterable[tuple[str, T]]) -> None:
        listed = list(entries)
        values, node = iter([value for _, value in listed]), self._root
        # Thousands of phrases are split into words much sooner as one text.
        for word in words("".join([f"{phrase} {_NEXT} " for phrase, _ in listed])):
            if word == _NEXT:
                node[_END], node = next(values), self._root
            elif word != STOP:
                node = node.setdefault(word, {})

    def get(self, stems: Sequence[str]) -> T | None:
        """The value of exactly this phrase."""
        return self._node(stems).get(_END)

    def find(self, stems: Sequence[str]) -> list[tuple[int, int, T]]:
        """(start, end, value) of each phrase that lies within no longer one. They may overlap."""
        root, found, reached, padded = self._root, [], 0, [*stems, STOP]
        for start in compress(count(), map(root.__contains__, stems)):
            node, end, best = root[padded[start]], start + 1, None
            if padded[end] not in node:  # as for most words, no longer phrase starts here
                if end > reached and _END in node:
                    found.append((start, end, node[_END]))
                    reached = end
                continue
            while node is not None:
                if end > reached and _END in node:
                    best = (start, end, node[_END])
                node = node.get(padded[end])
                end += 1
            if best:
                found.append(best)
                reached = best[1]
        return found

    def singles(self, initial: str) -> list[str]:
        """The phrases of one word that start with this letter."""
        return [word for word in self._by_initial.get(initial, ()) if _END in self._root[word]]

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        return {first: list(group) for first, group in groupby(sorted(self._root), lambda w: w[:1])}

    def pairs(self) -> Iterator[tuple[str, str, T]]:
        """The phrases of two words, each with its value."""
        for first, node in self._root.items():
            for second, leaf in node.items() if first else ():
                if second and _END in leaf:
                    yield first, second, leaf[_END]

    def _node(self, stems: Sequence[str]) -> dict[str, Any]:
        node = self._root
        for word in stems:
            if word != STOP:
                node = node.get(word, {})
        return node

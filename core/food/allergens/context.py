"""The recipe around a word of its title or steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from core.food.lines import Line
from core.food.table import food_table
from core.food.text.words import STOP, word_set

_ROLLING = {("roll", after) for after in ("up", "it", "them", "tightly")}
FLOURS = word_set("flour meal cornmeal starch masa semolina")
BESIDE = word_set("with on in over or")


@dataclass(frozen=True)
class Context:
    lines: Sequence[Line]
    listed: frozenset[str]
    title: list[str]
    stems: list[str]
    remark: bool = False  # in a note, `milk` is short for a listed food only as `the milk`
    whole: bool = False  # the list is complete and understood

    @property
    def wet(self) -> bool:
        return any(food_table()[name].role == "liquid" for name in self.listed)

    @property
    def rolled(self) -> bool:
        """Whether the steps roll something up, so that `the rolls` are not bread."""
        return any(pair in _ROLLING for pair in pairwise(self.stems))

    @cached_property
    def kinds(self) -> frozenset[str]:
        """All that the listed foods are kinds of."""
        return frozenset().union(*map(food_table().ancestors, self.listed))

    @cached_property
    def spoken(self) -> frozenset[str]:
        return frozenset().union(*[line.naming.words for line in self.lines])

    @property
    def spices(self) -> int:
        return len(self.listed & food_table().family("spice"))

    @cached_property
    def dish(self) -> frozenset[str]:
        """`pancakes` of `pancakes with ice cream`, and of `crêpes (thin pancakes)`."""
        own, beside = set(), False
        for word in self.title:
            beside = word != STOP and (beside or word in BESIDE)
            if not beside:
                own.add(word)
        return frozenset(own)

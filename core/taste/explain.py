"""Why a recipe is offered, and what a person's ratings show."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.taste.items import Items
from core.taste.predictors import Taste


@dataclass(frozen=True)
class Reason:
    """`cause` is a kind of signal (with its `row`), "feature" (with its `value`) or "others"."""

    cause: str
    row: int | None = None
    value: str | None = None

    def text(self, titles: Sequence[str]) -> str:
        return f"Because you rated {titles[self.row or 0]} highly"


@dataclass(frozen=True)
class Portrait:
    count: int

    @property
    def sentence(self) -> str:
        return "No clear pattern in your ratings yet."


def because(items: Items, taste: Taste, row: int) -> Reason | None:
    return None


def portrait(items: Items, taste: Taste) -> Portrait:
    return Portrait(len(taste.signals))

"""What the reader is given beside the text, and what it hands back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol, TypeAlias

from core.language.search import Query
from core.language.spelling import own_speller
from core.limits import Limits


class Cookbook(Protocol):
    """The words of the recipes that a person can see."""

    def uses(self, word: str) -> bool: ...

    def has_title(self, words: Sequence[str]) -> bool:
        """Whether one title holds all of these words."""

    def guess(self, word: str) -> list[str]:
        """The words that a slip may stand for."""

    def near(self, word: str) -> list[str]:
        """The commonest words that are one slip away."""


class NoCookbook:
    def uses(self, word: str) -> bool:
        return False

    def has_title(self, words: Sequence[str]) -> bool:
        return False

    def guess(self, word: str) -> list[str]:
        return own_speller().guess(word)

    def near(self, word: str) -> list[str]:
        return []


class Asked(Enum):
    """What the text follows."""

    NOTHING = auto()
    SEARCH = auto()  # /find
    DIET = auto()  # “Anything you don't eat?”
    ALLERGIES = auto()
    NOTED = auto()  # a limit has just been stored, and another may follow
    OTHER = auto()  # a question that reads its own answer: a setting, items to buy


DIET_QUESTIONS = (Asked.DIET, Asked.ALLERGIES)


@dataclass(frozen=True)
class Context:
    asked: Asked = Asked.NOTHING
    cookbook: Cookbook = field(default_factory=NoCookbook)


@dataclass(frozen=True)
class Limit:
    """Store these. With neither field, the person spoke of an allergy and named none."""

    limits: Limits = field(default_factory=Limits)
    unknown: tuple[str, ...] = ()  # to be kept out too, but no known food


@dataclass(frozen=True)
class Find:
    query: Query


@dataclass(frozen=True)
class Unsure:
    """Offer no dish yet. Ask whether the foods are wanted, or else whether to search at all."""

    foods: tuple[tuple[str, Limits], ...]  # each as typed, and what avoiding it would store
    unknown: tuple[str, ...]  # the words that were not understood
    wanting: Query  # the search if the foods are wanted
    avoiding: Query  # and if they are not


@dataclass(frozen=True)
class Fine:
    """A food may be eaten, or a diet is over. Only a button lifts a limit."""


@dataclass(frozen=True)
class Open:
    command: str


@dataclass(frozen=True)
class Thanks:
    pass


@dataclass(frozen=True)
class NoMore:
    """“That's all”, or “no allergies”."""


@dataclass(frozen=True)
class Answer:
    """The text belongs to the question that was asked."""


@dataclass(frozen=True)
class Unknown:
    pass


Request: TypeAlias = Limit | Find | Unsure | Fine | Open | Thanks | NoMore | Answer | Unknown

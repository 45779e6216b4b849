"""What the reader is given beside the text, and what it hands back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import Enum, auto
from typing import Protocol, TypeAlias

from core.language.days import Day
from core.language.search import Query
from core.language.spelling import own_speller
from core.limits import Limits
from core.recipe import Recipe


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
    dish: Recipe | None = None  # the one that is open
    names: tuple[str, ...] = ()  # the nicknames of the others in the household
    is_listed: Callable[[str], bool] = lambda item: False  # on the shopping list
    last: str = ""  # the act of the message just before, which “and Friday?” repeats


SOMEONE = "someone"  # in `Limit.who`, for a “he” or “she” with no name


@dataclass(frozen=True)
class Limit:
    """Store these. With neither field, the person spoke of an allergy and named none."""

    limits: Limits = field(default_factory=Limits)
    unknown: tuple[str, ...] = ()  # to be kept out too, but no known food
    who: str = ""  # a nickname, or “Partner” for someone who has none; "" for the writer
    days: frozenset[int] = frozenset()  # the weekdays of a diet that is not for every day
    soft: bool = False  # a dislike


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
class Chat:
    act: str  # hello, thanks, bye or help


@dataclass(frozen=True)
class NoMore:
    """“That's all”, or “no allergies”."""


@dataclass(frozen=True)
class Undo:
    """Take back what the last message changed."""


@dataclass(frozen=True)
class Answer:
    """The text belongs to the question that was asked."""


@dataclass(frozen=True)
class Unknown:
    pass


@dataclass(frozen=True)
class Plan:
    act: str  # show, swap, move, put, out, remove, leftovers, servings, fill or shuffle
    days: tuple[Day, ...] = ()
    meal: str | None = None
    next_week: bool = False
    planned: tuple[str, ...] = ()  # words for a planned dish, in place of its day
    wish: Query | None = None  # what the new dish should be
    people: int | None = None
    more: bool = False  # `people` come on top of the household; or `names` are eating after all
    names: tuple[str, ...] = ()  # who is away
    double: bool = False
    span: bool = False  # every day from the first of `days` to the second

    def dates(self, today: date) -> list[date]:
        if not self.span:
            return [day.on(today) for day in self.days]
        first, last = (day.on(today) for day in self.days)
        last = last if last >= first else self.days[1].on(first)
        return [first + timedelta(n) for n in range((last - first).days + 1)]


@dataclass(frozen=True)
class Shopping:
    act: str  # show, add, remove, got or clear
    items: tuple[str, ...] = ()  # as typed


@dataclass(frozen=True)
class Setting:
    """A field of `Household`."""

    name: str
    value: int | str | None
    relative: bool = False  # the value is to be added
    budget: bool = False  # a sum of money was named


@dataclass(frozen=True)
class Remind:
    kind: str  # daily, weekly or all
    weekday: int | None = None
    clock: tuple[int, int] | None = None
    off: bool = False


@dataclass(frozen=True)
class Tweak:
    critiques: tuple[str, ...]  # their keys; none for “more like this”
    like: Query | None = None  # the dish to start from, if not the open one


@dataclass(frozen=True)
class Substitute:
    missing: str  # names in the food table
    offered: str | None = None
    limits: Limits = field(default_factory=Limits)  # “a vegan substitute”


@dataclass(frozen=True)
class Question:
    """With no subject and no day, it is about the open dish."""

    act: str  # contains, amount, time, keeps, nutrition or ingredients
    subject: str = ""
    day: Day | None = None
    foods: tuple[str, ...] = ()  # what is looked for in the dish, as typed
    names: tuple[str, ...] = ()  # whom it should suit


@dataclass(frozen=True)
class Convert:
    amount: float
    unit: str
    to: str
    food: str | None = None


@dataclass(frozen=True)
class Pick:
    place: int  # from 1, or -1 for the last


@dataclass(frozen=True)
class Offer:
    """The message was taken another way, but may have stated these limits, or an unclear one."""

    limits: Limits


Act: TypeAlias = Plan | Shopping | Setting | Remind | Tweak | Substitute | Question | Convert | Chat


@dataclass(frozen=True)
class Choice:
    """Ask which of these was meant, each with the classifier's name for it."""

    options: tuple[tuple[str, Act], ...]


Request: TypeAlias = (
    Limit | Find | Unsure | Fine | Open | NoMore | Undo | Answer | Unknown | Act | Pick | Offer
    | Choice
)  # fmt: skip

"""What the words of a search ask for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from core.food.cuisine import CUISINES
from core.food.estimates.origin import cuisine_named
from core.food.text.names import food_names
from core.food.text.phrases import Phrases
from core.food.text.words import STOP, stem
from core.language.limits import read_limits
from core.language.tokens import words
from core.limits import Limits
from core.recipe import ALLERGENS, COURSES, REGIONS

MAX_CHARACTERS = 300  # the rest of a search is ignored
MAX_TERMS = 12
QUICK = 30  # minutes

# kind → value → the ways to ask for it
_KEYWORDS = {
    "minutes": {str(QUICK): "quick, fast, speedy, quickly, in a hurry", "45": "weeknight"},
    "diet": {
        "vegetarian": "vegetarian, veggie, veg, meatless, meat free, no meat, without meat",
        "vegan": "vegan, plant based",
        "pescatarian": "pescatarian, pescetarian",
    },
    "course": {course: course for course in COURSES} | {
        "main": "main, main course, main dish, dinner, supper, lunch",
        "side": "side, side dish",
        "starter": "starter, appetiser, appetizer",
        "breakfast": "breakfast, brunch",
        "dessert": "dessert, afters, sweets",
        "drink": "drink, beverage",
    },
    "region": {region: region for region in REGIONS} | {
        "Africa": "africa, african",
        "Asia": "asia, asian",
        "Europe": "europe, european",
        "Middle East": "middle east, middle eastern",
        "North America": "north america, north american",
        "South America": "south america, south american, latin american",
    },
    "quality": {
        "spicy": "spicy, fiery",
        "mild": "mild, not spicy, not hot, not too spicy",
        "sweet": "sweet",
        "sour": "sour, tangy",
        "easy": "easy, simple",
        "light": "light, healthy, low calorie, low cal",
        "low fat": "low fat",
        "low carb": "low carb, keto",
        "low salt": "low salt, low sodium",
        "high protein": "high protein",
        "high fibre": "high fibre, high fiber",
    },
    "word": {name: name for name in ("no bake", "no knead", "no cook", "no churn", "free range")},
}  # fmt: skip
_WIDER_CUISINES = {
    "British": ("English", "Scottish", "Welsh"),
    "Scandinavian": ("Swedish", "Norwegian", "Danish"),
    "North African": ("Moroccan", "Algerian", "Tunisian", "Libyan", "Egyptian"),
    "West African": ("Nigerian", "Ghanaian", "Senegalese", "Ivorian", "Gambian", "Malian"),
    "East African": ("Kenyan", "Ethiopian", "Eritrean", "Somali", "Tanzanian", "Ugandan"),
}
_NEGATIONS = {
    "no",
    "not",
    "without",
    "nothing",
    "except",
    "minus",
    "non",
    "avoid",
    "hate",
    "allergic",
}
_ON_HAND = {"have", "got", "using", "leftover", "leftovers"}
_FILLER = frozenset(
    """a about an and any anything are at but can cook could d de dish dishes do eat fancy few find
    food for free from get give good how i id idea ideas im in is it ive just less like ll looking m
    make me meal meals my n need nice nor of on only or please re recipe recipes s search show some
    something t than that the there to today tonight under up use ve want we what whats with within
    would you""".split()  # noqa: SIM905
)
_UNSOUGHT = _FILLER | _NEGATIONS | _ON_HAND
_TIME = re.compile(r"\b(\d{1,3}|an|half an) ?-?(?:(m|mins?|minutes?)|h|hrs?|hours?)\b")


class Term(NamedTuple):
    kind: str  # word, food, cuisine, or one of _KEYWORDS
    value: str
    words: tuple[str, ...]  # as typed


@dataclass
class Query:
    """Terms rank the recipes; the rest rules recipes out."""

    terms: list[Term] = field(default_factory=list)
    unwanted: list[Term] = field(default_factory=list)  # "not Italian"
    minutes: int | None = None
    limits: Limits = field(default_factory=Limits)
    labels: list[str] = field(default_factory=list)  # the limits and the unwanted, in words
    on_hand: bool = False  # a list of foods to use up


def tokens(text: str) -> list[str]:
    """The words of a search, with STOP wherever a list would have a comma."""
    text = re.sub(r"['’]s\b", "", text[:MAX_CHARACTERS].lower())
    text = re.sub(r"\bdon['’]?t\b", "not", _TIME.sub(_as_one_token, text))
    pieces = filter(None, map(words, re.split(r"[,;\n+]", text)))
    return [word for piece in pieces for word in (STOP, *piece)][1:]


def parse(typed: list[str]) -> Query:
    query = Query()
    terms = list(_terms(typed))
    for term, negated in zip(terms, _negated(terms), strict=True):
        if not _is_unsought(term):
            (_exclude if negated else _ask)(query, term)
    del query.unwanted[MAX_TERMS // 2 :]
    query.terms = list(dict.fromkeys(query.terms))[:MAX_TERMS]
    foods = sum(term.kind == "food" for term in query.terms)
    listed = (STOP in typed and foods > 1) or (foods and not _ON_HAND.isdisjoint(typed))
    query.on_hand = bool(listed)
    return query


def cuisines(name: str) -> tuple[str, ...]:
    """A cuisine and those that it covers."""
    return name, *_WIDER_CUISINES.get(name, ())


@cache
def vocabulary() -> frozenset[str]:
    """The words that mean something to `parse`, apart from the names of foods."""
    phrases = (*(phrase for phrase, _ in _keyword_entries()), *ALLERGENS, "dairy lactose alcohol")
    return _UNSOUGHT.union(words(" ".join(phrases)))


def _as_one_token(time: re.Match[str]) -> str:
    count = {"an": 1, "half an": 0.5}.get(time[1]) or int(time[1])
    return f" {int(count * (1 if time[2] else 60))}min "


def _keyword_entries() -> Iterator[tuple[str, tuple[str, str]]]:
    yield from ((name, ("cuisine", name)) for name in CUISINES)
    for kind, values in _KEYWORDS.items():
        for value, phrases in values.items():
            yield from ((phrase, (kind, value)) for phrase in phrases.split(","))


@cache
def _keywords() -> Phrases[tuple[str, str]]:
    return Phrases(_keyword_entries())


def _terms(typed: list[str]) -> Iterator[Term]:
    """The longest phrase wins, so "sweet potato" is a food and "low fat" is not."""
    stems = list(map(stem, typed))
    found = {
        start: (end, "food", food.name)
        for start, end, food in food_names().find(stems)
        if food and {"free", *_NEGATIONS}.isdisjoint(typed[start:end])
    }
    for start, end, meaning in _keywords().find(stems):
        if end >= found.get(start, (0,))[0]:
            found[start] = (end, *meaning)
    at = 0
    while at < len(typed):
        end, kind, value = found.get(at, (at + 1, "word", typed[at]))
        if time := re.fullmatch(r"([0-9]{1,5})min", value):
            kind, value = "minutes", time[1]
        elif kind in ("word", "cuisine") and (cuisine := cuisine_named(value)):
            kind, value = "cuisine", cuisine  # "Persian" and "Iran" are both Iranian
        yield Term(kind, value, tuple(typed[at:end]))
        at = end


def _negated(terms: list[Term]) -> Iterator[bool]:
    """For each term, whether it is in "no eggs, milk or nuts" or "gluten and dairy free"."""
    values = [term.value for term in terms]
    active = False
    for at, term in enumerate(terms):
        after = values[at + 1 :]
        if term.value == STOP:
            active = active and not {"or", "nor"}.isdisjoint(after)
        elif term.value in _NEGATIONS or term.value in ("with", "but"):
            active = term.value in _NEGATIONS
        free = after[:1] == ["free"] or (after[:1] == ["and"] and after[2:3] == ["free"])
        yield active or free
        if not _is_unsought(term):  # "no egg pancakes" wants pancakes
            active = active and after[:1] in (["and"], ["or"], ["nor"], [STOP])


def _is_unsought(term: Term) -> bool:
    return term.value == STOP or term.value in _UNSOUGHT


def _exclude(query: Query, term: Term) -> None:
    if term.kind in ("diet", "minutes"):
        return
    typed = " ".join(term.words)
    limits, unknown = read_limits(typed)
    query.limits |= limits
    query.unwanted += [term] if unknown else []
    query.labels.append(f"no {typed}")


def _ask(query: Query, term: Term) -> None:
    if term.kind == "minutes":
        query.minutes = min(int(term.value), query.minutes or int(term.value))
    elif term.kind == "diet":
        query.limits |= Limits(diets=frozenset([term.value]))
        query.labels.append(term.value)
    else:
        query.terms.append(term)

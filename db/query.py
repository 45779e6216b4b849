"""What the words of a search ask for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from core.food.cuisine import CUISINES
from core.food.names import food_names
from core.food.phrases import Phrases
from core.food.words import STOP, stem
from core.limits import Limits
from core.recipe import COURSES, REGIONS
from db.keys import words

MAX_CHARACTERS = 300  # the rest of a search is ignored
MAX_TERMS = 12
QUICK = 30  # minutes

# kind → value → the ways to ask for it
_KEYWORDS = {
    "minutes": {str(QUICK): "quick, fast, speedy, quickly, in a hurry", "45": "weeknight"},
    "diet": {
        "vegetarian": "vegetarian, veggie, meatless, meat free, no meat, without meat",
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
    "word": {"no bake": "no bake", "no knead": "no knead", "free range": "free range"},
}  # fmt: skip
_CUISINE_NAMES = {
    "persian": "Iranian", "argentinian": "Argentine", "nepalese": "Nepali", "italy": "Italian",
    "india": "Indian", "china": "Chinese", "japan": "Japanese", "mexico": "Mexican",
    "thailand": "Thai", "france": "French", "greece": "Greek", "spain": "Spanish",
}  # fmt: skip
_WIDER_CUISINES = {
    "British": ("English", "Scottish", "Welsh"),
    "Scandinavian": ("Swedish", "Norwegian", "Danish"),
    "North African": ("Moroccan", "Algerian", "Tunisian", "Libyan", "Egyptian"),
    "West African": ("Nigerian", "Ghanaian", "Senegalese", "Ivorian", "Gambian", "Malian"),
    "East African": ("Kenyan", "Ethiopian", "Eritrean", "Somali", "Tanzanian", "Ugandan"),
}
_ALLERGENS = {
    "gluten": "gluten", "wheat": "gluten", "dairy": "milk", "milk": "milk", "lactose": "milk",
    "egg": "eggs", "nut": "tree_nuts peanuts", "tree nut": "tree_nuts", "peanut": "peanuts",
    "soy": "soy", "soya": "soy", "fish": "fish", "shellfish": "crustaceans molluscs",
    "seafood": "fish crustaceans molluscs", "sesame": "sesame", "celery": "celery",
    "mustard": "mustard", "sulphite": "sulphites", "sulfite": "sulphites", "lupin": "lupin",
}  # fmt: skip
_DIETS_WITHOUT = {
    "pork": "no_pork", "beef": "no_beef", "alcohol": "no_alcohol", "meat": "pescatarian",
}  # fmt: skip
_NEGATIONS = {"no", "not", "without", "except", "minus", "non", "avoid", "hate", "allergic"}
_ON_HAND = {"have", "got", "using", "leftover", "leftovers"}
_FILLER = frozenset(
    """a about an and any anything are at but can cook could d de dish dishes do eat fancy few find
    food for free from get give good how i id idea ideas im in is it ive just less like ll looking m
    make me meal meals my n need nice nor of on only or please re recipe recipes s search show some
    something t than that the there to today tonight under up use ve want we what whats with within
    would you""".split()  # noqa: SIM905
)
_TIME = re.compile(r"\b(\d{1,3}|an|half an) ?-?(?:(m|mins?|minutes?)|h|hrs?|hours?)\b")


class Term(NamedTuple):
    kind: str  # word, food, cuisine, or one of _KEYWORDS
    value: str
    words: tuple[str, ...]  # as typed


@dataclass
class Query:
    """Terms rank the recipes; the time and the limits rule recipes out."""

    terms: list[Term] = field(default_factory=list)
    minutes: int | None = None
    limits: Limits = field(default_factory=Limits)
    labels: list[str] = field(default_factory=list)  # the time and the limits, in words
    on_hand: bool = False  # a list of foods to use up

    def limit(self, label: str, **more: list[str]) -> None:
        now = {name: getattr(self.limits, name) for name in ("allergens", "diets", "foods")}
        self.limits = Limits(**{name: had.union(more.get(name, ())) for name, had in now.items()})
        self.labels.append(label)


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
        if not (negated and _exclude(query, term)):
            _ask(query, term)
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
    phrases = " ".join((*(phrase for phrase, _ in _keyword_entries()), *_ALLERGENS))
    return frozenset((*words(phrases), *_FILLER, *_NEGATIONS, *_ON_HAND, *_DIETS_WITHOUT))


def _as_one_token(time: re.Match[str]) -> str:
    count = {"an": 1, "half an": 0.5}.get(time[1]) or int(time[1])
    return f" {int(count * (1 if time[2] else 60))}min "


def _keyword_entries() -> Iterator[tuple[str, tuple[str, str]]]:
    yield from ((name, ("cuisine", name)) for name in CUISINES)
    yield from ((name, ("cuisine", cuisine)) for name, cuisine in _CUISINE_NAMES.items())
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
        if term.kind == "food" or _name(term) in _ALLERGENS:  # "no egg pancakes" wants pancakes
            active = active and after[:1] in (["and"], ["or"], ["nor"], [STOP])


def _name(term: Term) -> str:
    return " ".join(word.removesuffix("s") for word in term.words)


def _exclude(query: Query, term: Term) -> bool:
    name, label = _name(term), f"no {' '.join(term.words)}"
    if name in _ALLERGENS:
        query.limit(label, allergens=_ALLERGENS[name].split())
    elif name in _DIETS_WITHOUT:
        query.limit(label, diets=[_DIETS_WITHOUT[name]])
    elif term.kind == "food":
        query.limit(label, foods=[term.value])
    else:
        return False
    return True


def _ask(query: Query, term: Term) -> None:
    if term.kind == "minutes":
        query.minutes = min(int(term.value), query.minutes or int(term.value))
    elif term.kind == "diet":
        query.limit(term.value, diets=[term.value])
    elif not any(term.value in unsought for unsought in (_FILLER, _NEGATIONS, _ON_HAND, {STOP})):
        query.terms.append(term)

"""Finding recipes by words, cuisines, time and the foods on hand.

FTS5 only says which recipes have a word; they are ranked as arrays, which is several times
faster than its own ranking when a word is in 20,000 of them.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, reduce
from typing import NamedTuple

import numpy as np
from sqlite_utils import Database

from core.arrays import Floats, Ints, Mask
from core.catalogue import PUBLIC, Catalogue
from core.columns import containing, per_catalogue
from core.food.table import food_table
from core.food.text.words import stem
from core.language.pieces import tokens
from core.language.reader import query_of
from core.language.search import Query, Term, cuisines
from core.language.tokens import words
from core.recipe import FORMS, NOT_DISHES
from db.recipes.spelling import RecipeWords, all_of

_MAX_ANYWHERE = 3
_LONGEST_TITLE = 20  # words
_SHORTLIST = 100  # titles that are compared with the search word for word
_FORMS = {stem(form.replace("-", " ")): [form] for form in FORMS} | {"casserole": ["stew", "bake"]}
# A measure, and the range of it that earns the name.
_QUALITIES = {
    "spicy": ("spicy", 0.4, 1), "mild": ("spicy", 0, 0.2), "sweet": ("sweet", 0.5, 1),
    "sour": ("sour", 0.5, 1), "easy": ("ingredients", 0, 8), "light": ("calories", 0, 450),
    "low fat": ("fat", 0, 12), "low carb": ("carbohydrate", 0, 20), "low salt": ("sodium", 0, 500),
    "high protein": ("protein", 30, np.inf), "high fibre": ("fibre", 8, np.inf),
    "cheap": ("cost", 1, 1),
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Found:
    ids: tuple[int, ...] = ()  # best first
    met: tuple[str, ...] = ()  # what was looked for, and every recipe has: "Thai", "noodles"
    missing: tuple[str, ...] = ()  # the rest of what was looked for
    rules: tuple[str, ...] = ()  # what ruled recipes out: "30 min or less", "no peanuts"
    on_hand: bool = False  # ranked by how many of the foods are used and how few others


class _Columns:
    """What searches of one catalogue share."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.foods = catalogue.foods
        lengths = np.fromiter(map(len, catalogue.titles), np.float32, len(catalogue))
        self.brevity = 1 / (1 + lengths / 20)
        self.appeal = (
            2.0 * (catalogue.owners != PUBLIC)
            + 0.2 * catalogue.well_known
            + 0.2 * np.nan_to_num(catalogue.measure("appeal") - 3)
            - 0.3 * (catalogue.ahead | (catalogue.measure("minutes") > 90))
            + 0.3 * catalogue.course.among(["main"])
            + 0.2 * catalogue.understood
            + 0.2 * (catalogue.measure("steps") > 0)
            - 2.5 * catalogue.course.among(NOT_DISHES)
        )

    @cached_property
    def to_buy(self) -> Floats:
        """(n,) how many foods each recipe needs that a kitchen does not usually keep."""
        counts: Floats = self.foods @ np.array([not f.staple for f in food_table().foods], "f4")
        return counts


_columns = per_catalogue(_Columns)


def search(
    db: Database,
    catalogue: Catalogue,
    query: Query | str,
    allowed: Mask,
    limit: int,
    liking: Callable[[], Floats] | None = None,
) -> Found:
    """The best of the `allowed` rows. Text is taken as a wish: what people type needs `read`.

    `liking` gives each row's, and orders a search that names no dish or food, such as "lunch".
    """
    return _Search(db, catalogue, _columns(catalogue), allowed, liking).run(query, limit)


class _Match(NamedTuple):
    has: Mask  # (n,) the recipes that answer a term
    titled: Floats  # (n,) 1 where the title says so as it was typed, less for another wording


@dataclass(frozen=True)
class _Search:
    db: Database
    catalogue: Catalogue
    columns: _Columns
    allowed: Mask
    liking: Callable[[], Floats] | None
    looked_up: dict[str, Mask] = field(default_factory=dict)

    @cached_property
    def owners(self) -> list[int]:
        owners = self.catalogue.owners
        return sorted(set(owners[self.allowed & (owners != PUBLIC)].tolist()))

    @cached_property
    def words(self) -> RecipeWords:
        return RecipeWords(self.db, self.catalogue, self.owners)

    def run(self, query: Query | str, limit: int) -> Found:
        query = query_of(query, self.words) if isinstance(query, str) else query
        safe = self.allowed & self.catalogue.suiting(query.limits)
        for term in query.unwanted:
            safe = safe & ~self._match(term, on_hand=False).has
        matches = [self._match(term, query.on_hand) for term in query.terms]
        ranked = self._ranked(query, matches, safe, limit) if query else []
        rows = list(dict.fromkeys((*self._named(query.title, safe), *ranked)))[: max(limit, 0)]
        judged = rows[:1] if query.on_hand else rows
        met = {
            t.label: rows and m.has[judged].all() for t, m in zip(query.terms, matches, strict=True)
        }
        minutes = self.catalogue.measure("minutes")[rows]
        is_quick = query.minutes is not None and (minutes <= query.minutes).all()
        return Found(
            tuple(self.catalogue.ids[rows].tolist()),
            tuple(label for label in met if met[label]),
            tuple(label for label in met if not met[label]),
            (*[f"{query.minutes} min or less"] * bool(is_quick), *query.labels),
            query.on_hand,
        )

    def _match(self, term: Term, on_hand: bool) -> _Match:
        titled = self._having(f"title: {all_of(term.words)}")
        formed = self._formed(term)
        if term.kind == "word":
            begins = len(term.words) == 1 and len(term.value) > 2  # "choc cake"
            nearly = self._having(f'title: "{term.value}"*') if begins else titled
            has = self._anywhere(term) | titled | nearly | formed
            return _Match(has, _weighted(titled, nearly) + np.float32(0.5) * formed)
        if term.kind == "food":
            nearly = self._having(f"title: {all_of(words(term.value))}")
            used = self._using(term.value)
            has = used if on_hand else used | titled | nearly | formed
            return _Match(has, _weighted(titled, nearly) + np.float32(0.5) * formed)
        if term.kind in ("trait", "equipment"):
            having = self.catalogue.having if term.kind == "trait" else self.catalogue.needing
            return _Match(having([term.value]) | titled, np.zeros(len(titled), "f4"))
        if term.kind == "quality":
            measure, low, high = _QUALITIES[term.value]
            values = self.catalogue.measure(measure)
            return _Match((values >= low) & (values <= high) | titled, titled.astype("f4"))
        names = cuisines(term.value) if term.kind == "cuisine" else [term.value]
        labelled = getattr(self.catalogue, term.kind).among(names)
        return _Match(labelled | titled, _weighted(labelled, titled))

    def _ranked(self, query: Query, matches: list[_Match], safe: Mask, limit: int) -> list[int]:
        count = np.zeros(len(safe), np.int8)
        for match in matches:
            count += match.has
        rows = np.flatnonzero(self._candidates(query, matches, safe, count))
        titled = sum(match.titled[rows] for match in matches)
        appeal = self.columns.appeal[rows]
        if query.on_hand:
            score = 100.0 * count[rows] + 3 * appeal + titled - self.columns.to_buy[rows]
        elif any(term.kind in ("word", "food") for term in query.terms):
            score = appeal + titled * (3 + 4 * self.columns.brevity[rows])
        else:
            score = appeal + 5 * titled + (self.liking()[rows] if self.liking else 0)
        return _best(rows, score, limit)

    def _candidates(self, query: Query, matches: list[_Match], mask: Mask, count: Ints) -> Mask:
        """The rows that answer every term, or else as many as any row does."""
        if query.minutes is not None:
            mask = mask & (self.catalogue.measure("minutes") <= query.minutes)
        if query.on_hand:
            return _with_any_food(mask, query.terms, matches)
        return mask & (count >= count.max(where=mask, initial=1)) if matches else mask

    def _named(self, typed: tuple[str, ...], safe: Mask) -> list[int]:
        """Rows whose title is just what was typed, a gloss in brackets aside."""
        if not 0 < len(typed) <= _LONGEST_TITLE:
            return []
        rows = np.flatnonzero(
            safe & self._having(f"title: {all_of([w for w in typed if w != 'and'] or typed)}")
        )
        titles = self.catalogue.titles
        shortest = _best(rows, self.columns.brevity[rows], _SHORTLIST)
        named = [row for row in shortest if typed in _namings(titles[row])]
        return sorted(named, key=lambda row: (-self.columns.appeal[row], row))

    def _anywhere(self, term: Term) -> Mask:
        """A word such as "chopped" takes 10 ms, so after a few only titles are looked at."""
        asked = sum(not expression.startswith("title:") for expression in self.looked_up)
        return self._having(("" if asked < _MAX_ANYWHERE else "title: ") + all_of(term.words))

    def _formed(self, term: Term) -> Mask:
        """Korma is a curry, whatever its title says."""
        return self.catalogue.form.among(_FORMS.get(stem(" ".join(term.words)), ()))

    def _using(self, food: str) -> Mask:
        return containing(self.catalogue, [food])

    def _having(self, expression: str) -> Mask:
        if expression not in self.looked_up:
            indexes = ("public_words", "private_words") if self.owners else ("public_words",)
            rows = np.concatenate([self.words.rows(index, expression) for index in indexes])
            self.looked_up[expression] = self._mask(rows)
        return self.looked_up[expression]

    def _mask(self, rows: Ints) -> Mask:
        mask = np.zeros(len(self.catalogue), bool)
        mask[rows] = True
        return mask


def _with_any_food(mask: Mask, terms: tuple[Term, ...], matches: list[_Match]) -> Mask:
    """Any of the foods will do, with whatever else was asked for if that can be had."""
    wanted = [(term.kind == "food", match.has) for term, match in zip(terms, matches, strict=True)]
    mask = mask & reduce(np.logical_or, (has for is_food, has in wanted if is_food))
    for is_food, has in wanted:
        if not is_food and (mask & has).any():
            mask = mask & has
    return mask


def _weighted(fully: Mask, nearly: Mask) -> Floats:
    return np.maximum(fully, nearly * np.float32(0.7))


def _best(rows: Ints, score: Floats, size: int) -> list[int]:
    """The rows with the highest scores, the earlier among equals, without sorting them all."""
    cut = np.partition(score, -size)[-size] if len(score) > size > 0 else -np.inf
    top = np.concatenate([np.flatnonzero(score > cut), np.flatnonzero(score == cut)])[:size]
    best: list[int] = rows[top[np.argsort(-score[top], kind="stable")]].tolist()
    return best


@lru_cache(2048)  # common searches meet the same short titles
def _namings(title: str) -> list[tuple[str, ...]]:
    return [tuple(filter(str.isalnum, tokens(name))) for name in (title, title.partition("(")[0])]

"""Finding recipes by words, cuisines, time and the foods on hand.

FTS5 only says which recipes have a word; they are ranked as arrays, which is several times
faster than its own ranking when a word is in 20,000 of them.
"""

from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np
from sqlite_utils import Database

from core.arrays import Floats, Ints, Mask, Sparse
from core.catalogue import Catalogue
from core.food.table import food_table
from core.recipe import NOT_DISHES
from db.keys import words
from db.query import Query, Term, cuisines, parse, tokens
from db.spelling import Speller

_MAX_CORRECTIONS = 5
_MAX_WORDS = 40
# A measure, and the range of it that earns the name.
_QUALITIES = {
    "spicy": ("spicy", 0.4, 1), "mild": ("spicy", 0, 0.2), "sweet": ("sweet", 0.5, 1),
    "sour": ("sour", 0.5, 1), "easy": ("ingredients", 0, 8), "light": ("calories", 0, 450),
    "low fat": ("fat", 0, 12), "low carb": ("carbohydrate", 0, 20), "low salt": ("sodium", 0, 500),
    "high protein": ("protein", 30, np.inf), "high fibre": ("fibre", 8, np.inf),
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Found:
    ids: tuple[int, ...] = ()  # best first
    understood: tuple[str, ...] = ()  # what was looked for: "Thai", "noodles", "no peanuts"
    corrected: tuple[tuple[str, str], ...] = ()  # (typed, meant)
    missing: tuple[str, ...] = ()  # what was looked for, and the best recipe lacks
    on_hand: bool = False  # ranked by how many of the foods are used and how few others


class _Columns:
    """What searches of one catalogue share."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.foods = catalogue.foods
        self.speller: Speller | None = None
        lengths = np.fromiter(map(len, catalogue.titles), np.float32, len(catalogue))
        self.brevity = 1 / (1 + lengths / 20)
        self.appeal = (
            0.3 * catalogue.well_known
            + 0.3 * catalogue.course.among(["main"])
            + 0.2 * catalogue.understood
            + 0.2 * (catalogue.measure("steps") > 0)
            - 1.0 * catalogue.course.among(NOT_DISHES)
        )

    @cached_property
    def by_food(self) -> Sparse:
        return self.foods.astype(bool).tocsc()

    @cached_property
    def to_buy(self) -> Floats:
        """(n,) how many foods each recipe needs that a kitchen does not usually keep."""
        counts: Floats = self.foods @ np.array([not f.staple for f in food_table().foods], "f4")
        return counts


_COLUMNS = WeakKeyDictionary[Catalogue, _Columns]()


def search(db: Database, catalogue: Catalogue, text: str, allowed: Mask, limit: int) -> Found:
    """The best of the `allowed` rows for whatever was typed."""
    if catalogue not in _COLUMNS:
        _COLUMNS[catalogue] = _Columns(catalogue)
    return _Search(db, catalogue, _COLUMNS[catalogue], allowed).run(text, limit)


@dataclass(frozen=True)
class _Search:
    db: Database
    catalogue: Catalogue
    columns: _Columns
    allowed: Mask

    @cached_property
    def person(self) -> int:
        return int(self.catalogue.owners.max(where=self.allowed, initial=0))

    def run(self, text: str, limit: int) -> Found:
        typed, corrected = self._corrected(tokens(text)[:_MAX_WORDS])
        query = parse(typed)
        time = [f"{query.minutes} min or less"] if query.minutes is not None else []
        understood = tuple(dict.fromkeys((*map(_label, query.terms), *time, *query.labels)))
        if not understood:
            return Found()
        matches = [self._match(term, query.on_hand) for term in query.terms]
        rows = self._ranked(query, matches, limit)
        terms = zip(query.terms, matches, strict=True)
        missing = tuple(_label(term) for term, (has, _) in terms if not has[rows[:1]].any())
        ids = tuple(self.catalogue.ids[rows].tolist())
        return Found(ids, understood, corrected, missing, query.on_hand)

    def _corrected(self, typed: list[str]) -> tuple[list[str], tuple[tuple[str, str], ...]]:
        unknown = [term.value for term in parse(typed).terms if term.kind == "word"]
        unknown = [word for word in unknown if word.isalpha() and not self._is_used(word)]
        if not unknown:
            return typed, ()
        speller = self.columns.speller = self.columns.speller or Speller.load(self.db)
        unknown = [word for word in unknown if word not in speller.own][:_MAX_CORRECTIONS]
        meant = {word: guess for word in unknown if (guess := speller.guess(word))}
        mended = [part for word in typed for part in meant.get(word, [word])]
        return mended, tuple((word, " ".join(guess)) for word, guess in meant.items())

    def _is_used(self, word: str) -> bool:
        sql = "SELECT 1 FROM public_words(?) LIMIT 1"
        if self.db.conn.execute(sql, (_all_of([word]),)).fetchone():
            return True
        return bool(self.allowed[self._rows("private_words", _all_of([word]))].any())

    def _match(self, term: Term, on_hand: bool) -> tuple[Mask, Mask]:
        """(n,) twice: the recipes that answer a term, and those that have it in their title."""
        spellings = {term.words, tuple(words(term.value))} if term.kind == "food" else {term.words}
        either = " OR ".join(map(_all_of, spellings))
        titled = self._having(f"title: ({either})")
        match term.kind:
            case "word":
                return self._having(either), titled
            case "food" if on_hand:
                return self._using(term.value), titled
            case "food":
                return self._using(term.value) | titled, titled
            case "quality":
                measure, low, high = _QUALITIES[term.value]
                values = self.catalogue.measure(measure)
                return (values >= low) & (values <= high) | titled, titled
        names = cuisines(term.value) if term.kind == "cuisine" else [term.value]
        labelled: Mask = getattr(self.catalogue, term.kind).among(names)
        return labelled | titled, labelled | titled

    def _ranked(self, query: Query, matches: list[tuple[Mask, Mask]], limit: int) -> Ints:
        count = np.zeros(len(self.catalogue), np.int8)
        for has, _ in matches:
            count += has
        rows = self._candidates(query, matches, count)
        titled = sum((title[rows].astype("f4") for _, title in matches), np.zeros(len(rows), "f4"))
        score = 100.0 * count[rows] + self.columns.appeal[rows]
        if query.on_hand:
            score += 2 * self.columns.appeal[rows] + titled - self.columns.to_buy[rows]
        else:
            score += titled * (3 + 4 * self.columns.brevity[rows])
        shortlist = (
            np.argsort(-score, kind="stable") if len(rows) <= 500 else _top(score, 500 + limit)
        )
        rows, score = rows[shortlist], score[shortlist]
        score += 50 * self._is_named(rows, query) + 2 * (self.catalogue.owners[rows] > 0)
        return rows[np.lexsort((rows, -score))[: max(limit, 0)]]

    def _candidates(self, query: Query, matches: list[tuple[Mask, Mask]], count: Ints) -> Ints:
        """The rows that answer every term, or else as many as any row does."""
        mask = self.allowed.copy()
        if query.limits:
            mask &= self.catalogue.allowed(query.limits, self.person)
        if query.minutes is not None:
            mask &= self.catalogue.measure("minutes") <= query.minutes
        if not matches:
            return np.flatnonzero(mask)
        least = count.max(where=mask, initial=1)
        if query.on_hand:  # any of the foods will do, with all else that was asked if possible
            kinds = [term.kind == "food" for term in query.terms]
            mask &= np.any([has for (has, _), food in zip(matches, kinds, strict=True) if food], 0)
            for (has, _), food in zip(matches, kinds, strict=True):
                mask = mask & has if not food and (mask & has).any() else mask
            least = 1
        return np.flatnonzero(mask & (count >= least))

    def _is_named(self, rows: Ints, query: Query) -> Mask:
        """Which rows have just the words of the search for a title, a gloss in brackets aside."""
        wanted = [word for term in query.terms for word in term.words]
        titles = (self.catalogue.titles[row].partition("(")[0] for row in rows.tolist())
        size = len(" ".join(wanted))
        named = [size <= len(title) <= size + 8 and words(title) == wanted for title in titles]
        return np.array(named, bool)

    def _using(self, food: str) -> Mask:
        table = food_table()
        kinds = [table.index[kind] for kind in table.family(food)]
        return self._mask(self.columns.by_food[:, kinds].indices)

    def _having(self, expression: str) -> Mask:
        indexes = ("public_words", "private_words") if self.person else ("public_words",)
        return self._mask(np.concatenate([self._rows(index, expression) for index in indexes]))

    def _rows(self, index: str, expression: str) -> Ints:
        sql = f"SELECT coalesce(group_concat(rowid), '') FROM {index}(?)"
        (ids,) = self.db.conn.execute(sql, (expression,)).fetchone()
        return self.catalogue.rows(np.fromstring(ids, np.int64, sep=","))

    def _mask(self, rows: Ints) -> Mask:
        mask = np.zeros(len(self.catalogue), bool)
        mask[rows] = True
        return mask


def _top(score: Floats, size: int) -> Ints:
    return np.argpartition(-score, min(size, len(score) - 1))[:size]


def _label(term: Term) -> str:
    return " ".join(term.words) if term.kind == "food" else term.value


def _all_of(wanted: "tuple[str, ...] | list[str]") -> str:
    """An FTS5 expression. Words hold only letters and digits, so quoting makes them plain text."""
    return "(" + " AND ".join(f'"{word}"' for word in wanted) + ")"

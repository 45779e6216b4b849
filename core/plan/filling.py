"""Filling open slots with dishes that are liked, unlike each other and unlike recent weeks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.catalogue import Catalogue
from core.explore.space import Space
from core.plan.household import SATURDAY, Household
from core.plan.week import Slot, monday_of

COURSES_FOR = {
    "breakfast": frozenset({"breakfast"}),
    "lunch": frozenset({"main", "soup", "salad"}),
    "dinner": frozenset({"main", "soup", "salad"}),
}
# The kcal and grams of protein with which a serving of soup or salad is a meal by itself.
_HEARTY = {"lunch": (200, 7), "dinner": (350, 15)}
# A pudding, however it is filed, has more sugar and less protein than this, in grams a kcal.
_PUDDING = (0.25 / 4, 0.11 / 4)
_UNHURRIED = {"breakfast": 20, "lunch": 30, "dinner": 60}  # minutes; a weekend dinner may be slow
_NEUTRAL = 3  # the rating below which a dish is unwelcome
_HALF_LIFE = 14  # days, of the memory of a dish
_BEST, _BEST_OF_A_KIND, _NAME_BUCKETS = 300, 200, 4096


@dataclass(frozen=True, slots=True)
class Weights:
    """What each fault costs, in points of predicted rating."""

    likeness: float = 1.75  # cosine of foods with the week's dishes: the nearest, plus the mean
    flavour: float = 0.8  # mean cosine of flavours with them
    category: float = 0.25  # each other dish of the week with that main ingredient
    cuisine: float = 0.25
    next_day: float = 2.0  # those two count this many times over on neighbouring days
    recent_likeness: float = 0.4  # cosine with a dish of another week
    recent: float = 3.0  # being that dish
    passed_over: float = 3.0  # having just been swapped or shuffled away
    unwelcome: float = 1.0  # each point below neutral, which variety should not buy cheaply
    calories: float = 2.0  # |ln(kcal / aim)|
    doubt: float = 0.5  # each sign that it is not a whole meal
    slow: float = 0.4  # each multiple of the unhurried time past the first, up to two
    chance: float = 0.08  # the scale of Gumbel noise, so that no two plans are the same


@dataclass(frozen=True, eq=False)
class Brief:
    """Whom a week is for."""

    space: Space
    mask: Mask  # (n,) what they may be offered
    liking: Floats  # (n,) predicted ratings
    household: Household
    planned: Mapping[Slot, int]  # the rows that stay, of this week and the weeks around it
    passed_over: Sequence[int] = ()  # rows, oldest first
    weights: Weights = Weights()


def fitting(catalogue: Catalogue, household: Household, slot: Slot) -> Mask:
    """(n,) the dishes that make this meal in the time allowed. An unknown time is too long."""
    mask = catalogue.course.among(COURSES_FOR[slot.meal])
    if slot.meal in _HEARTY:
        kcal, protein, sugar = map(catalogue.measure, ("calories", "protein", "sugar"))
        least_kcal, least_protein = _HEARTY[slot.meal]
        mask &= catalogue.course.among(["main"]) | (
            (kcal >= least_kcal) & (protein >= least_protein)
        )
        mask &= ~((sugar > _PUDDING[0] * kcal) & (protein < _PUDDING[1] * kcal))
    if limit := household.time_limit(slot.day):
        mask &= catalogue.measure("minutes") <= limit
    return mask


def fill(brief: Brief, slots: Sequence[Slot], rng: np.random.Generator) -> dict[Slot, int]:
    """A row for each slot. No dish comes twice in a week: a slot stays open rather than repeat."""
    planned = dict(brief.planned)
    for monday in sorted({monday_of(slot.day) for slot in slots}):
        week = [slot for slot in slots if monday_of(slot.day) == monday]
        planned |= _fill_week(brief, week, planned, rng)
    return {slot: planned[slot] for slot in sorted(slots) if slot in planned}


def _fill_week(
    brief: Brief, slots: list[Slot], planned: Mapping[Slot, int], rng: np.random.Generator
) -> dict[Slot, int]:
    """Greedily, and then each slot once more in the light of all the others."""
    kinds = {_kind(slot): slot for slot in slots}
    shelves = {kind: _shelf(brief, slot, rng) for kind, slot in kinds.items()}
    table = _Layout(brief, [shelf.rows for shelf in shelves.values()], planned, slots[0])
    # The slots with the least choice go first, or a Sunday could take the last quick dish.
    order = sorted(slots, key=lambda slot: (shelves[_kind(slot)].choice, rng.random()))
    for slot in order * 2:
        table.pick(slot, shelves[_kind(slot)])
    return table.week()


def _kind(slot: Slot) -> tuple[str, bool]:
    return slot.meal, slot.day.weekday() < SATURDAY


@dataclass(frozen=True, eq=False)
class _Shelf:
    """The few hundred dishes worth comparing for one kind of slot."""

    rows: Ints
    merit: Floats  # of each, whatever else is planned
    choice: int  # how many they were chosen from


def _shelf(brief: Brief, slot: Slot, rng: np.random.Generator) -> _Shelf:
    catalogue, chance = brief.space.catalogue, brief.weights.chance
    rows = np.flatnonzero(brief.mask & fitting(catalogue, brief.household, slot))
    merit = _merit(brief, slot, rows) + chance * rng.random(len(rows), np.float32)
    kept = np.arange(len(rows))
    if len(rows) > _BEST + _BEST_OF_A_KIND:
        # In a large catalogue the best liked are all alike, so each kind of dish sends its best.
        cuisines = catalogue.cuisine.codes[rows] + 1
        kinds = cuisines * len(catalogue.category.names) + catalogue.category.codes[rows]
        names = brief.space.names[rows] % _NAME_BUCKETS
        kept = np.union1d(_winners(merit, names, _BEST), _winners(merit, kinds, _BEST_OF_A_KIND))
    return _Shelf(rows[kept], merit[kept] + rng.gumbel(0, chance, len(kept)), len(rows))


def _winners(merit: Floats, groups: Ints, count: int) -> Ints:
    """The positions of the best of each group, for the `count` best groups."""
    best = np.full(groups.max() + 1, -np.inf, merit.dtype)
    np.maximum.at(best, groups, merit)
    winners = np.flatnonzero(merit == best[groups])
    return winners[np.argsort(-merit[winners])[:count]]


def _merit(brief: Brief, slot: Slot, rows: Ints) -> Floats:
    catalogue, weights, liking = brief.space.catalogue, brief.weights, brief.liking[rows]
    merit = liking - weights.unwelcome * np.maximum(_NEUTRAL - liking, 0)
    if slot.meal in _HEARTY:
        merit -= weights.doubt * _doubts(catalogue, rows)
    if aim := brief.household.calorie_aim(slot.meal):
        off = np.abs(np.log(np.maximum(catalogue.measure("calories")[rows], 1) / aim))
        merit -= weights.calories * np.fmin(off, 1)  # unknown is as bad as it gets
    if slot.meal != "dinner" or slot.day.weekday() < SATURDAY:
        over = catalogue.measure("minutes")[rows] / _UNHURRIED[slot.meal] - 1
        merit -= weights.slow * np.minimum(np.fmax(over, 0), 2)
    return np.asarray(merit)


def _doubts(catalogue: Catalogue, rows: Ints) -> Floats:
    """How many signs there are that a dish is not a whole meal to cook on the day.

    A misfiled garnish is unlike everything else, so variety would seek it out.
    """
    kcal, protein, ingredients, minutes = (
        catalogue.measure(name)[rows] for name in ("calories", "protein", "ingredients", "minutes")
    )
    signs = [
        ~((kcal >= 200) & (kcal <= 1200)),
        protein < 10,
        ingredients < 5,
        ingredients < 3,
        minutes > 8 * 60,
    ]
    return np.asarray(np.sum(signs, axis=0, dtype=np.float32))


class _Layout:
    """A week being laid. Dishes are positions in `_rows`: all shelves, and all that is planned."""

    def __init__(
        self, brief: Brief, shelves: list[Ints], planned: Mapping[Slot, int], within: Slot
    ) -> None:
        space, self._weights = brief.space, brief.weights
        known = np.array([*planned.values(), *brief.passed_over], np.intp)
        self._rows = np.unique(np.concatenate([*shelves, known]))
        self._vectors = space.kin.take(self._rows)
        self._flavours = space.vectors("flavour").take(self._rows)
        self._names = space.names[self._rows]
        self._category = space.catalogue.category.codes[self._rows]
        self._cuisine = space.catalogue.cuisine.codes[self._rows]
        self._likeness: dict[int, Floats] = {}
        self._sharing: dict[int, Floats] = {}
        monday, places = monday_of(within.day), {s: self._place(r) for s, r in planned.items()}
        self._week = {slot: at for slot, at in places.items() if monday_of(slot.day) == monday}
        self._others = {slot: at for slot, at in places.items() if slot not in self._week}
        self._passed = np.zeros(len(self._rows))
        for age, row in enumerate(brief.passed_over, 1):  # the longest gone is the first back
            again = self._names == self._names[self._place(row)]
            self._passed[again] = self._weights.passed_over * (1 + age / len(brief.passed_over))

    def week(self) -> dict[Slot, int]:
        return {slot: int(self._rows[at]) for slot, at in self._week.items()}

    def pick(self, slot: Slot, shelf: _Shelf) -> None:
        self._week.pop(slot, None)
        places = np.searchsorted(self._rows, shelf.rows)
        score = shelf.merit - (self._sameness(slot) + self._staleness(slot) + self._passed)[places]
        if np.isfinite(score).any():
            self._week[slot] = int(places[score.argmax()])

    def _sameness(self, slot: Slot) -> Floats:
        """(dishes,) the cost of resembling the rest of the week. A repeat costs infinitely much."""
        weights, cost = self._weights, np.zeros(len(self._rows))
        for other, at in self._week.items():
            near = abs((other.day - slot.day).days) <= 1
            cost += weights.next_day * self._shared(at) if near else self._shared(at)
        if self._week:
            likeness = np.array([self._like(at) for at in self._week.values()])
            cost += weights.likeness * (likeness.max(axis=0) + likeness.mean(axis=0))
            typical = self._flavours[list(self._week.values())].mean(axis=0)
            cost += weights.flavour * (self._flavours @ typical)
        return cost

    def _staleness(self, slot: Slot) -> Floats:
        """(dishes,) the cost of resembling a dish of another week, which fades with the days."""
        weights, cost = self._weights, np.zeros(len(self._rows))
        for other, at in self._others.items():
            again = weights.recent * (self._names == self._names[at])
            memory = 0.5 ** (abs((other.day - slot.day).days) / _HALF_LIFE)
            np.maximum(cost, memory * (again + weights.recent_likeness * self._like(at)), out=cost)
        return cost

    def _shared(self, at: int) -> Floats:
        """(dishes,) the cost of having this dish's main ingredient, cuisine or name."""
        if at not in self._sharing:
            shared = self._weights.category * (self._category == self._category[at])
            surely = 1 if self._cuisine[at] >= 0 else 0.5  # two unknown cuisines may be the same
            shared += self._weights.cuisine * surely * (self._cuisine == self._cuisine[at])
            self._sharing[at] = np.where(self._names == self._names[at], np.inf, shared)
        return self._sharing[at]

    def _like(self, at: int) -> Floats:
        if at not in self._likeness:
            self._likeness[at] = self._vectors @ self._vectors[at]
        return self._likeness[at]

    def _place(self, row: int) -> int:
        return int(np.searchsorted(self._rows, row))

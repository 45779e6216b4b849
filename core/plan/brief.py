"""What the planner is told: whom a week is for, and what each fault costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.catalogue import Catalogue
from core.explore.space import Space
from core.plan.household import Household
from core.plan.week import Slot


@dataclass(frozen=True, slots=True)
class Weights:
    """What each fault costs, in points of predicted rating."""

    # The basket
    item: float = 0.26  # each thing on the list
    used_once: float = 0.08  # each fresh food that only one dish needs
    waste: float = 1.35  # each kilogram of fresh food that is left at the end of the week
    hard_to_find: float = 0.15  # each thing that an ordinary supermarket lacks
    frozen: float = 0.03  # each food that must be frozen to last until its day
    wilted: float = 0.07  # each day past its life of a food that is not frozen
    spoilt: float = 5.0  # such a food, when it is meat or fish
    # Each pair of the week's dishes
    likeness: float = 1.0  # each unit by which the cosine of their foods is over 0.4
    flavour: float = 0.05  # the cosine of their flavours
    category: float = 0.19  # the same main ingredient
    cuisine: float = 0.12
    form: float = 0.05
    base: float = 0.02  # rice, pasta, potatoes or bread
    protein: float = 0.05  # the same source of it, such as cheese, eggs or tuna
    title: float = 0.11  # each word in both titles: three pesto dinners share nothing else
    next_day: float = 2.0  # those six count this many times over on neighbouring days
    # The week
    glut: float = 0.3  # each dish past the second with one main ingredient, form, base or protein
    more_eggs: float = 0.6  # each dish of eggs past the first: a box of six would make two
    no_fish: float = 0.4
    no_meat: float = 0.3  # each of two dishes, where the diet allows them
    few_vegetables: float = 0.3  # each of four dishes with a good helping of them
    # Each dish
    recent: float = 2.3  # being a dish of another week
    recent_likeness: float = 0.05  # the cosine of foods with one
    passed_over: float = 4.0  # having just been swapped or shuffled away
    favourite: float = 1.5  # a gain, for a loved dish that is due again
    unwelcome: float = 1.5  # each point below neutral, which a short list should not buy
    calories: float = 4.0  # |ln(kcal / aim)|
    doubt: float = 0.45  # each sign that it is not a whole meal
    no_protein: float = 0.5  # in full with none, and nothing from 22 g a serving
    no_vegetables: float = 0.45  # in full with none, and nothing from 160 g a serving
    slow: float = 0.5  # each multiple of the unhurried time past the first, up to two
    ahead: float = 0.1  # a job for the night before
    spare: float = 0.2  # each serving that no meal needs; half of it if the dish freezes
    dear: float = 0.05  # each unit of a serving's price past the usual
    cheap: float = 0.5  # each unit of a serving's price, in a cheap week
    children: float = 0.6  # not known to please them; three times this if it is hot
    adventure: float = 0.7  # being strange, or for the adventurous being familiar
    season: float = 0.4  # out of season; a fifth of it is a gain in season
    chance: float = 0.02  # the scale of Gumbel noise, so that no two plans are the same


@dataclass(frozen=True, eq=False)
class Brief:
    """Whom a week is for. Dishes are rows of the catalogue."""

    space: Space
    mask: Mask  # (n,) what they may be offered
    liking: Floats  # (n,) predicted ratings
    household: Household
    planned: Mapping[Slot, int]  # the dishes to be cooked, of this week and the weeks around it
    passed_over: Sequence[int] = ()  # oldest first
    weights: Weights = Weights()
    # In place of `mask`, `liking` and the household's size, at the meals where others eat.
    masks: Mapping[Slot, Mask] = field(default_factory=dict)
    likings: Mapping[Slot, Floats] = field(default_factory=dict)
    servings: Mapping[Slot, float] = field(default_factory=dict)
    leftovers: Mapping[Slot, Slot] = field(default_factory=dict)  # planned, and where it is cooked
    # Edible grams by food, before the meals from today on take theirs; math.inf for plenty.
    at_home: Mapping[str, float] = field(default_factory=dict)
    favourites: Mapping[int, date] = field(default_factory=dict)  # and when each was last cooked
    today: date | None = None

    @property
    def catalogue(self) -> Catalogue:
        return self.space.catalogue

    @cached_property
    def is_favourite(self) -> Mask:
        """(n,)"""
        mask = np.zeros(len(self.catalogue), bool)
        mask[list(self.favourites)] = True
        return mask

    @cached_property
    def had(self) -> tuple[Ints, Ints]:
        """The rows of the favourites and the planned dishes, and their days as ordinals."""
        days = [*self.favourites.values(), *(slot.day for slot in self.planned)]
        rows = np.array([*self.favourites, *self.planned.values()], np.intp)
        return rows, np.array([day.toordinal() for day in days], np.intp)

    def mask_at(self, slot: Slot) -> Mask:
        return self.masks.get(slot, self.mask)

    def liking_at(self, slot: Slot) -> Floats:
        return self.likings.get(slot, self.liking)

    def servings_at(self, slot: Slot) -> float:
        return self.servings.get(slot, self.household.size)

    def bought_on(self, slot: Slot) -> date:
        """The first day on which food for this meal can be bought."""
        shop = self.household.shop_before(slot.day)
        return max(shop, self.today or shop)

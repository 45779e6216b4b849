from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.plan.filling import fill
from core.plan.household import Household
from core.plan.week import KEEPS, slots
from tests.support.briefs import DINNERS, MONDAY, brief_of, menu_of
from tests.support.catalogues import dish

ONE = Household(size=1)
STEWS = [dish(f"Stew {n}", traits=["reheats"]) for n in range(8)]
SALADS = [dish(f"Salad {n}", traits=["light"]) for n in range(8)]


def test_one_person_cooks_four_times_and_never_a_quarter_of_a_dish():
    menu = menu_of(SALADS + STEWS, DINNERS, [4] * 8 + [3.5] * 8, household=ONE)
    assert menu.leftovers == {DINNERS[n + 1]: DINNERS[n] for n in (0, 2, 4)}
    assert [row >= 8 for row in menu.dishes.values()] == [True, True, True, False]
    assert list(menu.servings.values()) == [2, 2, 2, 2]


def test_fill_gives_every_slot_its_own_dish():
    plan = fill(brief_of(STEWS, household=ONE), DINNERS, np.random.default_rng(0))
    assert len(set(plan.values())) == 7


def test_with_nothing_that_reheats_every_meal_is_cooked():
    menu = menu_of(SALADS, DINNERS, household=ONE)
    assert list(menu.dishes) == DINNERS and not menu.leftovers


def test_the_form_says_what_reheats_where_no_trait_is_stated():
    dishes = [dish("Steak", form="grill"), dish("Korma", form="curry")]
    assert menu_of(dishes, DINNERS[:2], [4, 3], household=ONE).dishes == {DINNERS[0]: 1}


def test_leftovers_suit_those_who_eat_them_and_are_made_for_them():
    masks, servings = {DINNERS[1]: np.arange(8) == 5}, {DINNERS[1]: 2.5}
    menu = menu_of(STEWS, DINNERS[:2], household=ONE, masks=masks, servings=servings)
    assert (menu.dishes, menu.servings) == ({DINNERS[0]: 5}, {DINNERS[0]: 4})


def test_a_new_dish_also_feeds_the_leftovers_that_stay():
    following = {"planned": {DINNERS[0]: 0}, "leftovers": {DINNERS[1]: DINNERS[0]}}
    menu = menu_of([SALADS[0], STEWS[0]], DINNERS[:1], [5, 3], **following)
    assert (menu.dishes, menu.servings) == ({DINNERS[0]: 1}, {DINNERS[0]: 8})


@pytest.mark.parametrize(("serves", "made"), [(1, 1), (2, 1), (4, 2), (6, 2), (12, 4)])
def test_a_recipe_is_not_scaled_below_a_third(serves, made):
    assert menu_of([dish("Pie", servings=serves)], household=ONE).servings[DINNERS[0]] == made


@settings(max_examples=25)
@given(days=st.frozensets(st.integers(0, 6), min_size=1), cooks=st.integers(1, 7))
def test_every_meal_is_cooked_or_left_from_the_three_days_before(days, cooks):
    household = replace(ONE, days=days, cooks=cooks)
    wanted = slots(household, MONDAY, DINNERS[-1].day)
    menu = menu_of(STEWS, wanted, household=household)
    assert sorted([*menu.dishes, *menu.leftovers]) == wanted
    assert len(menu.dishes) >= min(cooks, len(days))
    for slot, source in menu.leftovers.items():
        assert source in menu.dishes and source < slot and slot.day - source.day <= KEEPS

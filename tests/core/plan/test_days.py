from dataclasses import replace

import numpy as np
import pytest

from core.plan.week import DAY, Slot
from tests.support.briefs import DINNERS, FOUR, MONDAY, chosen
from tests.support.catalogues import dish

RICE = [dish(f"Rice {n}", {"rice": 300}) for n in range(7)]


@pytest.mark.parametrize("shopping_day", [0, 3, 5])
def test_what_spoils_comes_just_after_the_shop(shopping_day):
    fresh = [dish("Moules", {"mussel": 900}), dish("Cod", {"cod": 500})]
    fresh.append(dish("Ragu", {"beef mince": 500}))
    week = [Slot(MONDAY + (shopping_day + n) * DAY) for n in range(7)]
    household = replace(FOUR, shopping_day=shopping_day)
    titles = chosen(RICE[:4] + fresh, week, household=household, seed=shopping_day)
    assert set(titles[:3]) == {"Moules", "Cod", "Ragu"}


def test_mussels_are_not_planned_for_the_end_of_the_week():
    dishes = [dish("Moules", {"mussel": 900}), RICE[0]]
    assert chosen(dishes, DINNERS[6:], [5, 3]) == ["Rice 0"]
    assert chosen(dishes, DINNERS[6:], [5, 3], today=DINNERS[6].day) == ["Moules"]


@pytest.mark.parametrize("seed", range(3))
def test_like_is_kept_from_like(seed):
    kinds = ["beef", "beef", "eggs"]
    dishes = [dish(f"{kind} {n}", category=kind) for n, kind in enumerate(kinds)]
    assert chosen(dishes, DINNERS[:3], seed=seed)[1] == "eggs 2"


@pytest.mark.parametrize(
    ("today", "day", "title"),
    [(2, 2, "Rice 0"), (1, 2, "Beans"), (-1, 0, "Rice 0"), (None, 2, "Rice 0")],
)
def test_no_dish_needs_a_night_before_that_is_gone_or_precedes_the_shop(today, day, title):
    dishes = [dish("Beans", ahead="soak the beans overnight"), RICE[0]]
    today = None if today is None else MONDAY + today * DAY
    assert chosen(dishes, [DINNERS[day]], [5, 3], today=today) == [title]


def test_each_meal_follows_the_limits_and_likings_of_those_who_eat_it():
    masks = {DINNERS[0]: np.arange(7) == 6}
    likings = {DINNERS[1]: np.where(np.arange(7) == 4, 5.0, 3.0)}
    titles = chosen(RICE, DINNERS[:3], [5, 3, 3, 3, 3, 3, 1], masks=masks, likings=likings)
    assert titles == ["Rice 6", "Rice 4", "Rice 0"]

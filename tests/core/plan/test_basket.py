import math
from dataclasses import replace

import numpy as np
import pytest

from core.plan.brief import Brief
from core.plan.goods import names_of, stock_of
from core.plan.stock import stock_at
from core.plan.week import DAY, WEEK, Slot
from tests.support.briefs import DINNERS, FOUR, MONDAY, brief_of, chosen
from tests.support.catalogues import PANTRY, dish, space_of
from tests.support.optimum import gap


def test_the_other_half_of_a_pack_is_used():
    dishes = [dish("Slaw", {"cabbage": 450}), dish("Greens", {"spinach": 250})]
    dishes.append(dish("Hotpot", {"cabbage": 450}))
    assert chosen(dishes, DINNERS[1:2], planned={DINNERS[0]: 0}) == ["Hotpot"]
    assert chosen(dishes, DINNERS[1:2]) == ["Greens"]


def test_juice_comes_from_the_lemon_that_is_at_home():
    dishes = [dish("Limed", {"lime": 40}), dish("Lemony", {"lemon juice": 30})]
    assert chosen(dishes, liking=[3.6, 3.5], at_home={"lemon": 200}) == ["Lemony"]


@pytest.mark.parametrize(("grams", "title"), [(math.inf, "Dal"), (300, "Dal"), (50, "Pilaf")])
def test_food_at_home_is_free_when_there_is_enough(grams, title):
    dishes = [dish("Pilaf", {"green lentil": 300}), dish("Dal", {"red lentil": 300})]
    assert chosen(dishes, liking=[3.6, 3.5], at_home={"red lentil": grams, "gone": 1}) == [title]


def test_fresh_food_at_home_is_used_before_what_keeps():
    dishes = [dish("Peas", {"pea": 400}), dish("Greens", {"spinach": 400})]
    at_home = {"pea": 400, "spinach": 400}
    assert chosen(dishes, liking=[3.7, 3.5], at_home=at_home) == ["Greens"]


def left_at(brief, week):
    stock = stock_at(brief, week)
    held = np.flatnonzero(stock != stock_of({}))
    return dict(zip(names_of(held), stock[held].tolist(), strict=True))


def test_jars_and_cabbage_last_to_the_next_shop_and_herbs_do_not():
    dishes = [dish("Slaw", {"cumin": 10, "cabbage": 400, "coriander": 10})]
    brief = brief_of(dishes, planned={DINNERS[0]: 0}, at_home={"spinach": 100, "salt": 0})
    left = left_at(brief, MONDAY + WEEK)
    assert left == {"cumin": 30, "cabbage": pytest.approx(500), "salt": 0}
    assert left_at(brief, MONDAY + 2 * WEEK) == {"cumin": 30, "salt": 0}


def test_next_week_counts_on_this_weeks_jars_and_bags():
    dishes = [dish("Dal", {"red lentil": 100}), dish("Pilaf", {"rice": 100})]
    dishes.append(dish("Soup", {"red lentil": 100}))
    wanted = [Slot(MONDAY + WEEK)]
    assert chosen(dishes, wanted, [3.5, 3.5, 3.5], planned={DINNERS[0]: 0}) == ["Soup"]


def test_a_week_runs_from_shop_to_shop():
    saturdays = replace(FOUR, shopping_day=5)
    assert saturdays.shop_before(MONDAY) == MONDAY - 2 * DAY
    assert chosen([dish("Stew")], DINNERS, household=saturdays) == ["Stew", "Stew"]


@pytest.mark.parametrize("seed", range(3))
def test_a_small_week_is_the_exact_optimum(seed):
    rng = np.random.default_rng(seed)
    foods = [rng.choice(PANTRY[:24], 5, replace=False).tolist() for _ in range(9)]
    dishes = [
        dish(f"Dish {n}", {food: int(rng.integers(20, 400)) for food in own}, category=kind)
        for n, (own, kind) in enumerate(zip(foods, ["fish", "beef", "eggs"] * 3, strict=True))
    ]
    brief = Brief(space_of(dishes), np.ones(9, bool), rng.uniform(3, 4, 9), FOUR, {})
    assert gap(brief, DINNERS[:3], rng) == pytest.approx(0, abs=1e-4)

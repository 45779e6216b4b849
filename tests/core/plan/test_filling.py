from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.plan.brief import Brief
from core.plan.filling import fill
from core.plan.household import MEALS, Household
from core.plan.planners import Exploring, default, shuffle
from core.plan.rules import fitting
from core.plan.week import DAY, WEEK, Slot, slots
from tests.support.briefs import DINNERS, MONDAY
from tests.support.catalogues import dish, random_dishes, space_of


@pytest.fixture(scope="module")
def large():
    return space_of(random_dishes(900))


def filled(space, wanted=DINNERS, seed=0, planner=default, **fields):
    size = len(space.catalogue)
    plain = {"mask": np.ones(size, bool), "liking": np.full(size, 3.5), "planned": {}}
    brief = Brief(space, **{**plain, "household": Household(), **fields})
    return fill(brief, wanted, np.random.default_rng(seed), planner)


def stews(count, start=0, **measures):
    return [dish(f"Stew {n}", **measures) for n in range(start, start + count)]


@pytest.mark.parametrize(("dishes", "meals"), [(0, 0), (4, 4), (7, 7), (10, 7)])
def test_a_slot_stays_open_rather_than_repeat(dishes, meals):
    rows = list(filled(space_of([*stews(dishes), dish("Flan", course="dessert")])).values())
    assert len(rows) == len(set(rows)) == meals and dishes not in rows


@pytest.mark.parametrize("planner", [default, shuffle, Exploring(default, share=1)])
def test_versions_of_one_dish_are_a_repeat(planner):
    space = space_of([dish("Chilli"), dish("Chilli II"), dish("chilli (vegan)"), dish("Dal")])
    for seed in range(5):
        plan = filled(space, seed=seed, planner=planner)
        assert len(plan) == 2 and 3 in plan.values()


def test_ten_dishes_fill_two_weeks_and_all_are_used():
    rows = list(filled(space_of(stews(10)), slots(Household(), MONDAY, MONDAY + 13 * DAY)).values())
    assert len(set(rows[:7])) == len(set(rows[7:])) == 7 and len(set(rows)) == 10


@pytest.mark.parametrize("seed", range(5))
def test_the_weekend_does_not_take_the_quick_dishes_that_weeknights_need(seed):
    space = space_of(stews(5, minutes=20) + stews(2, 5, minutes=90))
    liking = np.array([5.0] * 5 + [2.0] * 2)
    plan = filled(space, seed=seed, liking=liking, household=Household(weeknight_minutes=30))
    assert {plan[slot] for slot in DINNERS[:5]} == set(range(5)) and len(plan) == 7


def test_what_makes_each_meal():
    dishes = [
        dish("Stew"),
        dish("Uncounted stew", calories=None, protein=None, sugar=None, minutes=None),
        dish("Bean soup", course="soup"),
        dish("Light soup", course="soup", calories=250, protein=9),
        dish("Green salad", course="salad", calories=80, protein=2),
        dish("Mince pies", calories=770, sugar=75, protein=18),
        dish("Porridge", course="breakfast"),
        dish("Gravy", course="sauce"),
    ]
    catalogue = space_of(dishes).catalogue

    def rows(meal, day=MONDAY, **limits):
        return np.flatnonzero(fitting(catalogue, Household(**limits), Slot(day, meal))).tolist()

    assert [rows(meal) for meal in MEALS] == [[6], [0, 1, 2, 3], [0, 1, 2]]
    assert rows("dinner", MONDAY + 4 * DAY, weeknight_minutes=30) == [0, 2]
    assert rows("dinner", MONDAY + 5 * DAY, weeknight_minutes=20) == [0, 1, 2]


def test_it_is_better_liked_than_chance_with_fewer_foods_to_buy(large):
    rng = np.random.default_rng(1)
    liking = rng.uniform(1, 5, 900)
    rows = list(filled(large, liking=liking).values())
    weeks = [rows, *(rng.choice(900, 7, replace=False) for _ in range(50))]
    ours, *chance = (len(set(large.catalogue.foods[week].indices)) for week in weeks)
    assert liking[rows].min() > 4 and ours < min(chance)


def test_a_favourite_kind_of_dish_does_not_take_over_a_large_catalogue():
    kinds = ["chicken"] * 700 + ["beef", "fish", "pulses", "eggs"]
    space = space_of([dish(f"Dish {n}", category=kind) for n, kind in enumerate(kinds)])
    plan = filled(space, liking=np.array([4.4] * 700 + [4.0] * 4))
    assert Counter(kinds[row] for row in plan.values())["chicken"] <= 3


def test_slow_dishes_are_kept_for_weekend_dinners():
    space, liking = space_of([dish("Roast", minutes=240), dish("Wrap")]), np.array([4.5, 4.0])
    sunday = MONDAY + 6 * DAY
    wanted = [Slot(MONDAY), Slot(sunday, "lunch"), Slot(sunday)]
    assert [filled(space, [slot], liking=liking)[slot] for slot in wanted] == [1, 1, 0]


def test_a_calorie_aim_draws_dishes_near_it(large):
    rows = list(filled(large, household=Household(calories=2000)).values())
    assert np.abs(large.catalogue.measure("calories")[rows] - 700).max() < 140


def test_last_weeks_dishes_and_those_passed_over_give_way():
    space, liking = space_of(stews(21)), np.array([5.0] * 14 + [4.0] * 7)
    before = {Slot(slot.day - WEEK): row for row, slot in enumerate(DINNERS)}
    plan = filled(space, liking=liking, planned=before, passed_over=range(7, 14))
    assert set(plan.values()) == set(range(14, 21))


@settings(max_examples=25)
@given(
    seed=st.integers(0, 2**32),
    share=st.sampled_from([0.005, 0.02, 0.9]),
    household=st.builds(
        Household,
        days=st.frozensets(st.integers(0, 6), min_size=1),
        meals=st.frozensets(st.sampled_from(MEALS), min_size=1),
        weeknight_minutes=st.sampled_from([None, 20, 45]),
        calories=st.sampled_from([None, 1800]),
    ),
)
def test_the_hard_rules_always_hold(large, seed, share, household):
    mask = np.random.default_rng(seed).random(900) < share
    first, *wanted = slots(household, MONDAY, MONDAY + 13 * DAY)
    kept = {first: int(mask.argmax())}
    plan = filled(large, wanted, seed, mask=mask, household=household, planned=kept)
    weekly = [(household.shop_before(slot.day), row) for slot, row in (plan | kept).items()]
    assert len(set(weekly)) == len(weekly) and set(plan) <= set(wanted)
    for slot in wanted:
        open_to_it = set(np.flatnonzero(mask & fitting(large.catalogue, household, slot)))
        if slot in plan:
            assert plan[slot] in open_to_it
        else:
            assert all((household.shop_before(slot.day), row) in weekly for row in open_to_it)


def test_two_dishes_that_sound_like_one_do_not_share_a_week():
    twins = [dish("Honey garlic chicken thighs"), dish("Honey garlic chicken and broccoli")]
    others = [dish(name) for name in ("Dal", "Laksa", "Tagine", "Pilaf", "Ragu", "Gumbo")]
    plan = filled(space_of(twins + others), liking=np.array([4.5] * 2 + [3.5] * 6))
    assert len({0, 1} & set(plan.values())) == 1

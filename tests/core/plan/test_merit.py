import math
from dataclasses import replace

import pytest

from core.plan.filling import week_band
from core.plan.week import DAY, WEEK, Slot
from tests.support.briefs import DINNERS, FOUR, MONDAY, chosen
from tests.support.catalogues import dish, space_of

PLAIN = dish("Plain", price=1.9)
FROZEN = ["pea", "sweetcorn", "spinach", "carrot"]


@pytest.mark.parametrize(
    ("setting", "other"),
    [
        ({"cheap": True}, dish("Other", price=0.8)),
        ({"children": True}, dish("Other", traits=["child_friendly"])),
        ({"adventure": -1}, replace(dish("Other"), well_known=True)),
        ({"southern": True}, dish("Other", traits=["hot_weather"])),
    ],
)
def test_a_setting_turns_the_choice(setting, other):
    dishes, liking = [PLAIN, other], [3.55, 3.5]
    assert chosen(dishes, liking=liking) == ["Plain"]
    assert chosen(dishes, liking=liking, household=replace(FOUR, **setting)) == ["Other"]


def test_the_adventurous_leave_the_well_known():
    dishes = [replace(PLAIN, well_known=True), dish("Other")]
    assert chosen(dishes, liking=[4, 3.5], household=replace(FOUR, adventure=1)) == ["Other"]


def test_missing_equipment_leaves_a_slot_open():
    household = replace(FOUR, lacks=frozenset({"oven"}))
    assert chosen([dish("Roast", equipment=["hob", "oven"])], household=household) == []


@pytest.mark.parametrize(
    ("weeks", "title"), [(1, "Plain"), (2, "Plain"), (3, "Ours"), (30, "Ours")]
)
def test_a_favourite_comes_back_after_three_weeks(weeks, title):
    ours = dish("Ours", ["rice", "egg", "pea"], calories=None, protein=None)
    assert chosen([PLAIN, ours], favourites={1: MONDAY - weeks * WEEK}) == [title]


def test_a_favourite_that_is_planned_for_next_week_is_not_due():
    had = {"favourites": {1: MONDAY - 9 * WEEK}, "planned": {Slot(MONDAY + 8 * DAY): 1}}
    assert chosen([PLAIN, dish("Ours")], **had) == ["Plain"]


def test_a_week_has_fish_once_and_prefers_vegetables():
    meat = [dish(f"Meat {n}", category=kind) for n, kind in enumerate(["beef", "pork", "lamb"])]
    fish = [dish(f"Fish {n}", category="fish") for n in range(2)]
    titles = chosen(meat + fish, DINNERS[:3], [3.7] * 3 + [3.5] * 2)
    assert sum(title.startswith("Fish") for title in titles) == 1
    dishes = [dish("Rice", {"rice": 600}), dish("Peas", {"pea": 600})]
    assert chosen(dishes, liking=[3.7, 3.5]) == ["Peas"]


def test_a_block_of_cheese_does_not_make_every_dinner():
    cheesy = [dish(f"Cheesy {n}", {"cheddar": 130, food: 600}) for n, food in enumerate(FROZEN)]
    others = [dish(f"Other {n}", {"egg": 100, food: 600}) for n, food in enumerate(FROZEN)]
    at_home = dict.fromkeys(["cheddar", "egg", *FROZEN], math.inf)
    titles = chosen(cheesy + others[3:], DINNERS[:3], [4.0] * 4 + [3.5], at_home=at_home)
    assert "Other 3" in titles


def test_the_rest_of_a_box_of_eggs_does_not_make_a_second_dinner():
    dishes = [dish("Omelette", {"egg": 400}), dish("Migas", {"egg": 200, "pea": 600})]
    dishes.append(dish("Pilaf", {"rice": 300, "pea": 600}))
    at_home, liking = dict.fromkeys(["egg", "pea", "rice"], math.inf), [4, 4, 3.6]
    assert chosen(dishes, DINNERS[3:4], liking, at_home=at_home) == ["Migas"]
    after = {"planned": {DINNERS[0]: 0}, "at_home": at_home}
    assert chosen(dishes, DINNERS[3:4], liking, **after) == ["Pilaf"]


def test_dinners_that_sound_alike_give_way():
    dishes = [dish("Pesto chicken"), dish("Salmon with pesto"), dish("Salmon with dill")]
    assert chosen(dishes, DINNERS[3:4], [3, 3.6, 3.5], planned={DINNERS[0]: 0}) == [dishes[2].title]


def test_the_weeks_cost_band():
    catalogue = space_of([dish("A", price=0.3), dish("B", price=9), dish("C")]).catalogue
    weeks = [[0, 0, 2], [1], [0, 2, 2], []]
    assert [week_band(catalogue, rows) for rows in weeks] == [1, 3, None, None]


def test_a_good_helping_of_vegetables_outweighs_a_little_liking():
    dishes = [dish("Few", {"pea": 400}), dish("Plenty", {"pea": 500})]
    assert chosen(dishes, liking=[3.75, 3.5], at_home={"pea": math.inf}) == ["Plenty"]

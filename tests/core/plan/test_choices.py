import numpy as np

from core.plan.choices import Choice, alternatives, use_up
from tests.support.briefs import DINNERS, brief_of
from tests.support.catalogues import dish

DISHES = [
    dish("Curry", {"chicken breast": 600, "rice": 300}),
    dish("Pilaf", {"chicken breast": 500, "rice": 400, "salt": 5}),
    dish("Feast", {"chicken breast": 1500, "rice": 300}),
    dish("Dal", {"red lentil": 300, "spinach": 250}),
    dish("Curry II", {"chicken breast": 600, "rice": 300}),
    dish("Thighs", {"chicken thigh": 600, "spinach": 250, "lemon juice": 30}),
]
LIKING = [4, 3.2, 3.5, 4.5, 5, 3]


def swap(n=3, shopped=False, **fields):
    brief = brief_of(DISHES, LIKING, planned={DINNERS[0]: 0}, **fields)
    return alternatives(brief, DINNERS[0], n, shopped=shopped)


def test_before_the_shop_a_choice_adds_what_is_not_on_the_list():
    choices = swap(9)
    assert choices[0] == Choice(3, ("red lentil", "spinach"))
    assert {c.row: c.adds for c in choices[1:]} == {
        1: (),
        2: (),
        5: ("chicken thigh", "lemon", "spinach"),
    }


def test_after_the_shop_what_needs_nothing_comes_first_and_too_little_counts():
    assert swap(shopped=True) == [
        Choice(1, ()),
        Choice(2, ("chicken breast",)),
        Choice(3, ("red lentil", "spinach")),
    ]


def test_a_swap_does_not_take_another_meals_food():
    brief = brief_of(DISHES, LIKING, planned={DINNERS[0]: 0, DINNERS[1]: 3})
    adds = {c.row: c.adds for c in alternatives(brief, DINNERS[1], 9, shopped=True)}
    assert adds[1] == ("chicken breast", "rice") and adds[5] == ("chicken thigh", "lemon")


def test_choices_keep_the_limits_of_the_meal():
    masks = {DINNERS[0]: np.arange(6) == 5}
    assert [choice.row for choice in swap(masks=masks)] == [5]
    found = use_up(brief_of(DISHES, masks=masks), DINNERS[0], ["chicken"])
    assert [choice.row for choice in found] == [5]
    assert swap(mask=np.zeros(6, bool)) == []


def test_use_up_finds_the_same_among_too_many_to_weigh(monkeypatch):
    brief = brief_of(DISHES, LIKING, at_home={"lemon": 100})
    whole = use_up(brief, DINNERS[0], ["chicken", "spinach"], 3)
    monkeypatch.setattr("core.plan.choices._WEIGHED", 2)
    assert use_up(brief, DINNERS[0], ["chicken", "spinach"], 3) == whole


def test_use_up_names_what_is_missing_and_puts_the_least_first():
    brief = brief_of(DISHES, LIKING, at_home={"lemon": 100})
    assert use_up(brief, DINNERS[0], ["chicken", "spinach"], 3) == [
        Choice(5, (), ("chicken", "spinach")),
        Choice(4, ("rice",), ("chicken",)),
        Choice(3, ("red lentil",), ("spinach",)),
    ]
    assert use_up(brief, DINNERS[0], ["tofu"]) == use_up(brief, DINNERS[0], []) == []

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.food.analysis import analyse
from core.recipe import Draft
from core.shopping.items import Dish, gather, is_at_home, shopping_list
from tests.support.ingredient_lines import LINES

MONDAY = date(2027, 1, 4)


def dish(*lines, day=0, servings=4):
    recipe = analyse(Draft("Dish", lines, servings=4))
    return Dish(MONDAY + timedelta(day), recipe, servings)


def listed(*dishes, units="metric", ticks=None, day=0):
    return shopping_list(gather(dishes), MONDAY + timedelta(day), units, ticks or {})


def labels(*dishes, **options):
    return [item.label for item in listed(*dishes, **options)]


def ticks_of(*dishes):
    return {item.key: item.cover for item in listed(*dishes)}


def test_one_recipe_on_seven_days_gives_one_line_a_food():
    week = [dish("1 onion", "100 g rice", "1 tsp blorp", day=day) for day in range(7)]
    assert labels(*week) == ["7 onions", "700 g rice", "7 tsp blorp"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["tomato"] * 3, "3 tomatoes"),
        (["1 tomato"] * 3, "3 tomatoes"),
        (["200 g flour", "1 cup flour"], "1 bag plain flour (325 g needed)"),
        (["4 tbsp lemon juice"], "2 lemons"),
        (["Juice of 2 lemons", "1 lemon"], "3 lemons"),
        (["2 egg yolks", "1 egg"], "3 eggs"),
        (["2 large onions", "1/2 small onion"], "3 onions"),
        (["2-3 carrots"], "3 carrots"),
        (["800 g carrots", "400 g carrots"], "1.2 kg carrots"),
        (["1.8 kg whole chicken"], "1 whole chicken (1.8 kg needed)"),
        (["3 cloves garlic", "2 garlic cloves"], "1 head garlic (5 cloves)"),
        (["2 tbsp chopped parsley", "10 g parsley"], "1 bunch parsley"),
        (["1 can (400 g) chickpeas"] * 2, "2 tins chickpeas (400 g)"),
        (["1 can (400 g) chickpeas", "240 g canned chickpeas, drained"], "2 tins chickpeas"),
        (["400 g canned chickpeas"], "1 tin chickpeas"),
        (["200 g canned tomatoes"], "1 tin tomatoes"),
        (["1 cup milk", "250 ml milk"], "500 ml milk"),
        (["600 g cooked rice"], "1 bag rice (225 g needed)"),
        (["12 slices bread"] * 2, "1 loaf bread (24 slices needed)"),
        (["2 salmon fillets"] * 2, "4 salmon fillets"),
        (["1 jar of jalapeños"], "1 jar jalapeños"),
        (["2 oz almonds"], "1 bag almonds (60 g needed)"),
        (["400 g firm tofu"], "400 g tofu (firm)"),
        (["1 tsp Dijon mustard"], "Dijon mustard"),
        (["2 Red Onions"], "2 red onions"),
        (["1 smoked mackerel fillet"], "1 smoked mackerel fillet"),
        (["1 red chilli (optional)"], "1 red chilli (optional)"),
        (
            ["100 g parmesan", "Parmesan, to serve"],
            "1 wedge parmesan (100 g needed, plus a little)",
        ),
    ],
)
def test_needs_merge_into_an_amount_that_one_can_buy(lines, expected):
    assert labels(*map(dish, lines)) == [expected]


def test_us_units():
    lines = ("500 g beef mince", "450 ml milk", "200 g canned tomatoes")
    assert labels(dish(*lines), units="us") == [
        "1 1/4 lb beef mince",
        "1 bottle milk (2 cups needed)",
        "1 can tomatoes",
    ]


def test_nobody_buys_part_of_an_egg_or_fewer_than_the_recipes_call_for():
    assert labels(dish("7 eggs", servings=4 / 3)) == ["3 eggs"]
    assert labels(*(dish("3 eggs", servings=2) for _ in range(2))) == ["4 eggs"]


def test_one_dish_uses_the_whole_lemon_and_the_whole_egg():
    lines = ("Zest of 1 lemon", "Juice of 1 lemon", "2 egg yolks", "2 egg whites")
    assert labels(dish(*lines)) == ["1 lemon", "2 eggs"]


def test_water_and_headings_stay_off():
    lines = "For the sauce:", "2 cups water (for the blorp)", "6 ice cubes", "90 ml water, ice cold"
    assert labels(dish(*lines)) == []


@pytest.mark.parametrize(
    "line",
    [
        "2 tsp blorp",
        "1 cup blorp water",
        "2 cups chicken and vegetable stock",
        "1 kg meat",
        "Toothpicks",
    ],
)
def test_a_line_that_is_not_understood_is_kept_as_written(line):
    assert labels(dish(line), units="us" if "cup" in line else "metric") == [line]


def test_a_line_of_several_foods_lists_each_but_a_choice_lists_the_first():
    assert labels(dish("Salt and pepper")) == ["black pepper", "salt"]
    assert labels(dish("500 g beef, lamb, or mutton")) == ["500 g beef"]


def test_staples_stay_off_unless_much_is_needed_or_the_person_says_otherwise():
    flour, salt = sorted(listed(dish("1 tsp salt", "500 g flour")), key=lambda item: item.key)
    assert is_at_home(salt, {}) and not is_at_home(salt, {"salt": False})
    assert not is_at_home(flour, {}) and is_at_home(flour, {"plain flour": True})


def test_a_tick_covers_what_was_bought_and_no_more():
    first = dish("1 1/2 onions", "1 tsp paprika", "200 g rice", "1 blorp")
    second = dish("1/2 onion", "1 tsp paprika", "400 g rice", "1 blorp", day=1)
    items = listed(first, second, ticks=ticks_of(first))
    assert [(item.label, item.ticked, item.more) for item in items] == [
        ("2 onions", True, False),
        ("1 bag rice (100 g needed)", False, True),
        ("paprika", True, False),
        ("1 blorp", False, True),
    ]


def test_what_was_eaten_on_monday_does_not_pass_for_fridays():
    monday, wednesday, friday = (dish("2 onions", day=day) for day in (0, 2, 4))
    ticks = ticks_of(monday, wednesday)
    [kept] = listed(monday, wednesday, ticks=ticks, day=1)
    [short] = listed(monday, wednesday, friday, ticks=ticks, day=1)
    assert (kept.label, kept.ticked) == ("2 onions", True)
    assert (short.label, short.ticked, short.more) == ("2 onions", False, True)


@given(st.lists(LINES, min_size=1, max_size=4), st.integers(1, 12), st.integers(0, 1))
def test_ticking_any_list_completes_it(lines, servings, day):
    dishes = [dish(*lines, "1 leek", servings=servings, day=n) for n in range(2)]
    items = listed(*dishes, day=day)
    assert len({item.key for item in items}) == len(items) > 0
    ticks = {item.key: item.cover for item in items}
    assert all(item.ticked for item in listed(*dishes, ticks=ticks, day=day))


@pytest.mark.parametrize(
    "line",
    ["12654 litres milk", "450 kg flour", "400 eggs", "2 kg salt", "900 cups blorp", "500 blorps"],
)
def test_an_absurd_amount_is_marked_and_kept_apart(line):
    sound = dish("200 ml milk", "100 g flour", "2 eggs", "1 tsp salt", day=1)
    items = listed(dish(line), sound)
    (marked,) = [item for item in items if item.label not in labels(sound)]
    assert marked.label == f"⚠️ Check the amount: {line}"
    assert not is_at_home(marked, {"salt": True}) and len(items) == 5


def test_a_guess_at_the_servings_excuses_no_amount():
    recipe = analyse(Draft("Bread", ("450 kg flour",)))
    assert labels(Dish(MONDAY, recipe, 2)) == ["⚠️ Check the amount: 450 kg flour"]


def test_a_feast_is_not_absurd():
    feast = analyse(Draft("Feast", ("20 kg potatoes", "200 eggs"), servings=100))
    assert not any("⚠️" in label for label in labels(Dish(MONDAY, feast, 100), dish("7 kg turkey")))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("3 eggs + 2 yolks", ["5 eggs"]),
        ("4 eggs plus 2 yolks", ["6 eggs"]),
        ("2 eggs, beaten, plus 1 for glazing", ["3 eggs"]),
        ("2 lemons, zest and 2 tbsp juice", ["2 lemons"]),
        ("Wet: 2 eggs, 250 ml milk", ["2 eggs", "1 bottle milk (250 ml needed)"]),
        (
            "Dry: 2 cups flour, 1 cup oats",
            ["1 bag plain flour (250 g needed)", "1 bag oats (90 g needed)"],
        ),
        ("0.66666668653488 cup milk", ["1 bottle milk (160 ml needed)"]),
        ("Red onion x2", ["2 red onions"]),
        ("200 g bathua", ["200 g bathua"]),
        ("Loaf tin", []),
    ],
)
def test_an_unusual_line_buys_what_it_asks_for(line, expected):
    assert labels(dish(line)) == expected

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.food.analysis import analyse
from core.food.cuisine import CUISINES, general_cuisine
from core.recipe import CATEGORIES, COURSES, FLAVOURS, NUTRIENTS, REGIONS, Draft

DISH_FACTS = {"form", "equipment", "traits", "active_minutes", "ahead", "cost"}
STEW = ("500 g stewing beef", "2 onions", "3 carrots", "400 g potatoes", "500 ml beef stock")
CAKE = ("200 g flour", "200 g sugar", "200 g butter", "3 eggs")


def dish(*lines, title="Dish", steps=(), **more):
    return analyse(Draft(title, lines, steps, **more))


def calories(*lines, **more):
    return dish(*lines, servings=1, **more).nutrition["calories"]


def test_nutrients_are_those_of_the_foods_divided_by_the_servings():
    nutrition = dish("200 g sugar", "10 g salt", servings=2).nutrition
    assert nutrition["calories"] == 387
    assert nutrition["sodium"] == pytest.approx(1939, abs=1)


def test_most_deep_frying_oil_is_not_eaten():
    plain = calories("1 kg potatoes")
    for oil in ("1 l sunflower oil, for deep frying", "oil, for deep frying"):
        assert 300 < calories("1 kg potatoes", oil) - plain < 800
    assert calories("1 kg potatoes", "250 ml olive oil") - plain > 1900


def test_bones_can_liquid_and_discarded_marinade_are_not_eaten():
    assert calories("1 kg whole chicken") < 0.8 * 2150
    assert calories("1 can (400 g) chickpeas") < 0.7 * calories("400 g chickpeas")
    lines = ("500 g steak", "For the marinade:", "100 ml olive oil")
    assert calories(*lines, steps=("Discard the marinade.",)) < calories(*lines) - 400


def test_a_brine_does_not_count_as_salt_eaten():
    lines = ("1 kg chicken breast", "100 g salt", "2 l water")
    assert dish(*lines, steps=("Soak in the brine.",), servings=6).nutrition["sodium"] < 1000


@pytest.mark.parametrize(
    "recipe",
    [
        dish("rice", "chicken", "1 tsp salt"),
        dish("1 onion", "500 g blorp"),
        dish(*STEW, complete=False),
        dish("900 kg butter", servings=2),
        dish(),
    ],
)
def test_nutrients_are_unknown_when_too_little_is_known(recipe):
    assert recipe.nutrition == dict.fromkeys(NUTRIENTS)
    assert "nutrition" not in recipe.estimated


def test_what_the_source_gives_is_kept_and_the_rest_is_marked():
    given = {"nutrition": dict.fromkeys(NUTRIENTS, 1), "flavours": dict.fromkeys(FLAVOURS, 0.5)}
    full = dish(*STEW, servings=3, minutes=99, cuisine="irish", course="Main Dishes", **given)
    assert (full.servings, full.minutes, full.cuisine, full.course) == (3, 99, "Irish", "main")
    assert (full.nutrition, full.flavours) == (given["nutrition"], given["flavours"])
    assert full.estimated == DISH_FACTS
    bare = dish(*STEW, title="Irish stew", steps=("Simmer for 2 hours.",))
    assert bare.estimated - DISH_FACTS == {
        "nutrition",
        "servings",
        "minutes",
        "flavours",
        "cuisine",
        "course",
    }


def test_servings_follow_the_amount_of_food():
    assert dish(*STEW, title="Stew").servings == 3
    assert dish(*STEW * 3, title="Stew").servings in (8, 10)
    assert dish(*CAKE, title="Cake").servings in (8, 10)
    assert dish(*STEW, servings=0).servings == dish(*STEW, servings=math.nan).servings == 3


@pytest.mark.parametrize(
    ("step", "minutes"),
    [
        ("Bake for 30 minutes.", 30),
        ("Bake 20–40 mins.", 30),
        ("Simmer for 1½ hours.", 90),
        ("Simmer for 1 1/2 hours.", 90),
        ("Simmer for 1 hour 30 minutes.", 90),
        ("Simmer for 1¼ hours.", 75),
        ("Simmer for 3/4 hour.", 45),
        ("Simmer for a quarter of an hour.", 15),
        ("Simmer for one and a half hours.", 90),
        ("Simmer for one and a quarter hours.", 75),
        ("Simmer for twenty-five minutes.", 25),
        ("Simmer for twenty to thirty minutes.", 25),
        ("Simmer for eighteen minutes.", 18),
        ("Rest for half an hour.", 30),
        ("Grill for ten minutes on each side.", 20),
        ("Bake for 30 minutes, basting every 5 minutes. Store for 3 days.", 30),
        ("Soak overnight.", 480),
    ],
)
def test_minutes_come_from_the_steps_with_a_little_for_preparation(step, minutes):
    assert minutes <= dish("1 onion", steps=(step,)).minutes <= minutes + 5


def test_minutes_are_unknown_when_no_time_is_stated():
    assert (
        dish("1 onion", steps=("Mince the onion, add cumin and cook until done.",)).minutes is None
    )


@pytest.mark.parametrize(
    ("flavour", "line"),
    [
        ("spicy", "2 tsp cayenne pepper"), ("spicy", "scotch bonnets"), ("sour", "150 ml vinegar"),
        ("sweet", "200 g honey"), ("salty", "3 tsp salt"), ("bitter", "50 g cocoa powder"),
    ],
)  # fmt: skip
def test_a_strong_food_raises_its_flavour(flavour, line):
    assert dish(*STEW, line).flavours[flavour] > dish(*STEW).flavours[flavour] + 0.25


@pytest.mark.parametrize(
    ("title", "lines", "course"),
    [
        ("Beef in red wine sauce", STEW, "main"),
        ("Beef and gravy", STEW, "main"),
        ("Gubbins", STEW, "main"),
        ("Beef pie", (*STEW, "300 g puff pastry"), "main"),
        ("Beef stock", ("1 kg beef bones", "3 l water"), "sauce"),
        ("Apple pie", (*CAKE, "4 apples"), "dessert"),
        ("Gubbins", CAKE, "dessert"),
        ("Sauce for steak", ("200 ml cream", "1 shallot"), "sauce"),
        ("Chocolate icing", ("200 g icing sugar", "100 g butter"), "sauce"),
        ("Pizza dough", ("500 g flour", "300 ml water", "7 g yeast"), "bread"),
        ("Gubbins", ("50 ml gin", "150 ml tonic water"), "drink"),
        ("Tandoori masala", ("2 tbsp cumin", "2 tbsp paprika"), "seasoning"),
        ("Prawn cocktail", ("300 g prawns", "4 tbsp mayonnaise"), "starter"),
        ("Pancakes", ("100 g flour", "2 eggs", "300 ml milk"), "breakfast"),
        ("Kyselo (Czech soup)", ("200 g mushrooms", "1 l water"), "soup"),
        ("Steamed rice", ("200 g rice", "600 ml water"), "side"),
    ],
)
def test_course(title, lines, course):
    assert dish(*lines, title=title).course == course


def test_the_sources_course_is_taken_unless_it_makes_a_dinner_of_a_sauce():
    assert dish(*STEW, title="Beef soup", course="main").course == "main"
    assert dish(*CAKE, course="Recipes for dessert").course == "dessert"
    assert dish(*STEW, tags=("easy", "Course: Side")).course == "side"
    assert dish("200 ml cream", "1 shallot", title="Cream sauce", course="Dinner").course == "sauce"
    assert dish(*CAKE, title="Cake", course="Lunch").course == "dessert"


@pytest.mark.parametrize(
    ("lines", "category"),
    [
        (STEW, "beef"),
        (("300 g lentils", "2 onions", "1 l chicken stock"), "pulses"),
        (("2 aubergines", "1 tbsp fish sauce"), "vegetables"),
        (("1 tsp salt",), "other"),
    ],
)
def test_category(lines, category):
    assert dish(*lines).category == category


@pytest.mark.parametrize(
    ("details", "cuisine"),
    [
        ({"cuisine": "Europe, German"}, "German"),
        ({"cuisine": "Greek-inspired", "title": "Tacos"}, "Greek"),
        ({"tags": ("easy", "north-african")}, "North African"),
        ({"cuisine": "World", "title": "Chicken tagine"}, "Moroccan"),
        ({"title": "Kerala onion stew"}, "Indian"),
        ({"title": "Turkey with Swiss chard and French beans"}, None),
        ({}, None),
    ],
)
def test_cuisine_from_the_source_or_the_title(details, cuisine):
    recipe = dish("1 onion", **details)
    assert (recipe.cuisine, recipe.region) == (cuisine, CUISINES.get(cuisine))


def test_cuisine_from_signature_foods_unless_they_disagree():
    assert dish("miso", "mirin", "salmon").cuisine == "Japanese"
    assert dish("miso", "corn tortillas").cuisine is None


def test_regions_and_general_cuisines():
    assert set(CUISINES.values()) == set(REGIONS)
    assert [general_cuisine(CUISINES[c]) for c in ("Cuban", "Greek", "Turkish", "Egyptian")] == [
        "American", "European", "Asian", "African",
    ]  # fmt: skip
    assert general_cuisine(None) == "International"


@pytest.mark.parametrize(
    ("title", "tidy"),
    [
        ("mom s  thai bbq chicken ii", "Mom's Thai BBQ chicken II"),
        ("BEEF STEW", "Beef stew"),
        ("Pasta e Fagioli", "Pasta e Fagioli"),
    ],
)
def test_titles_in_one_case_are_tidied(title, tidy):
    assert dish("1 onion", title=title).title == tidy


def test_well_known():
    assert dish("1 onion", title="Easy Chicken Tikka Masala II").well_known
    assert dish("1 onion", tags=("well-known",)).well_known
    assert not dish("1 onion", title="Kale and quinoa pizza").well_known


TEXT = st.one_of(st.text(max_size=30), st.sampled_from([*STEW, *CAKE, "Sauce:", "0 g salt", "oil"]))


@given(TEXT, st.lists(TEXT, max_size=5), st.lists(TEXT, max_size=3), st.none() | st.floats())
def test_any_draft_gives_a_sane_recipe(title, lines, steps, servings):
    recipe = dish(*lines, title=title, steps=tuple(steps), servings=servings)
    assert recipe.course in COURSES
    assert recipe.category in CATEGORIES
    assert 0 < recipe.servings < math.inf
    assert all(0 <= recipe.flavours[name] <= 1 for name in FLAVOURS)
    assert all(value is None or 0 <= value < math.inf for value in recipe.nutrition.values())
    assert recipe.understood or not recipe.diets


def test_a_pound_of_fish_is_more_than_one_serving():
    assert dish("1 lb cod", "30 g flour", title="Fried cod").servings == 2


@pytest.mark.parametrize(
    ("line", "grams"),
    [("1.200 g lentils", 1200), ("1.200 kg beef", 1200), ("4 pork shoulder steaks (3 lb)", 1361)],
)
def test_weights_that_could_be_misread(line, grams):
    assert dish(line).ingredients[0].grams == pytest.approx(grams, abs=1)


def test_the_verb_can_is_no_tin():
    assert calories("400 g salmon (you can use trout)") == calories("400 g salmon")


@pytest.mark.parametrize("line", ["24 chicken wingettes", "12 chicken, any cut"])
def test_many_pieces_of_a_bird_are_not_many_birds(line):
    assert 1000 < dish(line).ingredients[0].grams < 1500


def test_bicarbonate_takes_away_sourness():
    batter = ("200 g flour", "300 ml buttermilk")
    risen = dish(*batter, "1 tsp baking soda")
    assert risen.flavours["sour"] < 0.05 < dish(*batter).flavours["sour"]


@pytest.mark.parametrize(
    ("title", "lines", "course"),
    [
        ("Mexican rice", ("200 g rice", "1 onion", "2 tomatoes"), "side"),
        ("Spanish rice", ("200 g rice", "1 onion", "400 g chicken"), "main"),
        ("Breakfast bowl", ("200 g rice", "1 onion", "2 eggs"), "breakfast"),
        ("Banana cream pie", ("1 pie crust",), "dessert"),
        ("Biltong", ("1 kg beef", "2 tbsp vinegar"), "snack"),
    ],
)
def test_only_a_dinner_is_a_main(title, lines, course):
    assert dish(*lines, title=title).course == course

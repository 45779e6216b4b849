import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.food.analysis import analyse
from core.recipe import EQUIPMENT, FORMS, TRAITS, Draft

CHICKEN = ("500 g chicken thighs", "1 onion", "1 tbsp oil")
STEW = ("500 g stewing beef", "2 onions", "3 carrots", "500 ml beef stock")
BATTER = ("200 g flour", "200 g sugar", "200 g butter", "4 eggs")
STATED = {
    "form": "Stir fry",
    "equipment": ("Hob", "air-fryer"),
    "traits": ("one pot", "child_friendly"),
    "active_minutes": 10,
    "appeal": 3.7,
}


def dish(lines=STEW, steps="", title="Dish", **more):
    return analyse(Draft(title, lines, tuple(steps.splitlines()), **more))


def test_stated_facts_are_kept_and_what_they_leave_out_is_not_guessed():
    recipe = dish(steps="Soak overnight, then bake.", minutes=30, **STATED)
    assert (recipe.form, recipe.active_minutes, recipe.appeal) == ("stir-fry", 10, 3.7)
    assert (recipe.equipment, recipe.traits) == (
        {"hob", "air fryer"},
        {"one_pot", "child_friendly"},
    )
    assert recipe.ahead is None
    assert recipe.estimated.isdisjoint((*STATED, "ahead"))


@pytest.mark.parametrize(
    ("field", "value"),
    [("form", "blob"), ("equipment", ("spoon",)), ("traits", ("tasty",)), ("active_minutes", 31)],
)
def test_a_stated_fact_that_cannot_be_is_estimated(field, value):
    recipe = dish(steps="Simmer.", minutes=30, **{field: value})
    assert field in recipe.estimated
    assert getattr(recipe, field) == getattr(dish(steps="Simmer.", minutes=30), field)


@pytest.mark.parametrize("appeal", [None, 0.5, 9, float("nan")])
def test_appeal_is_never_guessed(appeal):
    assert dish(appeal=appeal).appeal is None


@pytest.mark.parametrize(
    ("title", "lines", "steps", "form"),
    [
        ("Chicken curry with noodle salad", CHICKEN, "", "curry"),
        ("Pea, mint and feta frittata", ("6 eggs", "100 g peas", "50 g feta"), "", "eggs"),
        ("Apple pie", ("500 g apples", "100 g sugar", "300 g shortcrust pastry"), "", "pastry"),
        ("Steak pie", (*STEW, "300 g puff pastry"), "", "pie"),
        ("Stir-fried chicken", CHICKEN, "", "stir-fry"),
        ("Vanilla ice cream (custard-based)", ("500 ml cream", "90 g sugar"), "", "frozen dessert"),
        ("Crab cakes", ("300 g crab", "1 egg", "1 onion"), "", "fried"),
        ("Chocolate fudge cake", BATTER, "", "cake"),
        ("Kyselo (sourdough mushroom soup)", STEW, "", "soup"),
        ("Beef casserole", STEW, "Simmer, then cook in the oven.", "stew"),
        ("Chicken casserole", (*CHICKEN, "300 g noodles"), "Bake.", "pasta"),
        (
            "Steamed fish",
            ("400 g cod", "300 g pak choi", "1 tbsp soy sauce"),
            "",
            "chops or fillets",
        ),
        ("Sunday best", STEW, "Simmer for 2 hours.", "stew"),
        ("Sunday best", (*CHICKEN, "2 tsp garam masala"), "Fry, then simmer.", "curry"),
        ("Sunday best", (*CHICKEN, "300 g penne"), "Boil and fry.", "pasta"),
        ("Sunday best", CHICKEN, "Cook over hot coals.", "grill"),
        ("Sunday best", BATTER, "Bake for 30 minutes.", "cake"),
    ],
)
def test_form_comes_from_the_name_and_else_from_the_dish(title, lines, steps, form):
    assert dish(lines, steps, title).form == form


@pytest.mark.parametrize(
    ("steps", "equipment"),
    [
        ("Simmer in a Dutch oven.", {"hob"}),
        ("Brown in a skillet, then bake.", {"hob", "oven"}),
        ("Stir in the baking powder and baked beans.", set()),
        ("Put under a hot grill.", {"grill"}),
        ("Broil.", {"grill"}),
        ("Lay it on the grill.", {"barbecue"}),
        ("Simmer with the barbecue sauce.", {"hob"}),
        ("Fry in a deep frying pan.", {"hob"}),
        ("Deep-fry until golden.", {"hob", "deep fryer"}),
        ("Cook in the slow cooker.", {"slow cooker"}),
        ("Blend until smooth.", {"blender"}),
    ],
)
def test_equipment_is_read_from_the_steps(steps, equipment):
    assert dish(steps=steps).equipment == equipment


def test_a_recipe_without_steps_needs_what_its_form_usually_does():
    cake = dish(BATTER, title="Lemon cake")
    assert cake.equipment == {"oven"} and "no_cook" not in cake.traits


@pytest.mark.parametrize(
    ("line", "steps", "ahead"),
    [
        ("200 g chickpeas", "Soak the chickpeas overnight.", "soak the chickpeas overnight"),
        ("200 g chickpeas, soaked overnight", "Boil.", "soak the dried chickpeas overnight"),
        ("400 g cold cooked rice", "Fry.", "cook and chill the rice"),
        ("1 lemon", "Cover and chill for 4 to 6 hours.", "chill for 4 hours"),
        ("1 lemon", "Chill for ten hours.", "chill for 10 hours"),
        ("1 lemon", "Marinate for 30 minutes, or overnight.", None),
        ("1 lemon", "Marinate for up to 8 hours.", None),
        ("1 lemon", "It can be chilled overnight.", None),
        ("1 lemon", "Leave to simmer for 3 hours.", None),
        ("1 lemon", "Chill for 1 1/2 hours.", None),
    ],
)
def test_only_a_long_wait_that_is_needed_counts_as_work_ahead(line, steps, ahead):
    assert dish((line,), steps).ahead == ahead


def test_traits_follow_the_form_the_foods_and_the_heat():
    stew = dish(steps="Simmer for 2 hours.", servings=2)
    assert stew.traits >= {"freezes", "reheats", "one_pot", "cold_weather"}
    salad = dish(("1 lettuce", "2 tomatoes"), "Toss.", "Green salad")
    assert salad.traits == {"no_cook", "light", "hot_weather"}
    pasta = ("300 g penne", "400 g tomatoes")
    assert "child_friendly" in dish(pasta).traits
    assert "child_friendly" not in dish((*pasta, "4 red chillies")).traits


def test_cost_is_that_of_a_serving_and_unknown_without_amounts():
    dal, steak = (dish((f"600 g {food}",), servings=3) for food in ("lentils", "sirloin steak"))
    assert (dal.cost, steak.cost) == (1, 3)
    assert dish(("600 g sirloin steak",), servings=6).price == pytest.approx(steak.price / 2, 0.01)
    assert dish(("steak", "lentils")).cost is None


@pytest.mark.parametrize(
    ("part", "steps", "least"),
    [
        (3, "Simmer for 3 hours.", 180),
        (12, "Chill the dough for 2 hours, then bake for 12 minutes.", 132),
        (240, "Cook until tender.", 241),
        (90, "Fry for 5 minutes, then cook until tender.", 91),
    ],
)
def test_a_part_of_the_time_is_never_the_whole(part, steps, least):
    recipe = dish(steps=steps, part_minutes=part)
    assert least <= recipe.minutes <= least + 20 and "minutes" in recipe.estimated


def test_a_short_part_of_the_time_says_nothing_of_the_whole():
    assert dish(steps="Simmer until tender.", part_minutes=10).minutes is None


@pytest.mark.parametrize(
    ("title", "lines", "label", "course"),
    [
        ("Marrow Gravy", ("1 marrow", "2 tomatoes", "1 onion", "1 tbsp oil"), "Dinner", "main"),
        ("Okra sauce", ("500 g okra", "2 tomatoes", "1 onion"), "Main course", "main"),
        ("Chicken gravy", (*CHICKEN, "2 tomatoes"), None, "main"),
        ("Onion gravy", ("2 onions", "20 g flour", "500 ml stock"), "Dinner", "sauce"),
        ("Tomato sauce", ("800 g tomatoes", "1 onion"), "Dinner", "sauce"),
    ],
)
def test_a_gravy_with_something_in_it_is_a_dinner(title, lines, label, course):
    assert dish(lines, title=title, course=label).course == course


WORDS = """soak rest chill for up to 2 1/2 hours min overnight . , ( with in pie cake rice grill
    bake deep fry beans salad roast chilli ² ½ twenty five and a half"""
TEXT = st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join)


@given(TEXT, TEXT, st.sampled_from([STEW, BATTER, (), ("blorp",)]))
def test_any_text_gets_facts_from_the_vocabulary(title, steps, lines):
    recipe = dish(lines, steps, title or "Dish")
    assert recipe.form in FORMS
    assert recipe.equipment <= set(EQUIPMENT) and recipe.traits <= set(TRAITS)
    assert not {"hot_weather", "cold_weather"} <= recipe.traits
    assert (recipe.active_minutes or 0) <= (recipe.minutes or 0)

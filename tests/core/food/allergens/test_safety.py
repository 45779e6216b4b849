import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.food.analysis import analyse
from core.food.table import food_table
from core.recipe import ALLERGENS, DIETS, Draft


def dish(*lines, title="Dish", steps=(), **more):
    return analyse(Draft(title, lines, steps, **more))


@pytest.mark.parametrize(
    ("line", "allergens"),
    [
        ("oil (peanut or sesame)", "peanuts sesame"),
        ("1 egg, beaten with milk", "eggs milk"),
        ("noodles (egg or rice)", "eggs gluten"),
        ("2 tbsp oyster or fish sauce", "molluscs fish"),
        ("2 tbsp sauce, Worcestershire", "fish"),
        ("milk (soy, almond or oat)", "soy tree_nuts gluten"),
        ("1 cup almond milk chocolate", "tree_nuts milk"),
        ("butter beans and butter", "milk"),
        ("4 slices buttered toast", "milk gluten"),
        ("200 g beer-battered cod", "gluten fish"),
        ("butter&eggs", "milk eggs"),
        ("1tbsp.tahini", "sesame"),
        ("100gbutter", "milk"),
        ("1 tbsp peanutbutter", "peanuts"),
        ("1 tbsp mayonaise", "eggs"),
        ("½ cup pea\u00adnuts", "peanuts"),
        ("ｐｅａｎｕｔｓ", "peanuts"),
        ("<b>peanuts</b>", "peanuts"),
        ("rice with 🦐", "crustaceans"),
        ("a walnut-sized piece of marzipan", "tree_nuts"),
        ("1 cup ground nuts", "peanuts tree_nuts"),
        ("chicken (marinated in yoghurt)", "milk"),
        ("1 cup rice (may contain traces of nuts)", "tree_nuts"),
        ("2 cups potato salad", "eggs"),
        ("200 g de beurre", "milk"),
        ("For the peanut sauce:", "peanuts"),
        ("Toast:", "gluten"),
        ("2 tbsp gluten", "gluten"),
    ],
)
def test_allergens_anywhere_in_a_line_are_found(line, allergens):
    assert set(allergens.split()) <= dish(line, "1 cup water").allergens


@pytest.mark.parametrize(
    "line",
    [
        "400 ml coconut milk", "1 aubergine", "1 tsp nutmeg", "1 butternut squash",
        "1 can butter beans", "100 g buckwheat", "1 tsp cream of tartar", "8 oyster mushrooms",
        "1 can water chestnuts", "2 tbsp oil, for the sauce", "oil, to grease the tin",
        "1 walnut-sized piece of ginger", "2 tbsp light brown sugar", "1 can kidney beans",
    ],
)  # fmt: skip
def test_look_alikes_are_vegan_and_free_of_allergens(line):
    recipe = dish(line, "2 kg carrots")
    assert (recipe.allergens, recipe.diets) == (frozenset(), frozenset(DIETS))


@pytest.mark.parametrize(
    "line",
    [
        "1 cup blorp flour", "2 tbsp zzyx sauce", "salt and frobnitz", "1 cup sauce", "Toppings",
        "1 cup mushroom sauce", "2 Eier mit Paprika", "100 g de tomate", "花生 and rice", "2 tbsp",
        "4 rice balls", "1 apple crumble", "frozen onion rings", "2 cups fried rice",
        "1 scotch egg", "2 slices, spread with jam", "cheese and crust", "gluten-free couscous",
        "1 cup orange chicken", "4 cutlets, dusted in flour", "2 rounds, spread with jam",
        "1 cup skim or water", "sugar with E220", "1 vegetable cube", "4 stuffed tomatoes",
        "1 tsp cumen", "2 vegan bacon rashers", "1 cup nut-free granola", "Blorp:",
        "2 cups blorp:", "For serving: blorp", "For the topping blorp", "BLORP",
    ],
)  # fmt: skip
def test_a_line_with_anything_unknown_suits_no_diet(line):
    recipe = dish("1 onion", line, "1 carrot")
    assert (recipe.understood, recipe.diets) == (False, frozenset())


@pytest.mark.parametrize(
    "line",
    [
        "2 large ripe tomatoes, peeled, deseeded and roughly chopped (see note)",
        "1 tbsp sunflower or olive oil, plus extra for frying",
        "4 free-range eggs, at room temperature",
        "2 boneless, skinless chicken thighs, cut into bite-size pieces",
        "1 l chicken stock (vegetarians may substitute vegetable stock)",
        "For the blorp:",
        "Topping:",
        "",
    ],
)
def test_preparation_and_headings_are_understood(line):
    assert dish("1 onion", line, "1 carrot").understood


@pytest.mark.parametrize(
    "recipe",
    [
        dish(),
        dish(" "),
        dish("1 onion", complete=False),
        dish("For the sauce:"),
        dish("1 onion", "Sauce:"),
        dish("1 onion", "Dough:", "Filling:", "1 carrot"),
    ],
)
def test_a_list_with_something_missing_suits_no_diet(recipe):
    assert (recipe.understood, recipe.diets) == (False, frozenset())


LISTED = ("400 ml coconut milk", "200 g rice noodles", "2 tbsp sugar", "1 onion", "1 cup water")


@pytest.mark.parametrize(
    ("step", "allergen"),
    [
        ("Scatter the peanuts on top.", "peanuts"),
        ("Butter the dish.", "milk"),
        ("Butter pan and bake.", "milk"),
        ("Flour the board.", "gluten"),
        ("Stir in the cream.", "milk"),
        ("Whip the sugar and cream together.", "milk"),
        ("Brush with milk.", "milk"),
        ("Thin it with a splash of milk.", "milk"),
        ("Add the coconut milk and the milk.", "milk"),
        ("Add the fish and simmer.", "fish"),
        ("Serve on toast.", "gluten"),
        ("Serve with rice or toast.", "gluten"),
        ("Serve with egg noodles.", "eggs"),
        ("Spoon over the pesto.", "tree_nuts"),
        ("Use a cheese like cheddar.", "milk"),
        ("Add the broth.", "celery"),
        ("Add shrimp stand 5 minutes", "crustaceans"),
        ("Crumble the almond cake over it.", "tree_nuts"),
    ],
)
def test_a_food_that_only_the_steps_name_counts(step, allergen):
    assert allergen in dish(*LISTED, steps=(step,)).allergens


@pytest.mark.parametrize(
    "step",
    [
        "Cream the sugar with the onion.",
        "Warm the coconut milk. When the milk simmers, add the sugar.",
        "Soak until the rice noodles soften, then drain the noodles.",
        "Fish out the onion with a fish slice.",
        "Toast the onion, then roll it up and wrap it.",
        "Mash, then sprinkle with sugar and cook until light and creamy.",
        "Rub until it resembles fine breadcrumbs.",
        "Shape into balls the size of a walnut.",
        "Line a cake tin and a cookie sheet.",
        "Simmer until the broth is clear, and flip the pancakes.",
        "Pulse the mixture 'til smooth, and put it under the broiler.",
    ],
)
def test_verbs_and_idioms_leave_a_dish_vegan(step):
    recipe = dish(*LISTED, steps=(step,))
    assert (recipe.allergens, recipe.diets) == (frozenset(), frozenset(DIETS))


@pytest.mark.parametrize(
    ("line", "step", "allergen"),
    [
        ("1 tsp cream of tartar", "Whip the cream.", "milk"),
        ("1 cup pasta water", "Drain the pasta.", "gluten"),
    ],
)
def test_only_the_last_word_of_a_listed_name_stands_for_it(line, step, allergen):
    assert allergen in dish(line, "1 onion", steps=(step,)).allergens


def test_the_stock_is_the_one_that_was_listed():
    assert "vegan" in dish("1 l vegetable stock", steps=("Cover with stock.",)).diets
    assert "vegan" not in dish("1 l vegetable stock", steps=("Or use chicken stock.",)).diets


@pytest.mark.parametrize(
    ("title", "allergen"),
    [
        ("Peanut butter cookies", "peanuts"),
        ("Prawn curry", "crustaceans"),
        ("Fish cakes", "fish"),
        ("Garlic bread", "gluten"),
        ("Onion satay", "peanuts"),
        ("Soup with dumplings", "gluten"),
    ],
)
def test_a_food_that_only_the_title_names_counts(title, allergen):
    assert allergen in dish(*LISTED, title=title).allergens


@pytest.mark.parametrize("title", ["Onion soup", "Rice cookies", "Egg-free pancakes", "Rice bread"])
def test_the_dish_itself_is_no_further_ingredient(title):
    assert not dish("200 g rice flour", "1 onion", title=title).allergens


@pytest.mark.parametrize(
    ("title", "step", "allergen"),
    [
        ("Leek tart", "Bake.", "gluten"),
        ("Leek sandwich with cress", "Assemble.", "gluten"),
        ("Leek omelette", "Fry.", "eggs"),
        ("Leeks", "Dip in batter and fry.", "gluten"),
        ("Peanut sauce", "Stir.", "peanuts"),
        ("Leeks in peanut sauce", "Stir.", "fish"),
    ],
)
def test_what_a_dish_cannot_be_made_without_counts(title, step, allergen):
    assert allergen in dish("2 leeks", "1 tbsp oil", title=title, steps=(step,)).allergens


@pytest.mark.parametrize(
    ("title", "line", "step"),
    [
        ("Pizza sauce", "4 tomatoes", "Simmer."),
        ("Shepherd's pie", "4 potatoes", "Bake."),
        ("Omelette", "100 g gram flour", "Fry the batter."),
        ("Pancakes", "200 g rice flour", "Fry the pancake batter."),
    ],
)
def test_a_dish_made_from_its_list_takes_nothing_for_granted(title, line, step):
    assert not dish(line, "1 tbsp oil", title=title, steps=(step,)).allergens


@pytest.mark.parametrize(
    "line",
    [
        "4 marron, halved", "200 g saba", "200 g farinha", "1 can chili", "2 cups leftover curry",
        "2 tbsp green curry", "1 packet strawberry jelly", "135 g raspberry jelly cubes",
        "1 scoop vanilla", "1 lemon drizzle", "4 spinach nests", "1 pint mild or cider",
        "12 queens, oiled", "4 hearts, soaked in water", "3 separated, plus sugar",
        "1 can hard seltzer", "1 tbsp chilli sauce, Korean", "1 Spanish tortilla",
        "1 seeded baguette", "1 can Campbell's tomato", "1 cup Thai tea", "1 jar curry",
        "1 can split pea", "1 cup creamy vinaigrette", "4 almond slices",
    ],
)  # fmt: skip
def test_a_name_that_may_mean_something_less_safe_is_not_understood(line):
    assert not dish("1 carrot", line).understood


@pytest.mark.parametrize(
    "line",
    [
        "1 cup plus 2 tbsp sugar", "4 large skin-on salmon fillets", "5cm/2in piece of ginger",
        "1 red or green pepper", "225 g plain or 00 flour", "1 tsp curry", "2 tsp Thai basil",
    ],
)  # fmt: skip
def test_plain_lines_of_the_same_shapes_are_understood(line):
    assert dish("1 carrot", line).understood


@pytest.mark.parametrize("allergen", ALLERGENS)
def test_a_step_may_state_an_allergen(allergen):
    said = {"soy": "soya", "tree_nuts": "tree nuts"}.get(allergen, allergen)
    assert allergen in dish("1 carrot", steps=(f"Contains {said}.",)).allergens


def test_mentions_include_hidden_foods():
    assert {"pesto", "pine nut", "tomato"} <= dish("2 tbsp pesto", title="Tomato bake").mentions


@given(st.lists(st.sampled_from(food_table().foods), min_size=1, max_size=4), st.data())
def test_a_line_has_the_allergens_and_limits_of_every_food_in_it(foods, data):
    joint = data.draw(st.sampled_from([", ", " or ", " and ", "/", " (or ", " with "]))
    recipe = dish("100 g " + joint.join(food.name for food in foods))
    for food in foods:
        assert food.allergens <= recipe.allergens
        assert recipe.diets <= food.diets

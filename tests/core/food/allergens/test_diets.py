import pytest

from core.food.analysis import analyse, analyse_all
from core.food.table import food_table
from core.recipe import Draft

STEW = ("400 ml coconut milk", "500 g carrots", "50 g almonds")


def dish(*lines, title="Dish", **more):
    return analyse(Draft(title, lines, **more))


@pytest.mark.parametrize(
    ("text", "allergen"),
    [
        ("Allergens: peanuts", "peanuts"),
        ("milk", "milk"),
        ("May contain nuts", "peanuts"),
        ("My aunt adds a spoonful of fish sauce.", "fish"),
        ("Variation: use prawns.", "crustaceans"),
    ],
)
def test_notes_and_other_text_count_for_allergies_and_not_for_diets(text, allergen):
    for recipe in (dish(*STEW, notes=(text,)), dish(*STEW, other_text=text)):
        assert allergen in recipe.allergens
        assert "vegan" in recipe.diets


def test_a_note_may_speak_of_what_is_listed():
    note = "A dairy-free stew. Toast the nuts first, and do not let the milk boil."
    assert dish(*STEW, notes=(note,)).allergens == {"tree_nuts"}


@pytest.mark.parametrize(
    ("step", "food"),
    [
        ("Serve with grilled salmon.", "salmon"),
        ("Serve hot, or with rice and sausages on the side.", "sausage"),
        ("Simmer. This goes well with roast chicken.", "cooked chicken"),
        ("Delicious served alongside lamb chops!", "lamb chop"),
        ("Serve as a side dish for steak.", "steak"),
    ],
)
def test_a_dish_on_the_side_is_mentioned_and_leaves_the_diet(step, food):
    recipe = dish(*STEW, steps=(step,))
    assert food in recipe.mentions
    assert "vegan" in recipe.diets


@pytest.mark.parametrize(
    "step",
    [
        "Serve with the bacon.", "Serve topped with bacon.", "Serve with rice. Add bacon.",
        "Serve with rice and sprinkle with bacon.", "Fry some bacon and serve with rice.",
        "Mix well with bacon.", "Reserve with bacon.", "Serve with bacon crumbled over it.",
        "Serve with bacon on top.",
    ],
)  # fmt: skip
def test_what_goes_into_the_dish_takes_the_diet_away(step):
    assert "vegetarian" not in dish(*STEW, steps=(step,)).diets


@pytest.mark.parametrize(
    "foods",
    [
        "bacon", "prawns", "oyster sauce", "rabbit", "blood", "black pudding", "gelatine", "lard",
        "marshmallows", "monkfish", "catfish", "eel", "swordfish", "shark", "turbot", "caviar",
        "fish", "dogfish", "horse meat", "snails", "suet", "beef, butter", "chicken, yoghurt",
        "chicken stock, cream", "duck fat, cheddar", "blorp",
    ],
)  # fmt: skip
def test_what_is_not_kosher(foods):
    assert "kosher" not in dish(*[f"100 g {food}" for food in foods.split(", ")]).diets


@pytest.mark.parametrize(
    "foods", ["salmon, cream", "cod", "beef, egg", "chicken, coconut milk", "lamb", "cheddar, egg"]
)
def test_what_is_kosher(foods):
    assert "kosher" in dish(*[f"100 g {food}" for food in foods.split(", ")]).diets


@pytest.mark.parametrize(
    "food", ["cayenne", "jalapeño", "harissa", "tabasco", "curry powder", "gochujang", "chorizo"]
)
def test_a_trace_of_chilli_is_not_mild(food):
    assert "mild" not in dish("2 kg potatoes", f"1 g {food}").diets


def test_a_mild_dish_shows_no_chilli_dot():
    dishes = analyse_all(
        [Draft("Dish", ("200 g potatoes", f"20 g {food.name}")) for food in food_table().foods]
    )
    mild = [recipe for recipe in dishes if "mild" in recipe.diets]
    assert len(mild) > len(dishes) / 2
    assert all(round(5 * recipe.flavours["spicy"]) == 0 for recipe in mild)
    assert "mild" not in dish("2 potatoes", flavours={"spicy": 0.5}).diets


POTATOES = ("2 potatoes", "1 onion", "1 tbsp oil")
SPONGE = ("200 g flour", "200 g sugar", "3 eggs")


@pytest.mark.parametrize(
    ("title", "lines", "step"),
    [
        ("Potato curry", POTATOES, "Simmer until the gravy thickens."),
        ("Potato masala", POTATOES, "Add water for a thinner gravy."),
        ("Potatoes", POTATOES, "Add the potatoes to the gravy."),
        ("Stuffed potatoes", POTATOES, "Spoon in the stuffing."),
        ("Sponge", SPONGE, "Cool fully before frosting."),
        ("Sponge", SPONGE, "Let the cake go cold before icing."),
        ("Iced buns", (*SPONGE, "100 g icing sugar"), "Spread the frosting on top."),
        ("Sponge", (*SPONGE, "Icing:", "2 tbsp honey"), "Spread with the icing."),
        ("Plum slice", SPONGE, "To make the pastry, knead. Roll the pastry into a long sausage."),
        ("Potato fry", POTATOES, "Goes well with a light soup."),
        ("Potato fry", POTATOES, "Keep the cooking water for soup."),
        ("Potatoes", POTATOES, "Boil in a large stock pot."),
        ("Potatoes", (*POTATOES, "50 g cold butter, cut up", "2 crunchy carrots"), ""),
        ("Potatoes", (*POTATOES, "1 boiled sweet potato", "1 red hot chilli"), ""),
        ("Sous Vide Potatoes", POTATOES, ""),
        ("Potato fry", (*POTATOES, "100 ml water, to bind the dough"), ""),
        ("Baked apples", ("4 apples", "1 tbsp oil (grease pan lightly with some)"), ""),
        ("Potatoes", (*POTATOES, "100 ml cream (48% fat)", "1 can beans (kidney or black)"), ""),
    ],
)
def test_what_a_dish_makes_of_its_own_list_adds_nothing(title, lines, step):
    recipe = dish(*lines, title=title, steps=(step,))
    assert "vegetarian" in recipe.diets
    assert recipe.allergens == frozenset().union(*[food_table()[f].allergens for f in recipe.foods])


@pytest.mark.parametrize(
    "step",
    [
        "Pour the gravy over.", "Add the gravy.", "Top with gravy.", "Spread with frosting.",
        "Make the gravy according to the packet.", "Stir in the stuffing.", "Add a stock pot.",
    ],
)  # fmt: skip
def test_what_the_list_may_have_lost_still_counts(step):
    assert "vegetarian" not in dish(*POTATOES, steps=(step,)).diets


@pytest.mark.parametrize("title", ["Vegan pâté", "Apple barbecue sauce", "Prawn rub"])
def test_what_a_title_imitates_or_makes_counts_only_for_allergies(title):
    recipe = dish(*POTATOES, title=title)
    assert recipe.allergens
    assert "vegan" in recipe.diets


@pytest.mark.parametrize(
    ("step", "allergen"),
    [
        ("Top with crushed Hobnobs and Pocky.", "gluten"),
        ("Stir in some muhammara.", "tree_nuts"),
        ("Add the cacahuetes.", "peanuts"),
        ("Serve with mutabal.", "sesame"),
    ],
)
def test_a_dish_or_brand_that_only_the_steps_name_counts(step, allergen):
    assert allergen in dish(*POTATOES, steps=(step,)).allergens

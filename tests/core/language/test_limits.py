import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.food.table import food_table
from core.language.limits import MEANINGS, limits_named
from core.language.reader import read
from core.language.requests import Asked, Context, Limit, Unsure
from core.limits import Limits


def read_limits(text):
    """What an answer to the diet question stores, and what it reports as unknown."""
    first = read(text, Context(Asked.DIET))[0]
    return (first.limits, list(first.unknown)) if isinstance(first, Limit) else (Limits(), [])


@pytest.mark.parametrize(
    ("text", "allergens", "diets", "foods"),
    [
        ("no mushrooms", "", "", ["mushroom"]),
        ("Mushrooms, olives & eggplant", "", "", ["mushroom", "olive", "aubergine"]),
        ("I'm vegetarian and allergic to nuts", "peanuts tree_nuts", "vegetarian", []),
        ("gluten-free dairy-free", "gluten milk", "", []),
        ("tree nuts", "tree_nuts", "", []),
        ("coconut milk", "", "", ["coconut milk"]),
        ("I don’t eat pork or shellfish", "crustaceans molluscs", "no_pork", []),
        ("no meat", "", "vegetarian", []),
        ("no meat but I eat fish", "", "pescatarian", []),
        ("I'm no longer vegan", "", "", []),
        ("red meat", "", "no_beef no_pork", ["game", "goat", "lamb", "offal"]),
        ("halal", "", "no_alcohol no_pork", ["black pudding", "gelatine"]),
        ("chocolate", "", "", ["chocolate", "cocoa powder"]),
        ("peppers", "", "", ["chilli", "sweet pepper"]),
        ("kosher", "", "kosher", []),
        ("spicy food", "", "mild", []),
        ("corn, citrus", "", "", ["sweetcorn", "citrus fruit"]),
        ("allergic to legumes", "peanuts soy lupin", "", ["pulse"]),
        ("soy sauce", "", "", ["soy sauce"]),
        ("groundnuts, soybeans, cow's milk", "peanuts soy milk", "", []),
        ("nuts milk eggs", "peanuts tree_nuts milk eggs", "", []),
        ("no mushroom no soup", "", "", ["mushroom", "soup"]),
        ("my son has a severe prawn allergy", "crustaceans", "", ["prawn"]),
        ("allergic to cashews and oats", "tree_nuts", "", ["cashew", "oat"]),
    ],
)
def test_limits_in_a_persons_words(text, allergens, diets, foods):
    limits, unknown = read_limits(text)
    assert limits.allergens == set(allergens.split()) and limits.diets == set(diets.split())
    assert limits.foods == set(foods) and not unknown


def test_a_word_that_is_not_understood_is_never_passed_over():
    limits, unknown = read_limits("mushrooms blorp, zzyx")
    assert limits.foods == {"mushroom"} and unknown == ["blorp", "zzyx"]


def test_fish_is_allowed_back_only_by_a_plain_statement():
    limits, _ = read_limits("vegetarian, I get ill if I eat fish")
    assert limits.diets == {"vegetarian"} and limits.allergens == {"fish"}


def test_every_word_with_a_meaning_of_its_own_names_real_foods():
    for phrases in MEANINGS:
        assert limits_named(phrases.split(", ")[0]).foods <= food_table().index.keys()


def test_every_foods_name_rules_that_food_out_or_is_reported():
    table, missed = food_table(), []
    for food in table.foods:
        limits, unknown = read_limits(f"no {food.plural}")
        kinds = {kind for name in limits.foods for kind in table.family(name)}
        by_name = kinds & {food.name, *food.hides}
        ruled_out = by_name or limits.allergens & food.allergens or limits.diets - food.diets
        asked = isinstance(read(f"no {food.plural}", Context(Asked.DIET))[0], Unsure)
        is_wider = "-free" in food.name or food.name == "spice"  # no gluten at all; not spicy
        missed += [] if ruled_out or unknown or asked or is_wider else [food.name]
    assert not missed


@given(st.text(max_size=60))
def test_any_text_gives_only_known_foods(text):
    assert read_limits(text)[0].foods <= food_table().index.keys()

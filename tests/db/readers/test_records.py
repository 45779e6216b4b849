from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.food.analysis import analyse
from core.recipe import ALLERGENS
from db.readers.known import FILED_UNDER
from db.readers.records import to_draft
from db.recipes.rows import dump_draft, load_draft

LINES = ("1 onion, chopped", "2 eggs")


@pytest.mark.parametrize(
    "record",
    [
        {"ingredients": list(LINES)},
        {" INGREDIENTS ": "- 1 onion, chopped\r\n\r\n• 2 eggs"},
        {"Ingredient list": "1 onion, chopped; 2 eggs"},
        {"ingredients": "1 onion, chopped, 2 eggs"},
        {"ingredients": "<ul><li>1 <b>onion</b>, chopped</li><li>2 eggs</li></ul>"},
        {"ingredients": ["<bdi>1</bdi> onion, chopped<ref>Or two.</ref>", '2 eggs<ref name="a"/>']},
        {"ingredients": "['1 onion, chopped', '2 eggs']"},
        {"ingredients": 'c("1 onion, chopped", NA, "2 eggs")'},
        {"ingredients": {"onion, chopped": 1, "eggs": 2}},
        {"ingredients": {"onion": {"amount": 1, "note": "chopped"}, "eggs": {"amount": 2}}},
        {"ingredients": [{"text": "1 onion", "preparation": "chopped"}, [2, "", "eggs"]]},
        {"recipeIngredient": [LINES[0], {"@type": "PropertyValue", "value": 2, "name": "eggs"}]},
        {"Ingredient 2": "2 eggs", "Ingredient 1": "1 onion, chopped", "Ingredient 3": ""},
        {"strIngredient1": "onion, chopped", "strMeasure1": "1", "strIngredient2": "2 eggs"},
        {"ingredients": [{"ingredient": "onion, chopped", "measurement": "1"}, {"text": "2 eggs"}]},
        {"recipe_ingredient": [{"note": n, "quantity": 1, "disable_amount": True} for n in LINES]},
        {
            "working_time": 0,
            "steps": [
                {"ingredients": [{"food": {"name": "onion"}, "amount": 1.0, "note": "chopped"}]},
                {"ingredients": [{"food": {"name": "eggs"}, "amount": 2.0, "unit": None}]},
            ],
        },
    ],
)
def test_ingredients_in_any_shape(record):
    assert to_draft({"Recipe name": "Eggs"} | record).lines == LINES


def test_angle_brackets_that_are_not_tags_stay():
    lines = ("1 egg <3", "oil, < 5 g or > 2 g")
    assert to_draft({"title": "A", "ingredients": list(lines)}).lines == lines


def test_groups_become_headings():
    groups = [{"name": "Sauce", "ingredients": ["1 lemon"]}, {"title": "Top", "note": "salt"}]
    draft = to_draft({"title": "A", "ingredients": groups})
    assert draft.lines == ("Sauce:", "1 lemon", "Top:", "salt")


@pytest.mark.parametrize(
    "record",
    [
        {"ingredients": {"Sauce": {"eggs": 2}}},
        {"ingredients": [{"name": "Sauce", "components": ["2 eggs"]}]},
        {"ingredients": [], "sauce": ["2 eggs"]},
    ],
)
def test_a_group_in_any_shape_keeps_its_lines(record):
    assert to_draft({"title": "A"} | record).lines == ("Sauce:", "2 eggs")


def test_columns_that_only_resemble_a_field_change_nothing():
    record = {"title": "A", "ingredients": "rice"}
    others = {"Spice": "mild", "extras": {"a": "b"}, "Sauce": "TRUE", "Calories/100 g": 90}
    draft = to_draft(record | others | {"Allergens": "no nuts, gluten-free"})
    assert draft == replace(to_draft(record), other_text="spice: mild\nb")


@pytest.mark.parametrize("allergen", ALLERGENS)
def test_a_declared_allergen_is_found_or_the_dish_is_withheld(allergen):
    recipe = analyse(to_draft({"title": "A", "ingredients": "rice", "Allergens": allergen}))
    assert allergen in recipe.allergens or not recipe.understood


@pytest.mark.parametrize(
    "steps",
    [
        "step 1\r\nChop.\r\n\r\nStep 2: Fry.",
        "1. Chop. 2. Fry.",
        {"step 10": {"text": "Fry."}, "step 9": "Chop."},
        [{"@type": "HowToSection", "itemListElement": [{"text": "Chop."}, {"text": "Fry."}]}],
    ],
)
def test_steps_in_any_shape(steps):
    assert to_draft({"title": "A", "ingredients": "egg", "method": steps}).steps == (
        "Chop.",
        "Fry.",
    )


def test_units_in_headers_and_values():
    draft = to_draft(
        {"name": "A", "ingredients": "egg", "Prep (hours)": "1,5", "Cook time": "PT10M"}
        | {"Energy (kJ)": 418.4, "Sodium (g)": 0.5, "nutrition": {"fatContent": "1,500 mg"}}
    )
    assert draft.minutes == 100
    assert draft.nutrition == {"calories": 100, "sodium": 500, "fat": 1.5}


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ({"Calories": "1.200", "Sodium": "1.050 mg"}, {"calories": 1200}),
        ({"Calories": "1.200,5", "Fat": "1.200"}, {"calories": 1200.5, "fat": 1.2}),
        ({"Energy (kJ)": "4.184", "Sodium (g)": "1.200"}, {"calories": 1000, "sodium": 1200}),
        ({"Calories": "350.125", "Sodium": 3.125}, {"calories": 350.125, "sodium": 3.125}),
    ],
)
def test_a_point_marks_thousands_in_energy_and_is_not_guessed_at_in_sodium(given, read):
    assert to_draft({"title": "A", "ingredients": ["egg"]} | given).nutrition == read


def test_yummly_gives_sodium_and_cholesterol_in_grams():
    figures = {"ENERC_KCAL": 410, "NA": 0.62, "CHOLE": 0.04, "FASAT": 3, "FAT_KCAL": 90}
    draft = to_draft(
        {
            "name": "Larb",
            "ingredientLines": ["1 lime"],
            "numberOfServings": 4,
            "totalTimeInSeconds": 1800,
            "attributes": {"course": ["Main Dishes"], "cuisine": ["Thai"]},
            "flavors": {"Piquant": 0.8, "Meaty": 0.5, "Sour": None},
            "images": [{"hostedLargeUrl": "https://example.org/a.jpg"}],
            "source": {"sourceRecipeUrl": "https://example.org/a", "sourceDisplayName": "Eg"},
            "nutritionEstimates": [{"attribute": a, "value": v} for a, v in figures.items()],
        }
    )
    assert draft.nutrition == {
        "calories": 410,
        "sodium": 620,
        "cholesterol": 40,
        "saturated_fat": 3,
    }
    assert draft.flavours == {"spicy": 0.8, "savoury": 0.5}
    assert (draft.servings, draft.minutes, draft.cuisine) == (4, 30, "Thai")
    assert (draft.source, draft.url) == ("Eg", "https://example.org/a")
    assert draft.photo == "https://example.org/a.jpg"


def test_foodcom_gives_shares_of_a_day():
    row = {"name": "a", "ingredients": "['egg']", "contributor_id": "1", "n_steps": "0"}
    draft = to_draft(row | {"nutrition": "[250.0, 10.0, 20.0, 50.0, 40.0, 5.0, 10.0]"})
    assert draft.nutrition == {
        "calories": 250, "fat": 6.5, "sugar": 5, "sodium": 1200,
        "protein": 20, "saturated_fat": 1, "carbohydrate": 30,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("amounts", "lines", "complete"),
    [('c("2", "1/2")', ("2 eggs", "salt"), True), ('c("1", "2", NA)', ("eggs", "salt"), False)],
)
def test_foodcom_lists_that_differ_in_length_have_lost_a_food(amounts, lines, complete):
    parts = {"RecipeIngredientParts": 'c("eggs", "salt")', "RecipeIngredientQuantities": amounts}
    draft = to_draft({"Name": "A"} | parts)
    assert (draft.lines, draft.complete) == (lines, complete)


def test_wikibooks_is_credited():
    draft = to_draft({FILED_UNDER: "Cookbook:Crème Pie", "title": "Pie", "ingredients": ["egg"]})
    assert (draft.source, draft.licence) == ("Wikibooks Cookbook contributors", "CC BY-SA 4.0")
    assert draft.url == "https://en.wikibooks.org/wiki/Cookbook:Cr%C3%A8me_Pie"


def test_the_fuller_wikibooks_dump():
    lines = [
        ("Tasty.", "p", None), ("2 eggs", "ul", "Ingredients"), ("Pan", "ul", "Equipment"),
        ("pecans", "ul", "Topping"),
        ("Fry.", "ol", "Procedure"), ("Or boil.", "ul", "Notes"),
    ]  # fmt: skip
    draft = to_draft(
        {
            "title": "Eggs",
            "infobox": {
                "category": "/wiki/Category:Thai_recipes",
                "servings": "2",
                "time": "5 min",
            },
            "text_lines": [{"text": a, "line_type": b, "section": c} for a, b, c in lines],
        }
    )
    assert (draft.lines, draft.steps, draft.servings) == (("2 eggs", "pecans"), ("Fry.",), 2)
    assert (draft.minutes, draft.licence) == (5, "CC BY-SA 4.0")


def test_tastebuds_own_output_keeps_its_doubts():
    record = {"title": "A", "ingredients": [{"text": "1 egg"}], "servings": 4, "minutes": 9}
    draft = to_draft(record | {"understood": False, "estimated": ["servings"]})
    assert (draft.servings, draft.minutes, draft.complete) == (None, 9, False)


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ({"ingredients": ["egg"]}, "no title"),
        ({"title": "A", "ingredients": ["Sauce:", " "]}, "no ingredients"),
        ({"title": "A" * 201, "ingredients": ["egg"]}, "over 200 characters"),
        ({"title": "A", "ingredients": ["egg"] * 151}, "over 150 ingredient lines"),
        ({"title": "A", "ingredients": ["egg" * 20_000]}, "over 50,000 characters"),
    ],
)
def test_refusals_give_the_reason(record, reason):
    with pytest.raises(Refusal, match=reason):
        to_draft(record)


KEYS = st.sampled_from(
    ["title", "ingredients", "steps", "servings", "time", "nutrition", "flavors", "image", "url",
     "source", "tags", "text", "food", "amount", "text_lines", "working_time", "attributes"]
)  # fmt: skip
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=6,
)


@given(st.dictionaries(KEYS, JUNK, max_size=5))
def test_any_record_is_refused_or_can_be_stored(junk):
    try:
        draft = to_draft({"title": "A", "ingredients": ["egg"]} | junk)
    except Refusal:
        return
    assert load_draft(dump_draft(draft)) == draft

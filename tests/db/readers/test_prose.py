import pytest

from core.food.analysis import analyse
from core.recipe import ALLERGENS
from db.readers.records import to_draft
from db.readers.text import read_text

RICE = {"title": "Rice", "ingredients": ["200 g rice", "1 onion"], "steps": ["Boil."]}
LIST = "Ingredients\n200 g rice\n1 onion\n"
METHOD = "Method\nBoil.\n"


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"Allergens: peanuts\n{LIST}{METHOD}", "Allergens: peanuts"),
        (f"**Allergy advice:** peanuts\n{LIST}{METHOD}", "Allergy advice: peanuts"),
        (f"{LIST}May contain peanuts\n{METHOD}", "May contain: peanuts"),
        (f"{LIST}{METHOD}\nAllergens\n- peanuts\n- egg", "Allergens: peanuts, egg"),
        (f"We top it with peanuts at home.\n{LIST}{METHOD}", "We top it with peanuts at home."),
        ("We top it with peanuts.\n\n200 g rice\n1 onion\n\nBoil.", "We top it with peanuts."),
        (f"Serve with: peanuts\n{LIST}{METHOD}", "Serve with: peanuts"),
        (f"{LIST}{METHOD}## Notes\nAdd peanuts.", "Add peanuts."),
        (f"{LIST}Note: add peanuts.\n{METHOD}", "add peanuts."),
        (f"{LIST}{METHOD}Variations\n- Add peanuts.", "Variations: Add peanuts."),
    ],
)
def test_typed_prose_is_kept_and_read_for_allergens(text, note):
    (draft,) = read_text(f"Rice\n{text}")
    assert (draft.lines, draft.steps) == (("200 g rice", "1 onion"), ("Boil.",))
    assert draft.notes == (note,)
    assert "peanuts" in analyse(draft).allergens


@pytest.mark.parametrize(
    ("column", "note"),
    [
        ("allergy advice", "Allergy advice: peanuts"),
        ("mayContain", "May contain: peanuts"),
        ("serve_with", "Serve with: peanuts"),
        ("Description", "peanuts"),
        ("Cook's notes", "peanuts"),
        ("Notes 2", "peanuts"),
        ("VARIATIONS", "Variations: peanuts"),
    ],
)
def test_a_column_of_prose_becomes_a_note(column, note):
    recipe = analyse(to_draft(RICE | {column: "peanuts"}))
    assert recipe.notes == (note,)
    assert "peanuts" in recipe.allergens


@pytest.mark.parametrize(
    "more",
    [
        {"Gran says": "add peanuts"},
        {"extras": {"a": [{"b": "add peanuts"}]}},
        {"Peanuts": "x"},
        {"has_peanuts": True},
        {"Peanut free?": "No"},
        {"Peanut allergy": "yes"},
        {"Allergens": {"peanuts": True, "milk": False}},
        {"Allergens": "no rice but contains peanuts"},
        {"Allergens": "rice", "Contains": "peanuts"},
        {"method": "Add peanuts."},
        {"tags": ["pie", "contains-peanuts"]},
        {"nutrition": {"calories": 200, "allergens": "peanuts"}},
        {"time": "10 minutes, plus roasting the peanuts"},
        {"image_caption": "Topped with peanuts"},
        {"serves": "4 with peanuts"},
        {"ingredients": [{"name": "rice", "swap": "peanuts"}]},
        {"steps": [{"text": "Boil.", "tip": "Add peanuts."}]},
        {"notes": [{"title": "Peanuts", "text": "Add some."}]},
    ],
)
def test_an_allergen_counts_under_any_key(more):
    assert analyse(to_draft(RICE | more)).allergens == {"peanuts"}


@pytest.mark.parametrize(
    "more",
    [
        {"id": "peanut-1", "slug": "peanut-rice", "dateAdded": "peanut day"},
        {"author": "Pat Peanut", "submitted_by": "Peanut"},
        {"youtube": "https://example.org/peanuts"},
        {"relatedRecipes": [{"name": "Satay", "ingredients": ["peanuts"]}]},
        {"Peanuts": "no", "Nut free": "yes", "Allergens": "None"},
        {"yield": "12 biscuits"},
    ],
)
def test_what_is_not_about_the_dish_is_passed_over(more):
    recipe = analyse(to_draft(RICE | more))
    assert (recipe.allergens, recipe.notes, recipe.understood) == (set(), (), True)


@pytest.mark.parametrize("declared", ["zorblax", "peanuts and zorblax", "Yes", True])
def test_an_unknown_declared_allergen_leaves_the_recipe_incomplete(declared):
    assert not to_draft(RICE | {"Allergy advice": declared}).complete


@pytest.mark.parametrize("allergen", ALLERGENS)
def test_a_declared_allergen_is_shown(allergen):
    assert allergen in analyse(to_draft(RICE | {"May contain": allergen})).allergens


def test_what_is_declared_takes_away_a_diet_and_a_suggestion_does_not():
    assert "vegetarian" not in analyse(to_draft(RICE | {"Contains": "fish"})).diets
    assert "vegan" not in analyse(to_draft(RICE | {"Allergy advice": "milk"})).diets
    assert "vegan" in analyse(to_draft(RICE | {"Serve with": "fish"})).diets


@pytest.mark.parametrize(
    "text",
    [
        f"Allergens: peanuts\n# Rice\n{LIST}",
        '{"recipe": {"title": "Rice", "ingredients": ["rice"]}, "allergens": ["peanuts"]}',
        f"---\ntitle: Rice\nallergens: [peanuts]\n---\n{LIST}",
    ],
)
def test_an_allergen_that_is_declared_just_outside_a_recipe_counts(text):
    assert analyse(read_text(text)[0]).allergens == {"peanuts"}

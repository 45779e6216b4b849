"""Cooklang, Meal-Master, Mealie's backup and web pages."""

import io
import json

import pytest

from core.errors import Refusal
from db.readers import formats
from db.readers.document import Document
from db.readers.pages import read_page
from db.readers.records import to_draft
from db.readers.text import read_text


def read(name, text, encoding="utf-8"):
    return list(formats.read(Document(name, io.BytesIO(text.encode(encoding)))))


def page(body="", **markup):
    recipe = {"@context": "https://schema.org", "@type": "Recipe", "name": "Pot"}
    recipe |= {"recipeIngredient": ["2 leeks", "1 egg"], "recipeInstructions": "Boil."} | markup
    script = f'<script type="application/ld+json">{json.dumps(recipe)}</script>'
    return read_page(f"<html>{script}{body}</html>".encode(), "https://example.org/a")[0]


def test_cooklang():
    (draft,) = read(
        "Leek pot.cook",
        ">> servings: 2\n> Good cold.\n\n== Base ==\nFry @leeks{2}(sliced) and @salt in a\n"
        "#big pan{} for ~{5%minutes}. -- or add peanuts\n\nAdd @olive oil{1/2%tbsp}, @?dill.",
    )
    assert (draft.title, draft.servings, draft.notes) == ("Leek pot", 2, ("Good cold.",))
    assert draft.lines == (
        "Base:",
        "2 leeks, sliced",
        "salt",
        "1/2 tbsp olive oil",
        "dill, optional",
    )
    assert draft.steps == (
        "Base: Fry leeks (sliced) and salt in a big pan for 5 minutes.",
        "Add olive oil, dill.",
    )
    assert (draft.other_text, draft.complete) == ("or add peanuts", True)


def test_a_cooklang_link_to_another_file_leaves_the_recipe_incomplete():
    (draft,) = read("a.cook", "Toss @pasta{200%g} in @./sauces/Pesto{50%g}.")
    assert (draft.lines, draft.complete) == (("200 g pasta", "50 g Pesto"), False)


def test_meal_master_in_two_columns_with_headings():
    recipe = "\n".join(
        (
            "---------- Recipe via Meal-Master (tm) v8.02",
            "      Title: Leek pot",
            "",
            "  1 1/2 c  Leeks;".ljust(41) + "      2 T  Oil",
            "           -sliced".ljust(41) + "      1 t  Salt",
            "MMMMM-----------TOPPING-----------",
            "           Peanuts",
            "",
            "  Fry it",
            "  all.",
            "-----",
            "Sent from my terminal\n",
        )
    )
    first, second = read("a.txt", recipe * 2)
    lines = "1 1/2 cup Leeks, sliced", "2 tbsp Oil", "1 tsp Salt", "Topping:", "Peanuts"
    assert (first.title, first.lines, first.steps) == ("Leek pot", lines, ("Fry it all.",))
    assert first == second == read_text(recipe)[0]


def test_mealies_backup_joins_its_tables_and_leaves_its_users_alone():
    tables = {
        "users": [{"name": "Pat", "password": "x"}],
        "recipes": [{"id": "a", "name": "Rice"}, {"id": "b", "name": "Sauce"}],
        "ingredient_foods": [{"id": "f", "name": "cashews"}],
        "ingredient_units": [{"id": "u", "name": "g"}],
        "recipes_ingredients": [
            {"recipe_id": "a", "position": 10, "quantity": 1, "referenced_recipe_id": "b"},
            {"recipe_id": "a", "position": 2, "quantity": 1, "note": "200 g rice"},
            {"recipe_id": "b", "quantity": 50.0, "food_id": "f", "unit_id": "u"},
        ],
        "recipe_instructions": [{"recipe_id": "a", "text": "Boil."}],
        "notes": [{"recipe_id": "a", "title": "Tip", "text": "Rinse it."}],
    }
    rice, sauce = read("database.json", json.dumps(tables))
    assert (rice.lines, rice.complete) == (("200 g rice", "Sauce:", "50 g cashews"), True)
    assert (rice.steps, rice.notes, sauce.title) == (("Boil.",), ("Tip: Rinse it.",), "Sauce")


def test_ingredients_in_front_matter():
    matter = "---\ntitle: Pot\ningredients:\n  - '2 leeks'\n  - 1 egg\n"
    (below,) = read("a.md", f"{matter}---\nBoil.")
    (within,) = read("a.md", f"{matter}directions:\n- Boil.\n---\nGood cold.")
    objects = "- name: leeks\n  amount: 2\n- name: egg\n  amount: 1"
    (listed,) = read("a.md", f"---\ningredients:\n{objects}\n---\nBoil.")
    assert below.lines == within.lines == listed.lines == ("2 leeks", "1 egg")
    assert (below.steps, within.steps, within.notes) == (("Boil.",), ("Boil.",), ("Good cold.",))


def test_csv_from_excel_for_mac():
    (draft,) = read("a.csv", "Title,Ingredients\rCrème brûlée,2 jalapeños\r", "mac-roman")
    assert (draft.title, draft.lines) == ("Crème brûlée", ("2 jalapeños",))


def test_a_quantity_beside_a_whole_list_is_the_yield():
    (draft,) = read("a.csv", 'title,quantity,ingredients\nBuns,18,"200 g oats\n1 egg"')
    assert (draft.servings, draft.lines) == (18, ("200 g oats", "1 egg"))


def test_every_row_of_a_recipe_may_declare_an_allergen():
    (draft,) = read("a.csv", "title,ingredient,allergens\nA,rice,soy\na.,oil,sesame")
    assert draft.notes == ("Allergens: soy, sesame",)


def test_lines_and_steps_that_a_scraper_has_broken():
    lines = ["200\n  g\n  rice", "1 leek\n, sliced", "2 eggs\n1 onion"]
    draft = to_draft({"title": "A", "ingredients": lines, "steps": "Rinse it.Boil 1.5 l."})
    assert draft.lines == ("200 g rice", "1 leek, sliced", "2 eggs", "1 onion")
    assert draft.steps == ("Rinse it.", "Boil 1.5 l.")


@pytest.mark.parametrize(
    ("given", "servings"),
    [
        ("1 quart", None), (["2", "2 quarts"], None), ("2 9-inch cakes", None), ("2-4 servings", 2),
        ("2 pies (6 servings each)", 12), (["8", "1 cake"], 8), ("12 cakes", 12),
    ],
)  # fmt: skip
def test_a_pages_yield(given, servings):
    assert page(recipeYield=given).servings == servings


@pytest.mark.parametrize(
    ("times", "read"),
    [
        ({"prepTime": "PT10M"}, (None, 10)),
        ({"prepTime": "PT0M", "cookTime": "PT20M"}, (None, 20)),
        ({"prepTime": "PT10M", "cookTime": "PT20M"}, (30, None)),
        ({"prepTime": "PT10M", "totalTime": "PT10M"}, (10, None)),
    ],
)
def test_one_stage_is_not_the_whole_time(times, read):
    draft = page(**times)
    assert (draft.minutes, draft.part_minutes) == read


def test_a_page_keeps_its_groups_and_notes():
    group = (
        '<div class="wprm-recipe-ingredient-group"><h4 class="wprm-recipe-group-name">{}</h4>'
        '<ul class="wprm-recipe-ingredients"><li class="wprm-recipe-ingredient">{}</li></ul></div>'
    )
    notes = '<div class="wprm-recipe-notes"><p>Add <b>peanuts</b>.</p></div>'
    body = group.format("Base", "2 leeks") + group.format("Top", "1 egg") + notes
    draft = page(body, description="Good cold.")
    assert draft.lines == ("Base:", "2 leeks", "Top:", "1 egg")
    assert draft.notes == ("Good cold.", "Add peanuts.")


def test_a_teaser_is_never_trusted():
    shown = "<h2>Ingredients</h2><ul><li>300 g pork</li><li>100 ml cream</li></ul>"
    draft = page(shown, recipeIngredient="Pork, Noodles")
    assert (draft.lines, draft.complete) == (("300 g pork", "100 ml cream"), False)
    assert not page(recipeIngredient=["Pork", "Noodles"]).complete
    with pytest.raises(Refusal, match="only a part"):
        page(recipeIngredient="Pork, Noodles", recipeInstructions=[])

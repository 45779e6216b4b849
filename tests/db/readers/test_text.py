import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from db.readers.text import read_text

LINES = ("2 eggs", "100 g flour", "salt")
STEPS = ("Whisk it all together.", "Fry in a hot pan.")
WAYS = {
    "markdown": "# Crepes\n## Ingredients\n- 2 eggs\n- 100 g **flour**\n- [salt](/salt)\n"
    "## Method\n1. Whisk it all\n   together.\n2. Fry in a hot pan.\n## Notes\nTry peanuts.",
    "headings": "Crepes\n\nINGREDIENTS:\n2 eggs\n100 g flour\nsalt\n\nDirections:\n"
    "Whisk it all together.\nFry in a hot pan.",
    "bare": "Crepes\n2 eggs\n100 g flour\nsalt\nWhisk it all together.\nFry in a hot pan.",
    "chatty": "Crepes\nMy mum made these every single Sunday when we were small!\n\n• 2 eggs\n"
    "• 100 g flour\n• salt\n\n1) Whisk it all together.\n2) Fry in a hot pan.\n\n#yum #sunday",
    "emoji": "🥞 Crepes\n🛒 Ingredients 👇\n🥚 2 eggs\n▢ 100 g flour\n✅ salt\n👩‍🍳 Steps\n"
    "1️⃣ Whisk it all together.\n2️⃣ Fry in a hot pan.",
    "inline": "Title: Crepes\nIngredients: 2 eggs, 100 g flour, salt\n"
    "Method: Whisk it all together.\nFry in a hot pan.",
    "no method heading": "Crepes\nYou will need\n-2 eggs\n-100 g flour\n-salt\n\n"
    "Step 1\nWhisk it all together.\nStep 2\nFry in a hot pan.",
    "numbered": "Crepes\nIngredients\n1. 2 eggs\n2. 100 g flour\n3. salt\nSteps\n"
    "1. Whisk it all together.\n2. Fry in a hot pan.",
    "front matter": "---\ntitle: 'Crepes'\ndate: 2021\n---\n![](/a.png)\nSo good.\n## Ingredients\n"
    "* 2 eggs\n* 100 g flour\n* salt\n## Directions\nWhisk it all together.\n\nFry in a hot pan.",
    "table": "Crepes\n======\n## Ingredients\n| Amount | Ingredient |\n|--|--|\n| 2 | eggs |\n"
    "| 100 g | flour |\n| | salt |\n## Steps\n- Whisk it all together.\n- Fry in a hot pan.",
}


@pytest.mark.parametrize("way", WAYS)
def test_one_recipe_however_it_is_typed(way):
    [draft] = read_text(WAYS[way])
    assert (draft.title, draft.lines, draft.steps) == ("Crepes", LINES, STEPS)


def test_a_recipe_on_one_line():
    [draft] = read_text("Crepes: 2 eggs, 100 g flour, salt. Whisk and fry.")
    assert (draft.title, draft.lines, draft.steps) == ("Crepes", LINES, ("Whisk and fry.",))


@pytest.mark.parametrize(
    "facts",
    [
        "Servings: 4\nMinutes: 25",
        "Serves 4 | Prep 10 min | Cook time: 15 min",
        "Prep: 10 mins, Cook 15 mins, Serves 4",
        "- ⏲️ Prep time: 10 min\n- 🍳 Cook time: 15 min\n- 🍽️ Servings: 4",
        "4 servings · 25 minutes",
        "Prep Time\n10 mins\nCook Time\n15 mins\nServings\n4",
    ],
)
def test_facts(facts):
    [draft] = read_text(f"Crepes\n{facts}\n2 eggs\n100 g flour\nsalt")
    assert (draft.servings, draft.minutes, draft.lines) == (4, 25, LINES)


@pytest.mark.parametrize("way", ["markdown", "headings", "inline"])
def test_several_recipes(way):
    drafts = read_text(f"{WAYS[way]}\n\n{WAYS[way].replace('Crepes', 'Blini')}")
    assert [(draft.title, draft.lines) for draft in drafts] == [("Crepes", LINES), ("Blini", LINES)]


@pytest.mark.parametrize("way", ["markdown", "headings"])
def test_a_recipe_between_two_rules_is_no_front_matter(way):
    drafts = read_text(f"---\n{WAYS[way]}\n---\n{WAYS[way].replace('Crepes', 'Blini')}\n---")
    assert [(draft.title, draft.lines) for draft in drafts] == [("Crepes", LINES), ("Blini", LINES)]


def test_front_matter_may_open_with_a_comment():
    [draft] = read_text(WAYS["front matter"].replace("---\n", "---\n# draft\n", 1))
    assert (draft.title, draft.lines) == ("Crepes", LINES)


def test_a_long_first_line_is_never_cut_short():
    opening = "Satay: 1 chicken, 1 lime. " + "Turn it over. " * 400
    with pytest.raises(Refusal):
        read_text(f"{opening}Add peanuts.")


def test_recipes_under_a_books_title():
    recipe = WAYS["markdown"].replace("# ", "## ")
    drafts = read_text(f"# My book\n{recipe}\n{recipe.replace('Crepes', 'Blini')}")
    assert [draft.title for draft in drafts] == ["Crepes", "Blini"]


@pytest.mark.parametrize(
    "text",
    [
        "Satay\n1 chicken\n1 lime\nGrill the chicken well.\nFor the sauce\n50 g peanuts\nBlend.",
        "Satay\nIngredients\n1 chicken\nServing: a few peanuts\nMethod\nGrill.",
        "Satay\nIngredients\n1 chicken\nNote: cut it small\npeanuts\nMethod\nGrill.",
        "# Satay\n## Ingredients\n- chicken\n## Equipment\n- grill\n## Sauce\n- peanuts",
        "Satay\nIngredients\n1 chicken\nMethod\nGrill.\n\nFor the sauce\nIngredients\npeanuts",
        "Satay\nIngredients\n1 chicken\nMethod\nGrill.\n\nSauce\nIngredients\npeanuts",
        "Satay\nchopped roasted peanuts (as many as you like, no salt)\n1 chicken\n1 lime",
        "Satay\nIngredients\n| 50 g | peanuts |\n|--|--|\n| 1 | chicken |",
        "Satay\nIngredients\npeanuts | 50 g\n--|--\nchicken | 1",
        "Satay\nIngredients\n- 1 chicken\n- peanuts\n|\n- 1 lime",
        "Satay\nIngredients\n1 chicken\nTip\nBuy thighs\nFor the sauce:\n50 g peanuts",
    ],
)
def test_no_ingredient_is_lost(text):
    [draft] = read_text(text)
    assert any("peanuts" in line for line in draft.lines)


def test_a_line_that_is_not_understood_is_kept():
    [draft] = read_text("Stew\nzorblax\n1 onion\n2 carrots\nquux\nBoil it all.")
    assert [line.rstrip(":") for line in draft.lines] == ["zorblax", "1 onion", "2 carrots", "quux"]


def test_a_title_may_begin_with_a_number():
    assert read_text("5 bean chilli\n\n1 onion\n2 cans beans")[0].title == "5 bean chilli"


@pytest.mark.parametrize("text", ["", "hello", "hi\nhow are you\nfine", "2 eggs\n1 onion\n1 leek"])
def test_what_is_no_recipe_is_refused_with_advice(text):
    with pytest.raises(Refusal, match="name on the first line"):
        read_text(text)


PIECES = st.sampled_from(sorted({line for text in WAYS.values() for line in text.splitlines()}))


@given(st.lists(PIECES | st.text(max_size=20), max_size=12))
def test_any_text_is_refused_or_has_a_title_and_ingredients(lines):
    try:
        drafts = read_text("\n".join(lines))
    except Refusal:
        return
    assert drafts
    assert all(draft.title and draft.lines for draft in drafts)


@pytest.mark.parametrize("way", WAYS)
def test_old_mac_line_ends(way):
    assert read_text(WAYS[way].replace("\n", "\r")) == read_text(WAYS[way])

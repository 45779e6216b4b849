import re

import pytest

from tests.support.plans import open_recipe, own_recipe, plan, set_household


@pytest.fixture
def cook(chat):
    return chat.say("/help")


def figures(chat):
    return re.search("A serving.*", chat.text)[0]


def test_a_recipe_for_2_planned_for_4_shops_and_opens_for_4_with_the_same_figures(cook):
    id = own_recipe(cook, "1 onion", "150 g rice")
    for_two = figures(open_recipe(cook, id))
    set_household(cook, size=4)
    plan(cook, id)
    assert (
        "Ingredients for 4 (written for 2)\n• 2 onions\n• 300 g rice" in open_recipe(cook, id).text
    )
    assert figures(cook) == for_two and "(estimated)" in for_two
    assert "• 2 onions" in cook.say("/today").text
    assert "2 onions" in cook.say("/shopping").text and "rice (300 g needed)" in cook.text


def test_planned_leftovers_are_cooked_too(cook):
    plan(cook, id := own_recipe(cook, "1 onion"))
    plan(cook, id, 1, kind="leftovers")
    assert "• 2 onions" in open_recipe(cook, id).text
    assert "2 onions" in cook.say("/shopping").text


def test_servings_go_up_and_down_and_steps_follow(cook):
    open_recipe(cook, own_recipe(cook, "200 ml milk", steps=("Add 50 ml of the milk.",)))
    assert "Add 50 ml of" in cook.text
    assert "300 ml milk" in cook.tap("For 3").text and "Add 75 ml of" in cook.text
    assert "100 ml milk" in cook.tap("For 2").tap("For 1").text
    assert not any("➖" in label for label in cook.labels)


def test_a_cake_opens_and_shops_whole(cook):
    id = own_recipe(cook, "4 eggs", title="Sponge cake", course="dessert", servings=12)
    plan(cook, id)
    assert "Ingredients for 12\n• 4 eggs" in open_recipe(cook, id).text
    assert "2 eggs" in cook.tap("For 6").text
    assert "Ingredients for 12" in cook.say("/today").text
    assert "4 eggs" in cook.say("/shopping").text


def test_us_units(cook):
    set_household(cook, units="us")
    open_recipe(cook, own_recipe(cook, "450 g beef", steps=("Roast at 200°C.",)))
    assert "1 lb (450 g) beef" in cook.text and "400°F" in cook.text


def test_a_long_recipe_loses_no_word(cook):
    words = [f"w{n}<&>🍅" for n in range(1500)]
    lines = [line for n in range(40) for line in (f"For part {n}:", "1 onion")]
    open_recipe(cook, own_recipe(cook, *lines, steps=(" ".join(words), "🍅" * 2500)))
    read = cook.text
    while any("▶" in label for label in cook.labels):
        read += "\n" + cook.tap("▶").text
    assert re.findall(r"w\d+<&>🍅", read) == words
    assert read.count("🍅") == 4000 and read.count("1 onion") == 40


def test_what_is_unknown_is_said(cook):
    url = "https://example.org/stew"
    open_recipe(cook, own_recipe(cook, "1 egg", "1 blorp", steps=(), servings=None, url=url))
    assert "eggs, and maybe others" in cook.text and "gives no servings" in cook.text
    assert "The method is at the source" in cook.text and url in cook.screen.html


def test_a_recipe_that_no_longer_suits_is_refused_and_an_own_one_only_opens(cook):
    own = open_recipe(cook, own_recipe(cook, "200 g beef")).screen
    public = cook.say("/find beef stroganoff").tap("1").tap("Recipe").screen
    cook.say("/diet").tap("Vegetarian")
    for label in ("For 3", "Add to plan"):
        assert "no longer suits" in cook.tap(label, on=public).toast
    assert "does not suit" in cook.tap("Add to plan", on=own).toast
    assert "may not suit" in cook.tap("For 3", on=own).text
    assert not cook.world.events("plan_add")


def test_from_a_card_to_the_plan_and_back(cook):
    title = cook.say("/discover").tap("Recipe").text.splitlines()[0]
    assert "Planned for Mon 4" in cook.tap("Add to plan").toast
    assert "➕ Add to plan" not in cook.labels
    assert title in cook.tap("Back").text and "✅ In your plan" in cook.labels


def test_notes_are_shown_as_text_and_a_tin_says_whom_it_suits(cook):
    notes = ("Keeps <b>well</b>.", "Swap in 50 g rye.")
    open_recipe(cook, own_recipe(cook, "200 g flour", steps=("Line a 20 cm tin.",), notes=notes))
    assert "Method\n1. Line a 20 cm tin.\n\nNotes\nKeeps <b>well</b>.\nSwap in" in cook.text
    assert "(tin sizes and times are for 2)" in cook.tap("For 3").text
    assert "Notes (as written, for 2)" in cook.text

"""Someone who types rather than taps."""

import pytest

from tests.support.plans import limits


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("Hi!", "Anything you don't eat?"),
        ("thank you", "Enjoy"),
        ("help", "What I can do"),
        ("What’s for dinner?", "Tonight"),
        ("shopping list", "Nothing to buy"),
        ("3", "Tap the buttons"),
        ("/discover thai", "Results for “thai”"),
    ],
)
def test_everyday_words_are_not_searched_for(chat, said, reply):
    assert reply in chat.say(said).text


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("no mushrooms", "mushroom"),
        ("No olives or coconut milk, please", "coconut milk"),
        ("I'm vegan", "vegan"),
        ("we are gluten free", "gluten"),
        ("dairy-free", "milk"),
        ("my daughter is allergic to almonds", "tree_nuts"),
        ("sesame makes me ill", "sesame"),
        ("nut allergy", "peanuts"),
        ("I don't like coriander", "coriander"),
        ("I eat halal", "no_pork"),
    ],
)
def test_a_limit_is_kept_whatever_was_asked(world, said, kept):
    questions = [("/help", "Find"), ("/shopping", "Add items"), ("/settings", "Time zone")]
    for id, (command, label) in enumerate(questions, 1):
        chat = world.chat(id).say(command).tap(label)
        assert "Noted" in chat.say(said).text
        held = limits(chat)
        assert kept in held.allergens | held.diets | held.foods


def test_a_search_sets_no_limit(chat):
    for said in (
        "gluten free pasta",
        "no egg pancakes",
        "curry without onion",
        "no bake",
        "vegan",
        "I'm after chicken",
        "I don't have eggs",
        "sugar free cake",
        "is pasta gluten free",
        "I'm looking for vegan curry",
        "allergy friendly cake",
        "I don't like it",
    ):
        assert "Noted" not in chat.say(said).text and not limits(chat), said


@pytest.mark.parametrize("steps", [(), ("Allergies",), ("Other",)])
def test_a_misspelt_allergy_is_queried_and_never_searched_for(chat, steps):
    chat.say("/start")
    for label in steps:
        chat.tap(label)
    assert "I don't know “penuts”" in chat.say("penuts").text
    assert "no peanuts" in chat.say("peanuts").text
    assert "appeal" in chat.say("that's all").text


def test_an_unknown_allergy_told_in_passing_is_queried(chat):
    assert "I don't know “blorp”" in chat.say("I'm allergic to blorp").text


def test_a_food_typed_as_an_allergy_brings_its_allergen(chat):
    chat.say("/diet").tap("Allergies").say("prawns").say("kiwi")
    assert "✅ Crustaceans" in chat.labels and "kiwi" in chat.text


def test_halal_says_what_is_not_checked(chat):
    assert "not how meat was prepared" in chat.say("halal").text


def test_a_full_list_of_foods_still_takes_an_allergy(chat, monkeypatch):
    monkeypatch.setattr("bot.features.profile.diet.MOST_FOODS", 1)
    assert "1 foods at most" in chat.say("/diet olives, leeks, sesame").text
    assert limits(chat).allergens == {"sesame"}


def test_thanks_is_not_put_on_the_shopping_list(chat):
    chat.say("/shopping").tap("Add items").say("soap").say("thanks").say("/shopping")
    assert "1 of 1 to buy" in chat.text


def test_a_number_answers_a_numbered_list_or_a_setting(chat):
    assert "3 of 10" in chat.say("curry").say("3").text
    assert "Results for “soup”" in chat.say("curry").say("soup").text
    assert "from 1 to 12" in chat.say("/settings").tap("Household").say("40").text
    assert "5 people" in chat.say("5").text
    assert "up to 40 min" in chat.tap("Weeknights").say("40 min").text

"""Someone who types rather than taps."""

import pytest

from core.limits import Limits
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
        ("/discover thai", "Results for “Thai”"),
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
def test_a_misspelt_allergy_is_kept_or_queried_and_never_searched_for(chat, steps):
    chat.say("/start")
    for label in steps:
        chat.tap(label)
    assert "I don't know “pnts”" in chat.say("pnts").text
    assert "no peanuts" in chat.say("penuts").text
    assert "appeal" in chat.say("that's all").text


def test_an_unknown_allergy_told_in_passing_is_queried(chat):
    assert "I don't know “blorp”" in chat.say("I'm allergic to blorp").text


def test_a_food_typed_as_an_allergy_brings_its_allergen(chat):
    chat.say("/diet").tap("Allergies").say("prawns, kiwi")
    assert limits(chat).allergens == {"crustaceans"} and "kiwi" in chat.text


def test_halal_says_what_is_not_checked(chat):
    assert "not how meat was prepared" in chat.say("halal").text


def test_a_full_list_of_foods_still_takes_an_allergy(chat, monkeypatch):
    monkeypatch.setattr("bot.features.profile.typed_diet.MOST_FOODS", 1)
    assert "1 foods at most" in chat.say("/diet olives, leeks, sesame").text
    assert limits(chat).allergens == {"sesame"}


def test_thanks_is_not_put_on_the_shopping_list(chat):
    chat.say("/shopping").tap("Add items").say("soap").say("thanks").say("/shopping")
    assert "1 of 1 to buy" in chat.text


def test_a_number_answers_a_numbered_list_or_a_setting(chat):
    assert "3 of 10" in chat.say("curry").say("3").text
    assert "Results for “soup”" in chat.say("curry").say("soup").text
    assert "from 1 to 12" in chat.say("/settings").tap("Household").tap("How many").say("40").text
    assert "Cooking for 5" in chat.say("5").text
    assert (
        "up to 40 min" in chat.say("/settings").tap("Cooking").tap("Weeknights").say("40 min").text
    )


@pytest.mark.parametrize("opening", ["/start", "/diet"])
def test_the_diet_question_waits_for_its_answer_and_then_closes(world, chat, opening):
    chat.say(opening)
    world.wait(hours=7)
    assert "Noted" in chat.say("peanuts, sesame").text
    assert "Results for “chicken curry”" in chat.say("chicken curry").text
    assert limits(chat) == Limits(frozenset({"peanuts", "sesame"}))


def test_a_food_named_just_after_a_limit_gets_a_question(chat):
    chat.say("I'm allergic to peanuts").say("sesame").tap("Always avoid sesame")
    assert limits(chat).allergens == {"peanuts", "sesame"}


def test_foods_on_hand_just_after_a_limit_are_a_search(chat):
    assert "Using chicken" in chat.say("I'm allergic to peanuts").say("chicken, rice, leek").text


def test_a_diet_is_offered_by_its_name(chat):
    assert "Always halal" in chat.say("halal sausages").labels
    assert "Always vegan" in chat.say("I'm vegan but eggs are fine").labels
    assert not limits(chat)


def test_undo_takes_back_only_what_that_message_added(chat):
    chat.say("no eggs").say("I can't eat eggs or olives").tap("Undo")
    assert limits(chat) == Limits(frozenset({"eggs"}))


def test_a_limit_and_a_wish_in_one_message_both_count(chat):
    chat.say("I'm allergic to peanuts. Show me chicken recipes")
    assert "Noted: no peanuts" in chat.text and "“chicken, no peanuts”" in chat.text
    assert limits(chat) == Limits(frozenset({"peanuts"})) and "↩ Undo" in chat.labels


@pytest.mark.parametrize("command", ["", "/find ", "/discover "])
def test_a_search_that_leaves_a_food_out_offers_to_keep_that(chat, command):
    assert "“noodles, no sesame”" in chat.say(f"{command}sesame free noodles").text
    assert not limits(chat)
    chat.tap("Always avoid sesame")
    assert limits(chat).allergens == {"sesame"} and "1." in chat.tap("Show dishes").text


def test_an_unclear_message_gets_a_button_each_way_and_no_dish(chat):
    question = chat.say("prawns flare me up").screen
    assert "Nothing was saved" in chat.text and "1." not in chat.text and not limits(chat)
    assert "Results for “prawns”" in chat.tap("Dishes with prawns", on=question).text
    assert "Results for “no prawns”" in chat.tap("Without", on=question).text
    assert not limits(chat)
    assert limits(chat.tap("Always avoid prawns", on=question)).foods == {"prawn"}


def test_a_message_that_is_not_understood_says_that_nothing_was_saved(chat):
    for said in ("mi hija es alérgica a los cacahuetes", "Mein Sohn darf keine Eier essen"):
        assert "Nothing was saved" in chat.say(said).text and not limits(chat)


def test_a_heading_never_repeats_what_was_not_met(chat):
    heading = chat.say("salmon tiramisu").text.splitlines()[0]
    assert "No dish matches it all" in heading and "salmon tiramisu" not in heading


@pytest.mark.parametrize("command", ["", "/add ", "/shopping "])
@pytest.mark.parametrize("numbering", ["{}. ", "{} "])
def test_a_numbered_list_of_allergies_is_no_recipe(chat, command, numbering):
    names = (numbering.format(n) + name for n, name in enumerate(("peanuts", "eggs", "soy"), 1))
    chat.say("\n".join((f"{command}I'm allergic to:", *names)))
    assert limits(chat).allergens == {"peanuts", "eggs", "soy"}


def test_a_pasted_recipe_sets_no_limit(chat):
    chat.say("Gluten free dal\n200 g lentils\n1 onion\nBoil. Avoid milk, I'm allergic to eggs.")
    assert "Saved:" in chat.text and not limits(chat)


def test_items_to_buy_set_no_limit(chat):
    chat.say("/shopping").tap("Add items").say("allergy tablets, milk, gluten free bread")
    assert "Added allergy tablets, milk" in chat.text and not limits(chat)


def edit(chat, **content):
    sent = {"message_id": 1, "date": 1, "chat": {"id": chat.id, "type": "private"}}
    who = {"id": chat.id, "is_bot": False, "first_name": "You"}
    chat.world.telegram.push(edited_message=sent | {"from": who, "edit_date": 2} | content)
    chat.world.settle()
    return chat


PHOTO = [{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}]


def test_an_edit_and_a_caption_are_read(chat):
    edit(chat.say("I'm allergic to peas"), text="I'm allergic to peanuts")
    chat.say(photo=PHOTO, caption="I'm allergic to sesame")
    assert limits(chat).allergens == {"peanuts", "sesame"}


def test_an_edit_repeats_nothing_and_leaves_the_question_open(chat):
    chat.say("/shopping").tap("Add items").say("sop")
    assert "changed nothing" in edit(chat, text="soap").text
    assert "Added milk" in chat.say("milk").text


def test_a_pin_is_not_answered_and_an_album_only_once(chat):
    pinned = chat.say("/start").screen.wire()
    chat.say(pinned_message=pinned)
    assert len(chat.received) == 1
    for _ in range(3):
        chat.say(photo=PHOTO, media_group_id="7")
    assert len(chat.received) == 2 and "only read text" in chat.text
    assert "Noted" in chat.say("peanuts").text

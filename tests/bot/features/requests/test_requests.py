from random import Random

import pytest

from bot.conversation.responding import APOLOGY
from db.households import settings, shopping
from db.people import decks
from db.recipes import store
from tests.support.fake_telegram import MONDAY
from tests.support.families import couple, in_group
from tests.support.plans import dishes_of, limits, plan_of, recipe_on
from tests.support.typed_cases import holds


@pytest.fixture
def chat(chat):
    return chat.say("/start").tap("I eat everything").say("/plan").tap("Fill")


def extras(chat):
    return {e.text: e.ticked for e in shopping.extras(chat.world.db, chat.household, MONDAY.date())}


def found(chat):
    ids = decks.latest(chat.world.db, chat.participant, 1)[0].recipes
    return [store.get(chat.world.db, id) for id in ids]


def test_two_requests_have_one_undo(chat):
    before = dishes_of(chat)
    chat.say("swap thursday and add milk and <b>foil to the list")
    assert "Thu 7: swapped for" in chat.text and "milk" in extras(chat)
    assert {day for day in before if before[day] != dishes_of(chat)[day]} == {7}
    chat.tap("Undo")
    assert dishes_of(chat) == before and not extras(chat) and not limits(chat)


def test_a_follow_up_repeats_the_request(chat):
    chat.say("we're out on tuesday").say("and friday")
    assert [day for day, meal in plan_of(chat).items() if meal.kind == "out"] == [5, 8]


def test_a_refused_request_does_not_stop_the_other(chat):
    chat.say("we are 40 people, and add soap to the list")
    assert "1 to 12" in chat.text and "soap" in extras(chat)
    assert settings.get(chat.world.db, chat.household).size == 2


def test_items_are_ticked_and_removed_by_name(chat):
    chat.say("/shopping soap, foil").say("got the soap").say("take the foil off the list")
    assert extras(chat) == {"soap": True}


def test_a_named_dish_is_planned_only_within_the_limits(chat):
    chat.say("I'm vegetarian").say("put a curry on friday")
    assert recipe_on(chat, 8).form == "curry" and "vegetarian" in recipe_on(chat, 8).diets


def test_the_open_card_is_asked_about_and_tweaked(chat):
    chat.say("chicken satay").say("the first one").say("is this nut free?")
    assert "❌ It has nuts" in chat.text and "Check the labels" in chat.text and not limits(chat)
    chat.say("cheaper")
    assert "but cheaper" in chat.text


def test_a_substitute_suits_everyone(chat):
    assert "yoghurt" in chat.say("what can I use instead of soured cream").text
    chat.say("I'm allergic to milk").say("what can I use instead of soured cream")
    assert "In place of" in chat.text and "greek yoghurt" not in chat.text


def test_a_question_about_a_food_is_not_answered_from_some_dish(chat):
    assert chat.say("is soy sauce gluten free").text.startswith("Soy sauce\n❌")


def test_a_group_gets_the_change_and_never_the_limit(world):
    sam, alex = couple(world)
    voice, _ = in_group(sam, alex)
    voice.say("/plan").say("add foil to the list")
    assert "Added to the list: foil" in voice.text and "foil" in extras(alex)
    voice.say("I'm allergic to sesame, add soap to the list")
    assert "no sesame" not in voice.text and "no sesame" in sam.text
    assert limits(sam).allergens == {"sesame"}  # though their own time zone is not known


def test_an_answer_has_its_figure(chat):
    assert "32 oz" in chat.say("how many ounces are in 2 pounds").text
    assert "In 100 g: 52 kcal" in chat.say("how many calories in an apple").text


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("kid friendly", lambda recipe: "child_friendly" in recipe.traits),
        ("something cheap", lambda recipe: recipe.cost == 1),
        ("something that freezes", lambda recipe: "freezes" in recipe.traits),
        ("no oven tonight", lambda recipe: "oven" not in recipe.equipment),
        ("pizza", lambda recipe: recipe.form == "pizza" or "pizza" in recipe.title.lower()),
    ],
)
def test_a_search_knows_a_dish_by_more_than_its_words(chat, text, holds):
    assert all(map(holds, found(chat.say(text))[:3])) and "Results for" in chat.text


def test_words_after_a_command_are_a_request(chat):
    assert plan_of(chat.say("/plan out on friday"))[8].kind == "out"
    assert "every day at 07:00" in chat.say("/remind every morning at seven").text


def test_the_log_has_the_intent_and_views_hide_a_limit_with_no_gap(world, chat):
    chat.say("no peanuts").say("swap thursday")
    assert [event["intent"] for event in world.events("request")] == ["limit", "plan_change"]
    seen = list(world.db.query("select id, kind, data from research_events order by id"))
    assert [row["id"] for row in seen] == list(range(1, len(seen) + 1))
    (request,) = (row for row in seen if row["kind"] == "request")
    assert "plan_change" in request["data"] and "thursday" not in request["data"]


def test_a_screen_that_has_its_own_undo_shows_one(chat):
    assert chat.say("plan next week").labels.count("↩ Undo") == 1
    assert "Mon 11  open" in chat.tap("Undo").text


def test_cooked_food_keeps_as_leftovers_do(chat):
    assert "3 days in the fridge" in chat.say("how long does cooked rice keep").text


@pytest.mark.parametrize("text", ["plan my week", "plan my meals", "plan our dinners"])
def test_an_order_to_plan_fills_the_week(world, text):
    chat = world.chat(77).say("/start").tap("I eat everything").say("/plan")
    assert len(dishes_of(chat.say(text))) == 7


def test_a_dish_typed_under_the_diet_question_can_be_searched_for(chat):
    chat.say("/diet").say("shakshuka").tap("Search for")
    assert "Results for “shakshuka”" in chat.text and not limits(chat)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("plan my week without chicken", "chicken"),
        ("plan a vegan week", "diet:vegan"),
        ("shuffle the week, no gluten", "gluten"),
    ],
)
def test_a_week_is_planned_within_a_limit_that_is_only_offered(chat, text, name):
    before = dishes_of(chat)
    assert any(holds(recipe_on(chat, day), name) for day in before)
    assert len(dishes_of(chat.say(text))) == 7 and not limits(chat)
    assert not any(holds(recipe_on(chat, day), name) for day in before)
    assert any(label.startswith("Always") for label in chat.labels)
    assert dishes_of(chat.tap("Undo")) == before


def test_a_date_is_planned_for_or_refused(chat):
    assert "Fri 8: 6 people eating" in chat.say("6 people on the 8th").text
    assert plan_of(chat.say("out on 14 January"))[14].kind == "out"
    assert "up to 17 January" in chat.say("out on the 2nd").text


def test_a_typed_undo_takes_back_only_the_message_before(chat):
    before = dishes_of(chat)
    assert {meal.kind for meal in plan_of(chat.say("we're away all week")).values()} == {"out"}
    assert dishes_of(chat.say("undo")) == before
    chat.say("add foil to the list").say("/help").say("undo")
    assert "Tap ↩ Undo" in chat.text and "foil" in extras(chat)


def test_a_question_about_a_dish_is_not_answered_from_the_food_of_its_name(chat):
    assert "Leftovers keep" in chat.say("how long does lasagne keep").text


def test_no_mix_of_people_dates_and_limits_breaks_a_reply(chat):
    words = """my son, she, Sam is, I'm, allergic to, no, eggs, vegan, on weekdays, plan my week,
        out, swap, move, the 31st, Thu 14, 0/0, 8-10 Jan, to, next week, undo, lasagne, but, 🥜"""
    rng = Random(1)
    for _ in range(60):
        chat.say(" ".join(rng.choices(words.split(","), k=rng.randint(1, 5))))
        assert APOLOGY not in chat.text
        for label in [each for each in chat.labels if each.startswith(("➕ Add", "Always"))][:1]:
            assert APOLOGY not in chat.tap(label).text + chat.toast

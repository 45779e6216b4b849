import pytest

from db.households import shopping
from tests.support.fake_telegram import MONDAY
from tests.support.plans import dishes_of, limits, recipe_on
from tests.support.typed_cases import holds, rules_out


@pytest.fixture
def chat(chat):
    return chat.say("/start").tap("I eat everything").say("/plan").tap("Fill")


def extras(chat):
    return {e.text for e in shopping.extras(chat.world.db, chat.household, MONDAY.date())}


def is_offered(chat):
    return any(label.startswith("Always") for label in chat.labels)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("remove tahini from the list - Noor's sesame test came back positive", "sesame"),
        ("what can I use instead of eggs, the baby comes out in hives with them", "eggs"),
        ("make me a shopping list for 5 dinners, nothing containing dairy", "milk"),
        ("can the shopping list be redone so theres no soya in anything", "soy"),
        ("skip tonight, and for the rest of the week keep lamb out of it", "lamb"),
        ("cross the walnuts off my list, they make my tongue swell", "walnut"),
        ("start the plan over were doing veganuary", "diet:vegan"),
    ],
)
def test_a_limit_beside_a_request_is_one_tap_away_and_is_no_item(chat, text, name):
    assert not limits(chat.say(text)) and not extras(chat)
    assert rules_out(limits(chat.tap("Always")), name)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("any chance of a different saturday? we're hindu and dont have beef", "beef"),
        ("put something different on saturday my date is muslim so no pork", "pork"),
        ("put a tomato-less pasta on saturday", "tomato"),
        ("swap saturday for something cheeseless", "cheese"),
    ],
)
def test_the_dish_that_a_message_chooses_heeds_its_limit(chat, text, name):
    before = dishes_of(chat)[9]
    assert dishes_of(chat.say(text))[9] != before and not holds(recipe_on(chat, 9), name)
    assert is_offered(chat) or rules_out(limits(chat), name)


@pytest.mark.parametrize(
    ("text", "items", "has_limit"),
    [
        ("rice, chicken, and no more peanuts as Jo is allergic", {"rice", "chicken"}, True),
        ("pasta but no peanuts", {"pasta"}, True),
        ("allergy tablets, gluten free bread", {"allergy tablets", "gluten free bread"}, False),
        ("foil, no sugar squash", {"foil", "no sugar squash"}, False),
    ],
)
def test_typed_items_are_told_from_reasons(chat, text, items, has_limit):
    chat.say("/shopping").tap("Add items").say(text)
    assert extras(chat) == items and is_offered(chat) == has_limit


@pytest.mark.parametrize(
    "text", ["we have no milk, add it to the list", "I don't have cumin, what can I use?"]
)
def test_what_has_run_out_is_no_limit(chat, text):
    assert not is_offered(chat.say(text)) and "missed" not in chat.text


def test_a_symptom_with_no_food_points_to_the_diet(chat):
    chat.say("swap friday, it made me ill")
    assert (
        "swapped for" in chat.text and "may have missed" in chat.text and "🥗 Diet" in chat.labels
    )

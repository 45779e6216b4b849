import pytest

from bot.screens.rating import SCALE
from db.recipes import store


def dish(chat):
    return chat.text.splitlines()[2]


def test_a_newcomer_with_an_allergy_reaches_a_recipe_in_fourteen_taps(world, chat):
    chat.say("/start")
    for label in ["Allergies", "Peanuts", "That's all", *SCALE, *SCALE, "Show me recipes"]:
        chat.tap(label)
    assert "1 of 10" in chat.text and "➕ Add to plan" in chat.labels
    assert len({message.id for message in chat.received}) == 1
    assert [event["value"] for event in world.events("rating")] == [1, 2, 3, 4, 5] * 2
    assert {event["response_ms"] for event in world.events("rating")} == {2000}
    assert len({event["recipe_id"] for event in world.events("rating")}) == 10


def test_rate_works_without_start_and_later_asks_five(chat):
    chat.say("/rate")
    for _ in range(10):
        chat.tap("Neutral")
    chat.tap("Rate 5 more")
    for place in range(1, 6):
        assert f"{place} of 5" in chat.text
        chat.tap("A lot")
    assert "⭐ Rate 5 more" in chat.labels


@pytest.mark.parametrize("answers", [1, 5, 10])
@pytest.mark.parametrize("label", ["A lot", "Skip"])
def test_undo_asks_again_and_forgets_the_answer(world, chat, answers, label):
    chat.say("/rate")
    for _ in range(answers):
        asked = dish(chat)
        chat.tap(label)
    assert dish(chat.tap("Undo")) == asked
    assert world.db["opinions"].count == answers - 1


def test_a_question_in_an_old_message_rates_its_own_dish(world, chat):
    old = chat.say("/rate").screen
    chat.say("/rate").tap("Not at all").tap("Neutral")
    chat.tap("A lot", on=old)
    first, _, again = world.events("rating")
    assert (again["recipe_id"], again["value"]) == (first["recipe_id"], 5)
    assert "3 of 10" in chat.text


def test_a_new_limit_applies_to_the_batch_under_way(world, chat):
    chat.say("/rate").say("/diet vegan").say("/rate")
    for _ in range(9):
        chat.tap("Skip")
    asked = [event["recipe_id"] for event in world.events("skip")]
    assert len(asked) == 9 and all("vegan" in store.get(world.db, id).diets for id in asked)


def test_an_unknown_dish_uses_up_no_question_and_says_nothing_of_taste(world, chat):
    asked = dish(chat.say("/rate").tap("A lot"))
    question = chat.screen
    chat.tap("I don't know it")
    assert "2 of 10" in chat.text and dish(chat) != asked
    chat.press(next(b for b in question.buttons if "know" in b["text"])["callback_data"], question)
    (event,) = world.events("unknown")
    assert world.events("batch")[-1]["recipes"].count(event["recipe_id"]) == 0
    assert sorted(row["kind"] for row in world.db["opinions"].rows) == ["rating", "unknown"]
    for _ in range(9):
        chat.tap("Neutral")
    assert len(world.events("rating")) == 10 and "⭐ Rate 5 more" in chat.labels


def test_not_knowing_a_dish_can_be_undone(world, chat):
    asked = dish(chat.say("/rate").tap("A lot"))
    assert dish(chat.tap("I don't know it").tap("Undo")) == asked
    assert [row["kind"] for row in world.db["opinions"].rows] == ["rating"]
    assert "1 of 10" in chat.tap("Undo").text


def test_a_newcomer_is_asked_about_well_known_dishes_of_different_kinds(world, chat):
    chat.say("/rate")
    for label in SCALE * 2:
        chat.tap(label)
    asked = [store.get(world.db, event["recipe_id"]) for event in world.events("rating")]
    assert all(recipe.well_known for recipe in asked)
    for trait in "category", "cuisine", "form":
        assert len({getattr(recipe, trait) for recipe in asked[:5]}) >= 4

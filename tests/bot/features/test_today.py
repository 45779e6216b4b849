from db.people import opinions
from tests.support.plans import plan_of, recipe_on


def test_cooking_asks_for_a_rating_which_counts_once(world, chat):
    chat.say("/plan").tap("Fill").say("/today")
    assert recipe_on(chat, 4).steps[0][:20] in chat.text
    question = chat.tap("Cooked it").screen
    assert recipe_on(chat, 5).title in chat.tap("A lot").text
    world.wait(minutes=1)
    chat.tap("A lot", on=question)
    meal = plan_of(chat)[4]
    assert meal.cooked and opinions.of(world.db, chat.participant) == [(meal.dish, "cooked", 5)]
    assert [(e["value"], e["cooked"]) for e in world.events("rating")] == [(5, True)]
    chat.tap("Rate again").tap("A little")
    assert opinions.of(world.db, chat.participant) == [(meal.dish, "cooked", 4)]


def test_last_nights_dinner_can_be_ticked_off_and_unticked(world, chat):
    chat.say("/plan").tap("Fill").say("/today")
    world.wait(days=1)
    assert plan_of(chat.tap("Cooked it"))[4].cooked
    assert not plan_of(chat.tap("Not cooked yet"))[4].cooked


def test_an_empty_night_is_one_tap_from_a_dish(chat):
    assert "Nothing is planned" in chat.say("/today").text
    assert "Cooked it" in " ".join(chat.tap("Pick for me").tap("Recipe").labels)
    assert list(plan_of(chat)) == [4]

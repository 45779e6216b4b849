import pytest

from db.people import decks
from db.recipes import store


def test_typed_text_is_a_search_that_survives_typos(chat):
    assert "Chana masala" in chat.say("chana masla").text
    assert "➕ Add to plan" in chat.tap("1").labels


def test_find_works_bare_through_buttons(chat):
    assert "1." in chat.say("/find").tap("Curry").text


@pytest.mark.parametrize("text", ["<b>shepherd's", "mac & cheese", "🍕", "a" * 4000, "\0", '"'])
def test_odd_searches_are_answered_and_never_logged(world, chat, text):
    assert chat.say(text).labels
    assert all(text[:9] not in row["data"] for row in world.db["events"].rows if text != '"')


def test_a_search_emptied_by_the_diet_says_why(chat):
    assert "within your diet" in chat.say("/diet vegan").say("moussaka").text


@pytest.mark.parametrize("text", ["gluten free carbonara", "gluten free lasagne under 20 minutes"])
def test_a_search_emptied_by_its_own_limit_goes_on_within_it(chat, text):
    assert "I found nothing" in chat.say(text).text and "Pasta" not in chat.labels
    ids = decks.latest(chat.world.db, chat.participant, 1)[0].recipes
    assert ids and not any("gluten" in store.get(chat.world.db, id).allergens for id in ids)

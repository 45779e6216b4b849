import pytest

from bot.conversation import button_data
from bot.features.recipes import fetch
from bot.screens.screen import Button
from core.errors import Refusal
from db.people import accounts
from db.recipes import store

PASTED = """Gran's zingy lentils & rice <3
Serves 2
200 g red lentils
1 onion
150 g rice
1 tsp salt
Fry the onion, add the lentils, rice, salt and water, and simmer for 25 minutes."""
PAGE = b"""<html><script type="application/ld+json">{"@context": "https://schema.org",
"@type": "Recipe", "name": "Linked leek soup", "recipeIngredient": ["2 leeks", "1 l water"],
"recipeInstructions": [{"@type": "HowToStep", "text": "Simmer the leeks."}]}</script></html>"""


def test_a_pasted_recipe_is_usable_at_once_and_private(world, chat):
    assert "Gran's zingy lentils & rice <3" in chat.say("/add").say(PASTED).text
    assert "red lentils" in chat.tap("Recipe").text
    chat.tap("Back").tap("Add to plan")
    assert "zingy" in chat.say("/plan").text
    assert "1. Gran's" in chat.say("zingy").text and "Gran" not in chat.say("moussaka").text
    world.run(world.upkeep.refresh_library())
    assert "1. Gran's" in chat.say("zingy").text
    stranger = world.chat(2)
    for text in ("zingy", "zingi lentils", "lentils, rice, onion"):
        assert "Gran's" not in stranger.say(text).text


def test_text_that_is_no_recipe_is_explained_and_can_be_sent_again(chat):
    assert "could not" in chat.say("/add").say("stew\nI suppose").text
    assert "Saved" in chat.say(PASTED).text


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("plan my week", "Planned 7 meals"),
        ("quick curry", "Results for"),
        ("20 minute pasta", "Results for"),
        ("chicken, rice, leek", "Using chicken"),
        ("/add milk", "send /shopping milk"),
        ("Toast: 2 slices bread, 10 g butter. Toast the bread.", "Saved"),
    ],
)
def test_one_line_is_a_recipe_only_if_it_reads_as_one(chat, text, reply):
    assert reply in chat.say("/add").say(text).text


def test_a_link_is_read_or_its_refusal_shown(chat, monkeypatch):
    async def fake(url):
        if "soup" not in url:
            raise Refusal("That address is not public.")
        return PAGE

    monkeypatch.setattr(fetch, "fetch", fake)
    assert "Linked leek soup" in chat.say("/add https://recipes.example/soup").text
    assert chat.say("https://recipes.example/other").text == "That address is not public."


def test_even_a_signed_button_cannot_open_someone_elses_recipe(world, chat):
    """Ids are handed out again after a backup is restored."""
    (id,) = store.owned(world.db, chat.say(PASTED).participant)
    stranger = world.chat(2).say("/help")
    secret = accounts.by_telegram_id(world.db, stranger.id).secret
    for button in (Button("", "mine.open", id), Button("", "recipe", id, 0, "menu")):
        assert (
            "zingy" not in stranger.press(button_data.encode(button, secret)).text + stranger.toast
        )


def test_pasted_json_is_a_recipe_and_not_a_link(chat):
    markup = PAGE.decode().partition('json">')[2].partition("</script>")[0]
    assert "Linked leek soup" in chat.say("/add " + markup.replace("\n", " ")).text

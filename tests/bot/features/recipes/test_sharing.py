import json
import re

import pytest

from tests.support.own_recipes import BAKE, check_label, own_ids, reopen


def shared(chat):
    return re.search(r"\?start=(\S+)", reopen(chat).tap("Share").text)[1]


def test_the_receiver_sees_it_under_their_own_limits_and_keeps_a_copy(world, chat):
    word = shared(check_label(chat.say("/diet sesame").say(BAKE)))
    assert re.fullmatch(r"[\w-]{33,64}", word)
    friend = world.chat(2).say("/diet sesame").say(f"/start {word}")
    assert "what is in “1 jar Dolmio”" in friend.text
    assert "may not suit" in friend.tap("Recipe").text and "Boil the pasta" in friend.text
    assert "➕ Add to plan" not in friend.tap("Save a copy").labels
    assert "already have" in friend.say(f"/start {word}").tap("Save a copy").text
    reopen(chat).tap("Delete").tap("Delete")
    assert len(own_ids(friend)) == 1


@pytest.mark.parametrize(
    "end",
    [
        lambda chat: chat.tap("End the link"),
        lambda chat: reopen(chat).tap("Delete").tap("Delete"),
        lambda chat: chat.say("/privacy").tap("Erase").tap("Yes"),
    ],
)
def test_a_link_and_its_buttons_die(world, chat, end):
    word = shared(chat.say(BAKE))
    friend = world.chat(2).say(f"/start {word}")
    end(chat)
    assert "no longer shared" in friend.tap("Recipe").toast
    assert "no longer shared" in friend.tap("Save a copy").toast
    assert "no longer shared" in friend.say(f"/start {word}").text
    assert not world.db["recipe_links"].count


def test_a_copy_keeps_the_allergens_of_hidden_text_but_not_its_words(world, chat):
    recipe = {
        "title": "Zingy rice",
        "ingredients": ["200 g rice"],
        "tags": ["for Timmy"],
        "secret": "Timmy adds peanuts",
    }
    word = shared(chat.send_file("rice.json", json.dumps(recipe).encode()))
    assert word.partition("-")[2] in chat.say("/privacy").tap("Download").files[-1][1].decode()
    friend = world.chat(2).say("/diet peanuts").say(f"/start {word}").tap("Save a copy")
    assert "point to peanuts" in friend.text
    assert b"Timmy" not in friend.say("/privacy").tap("Download").files[-1][1]

import json

import pytest

from bot.conversation import button_data
from bot.screens.screen import Button
from db.people import accounts
from db.recipes import store
from tests.support.families import add_child, couple, in_group, link
from tests.support.own_recipes import BAKE, PLAIN_BAKE, check_label, own_ids, reopen


def where_offered(chat):
    """The paths on which a planned bake is still treated as food for this household."""
    found = {
        "search": "1. Zingy" in chat.say("/find zingy").text,
        "list": "Dolmio" in chat.say("/shopping").text + "".join(chat.labels),
        "today": "Dolmio" in chat.say("/today").text,
        "own": "➕ Add to plan" in reopen(chat).labels,
    }
    return {path for path, is_offered in found.items() if is_offered}


EVERYWHERE = {"search", "list", "today", "own"}


def test_an_unreadable_recipe_opens_with_a_warning_and_names_its_line(chat):
    assert "what is in “1 jar Dolmio”" in chat.say("/diet sesame").say(BAKE).text
    assert "may not suit" in chat.tap("📖 Recipe").text and "Boil the pasta" in chat.text
    assert not any("plan" in label for label in chat.labels)


@pytest.mark.parametrize("loaded", [False, True])
@pytest.mark.parametrize("later", ["no peanuts", "I'm pescatarian", "no mushrooms"])
def test_a_check_holds_on_every_path_until_a_limit_is_added(world, chat, later, loaded):
    check_label(chat.say("/diet sesame, vegetarian").say(BAKE)).tap("Add to plan")
    if loaded:
        world.run(world.upkeep.refresh_library())
    assert where_offered(chat) == EVERYWHERE
    assert where_offered(chat.say(later)) == set()
    assert "has not been checked for" in chat.text
    assert where_offered(check_label(chat)) == EVERYWHERE
    assert where_offered(reopen(chat).tap("Undo my check")) == set()


@pytest.mark.parametrize(
    ("limit", "line"),
    [("no milk", "100 g cheddar"), ("I'm vegan", "100 g cheddar"), ("no pasta", "400 g pasta")],
)
def test_no_check_is_taken_against_what_the_bot_sees(chat, limit, line):
    assert f"“{line}”" in chat.say(limit).say(BAKE).text
    assert not any("checked" in label for label in chat.labels)


def test_a_check_does_not_cover_an_allergen_that_an_edit_brings(chat):
    check_label(chat.say("/diet sesame").say(BAKE)).tap("Add to plan")
    reopen(chat).tap("Edit").say(BAKE.replace("100 g cheddar", "2 tbsp tahini"))
    assert "“2 tbsp tahini” has sesame" in chat.text and where_offered(chat) == set()


def test_a_check_outlasts_an_edit_unless_there_is_more_to_check(chat):
    check_label(chat.say("/diet sesame").say(BAKE)).tap("Add to plan")
    assert where_offered(reopen(chat).tap("Edit").say(BAKE.replace("400", "500"))) == EVERYWHERE
    assert where_offered(reopen(chat).tap("Edit").say(BAKE.replace("cheddar", "blorp"))) == set()


def test_an_old_yes_does_not_cover_a_limit_that_its_screen_did_not_name(chat):
    asking = chat.say("/diet sesame").say(BAKE).tap("I checked the label").screen
    assert "have changed" in chat.say("no peanuts").tap("Yes", on=asking).text
    assert "➕ Add to plan" not in reopen(chat).labels


def test_a_newcomer_checks_for_their_own_limit_which_is_never_named_to_others(world):
    sam, alex = world.chat(1, "Sam"), world.chat(2, "Alex")
    check_label(add_child(sam, "Kit", "Peanuts").say(BAKE)).tap("Add to plan")
    alex.say("/diet sesame").say(link(sam)).tap("Join")
    assert where_offered(sam) == set()
    assert "Another member" in sam.text and not any("I checked" in label for label in sam.labels)
    assert where_offered(check_label(alex)) == where_offered(sam) == EVERYWHERE
    sam.say("/privacy").tap("Download")
    (held,) = json.loads(sam.files[-1][1])["label_checks"]
    assert held["limits"]["allergens"] == ["peanuts"]
    assert not any("sesame" in message.html for message in sam.received)


def test_another_members_limit_names_only_the_line(world):
    sam, alex = couple(world)
    alex.say("no milk")
    assert "“100 g cheddar” does not suit another member" in sam.say(PLAIN_BAKE).text
    assert "milk" not in sam.text and "Alex" not in sam.text


def test_a_group_is_told_nobodys_limit(world):
    sam, alex = couple(world)
    voice, _ = in_group(sam, alex)
    sam.say(BAKE)
    card = voice.say("/find zingy").tap("1").screen
    sam.say("no sesame")
    voice.tap("Recipe", on=card).tap("Why")
    assert "Dolmio" in sam.text
    assert not any("sesame" in message.html for message in voice.received)


@pytest.mark.parametrize(
    "answer",
    ["pasta sauce", "It's a tomato sauce", "tomatoes, onion, basil", "Tomatoes (76%)\nonion\nsalt"],
)
def test_saying_what_a_line_is_makes_the_recipe_usable_at_once(world, chat, answer):
    chat.say("/diet sesame").say(BAKE)
    world.run(world.upkeep.refresh_library())
    assert "Nothing was changed" in chat.tap("Say what it is").say("blorp").text
    assert "➕ Add to plan" in chat.say(answer).labels
    assert store.draft_of(world.db, own_ids(chat)[0]).lines[1].startswith("1 jar ")
    assert "1. Zingy" in chat.say("/find zingy").text


def test_an_answer_does_not_hide_an_allergen_that_was_seen(chat):
    chat.say("/diet mustard").say(BAKE.replace("1 jar Dolmio", "1 sachet Colman's casserole mix"))
    assert "mustard" in chat.tap("Say what it is").say("cornflour").text
    assert "➕ Add to plan" not in chat.labels


def test_only_the_owner_changes_a_recipe(world):
    sam, alex = couple(world)
    (id,) = own_ids(sam.say(BAKE))
    assert "Added by Sam" in reopen(alex).text and "Planned" in alex.tap("Add to plan").text
    secret = accounts.by_telegram_id(world.db, alex.id).secret
    for verb in ("mine.edit", "mine.what", "mine.share", "mine.unshare", "mine.ask"):
        assert (
            "Only the person" in alex.press(button_data.encode(Button("", verb, id), secret)).toast
        )
    alex.press(button_data.encode(Button("", "mine.delete", id), secret))
    assert "Zingy" in sam.say("/plan").text


def test_a_checked_recipe_is_among_the_suggestions_until_the_check_lapses(world, chat):
    (id,) = own_ids(check_label(chat.say("/diet sesame").say(BAKE)))
    world.run(world.upkeep.refresh_library())

    def is_suggested():
        seen = []
        world.service.conversation.act(
            chat.id, lambda turn: seen.extend(turn.catalogue.ids[turn.home.welcome()])
        )
        return id in seen

    assert is_suggested()
    chat.say("no peanuts")
    assert not is_suggested()

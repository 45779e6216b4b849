from datetime import UTC, datetime

import pytest

from tests.support.families import GROUP, add_child, couple, in_group, link
from tests.support.own_recipes import BAKE, PLAIN_BAKE, check_label, reopen
from tests.support.plans import live_in, own_recipe, plan


def warnings(chat):
    return [message.html for message in chat.received if "Before you cook" in message.html]


@pytest.fixture
def pair(world):
    sam, alex = couple(world)
    plan(sam.say("/plan"), own_recipe(sam, "200 g prawns", "1 egg", title="Prawn pot"))
    return sam, alex


@pytest.mark.parametrize(
    "change",
    [
        lambda alex: alex.say("/diet").tap("Allergies").tap("Crustaceans"),
        lambda alex: alex.say("I'm allergic to prawns"),
        lambda alex: alex.say("I'm vegetarian on weekdays"),
        lambda alex: add_child(alex, "Mia", "Crustaceans"),
    ],
)
def test_the_others_hear_once_which_dish_but_not_why(pair, change):
    sam, alex = pair
    change(alex).say("/plan").say("no eggs").say("we are five")
    (said,) = warnings(sam)
    assert "Mon 4: Prawn pot" in said and not warnings(alex)
    assert not any(word in said.lower() for word in ("alex", "mia", "crustacean", "vegetarian"))
    assert "⚠" not in sam.tap("Fix the plan").tap("Replace").text


def test_a_limit_that_rules_out_nothing_planned_is_no_news(pair):
    sam, alex = pair
    alex.say("no peanuts")
    assert not warnings(sam)


def test_a_limit_that_is_lifted_and_set_again_is_news_again(pair):
    sam, alex = pair
    alex.say("/diet").tap("Vegetarian").tap("Vegetarian").tap("Vegetarian")
    assert len(warnings(sam)) == 2


def test_someone_who_is_home_after_all_makes_it_news(pair):
    sam, alex = pair
    alex.say("/plan").tap("Mon").tap("Who eats").tap("You").say("/diet").tap("Vegetarian")
    assert not warnings(sam)
    alex.say("/plan").tap("Mon").tap("Who eats").tap("You")
    assert len(warnings(sam)) == 1


def test_the_group_hears_too_and_its_button_works(world, pair):
    sam, alex = pair
    in_group(sam, alex)
    alex.say("I'm vegan")
    assert "rules out Prawn pot" in sam.inside(GROUP).tap("Fix the plan").text


def test_tonight_counts_though_the_newcomer_has_given_no_zone(world):
    sam, alex = world.chat(1, "Sam"), world.chat(2, "Alex")
    plan(sam.say("/help"), own_recipe(sam, "200 g prawns", title="Prawn pot"))
    live_in(sam, "America/Los_Angeles")
    world.now = datetime(2027, 1, 5, 1, tzinfo=UTC)
    alex.say(link(sam)).tap("Join").tap("Vegan")
    assert "Mon 4: Prawn pot" in sam.text


def test_an_edit_by_file_and_a_withdrawn_check_are_news(world):
    sam, alex = couple(world)
    check_label(sam.say("/diet sesame").say(BAKE)).tap("Add to plan")
    reopen(sam).tap("Undo my check").tap("Edit").say(PLAIN_BAKE)
    assert len(warnings(alex)) == 1
    sam.tap("Edit").send_file("bake.txt", PLAIN_BAKE.replace("cheddar", "tahini").encode())
    assert len(warnings(alex)) == 2 and "“100 g tahini” has sesame" in sam.text

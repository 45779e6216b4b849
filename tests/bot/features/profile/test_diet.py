import re
from contextlib import closing
from random import Random

import pytest
from sqlite_utils import Database

from bot.features.menu import COMMANDS
from core.food.table import food_table
from core.limits import Limits
from core.recipe import ALLERGENS, DIETS
from db.migrations import migrations
from db.people import accounts
from db.recipes import store
from tests.support.databases import newcomer
from tests.support.fake_telegram import MONDAY, plain
from tests.support.plans import limits


def forbidden(recipe, held):
    """Written apart from `Catalogue.allowed`, so that it checks it."""
    kinds = {kind for food in held.foods for kind in food_table().family(food)}
    broken = held.allergens & recipe.allergens or held.diets - recipe.diets
    return bool(held and (broken or kinds & recipe.mentions or not recipe.understood))


def test_a_vegetarian_can_also_name_an_allergy_before_rating(chat):
    chat.say("/start").tap("Vegetarian").tap("Allergies").tap("Tree nuts").tap("That's all")
    assert limits(chat).diets == {"vegetarian"} and limits(chat).allergens == {"tree_nuts"}
    assert "appeal" in chat.text


def test_a_double_tap_leaves_an_allergy_on(world, chat):
    screen = chat.say("/diet").tap("Allergies").screen
    chat.tap("Milk", on=screen)
    world.wait(minutes=5)
    chat.tap("Milk", on=screen)
    assert limits(chat).allergens == {"milk"}


def test_a_food_by_name_covers_its_kinds_and_can_be_allowed_again(chat):
    assert "Bibimbap" in chat.say("/find bibimbap").text  # made with shiitake
    assert "mushroom" in chat.say("/diet").tap("Foods").say("no mushrooms").text
    assert "1. Bibimbap" not in chat.say("/find bibimbap").text
    chat.say("/diet").tap("Foods").tap("✖ mushroom")
    assert "1. Bibimbap" in chat.say("/find bibimbap").text


def test_an_unknown_food_is_named_not_swallowed(chat):
    assert "I don't know “blorp”" in chat.say("/diet olives, <blorp>").text
    assert limits(chat).foods == {"olive"}


def test_an_allergy_told_in_passing_is_kept_not_searched_for(chat):
    assert "Noted" in chat.say("I'm allergic to peanuts").text
    assert limits(chat).allergens == {"peanuts"}


def test_a_change_applies_at_once_to_open_cards_and_the_plan(chat):
    card = chat.say("/find beef stew").tap("1").screen
    dish = chat.text.splitlines()[2]
    chat.tap("Add to plan")
    assert dish in chat.say("/diet").tap("Vegan").text.split("no longer suitable")[1]
    for label in ("Recipe", "More tweaks", "Add to plan"):
        assert "suit" in chat.tap(label, on=card).toast + chat.text
    assert dish not in chat.tap("All", on=card).text


TYPED = [*(f"/{name}" for name in COMMANDS if name != "privacy"), "/plan", "/plan", "/discover"]
TYPED += ["chicken, rice", "/find cake", "prawn curry", "<b>mac & cheese", "a" * 4000, "🍕"]


@pytest.mark.usefixtures("blank_charts")
@pytest.mark.parametrize("seed", range(6))
def test_no_path_offers_a_forbidden_recipe(world, chat, seed):
    """Tap at random, old messages too, while limits change; read every screen and file."""
    rng = Random(seed)
    by_title = {recipe.title: recipe for _, recipe in store.public(world.db)}
    titles = re.compile("|".join(map(re.escape, sorted(by_title, key=len, reverse=True))))
    said = [*ALLERGENS, *DIETS[:3], "mushrooms", "tomato", "chicken"]
    read, judged = 0, 0
    chat.onboard()
    for step in range(220):
        if step % 55 == 20:
            chat.say(f"/diet {rng.choice(said).replace('_', ' ')}")
        elif rng.random() < 0.15:
            chat.say(rng.choice(TYPED))
        else:
            live = [m for m in world.telegram.messages.values() if m.buttons]
            on = chat.screen if chat.screen.buttons and rng.random() < 0.85 else rng.choice(live)
            button = rng.choice(on.buttons)
            # A meal that they are marked away from need not suit them.
            if not re.search("privacy|plan.away", button["callback_data"]):
                chat.press(button["callback_data"], on)
        held = limits(chat)
        for message in chat.received[read:]:
            for line in _offering_lines(message):
                named = [by_title[title] for title in titles.findall(line)]
                judged += len(named) * bool(held)
                assert not [r.title for r in named if forbidden(r, held)], (held, line)
        read = len(chat.received)
    assert judged > 20


def _offering_lines(message):
    """All but the lines that warn of a dish, or recall one that the person acted on."""
    text = message.file[1].decode(errors="ignore") if message.file else plain(message.html)
    lines = [*text.splitlines(), *(button["text"] for button in message.buttons)]
    return [line for line in lines if not re.search(r"⚠|💡|^(\d\. )?Like ", line)]


def test_text_under_the_first_question_is_an_answer_if_it_reads_as_one(chat):
    assert "Never: mushroom" in chat.say("/start").say("mushrooms").text
    assert "1." in chat.say("quick thai noodles").text
    assert limits(chat).foods == {"mushroom"}


def test_whoever_held_the_released_meaning_of_kosher_gets_the_diet():
    shellfish = frozenset({"crustaceans", "molluscs"})
    foods = frozenset({"gelatine", "black pudding", "rabbit"})
    kosher = Limits(shellfish, frozenset({"no_pork"}), foods)
    nearly = Limits(shellfish, frozenset({"no_pork"}), foods - {"rabbit"} | {"olive"})
    with closing(Database(memory=True)) as db:
        migrations.apply(db, stop_before="kosher_diet")
        ids = [newcomer(db, chat, MONDAY) for chat in (1, 2)]
        for id, held in zip(ids, (kosher, nearly), strict=True):
            accounts.set_limits(db, id, held)
        migrations.apply(db)
        after = [accounts.limits(db, id) for id in ids]
    assert after == [kosher | Limits(diets=frozenset({"kosher"})), nearly]


def test_a_food_that_is_allowed_by_a_slip_is_one_tap_from_being_avoided_again(chat):
    chat.say("no olives").say("/diet").tap("Foods").tap("olive")
    assert not limits(chat) and limits(chat.tap("Undo")).foods == {"olive"}

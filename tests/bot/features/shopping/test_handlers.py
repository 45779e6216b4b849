import pytest

from bot.features.shopping.operations import MOST_EXTRAS
from core.food.table import food_table
from tests.support.plans import items, own_recipe, plan


@pytest.fixture
def shopper(chat):
    chat.say("/help")
    plan(chat, own_recipe(chat, "2 onions", "200 g rice", "1 tsp salt", "500 ml water"), 2)
    return chat


def test_ticking_and_unticking(shopper):
    assert items(shopper.say("/shopping")) == ["▫️ 2 onions", "▫️ 1 bag rice"]
    assert items(shopper.tap("onions")) == ["✅ 2 onions", "▫️ 1 bag rice"]
    assert shopper.toast == "For Test stew" and "1 of 2 to buy" in shopper.text
    assert "All done" in shopper.tap("rice").text
    assert items(shopper.tap("onions"))[0] == "▫️ 2 onions"


def test_ticks_outlast_a_change_of_plan_and_show_what_is_short(shopper):
    shopper.say("/shopping").tap("onions").tap("rice")
    plan(shopper, own_recipe(shopper, "1 onion", title="Soup"), 3)
    shopper.world.restart()
    assert items(shopper.say("/shopping")) == ["▫️ 1 onion (more)", "✅ 1 bag rice"]
    assert items(shopper.tap("onion"))[0] == "✅ 3 onions"


def test_an_old_list_ticks_off_only_the_amount_that_it_showed(shopper):
    old = shopper.say("/shopping").screen
    plan(shopper, own_recipe(shopper, "3 onions", title="Soup"), 3)
    assert items(shopper.tap("2 onions", on=old))[0] == "▫️ 3 onions (more)"


def test_each_week_has_its_own_ticks_and_the_weekend_opens_the_next(shopper):
    plan(shopper, own_recipe(shopper, "1 onion", title="Soup"), 8)
    old = shopper.say("/shopping").tap("onions").screen
    assert items(shopper.tap("Next week")) == ["▫️ 1 onion"]
    shopper.world.wait(days=5)
    assert "Next week" in shopper.say("/shopping").text
    shopper.tap("onion").world.wait(days=2)
    assert items(shopper.say("/shopping")) == ["✅ 1 onion"] and "This week" in shopper.text
    assert "has changed" in shopper.tap("onions", on=old).toast
    assert items(shopper) == ["✅ 1 onion"]


def test_days_gone_by_drafts_and_unsuitable_dishes_stay_off(shopper):
    plan(shopper, own_recipe(shopper, "1 leek", title="Eaten"), 0)
    plan(shopper, own_recipe(shopper, "1 carrot", title="Draft"), 3, draft=True)
    plan(shopper, own_recipe(shopper, "200 g beef", title="Beef"), 4)
    shopper.say("/diet").tap("Vegetarian").world.wait(days=1)
    assert items(shopper.say("/shopping")) == ["▫️ 2 onions", "▫️ 1 bag rice"]
    assert "1 dish not accepted yet" in shopper.text and "1 dish no longer suit" in shopper.text


def test_which_dish_is_one_tap_away(shopper):
    plan(shopper, own_recipe(shopper, "1 onion, sliced", title="Soup"), 3)
    text = shopper.say("/shopping").tap("More").tap("Which dish").text
    assert "3 onions\nWed 6 Test stew: 2 onions\nThu 7 Soup: 1 onion, sliced" in text


def test_the_cupboard_is_visible_and_changeable(shopper):
    assert "In your cupboard: salt" in shopper.say("/shopping").text
    shopper.tap("More").tap("Cupboard").tap("✅ salt").tap("rice").tap("List")
    assert items(shopper) == ["▫️ 2 onions", "▫️ salt"]


def test_own_items_are_added_ticked_and_removed(shopper):
    shopper.say("/shopping 1,5 l milk, <b>soap</b>, Foil, foil")
    assert items(shopper)[1:] == ["▫️ 1,5 l milk", "▫️ 1 bag rice", "▫️ <b>soap</b>", "▫️ foil"]
    shopper.tap("Add items").say("- tea\n- bin bags").say("sponges")
    shopper.tap("soap").tap("Add items").tap("foil").tap("List")
    assert len(items(shopper)) == 7 and "✅ <b>soap</b>" in items(shopper)
    shopper.world.wait(days=9)
    assert len(items(shopper.say("/shopping"))) == 4
    logged = "".join(row["data"] for row in shopper.world.db.query("select data from events"))
    assert "soap" not in logged and "onion" not in logged


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (",".join(f"thing {n} x" for n in range(MOST_EXTRAS + 1)), "holds 100"),
        ("milk, " + "x" * 81, "80 characters"),
        (",,", "Name what to add"),
    ],
)
def test_bad_own_items_are_refused_whole(shopper, words, reason):
    assert reason in shopper.say(f"/shopping {words}").text
    assert len(items(shopper.say("/shopping"))) == 2


def test_plain_text_has_what_is_left_to_buy(shopper):
    shopper.say("/shopping").tap("onions").tap("More").tap("As text")
    assert shopper.screen.html == (
        "Shopping for Mon 4 to Sun 10 Jan\n\nPasta, rice and pulses\n"
        "- 1 bag rice (200 g needed)\n\n"
        "Check you have: salt"
    )


def test_an_empty_list_offers_the_plan(chat):
    assert "Nothing to buy yet" in chat.say("/shopping").text and "📅 Plan" in chat.labels


def test_two_hundred_items_are_all_reachable_and_a_tick_keeps_the_place(chat):
    chat.say("/help")
    foods = [f for f in food_table().foods if f.sold == "weight" and not f.bought_as][::4]
    lines = [f"300 g {food.name}" for food in foods] + [f"{n} blorp{'🍅' * 150}" for n in range(30)]
    for day in range(7):
        plan(chat, own_recipe(chat, *lines[day::7], title=f"Feast {day}"), day)
    chat.say("/shopping " + ", ".join(f"thing {n} x" for n in range(30))).say("/shopping")
    total = int(chat.text.partition(" to buy")[0].split()[-1])
    seen = 0
    while not (seen and any(label.startswith("Page 1 ") for label in chat.labels)):
        before = items(chat)
        after = items(chat.tap(before[-1]))
        assert after[:-1] == before[:-1] and sum("✅" in label for label in after) == 1
        seen += len(after)
        chat.tap("More").tap("Which dish").tap("List").tap("▶")
    assert seen == total >= 200
    assert "300 g" in chat.tap("Page 1").tap("Fish").text and "🐟" in chat.text
    sent = len(chat.received)
    chat.tap("More").tap("As text")
    assert len(chat.received) > sent + 1

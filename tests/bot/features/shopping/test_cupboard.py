"""What is ticked on one list, as later lists, reminders and shopping days see it."""

from datetime import UTC, datetime

import pytest

from bot.runtime import reminder_sweep
from core.food.table import food_table
from db.households import shopping
from tests.support.families import couple, in_group
from tests.support.plans import dishes_of, items, own_recipe, plan, plan_of


def remind_on(world, day, hour=16):
    world.now = datetime(2027, 1, day, hour, tzinfo=UTC)
    world.run(world.upkeep.remind())


@pytest.fixture
def cook(chat, monkeypatch):
    async def at_once(self):
        pass

    monkeypatch.setattr(reminder_sweep.Pace, "wait", at_once)
    return chat.say("/plan")


def test_a_jar_is_not_listed_again_until_it_runs_out(world, cook):
    dish, listed = own_recipe(cook, "15 g cumin", "1 bunch coriander"), []
    for week in range(4):
        plan(cook, dish, 7 * week)
        listed.append(items(cook.say("/shopping")))
        cook.tap("Got it all")
        world.wait(days=7)
    both, herb = ["▫️ 1 bunch coriander", "▫️ cumin"], ["▫️ 1 bunch coriander"]
    assert listed == [both, herb, both, herb]


def test_what_has_run_out_early_goes_back_on_the_list(cook):
    for day in (0, 7):
        plan(cook, own_recipe(cook, "100 g rice", title=f"Rice {day}"), day)
    assert items(cook.say("/shopping").tap("Next week")) == ["▫️ 1 bag rice"]
    cook.tap("This week").tap("rice").tap("Next week")
    assert not items(cook) and "Left from earlier shops: rice" in cook.text
    cook.tap("More").tap("Cupboard").tap("✅ rice").tap("Undo")
    assert "Left from earlier shops: rice" in cook.text
    assert items(cook.tap("✅ rice").tap("List")) == ["▫️ 1 bag rice"]


def test_items_added_by_hand_join_the_same_food(cook):
    plan(cook, own_recipe(cook, "9 eggs", "1 onion"))
    old = cook.say("/shopping").screen
    cook.say("/shopping 6 eggs, onions, egg cups")
    assert items(cook) == ["▫️ 1 onion", "▫️ 15 eggs", "▫️ egg cups"]
    assert "1 onion (plus your own)" in cook.text
    assert {"✅ 9 eggs", "▫️ 6 eggs"} < set(items(cook.tap("9 eggs", on=old)))
    assert "✅ 15 eggs" in items(cook.tap("6 eggs"))
    assert "▫️ 15 eggs" in items(cook.tap("15 eggs"))


def test_the_list_says_freeze_and_a_night_out_still_says_defrost(world, cook):
    plan(cook, None, 3, kind="out")
    plan(cook, own_recipe(cook, "500 g beef mince"), 4)
    plan(cook, own_recipe(cook, "300 g chicken breast", title="Tikka", ahead="marinate it"), 6)
    cook.say("/remind daily").say("/shopping")
    assert "Freeze: beef mince for Fri, chicken breasts for Sun" in cook.text
    cook.tap("Got it all")
    remind_on(world, 6)
    assert not world.events("reminder")
    for day, job in {7: "fridge: beef mince.", 8: "fridge: chicken", 9: "Tikka: marinate"}.items():
        remind_on(world, day)
        assert job in cook.text


def test_what_was_bought_late_enough_needs_no_freezing(world, cook):
    plan(cook, own_recipe(cook, "500 g beef mince"), 4)
    world.wait(days=2)
    assert "Freeze" not in cook.say("/shopping").tap("mince").text
    world.wait(days=1)
    assert "Defrost" not in cook.say("/today").text


@pytest.mark.parametrize("day", ["Tue", "Wed", "Thu", "Sat", "Sun"])
def test_a_new_shopping_day_loses_no_meal_and_no_tick(world, cook, day):
    with world.db.atomic():  # a new week may need enough oil to list it for the first time
        for food in (food for food in food_table().foods if food.staple):
            shopping.stock(world.db, cook.household, food.name, True)
    cook.tap("Fill").tap("Shopping list").tap("Got it all")
    world.wait(days=2)
    cook.say("/plan next").tap("Fill").tap("Shopping list").tap("Got it all")
    before = dishes_of(cook)
    cook.say("/settings").tap("Shopping day").tap(day).say("/plan")
    seen = []
    while True:
        seen += [label for label in cook.labels if label[-1].isdigit()]
        assert " to buy" not in cook.tap("Shopping list").text.replace("Nothing to buy", "")
        if not any("▶" in label for label in cook.tap("📅 Plan").labels):
            break
        cook.tap("▶")
    assert dishes_of(cook) == before
    assert {int(label.split()[1]) for label in seen} >= set(range(6, 18))


def test_the_day_is_asked_under_the_first_list_and_moves_the_reminder(world, cook):
    cook.tap("Fill").tap("Remind me weekly")
    assert "Which day do you usually shop" in cook.say("/shopping").text
    assert "Mon 4 to Fri 8" in cook.tap("Sat").text and "Which day" not in cook.text
    remind_on(world, 8, 10)
    assert "9 – 15 Jan" in cook.text and max(plan_of(cook)) == 15


def test_unanswered_it_is_not_asked_in_a_later_week(world, cook):
    cook.tap("Fill").tap("Shopping list")
    world.wait(days=7)
    assert "Which day" not in cook.say("/plan").tap("Fill").tap("Shopping list").text


def test_use_up_names_what_is_missing_and_ticks_what_they_have(world):
    sam, _ = in_group(*couple(world))
    sam.say("/plan").tap("More").tap("Use up").say("two leeks")
    assert "Uses leeks · " in sam.text and "Missing: " in sam.text
    sam.tap("1. ").tap("Shopping list")
    assert [label for label in items(sam) if "✅" in label and "leek" in label]


def test_a_typed_shopping_day_moves_the_ticks_and_the_reminder_too(cook):
    plan(cook, own_recipe(cook, "2 leeks"), 5)
    cook.say("/remind weekly").say("/shopping").tap("leeks").say("I shop on Saturdays")
    assert items(cook.say("/shopping")) == ["✅ 2 leeks"] and "Sat 9" in cook.text
    assert "Fridays at 10:00" in cook.say("/remind").text

from datetime import timedelta

import pytest

from bot.conversation.routes import Routes
from bot.features import reminders
from bot.features.plan import operations
from bot.features.plan.editing import Planner
from bot.features.profile import settings
from bot.features.registry import FEATURES
from bot.features.shopping import operations as shopping
from bot.features.shopping.weekly_list import Shopper
from bot.features.undo import Change
from bot.screens.screen import Button, Screen
from core.plan.diners import Attendance
from core.plan.week import Slot
from core.reminders.schedule import Schedule
from tests.support.fake_telegram import MONDAY
from tests.support.families import couple, in_group
from tests.support.plans import dishes_of, plan_of

TUESDAY, FRIDAY = (Slot(MONDAY.date() + timedelta(days)) for days in (1, 4))
TABLES = ("meals", "attendance", "ticks", "cupboards", "extras", "reminders", "opinions")
CHANGES = {
    "swap": lambda turn: operations.swap(Planner(turn), TUESDAY),
    "move": lambda turn: operations.move(Planner(turn), TUESDAY, FRIDAY),
    "out": lambda turn: operations.eat_out(Planner(turn), TUESDAY),
    "add": lambda turn: operations.add(Planner(turn), int(turn.catalogue.ids[0])),
    "guests": lambda turn: operations.attend(Planner(turn), FRIDAY, Attendance(guests=3)),
    "tick": lambda turn: shopping.tick(s := Shopper.of(turn), s.items[0].key, 1.0),
    "own": lambda turn: shopping.add_own(turn, "soap, foil"),
    "stock": lambda turn: shopping.stock(Shopper.of(turn), "rice", stocked=True),
    "days": lambda turn: settings.change(turn, "days", frozenset({1, 2})),
    "limit": lambda turn: settings.change(turn, "weeknight_minutes", 20),
    "remind": lambda turn: reminders.store(turn, Schedule(17)),
}


@pytest.fixture(autouse=True)
def do(monkeypatch):
    """`/do swap out` makes those changes under one Undo."""

    @Routes(shared=True).command("do")
    def command(turn, _):
        change = Change(turn)
        for name in wanted:
            CHANGES[name](turn)
        return Screen("Done", [change.undo(Button("", "plan"))])

    def run(chat, *names):
        wanted[:] = names
        return chat.say("/do").screen

    wanted = []
    monkeypatch.setitem(FEATURES.routes.commands, "do", command)
    return run


def held(chat):
    rows = [sorted(chat.world.db.execute(f"select * from {t}"), key=repr) for t in TABLES]
    return rows, chat.say("/settings").text


def logged_plan(world):
    """The dishes by day, as a researcher would rebuild them."""
    plan = {}
    for event in sorted(
        world.events("plan_add") + world.events("plan_remove"), key=lambda e: e["id"]
    ):
        day = int(event["day"][-2:])
        if event["kind"] == "plan_add":
            plan[day] = event["recipe_id"]
        else:
            assert plan.pop(day, None) == event["recipe_id"]
    return plan


@pytest.mark.parametrize("names", [*([name] for name in CHANGES), list(CHANGES)], ids=" ".join)
def test_any_change_is_taken_back_whole_and_once(chat, do, names):
    before = held(chat.say("/plan").tap("Fill"))
    done = do(chat, *names)
    assert held(chat) != before
    assert chat.tap("Undo", on=done).toast == "Undone." and "📅" in chat.text
    assert held(chat) == before
    chat.world.wait(minutes=1)
    assert "no longer" in chat.tap("Undo", on=done).toast


def test_no_change_has_no_button(chat, do):
    assert not do(chat).buttons


def test_the_log_tells_the_plan_as_it_stands(world, chat, do):
    chat.say("/plan").tap("Fill").tap("Undo", on=do(chat, "swap", "out", "add"))
    assert logged_plan(world) == dishes_of(chat)


def test_what_another_member_has_changed_since_is_never_overwritten(world, do):
    sam, alex = couple(world)
    sam.say("/plan").tap("Fill")
    swapped, added = do(sam, "swap", "own"), do(sam, "guests")
    do(alex, "out")
    before = held(sam)
    assert "changed again" in sam.tap("Undo", on=swapped).toast and held(sam) == before
    assert sam.tap("Undo", on=added).toast == "Undone." and plan_of(sam)[5].kind == "out"


def test_in_a_group_only_its_maker_undoes_a_change(world, do):
    sam, alex = in_group(*couple(world))
    done = do(sam.say("/plan").tap("Fill"), "out")
    do(alex, "own")
    assert "whoever made it" in alex.tap("Undo", on=done).toast
    assert sam.tap("Undo", on=done).toast == "Undone."


def test_a_day_that_has_passed_is_not_rewritten(world, chat, do):
    done = do(chat.say("/plan").tap("Fill"), "out")
    world.wait(days=2)
    assert "no longer" in chat.tap("Undo", on=done).toast and plan_of(chat)[5].kind == "out"

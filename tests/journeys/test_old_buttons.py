"""Every kind of button, tapped long after it was sent, and every screen under hostile recipes."""

import pytest

from core.recipe import Draft
from db.database import transaction
from db.recipes import store
from db.recipes.rows import Row
from tests.support.participants import example, join, open_study
from tests.support.plans import plan_of
from tests.support.tour import PRIVATE_RECIPE, explore, verb

pytestmark = pytest.mark.usefixtures("blank_charts")


def test_each_is_answered_after_a_deletion_a_new_diet_and_a_new_week(world, chat):
    """The `world` fixture fails on any error, so this is about every handler's own guards."""
    chat.say("/add").say(PRIVATE_RECIPE).tap("Add to plan")
    world.run(world.upkeep.refresh_library())
    chat.say("/today").tap("Cooked it").say("zzyzx").tap("1").tap("More tweaks").tap("Just more")
    explore(chat, 80)
    first = {}
    for message in chat.received:
        for button in message.buttons:
            first.setdefault(verb(chat, button), (button["callback_data"], message))
    chat.say("/add").tap("My recipes").tap("Zzyzx").tap("Delete").tap("Delete").say("/diet vegan")
    for days in (0, 9):
        world.wait(days=days)
        for name, (data, message) in first.items():
            if not name.startswith("privacy"):
                chat.press(data, message)
                assert "Zzyzx" not in chat.text or "Like Zzyzx" in chat.text, name
    assert len(first) > 50


def test_an_old_plan_is_replaced_by_the_present_one(world, chat):
    old = chat.say("/plan").tap("Fill").screen
    world.wait(days=8)
    assert "has passed" in chat.tap("Tue", on=old).toast and "12 – 17 Jan" in chat.text
    assert chat.screen.id == old.id


def test_ideas_for_next_week_lead_back_to_next_week(chat):
    chat.say("/plan next").tap("Tue").tap("Browse ideas").tap("↩ Plan")
    assert "Next week" in chat.text


def test_a_recipe_opened_in_a_study_cannot_be_put_in_the_real_week(world, chat):
    open_study(world, example("critiques"))
    join(chat, "critiques")
    while "📖 Recipe" not in chat.labels:
        chat.tap(next((x for x in ("▶ Start", "A lot") if x in chat.labels), chat.labels[0]))
    assert "➕ Add to plan" not in chat.tap("Recipe").labels and not plan_of(chat)


def test_hostile_recipes_break_no_screen(world, chat):
    noise = '<b>&amp;</a>"😀' + "😀" * 150
    lines = ("200 g rice", "2 onions", *(f"{n} {noise}" for n in range(1, 30)))
    drafts = [
        Draft(f"{n}{noise}", lines, (noise * 20,) * 3, 2, 30, course="main", source=noise)
        for n in range(45)
    ]
    with transaction(world.db):
        world.db.execute("update recipes set course = 'sauce'")
        store.put(world.db, [Row.of(draft, None, "test") for draft in drafts])
    world.restart()
    chat.say("/settings").tap("Cooking").tap("Meals").tap("Lunch").say("/plan").tap("Fill")
    assert "<b>&amp;" in chat.text
    explore(chat, 120)

"""A family of four, two of them with accounts, in a group and two private chats."""

import pytest

from db import outbox
from tests.support.fake_telegram import plain
from tests.support.families import GROUP, add_child, couple, in_group, planned_recipes
from tests.support.plans import dishes_of, plan_of


def redraw(world):
    world.wait(seconds=5)
    world.run(world.upkeep.redraw_lists())


def test_they_plan_shop_and_cook_a_week(world):
    sam, alex = world.chat(1, "Sam").onboard(), world.chat(2, "Alex").onboard("Neutral", "A lot")
    sam_there, alex_there = in_group(sam, alex)
    add_child(sam, "Mia", "Peanuts", "Eggs")
    alex.say("/household").tap("Add someone").say("Leo").tap("Half").tap("Dislikes").say("olives")
    alex.say("/household").tap("You").tap("Diet").tap("Pescatarian").tap("Weekdays")
    assert "Cooking for 4" in sam_there.say("/household").text and "eggs" not in sam_there.text

    sam_there.say("/plan").tap("Fri").tap("Who eats").tap("Alex").say("/plan").tap("Fill")
    alex_there.tap("More").tap("Vote").tap("👎 Wed").tap("Swap the")
    recipes = planned_recipes(alex)
    assert len(recipes) == 7 and not any(
        r.allergens & {"peanuts", "eggs"} for r in recipes.values()
    )
    assert all("pescatarian" in recipes[day].diets for day in range(4, 8))
    assert sam.say("/plan").text.split("\n")[2:9] == alex_there.say("/plan").text.split("\n")[2:9]

    alex_there.say("/shopping").tap("Add items").say("nappies")
    sam.say("/shopping")
    for _ in range(200):
        if "All done" in alex.say("/shopping").text:
            break
        alex.tap("▫️")
    redraw(world)
    assert "All done" in sam.text and "All done" in sam_there.text

    sam_there.say("/remind daily 4pm")
    for day in range(4, 11):
        world.now = world.now.replace(day=day, hour=16, minute=1)
        world.run(world.upkeep.remind())
        assert recipes[day].title in alex_there.text
        assert f"Ingredients for {2 if day == 8 else 3}" in alex_there.tap("Recipe").text or (
            recipes[day].form in ("pie", "roast", "bake", "pizza")
        )
        alex_there.tap("Cooked it").tap("A lot")
        sam_there.tap("Not really")
    assert all(meal.cooked for meal in plan_of(sam).values())
    given = {(e["participant"], e["value"]) for e in world.events("rating") if e.get("cooked")}
    assert given == {(alex.participant, 5), (sam.participant, 2)}


@pytest.fixture
def group(world):
    """Sam and Alex in their group."""
    return in_group(*couple(world))


@pytest.mark.parametrize(
    "text", ["/diet", "/rate", "/taste", "/privacy", "/add", "I'm allergic to soy", "/diet no soy"]
)
def test_what_is_personal_is_answered_in_private(world, group, text, blank_charts):
    sam = world.chat(1).onboard().say("/diet").tap("Allergies").tap("Lupin")
    before = len(sam.received)
    assert "private" in group[0].say(text).text and len(sam.received) > before
    assert not any("lupin" in message.html.lower() for message in group[0].received)


def test_a_card_in_the_group_gives_no_reason_and_any_member_turns_it(world, group):
    world.chat(1).onboard()
    assert "💡" not in group[0].say("/discover").text
    assert "2 of" in group[1].tap("▶").text and "Planned" in group[1].tap("Add to plan").toast
    assert len(plan_of(group[0])) == 1


def test_a_stranger_is_offered_only_to_join_and_is_not_stored(world, group):
    week, stranger = group[0].say("/plan").tap("Fill").screen, world.chat(3).inside(GROUP)
    dishes = dishes_of(group[0])
    assert "Only members" in stranger.tap("Reshuffle", on=week).toast
    assert stranger.say("/shopping").labels == ["🙋 Join"]
    assert dishes_of(group[0]) == dishes and world.db["participants"].count == 2


def test_talk_among_themselves_is_left_alone(world, group):
    before = len(group[0].received)
    for text in ("chicken curry?", "/plan@another_bot"):
        world.telegram.say(GROUP, 1, text=text)
    world.settle()
    assert len(group[0].received) == before


def test_two_phones_lose_and_double_nothing(world):
    sam, alex = couple(world)
    sam.say("/plan").tap("Fill").say("/shopping"), alex.say("/shopping")
    first, second = [label for label in sam.labels if label.startswith("▫️")][:2]
    old = alex.screen
    sam.tap(first), alex.tap(first, on=old), alex.tap(second, on=old)
    assert world.db["ticks"].count == 2 and sum("✅" in label for label in sam.labels) == 1
    redraw(world)
    assert sam.labels == alex.labels
    edits = len(world.telegram.shown)
    redraw(world), redraw(world)
    assert len(world.telegram.shown) == edits

    sam.tap("Plan").tap("Tue"), alex.say("/plan").tap("Tue")
    sam.tap("Eating out").tap("Drop it")
    assert "has changed" in alex.tap("Swap").toast and plan_of(sam)[5].kind == "out"
    redraw(world)
    assert "This week ·" in sam.text and "🛒 This" not in plain(sam.screen.html)


def test_a_reply_owed_to_the_group_reaches_it_after_a_kill(world, group):
    world.telegram.say(GROUP, 2, text="/settings", message_thread_id=7, is_topic_message=True)
    (update,) = world.unhandled()
    world.service.conversation.handle(update)
    assert [(p.chat, p.body["thread"]) for p in outbox.owed(world.db, terminal=False)] == [
        (GROUP, 7)
    ]
    world.restart()
    assert "Settings" in group[0].text and "Settings" not in world.chat(2).text


def test_a_supergroup_is_the_same_household(world, group):
    week = group[0].say("/plan").tap("Fill").text
    group[0].say(migrate_to_chat_id=-1001234567890)
    assert world.chat(2).inside(-1001234567890).say("/plan").text == week

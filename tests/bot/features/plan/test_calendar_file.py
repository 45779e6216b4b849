from icalendar import Calendar

from tests.support.families import couple, in_group
from tests.support.plans import own_recipe, plan


def export(chat):
    events = Calendar.from_ical(
        chat.say("/plan").tap("More").tap("Calendar").tap("Plan").files[-1][1]
    ).events
    return {event["dtstart"].dt.day: event for event in events}


def test_a_removed_or_unsafe_meal_is_cancelled_in_the_next_file(world, chat):
    chat.say("/plan")
    for day, line in enumerate(["200 g rice", "200 g prawns", "200 g lentils"]):
        plan(chat, own_recipe(chat, line, title=f"Dish {day}"), day)
    first = export(chat)
    chat.tap("Mon").tap("More").tap("remove").tap("Drop it").say("/diet").tap("Vegetarian")
    second = export(chat)
    assert [e["status"] for e in second.values()] == ["CONFIRMED", "CANCELLED", "CANCELLED"]
    assert list(second) == [6, 4, 5] and "Dish" not in second[5]["summary"]
    for day, event in second.items():
        assert event["uid"] == first[day]["uid"] and event["sequence"] > first[day]["sequence"]
    chat.tap("Wed").tap("More").tap("remove").tap("Drop it")
    world.wait(days=1)
    assert {day: e["status"] for day, e in export(chat).items()} == {5: "CANCELLED", 6: "CANCELLED"}


def test_a_group_gets_the_file_that_it_asks_for(world):
    there, _ = in_group(*couple(world))
    assert len(export(there.say("/plan").tap("Fill"))) == 7 and not world.db["outbox"].count

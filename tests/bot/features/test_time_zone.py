from datetime import UTC, datetime

import pytest

from tests.support.fake_telegram import ZONE_QUESTION
from tests.support.plans import live_in, plan_of

TOKYO = {"latitude": 35.68, "longitude": 139.69}


def test_an_ambiguous_city_is_asked_about(chat):
    chat.say("/remind").tap("Time zone").say("Portland")
    assert "America/Los_Angeles" in chat.tap("Los Angeles").text


@pytest.mark.parametrize(
    ("command", "heading"),
    [("/settings", "Settings"), ("/remind", "Reminders")],
)
def test_it_returns_to_the_screen_that_asked(chat, command, heading):
    live_in(chat.say("/help"), "Europe/Paris")
    assert heading in chat.say(command).tap("ime zone").tap("Back").text
    assert "Qzxqzx" in chat.tap("ime zone").say("Qzxqzx").text
    assert heading in chat.say("Tokyo").text
    assert "Asia/Tokyo" in chat.say("/settings").text


@pytest.fixture
def west(world, chat):
    """Someone who has given no zone, at 5 pm on Monday 4 January in Los Angeles."""
    world.now = datetime(2027, 1, 5, 1, tzinfo=UTC)
    del chat.stock_answers[ZONE_QUESTION]
    return chat


@pytest.mark.parametrize("text", ["/plan", "/today", "/shopping", "/shopping milk", "my plan"])
def test_the_first_dated_screen_waits_one_tap_for_the_zone(west, text):
    assert ZONE_QUESTION in west.say(text).text
    assert "5 – 10 Jan" not in west.tap("Los Angeles 17:00").text
    assert ZONE_QUESTION not in west.text + west.say("/plan").text and "Mon 4" in west.labels


def test_what_was_asked_for_is_done_once_the_zone_is_known(west):
    assert "milk" in west.say("/shopping milk").tap("Another time").tap("Denver").text


def test_a_dish_added_from_a_card_lands_on_the_local_day(west):
    west.say("/discover").tap("Add to plan")
    assert not plan_of(west)
    assert "✅ In your plan" in west.say("Seattle").labels and list(plan_of(west)) == [4]


def test_the_zone_is_kept_when_what_waited_is_refused(west):
    assert (
        "holds 100"
        in west.say("/shopping " + ", ".join(map(str, range(101)))).tap("Los Angeles").text
    )
    assert "Los_Angeles" in west.say("/settings").text


@pytest.mark.parametrize(
    ("before", "message"),
    [
        ([], {}),
        (
            ["Time zone"],
            {"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "A"}},
        ),
        (["Time zone"], {"venue": {"location": TOKYO, "title": "Ramen", "address": "Ginza"}}),
    ],
)
def test_a_place_that_was_not_asked_for_leaves_the_zone(chat, before, message):
    live_in(chat.say("/settings"), "Europe/Paris")
    for label in before:
        chat.tap(label)
    assert "Europe/Paris" in chat.say(location=TOKYO, **message).say("/settings").text
    assert "Asia/Tokyo" in chat.tap("Time zone").say(location=TOKYO).text

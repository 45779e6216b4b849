from datetime import UTC, datetime, timedelta

import pytest

from bot.runtime import reminder_sweep


@pytest.fixture(autouse=True)
def no_pace(monkeypatch):
    async def at_once(self):
        pass

    monkeypatch.setattr(reminder_sweep.Pace, "wait", at_once)


def sweep_at(world, *when):
    world.now = datetime(*when, tzinfo=UTC)
    world.run(world.upkeep.remind())
    return len(world.events("reminder"))


def test_the_weekly_reminder_comes_once_at_the_persons_hour_with_a_draft(world, chat):
    assert "Sundays at 18:00" in chat.say("/remind sun 18:00 Europe/Berlin").text
    assert sweep_at(world, 2027, 1, 10, 16, 59) == 0
    assert sweep_at(world, 2027, 1, 10, 17, 0) == 1
    assert any("Accept" in label for label in chat.labels)
    world.restart()
    assert sweep_at(world, 2027, 1, 10, 17, 1) == 1
    assert sweep_at(world, 2027, 1, 17, 17, 0) == 2
    chat.tap("Turn off weekly")
    assert sweep_at(world, 2027, 1, 24, 17, 0) == 2
    assert "Sundays at 18:00" in chat.tap("Undo").text
    assert sweep_at(world, 2027, 1, 31, 17, 0) == 3


@pytest.mark.parametrize("sunday", [(2027, 3, 28), (2027, 10, 31)])
def test_half_past_two_comes_once_when_the_clocks_change(world, chat, sunday):
    world.now = datetime(*sunday, tzinfo=UTC) - timedelta(days=1)
    chat.say("/remind sun 02:30 Europe/Berlin")
    counts = [sweep_at(world, *sunday, hour, minute) for hour in range(5) for minute in (0, 30)]
    assert counts[0] == 0 and counts[-1] == 1


def test_after_downtime_it_is_late_but_never_stale(world, chat):
    chat.say("/remind sun 18:00 London")
    assert sweep_at(world, 2027, 1, 14, 12) == 0  # Thursday: last Sunday's is stale
    assert sweep_at(world, 2027, 2, 1, 8) == 1  # Monday, three Sundays on
    days = [row["day"] for row in world.db["meals"].rows]
    assert days and min(days) >= "2027-02-01" and max(days) <= "2027-02-07"


def test_the_daily_reminder_names_tonights_dish_if_there_is_one(world, chat):
    chat.say("/remind daily 4pm utc")
    assert sweep_at(world, 2027, 1, 4, 16) == 0
    world.now = datetime(2027, 1, 5, 9, tzinfo=UTC)
    dish = chat.say("/discover").text.splitlines()[2]
    chat.tap("Add to plan")
    assert sweep_at(world, 2027, 1, 5, 16) == 1
    assert dish in chat.text and "🔕 Turn off daily" in chat.labels


def test_reminders_pause_while_the_bot_is_blocked(world, chat):
    chat.say("/remind sun 18:00 London")
    world.telegram.blocked.add(chat.id)
    assert sweep_at(world, 2027, 1, 10, 18) == 1  # the refusal tells us
    assert sweep_at(world, 2027, 1, 17, 18) == 1
    world.telegram.blocked.clear()
    world.wait(days=4)
    chat.say("/start")
    assert sweep_at(world, 2027, 1, 24, 18) == 2


def test_flying_west_does_not_repeat_a_reminder(world, chat):
    chat.say("/remind sun 18:00 Tokyo")
    assert sweep_at(world, 2027, 1, 10, 9) == 1
    chat.say("/remind London")
    assert sweep_at(world, 2027, 1, 10, 18) == 1
    assert sweep_at(world, 2027, 1, 17, 18) == 2


def test_by_buttons_it_waits_for_a_zone_and_keeps_no_location(world, chat):
    assert "Where are you?" in chat.say("/remind").tap("Turn on weekly").text
    assert sweep_at(world, 2027, 1, 10, 12) == 0
    assert "America/Denver" in chat.say(location={"latitude": 39.7392, "longitude": -104.99}).text
    assert "39.7392" not in "".join(world.db.conn.iterdump())
    chat.tap("Weekly: change").tap("Sat").tap("9:00").tap("Done")
    assert "Saturdays at 09:00" in chat.text
    assert sweep_at(world, 2027, 1, 16, 16) == 1


@pytest.mark.parametrize("words", ["sun 25:00", "blursday 18:00", "sun 18:00 Mars/Olympus"])
def test_a_request_that_makes_no_sense_changes_nothing(world, chat, words):
    assert "I don't know" in chat.say(f"/remind {words}").text
    assert world.db["reminders"].count == 0


def test_off_turns_both_off(world, chat):
    chat.say("/remind sun 9am Paris").say("/remind daily")
    assert world.db["reminders"].count == 2
    chat.say("/remind off")
    assert world.db["reminders"].count == 0


@pytest.mark.logs_an_error
def test_a_reminder_that_fails_does_not_block_the_sweep(world, chat, monkeypatch):
    chat.say("/remind sun 18:00 London")
    monkeypatch.setattr(reminder_sweep, "draft_week", None)
    assert sweep_at(world, 2027, 1, 10, 18) == 0
    assert (
        world.db["reminders"].get((chat.participant, "weekly"))["due_at"].startswith("2027-01-17")
    )

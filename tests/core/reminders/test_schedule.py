from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.language.times import read_request
from core.reminders import zones
from core.reminders.schedule import Schedule

ZONES = ["Europe/Berlin", "America/Denver", "Australia/Lord_Howe", "America/Santiago", "UTC"]
BERLIN = ZoneInfo("Europe/Berlin")


@given(st.sampled_from(ZONES), st.integers(0, 23), st.sampled_from([0, 30]), st.integers(0, 6))
def test_a_year_has_one_reminder_each_week(zone, hour, minute, weekday):
    times = [datetime(2027, 1, 1, tzinfo=UTC)]
    for _ in range(53):
        times.append(Schedule(hour, minute, weekday).next_after(times[-1], ZoneInfo(zone)))
    days = [time.astimezone(ZoneInfo(zone)).date() for time in times[1:]]
    assert days[0].weekday() == weekday
    assert {later - day for day, later in pairwise(days)} == {timedelta(days=7)}


def test_a_late_daily_reminder_never_spills_into_the_next_day():
    late = Schedule(22)
    assert late.fresh(datetime(2027, 1, 4, 23, 30, tzinfo=BERLIN), BERLIN)
    assert not late.fresh(datetime(2027, 1, 5, 0, 30, tzinfo=BERLIN), BERLIN)


@pytest.mark.parametrize(
    ("text", "weekday", "clock", "place"),
    [
        ("sun 18:00 Europe/Berlin", 6, (18, 0), "europe/berlin"),
        ("on Fridays at 6.30 pm in New York", 4, (18, 30), "new york"),
        ("12am tues", 1, (0, 0), ""),
        ("sat 9 utc+2", 5, (9, 0), "utc+2"),
        ("Etc/GMT-10", None, None, "etc/gmt-10"),
        ("mon 24:00", 0, None, "24:00"),
    ],
)
def test_requests(text, weekday, clock, place):
    asked = read_request(text)
    assert (asked.weekday, asked.clock, asked.place) == (weekday, clock, place)


@given(st.text(max_size=30))
def test_any_text_gives_a_real_time_and_real_zones(text):
    hour, minute = read_request(text).clock or (0, 0)
    assert 0 <= hour < 24 and 0 <= minute < 60
    assert all(ZoneInfo(zone) for zone in zones.zones_named(text)[0])


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("são paulo", "America/Sao_Paulo"),
        ("Mumbai", "Asia/Kolkata"),
        ("america/new york", "America/New_York"),
        ("Japan", "Asia/Tokyo"),
        ("EST", "America/New_York"),
        ("UTC+2", "Etc/GMT-2"),
    ],
)
def test_places(text, zone):
    assert zones.zones_named(text) == ([zone], True)


def test_a_misspelt_place_is_only_suggested():
    assert zones.zones_named("Amsterdan") == (["Europe/Amsterdam"], False)


def test_every_listed_place_has_a_real_zone():
    assert all(ZoneInfo(zone) for listed in zones._places().values() for zone in listed)

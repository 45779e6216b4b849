from datetime import UTC, date, datetime, timedelta

from hypothesis import example, given
from hypothesis import strategies as st
from icalendar import Calendar

from core.plan.calendar import Entry, calendar
from core.plan.week import Slot

NOW = datetime(2026, 4, 5, 23, 30, tzinfo=UTC)
DINNER, LUNCH = Slot(date(2026, 4, 6)), Slot(date(2026, 4, 6), "lunch")


def events(entries, owner="a", now=NOW):
    return Calendar.from_ical(calendar(entries, owner, now)).walk("VEVENT")


def test_a_meal_is_an_all_day_event():
    written = calendar([Entry(DINNER, "Dal")], "a", NOW).decode().split("\r\n")
    assert {
        "VERSION:2.0",
        "DTSTART;VALUE=DATE:20260406",
        "DTEND;VALUE=DATE:20260407",
        "DTSTAMP:20260405T233000Z",
    } <= set(written)


def test_a_changed_meal_updates_its_own_event_and_no_other():
    dinner, lunch = events([Entry(DINNER, "Dal"), Entry(LUNCH, "Dal")])
    (changed,) = events([Entry(DINNER, "Pho")], now=NOW + timedelta(minutes=1))
    (theirs,) = events([Entry(DINNER, "Dal")], owner="b")
    assert changed["uid"] == dinner["uid"] and changed["sequence"] > dinner["sequence"]
    assert len({dinner["uid"], lunch["uid"], theirs["uid"]}) == 3


@given(st.text(min_size=1, max_size=200))
@example("Pie\r\nEND:VEVENT\r\nBEGIN:VEVENT\rSUMMARY:x\0")
def test_any_text_leaves_the_file_well_formed(text):
    written = calendar([Entry(DINNER, text, text)], "a", NOW)
    folded = written.split(b"\r\n")
    assert all(len(line) <= 75 and min(line.decode() or " ") >= " " for line in folded)
    assert len(Calendar.from_ical(written).walk("VEVENT")) == 1


def test_punctuation_comes_back_as_it_was():
    title = "Mac & cheese; hot, 50% \\ “crème” 🍝\nfor two" * 3
    assert events([Entry(DINNER, title)])[0]["summary"] == title

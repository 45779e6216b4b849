"""A plan as an iCalendar file (RFC 5545)."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from core.plan.week import DAY, Slot

_EPOCH = 1_700_000_000  # keeps a sequence number in seconds within the format's 31 bits
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f\x85\u2028\u2029]")


@dataclass(frozen=True, slots=True)
class Entry:
    slot: Slot
    summary: str
    description: str = ""
    cancelled: bool = False  # an earlier file had a meal here


def calendar(entries: Iterable[Entry], owner: str, now: datetime) -> bytes:
    """All-day events, which no time zone can move to another day.

    An event's UID is its owner and slot, and its sequence number rises with time, so importing a
    changed plan updates the events that are there.
    """
    from icalendar import Calendar, Event

    whole = Calendar()
    whole.add("prodid", "-//Tastebud//Meal plan//EN")
    whole.add("version", "2.0")
    for entry in entries:
        event = Event()
        event.add("uid", f"{entry.slot.key}-{owner}@tastebud")
        event.add("dtstamp", now.astimezone(UTC))
        event.add("sequence", int(now.timestamp()) - _EPOCH)
        event.add("dtstart", entry.slot.day)
        event.add("dtend", entry.slot.day + DAY)
        event.add("summary", _text(entry.summary))
        if entry.description:
            event.add("description", _text(entry.description))
        event.add("status", "CANCELLED" if entry.cancelled else "CONFIRMED")
        event.add("transp", "TRANSPARENT")  # a dinner does not make the whole day busy
        whole.add_component(event)
    return bytes(whole.to_ical())


def _text(text: str) -> str:
    """The format has no way to write a control character."""
    return _CONTROLS.sub(" ", text)

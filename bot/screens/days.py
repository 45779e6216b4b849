"""The names of days and meals."""

from datetime import date

from core.plan.week import Slot


def day_name(day: date) -> str:
    return f"{day:%a} {day.day}"


def slot_name(slot: Slot) -> str:
    """Such as “Tue 5”, or “Tue 5 lunch”."""
    return day_name(slot.day) + ("" if slot.meal == "dinner" else f" {slot.meal}")

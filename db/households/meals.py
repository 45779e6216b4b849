"""The meals that households have planned."""

from dataclasses import astuple
from datetime import date

from sqlite_utils import Database

from core.plan.week import Meal, Slot


def between(db: Database, household: int, first: date, last: date) -> list[Meal]:
    """Those from the first day to the last, both included, in the order that they are eaten."""
    rows = db.execute(
        """
        select day, meal, recipe_id, kind, draft, pinned, cooked, servings from meals
        where household = ? and day between ? and ?
        """,
        [household, first.isoformat(), last.isoformat()],
    )
    found = [
        Meal(date.fromisoformat(day), meal, id, kind, bool(draft), bool(pin), bool(done), count)
        for day, meal, id, kind, draft, pin, done, count in rows
    ]
    return sorted(found, key=lambda meal: meal.slot)


def last_made(db: Database, household: int, before: date) -> dict[int, date]:
    """The latest day on which each recipe was planned, the most often cooked first."""
    sql = """
        select recipe_id, max(day) from meals
        where household = ? and day < ? and kind = 'cook' and not draft
        group by recipe_id order by sum(cooked) desc, max(day) desc
    """
    rows = db.execute(sql, [household, before.isoformat()])
    return {id: date.fromisoformat(day) for id, day in rows}


def put(db: Database, household: int, meal: Meal) -> None:
    """Store a meal, in place of any in its slot."""
    db.execute(
        "insert or replace into meals values (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [household, meal.day.isoformat(), *astuple(meal)[1:]],
    )


def remove(db: Database, household: int, slot: Slot) -> None:
    db.execute(
        "delete from meals where household = ? and day = ? and meal = ?",
        [household, slot.day.isoformat(), slot.meal],
    )

"""The people of a household, and which of them eat each meal."""

import secrets
from dataclasses import replace
from datetime import date
from typing import Any

import orjson
from sqlite_utils import Database

from core.limits import Limits
from core.plan.diners import STOCK_NAMES, Attendance, Diner, free_name
from core.plan.week import Slot
from db.people import accounts


def of(db: Database, household: int) -> list[Diner]:
    """Those with an account first."""
    sql = """
        select id, participant, details from diners where household = ?
        order by participant is null, id
    """
    found = [load(*row) for row in db.execute(sql, [household]).fetchall()]
    return [replace(d, limits=accounts.limits(db, d.person)) if d.person else d for d in found]


def add(db: Database, household: int, diner: Diner) -> Diner:
    """Someone with no account."""
    diner = replace(diner, marks=diner.marks or frozenset([secrets.randbits(48)]))
    sql = "insert into diners (household, details) values (?, ?)"
    return replace(diner, id=db.execute(sql, [household, _dump(diner)]).lastrowid or 0)


def put(db: Database, diner: Diner) -> None:
    db.execute("update diners set details = ? where id = ?", [_dump(diner), diner.id])
    if diner.person:
        accounts.set_limits(db, diner.person, diner.limits)


def merge(db: Database, household: int, diner: Diner, *, add_if_new: bool = True) -> bool:
    """Add their limits to the same person's here. True if any is new.

    Two parents who gave one nickname mean one child, unless it is a stock one such as “Child”.
    """
    there = [held for held in of(db, household) if held.person == diner.person]
    copies = [held for held in there if diner.person or held.marks & diner.marks]
    namesakes = [held for held in there if held.nickname.casefold() == diner.nickname.casefold()]
    if copies or (namesakes and diner.nickname.split()[0] not in STOCK_NAMES):
        held = (copies or namesakes)[0]
        merged = held.with_those_of(diner)
        if copies and not diner.person:
            merged = replace(merged, nickname=diner.nickname, portion=diner.portion)
        put(db, merged)
        return (merged.limits, merged.some_days) != (held.limits, held.some_days)
    if add_if_new:
        add(db, household, replace(diner, nickname=free_name(diner.nickname, there)))
    return add_if_new


def remove(db: Database, id: int) -> None:
    db.execute("delete from diners where id = ? and participant is null", [id])


def attendance(db: Database, household: int, since: date) -> dict[Slot, Attendance]:
    sql = "select day, meal, away, guests from attendance where household = ? and day >= ?"
    return {
        Slot(date.fromisoformat(day), meal): Attendance(frozenset(orjson.loads(away)), guests)
        for day, meal, away, guests in db.execute(sql, [household, since.isoformat()])
    }


def attend(db: Database, household: int, slot: Slot, held: Attendance) -> None:
    db.execute(
        "insert or replace into attendance values (?, ?, ?, ?, ?)",
        [household, slot.day.isoformat(), slot.meal, str(sorted(held.away)), held.guests],
    )


def load(id: int, person: int | None, details: str) -> Diner:
    held: dict[str, Any] = orjson.loads(details)
    return Diner(
        id,
        person,
        held.get("nickname", ""),
        held.get("portion", 1.0),
        Limits(**{kind: frozenset(names) for kind, names in held.get("limits", {}).items()}),
        {diet: frozenset(days) for diet, days in held.get("some_days", {}).items()},
        frozenset(held.get("dislikes", ())),
        frozenset(held.get("marks", ())),
    )


def _dump(diner: Diner) -> str:
    names = ["nickname", "portion", "some_days", "dislikes"]
    if not diner.person:  # an account's limits have a table of their own
        names += ["limits", "marks"]
    return orjson.dumps({name: getattr(diner, name) for name in names}, default=sorted).decode()

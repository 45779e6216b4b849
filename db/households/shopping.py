"""What a household has ticked off, keeps at home, and has added to the shopping list."""

from datetime import date, timedelta
from typing import NamedTuple

from sqlite_utils import Database

from core.shopping.cupboard import Bought

REMEMBERED = timedelta(weeks=26)  # how long the cupboard knows of a purchase
_STAYS_TICKED = timedelta(days=1)  # so that a slip of the thumb can still be undone tomorrow


class Extra(NamedTuple):
    id: int
    text: str
    ticked: bool


def bought(db: Database, household: int) -> list[Bought]:
    """Every tick that is remembered."""
    sql = "select monday, coalesce(day, monday), item, cover from ticks where household = ?"
    return [
        Bought(date.fromisoformat(week), date.fromisoformat(day), item, cover)
        for week, day, item, cover in db.execute(sql, [household])
    ]


def tick(db: Database, household: int, what: Bought) -> None:
    """A tap on an older copy of the list never takes back part of a later tick."""
    db.execute(
        """
        insert into ticks values (?, ?, ?, ?, ?)
        on conflict do update set cover = max(cover, excluded.cover)
        """,
        [household, what.week.isoformat(), what.food, what.grams, what.day.isoformat()],
    )


def untick(db: Database, household: int, week: date, item: str) -> None:
    sql = "delete from ticks where household = ? and monday = ? and item = ?"
    db.execute(sql, [household, week.isoformat(), item])


def run_out(db: Database, household: int, food: str, week: date) -> None:
    """Forget what was bought of it before this week."""
    sql = "delete from ticks where household = ? and item = ? and monday < ?"
    db.execute(sql, [household, food, week.isoformat()])


def cupboard(db: Database, household: int) -> dict[str, bool]:
    rows = db.execute("select food, stocked from cupboards where household = ?", [household])
    return {food: bool(stocked) for food, stocked in rows}


def stock(db: Database, household: int, food: str, stocked: bool) -> None:
    db.execute("insert or replace into cupboards values (?, ?, ?)", [household, food, stocked])


def extras(db: Database, household: int, today: date) -> list[Extra]:
    """They belong to no week, and stay until they have been bought."""
    rows = db.execute(
        """
        select id, text, ticked_on from extras
        where household = ? and (ticked_on is null or ticked_on >= ?) order by id
        """,
        [household, (today - _STAYS_TICKED).isoformat()],
    )
    return [Extra(id, text, ticked_on is not None) for id, text, ticked_on in rows]


def add_extra(db: Database, household: int, text: str) -> None:
    db.execute("insert into extras (household, text) values (?, ?)", [household, text])


def tick_extra(db: Database, household: int, id: int, day: date | None) -> None:
    """With no day, it is yet to be bought."""
    sql = "update extras set ticked_on = ? where household = ? and id = ?"
    db.execute(sql, [day and day.isoformat(), household, id])


def remove_extra(db: Database, household: int, id: int) -> None:
    db.execute("delete from extras where household = ? and id = ?", [household, id])


def forget_bought(db: Database, household: int, today: date) -> None:
    """Delete the ticks and extras that nothing needs any more."""
    gone = [household, (today - REMEMBERED).isoformat()]
    db.execute("delete from ticks where household = ? and monday < ?", gone)
    gone = [household, (today - _STAYS_TICKED).isoformat()]
    db.execute("delete from extras where household = ? and ticked_on < ?", gone)

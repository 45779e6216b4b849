"""What a person has ticked off, keeps at home, and has added to the shopping list."""

from datetime import date, timedelta
from typing import NamedTuple

from sqlite_utils import Database

_STAYS_TICKED = timedelta(days=1)  # so that a slip of the thumb can still be undone tomorrow


class Extra(NamedTuple):
    id: int
    text: str
    ticked: bool


def ticks(db: Database, participant: int, monday: date) -> dict[str, float]:
    sql = "select item, cover from ticks where participant = ? and monday = ?"
    return dict(db.execute(sql, [participant, monday.isoformat()]).fetchall())


def tick(db: Database, participant: int, monday: date, item: str, cover: float) -> None:
    """A tap on an older copy of the list never takes back part of a later tick."""
    db.execute(
        """
        insert into ticks values (?, ?, ?, ?)
        on conflict do update set cover = max(cover, excluded.cover)
        """,
        [participant, monday.isoformat(), item, cover],
    )


def untick(db: Database, participant: int, monday: date, item: str) -> None:
    sql = "delete from ticks where participant = ? and monday = ? and item = ?"
    db.execute(sql, [participant, monday.isoformat(), item])


def cupboard(db: Database, participant: int) -> dict[str, bool]:
    rows = db.execute("select food, stocked from cupboards where participant = ?", [participant])
    return {food: bool(stocked) for food, stocked in rows}


def stock(db: Database, participant: int, food: str, stocked: bool) -> None:
    db.execute("insert or replace into cupboards values (?, ?, ?)", [participant, food, stocked])


def extras(db: Database, participant: int, today: date) -> list[Extra]:
    """They belong to no week, and stay until they have been bought."""
    rows = db.execute(
        """
        select id, text, ticked_on from extras
        where participant = ? and (ticked_on is null or ticked_on >= ?) order by id
        """,
        [participant, (today - _STAYS_TICKED).isoformat()],
    )
    return [Extra(id, text, ticked_on is not None) for id, text, ticked_on in rows]


def add_extra(db: Database, participant: int, text: str) -> None:
    db.execute("insert into extras (participant, text) values (?, ?)", [participant, text])


def tick_extra(db: Database, participant: int, id: int, day: date | None) -> None:
    """With no day, it is yet to be bought."""
    sql = "update extras set ticked_on = ? where participant = ? and id = ?"
    db.execute(sql, [day and day.isoformat(), participant, id])


def remove_extra(db: Database, participant: int, id: int) -> None:
    db.execute("delete from extras where participant = ? and id = ?", [participant, id])


def forget_bought(db: Database, participant: int, today: date) -> None:
    """Delete the ticks and extras that no list shows any more."""
    gone = [participant, (today - timedelta(weeks=2)).isoformat()]
    db.execute("delete from ticks where participant = ? and monday < ?", gone)
    gone = [participant, (today - _STAYS_TICKED).isoformat()]
    db.execute("delete from extras where participant = ? and ticked_on < ?", gone)

"""The sets of cards that people were given, so that any card can be drawn again from a button."""

from dataclasses import dataclass, field, replace
from datetime import datetime

import orjson
from sqlite_utils import Database

from db.database import stamp


@dataclass(frozen=True)
class Deck:
    """About ten recipes, and how the person came to them."""

    recipes: list[int]
    heading: str  # plain text, such as “Like Chana masala, but milder”
    seed: int
    origin: str = "discover"  # or "find" or "swap"
    parent: int | None = None  # the deck that was critiqued
    anchor: int | None = None  # the recipe that was critiqued
    critique: str | None = None  # and how: keys, with “|” between several
    near: int | None = None  # how many of the first recipes are the anchor's kind of dish
    bounds: list[tuple[str, float]] = field(default_factory=list)  # critiques in force
    slot: str | None = None  # the place in the plan that these are candidates for
    task: str | None = None  # the study task that it was dealt in
    id: int = 0


def add(db: Database, participant: int, deck: Deck, now: datetime) -> Deck:
    cursor = db.execute(
        "insert into decks (participant, at, value) values (?, ?, ?)",
        [participant, stamp(now), orjson.dumps(deck).decode()],
    )
    return replace(deck, id=cursor.lastrowid or 0)


def get(db: Database, participant: int, id: int) -> Deck | None:
    row = db.execute(
        "select id, value from decks where id = ? and participant = ?", [id, participant]
    ).fetchone()
    return _deck(*row) if row else None


def latest(db: Database, participant: int, count: int, task: str | None = None) -> list[Deck]:
    """Those of one study task, or of none, newest first."""
    rows = db.execute(
        """
        select id, value from decks where participant = ? and json_extract(value, '$.task') is ?
        order by id desc limit ?
        """,
        [participant, task, count],
    )
    return [_deck(*row) for row in rows]


def prune(db: Database, before: datetime) -> None:
    """Drop old decks. Ids rise with time, so only the rows that go are read."""
    db.execute(
        """
        delete from decks where id < coalesce(
            (select id from decks where at >= ? order by id limit 1), 1 << 62
        )
        """,
        [stamp(before)],
    )


def _deck(id: int, value: str) -> Deck:
    return Deck(**orjson.loads(value) | {"id": id})

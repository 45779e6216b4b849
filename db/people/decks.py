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
    group: int | None = None  # the group that it was dealt in, where any member may turn its cards
    id: int = 0


def add(db: Database, participant: int, deck: Deck, now: datetime) -> Deck:
    cursor = db.execute(
        "insert into decks (participant, at, value) values (?, ?, ?)",
        [participant, stamp(now), orjson.dumps(deck).decode()],
    )
    return replace(deck, id=cursor.lastrowid or 0)


def get(db: Database, participant: int, id: int, group: int | None = None) -> Deck | None:
    """One of their own, or in a group one of that group's."""
    row = db.execute("select participant, id, value from decks where id = ?", [id]).fetchone()
    deck = _deck(*row[1:]) if row else None
    return deck if deck and (deck.group == group if group else row[0] == participant) else None


def latest(
    db: Database, participant: int, count: int, task: str | None = None, group: int | None = None
) -> list[Deck]:
    """Theirs of one study task or group, or of none, newest first."""
    rows = db.execute(
        """
        select id, value from decks where participant = ? and json_extract(value, '$.task') is ?
          and json_extract(value, '$.group') is ?
        order by id desc limit ?
        """,
        [participant, task, group, count],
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

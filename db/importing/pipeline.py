"""Bringing recipes into the database, beside a bot that may be using it."""

import gc
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from sqlite_utils import Database

from core.catalogue import PUBLIC
from core.language.tokens import words
from core.recipe import Draft, Ingredient
from db.database import transaction
from db.importing import cookbook
from db.importing.batches import analysed, batched
from db.recipes import store
from db.recipes.fingerprints import fingerprint
from db.recipes.rows import Row, Work, load_draft, rows_of

if TYPE_CHECKING:
    from db.importing.staging import Stage


@dataclass
class Outcome:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    not_understood: int = 0
    unknown: Counter[str] = field(default_factory=Counter)  # lines that name no known food

    def count(self, row: Row) -> None:
        self.added += row.id is None
        self.updated += row.id is not None
        self.not_understood += not row.understood
        self.unknown.update(map(_gist, row.unknown))


def prepare(db: Database, folder: Path = cookbook.COOKBOOK) -> None:
    """Brings the recipes up to date with this version of Tastebud. Call at every start."""
    _analyse_again(db)
    shipped = fingerprint(cookbook.files(folder))
    if db.conn.execute("SELECT cookbook FROM recipe_state").fetchone()[0] != shipped:
        with _uncollected():
            _fill(db, list(cookbook.drafts(folder)))
        with transaction(db):
            db.conn.execute("UPDATE recipe_state SET cookbook = ?", (shipped,))


def write(
    db: Database, stage: "Stage", progress: Callable[[int, int], object] | None = None
) -> Outcome:
    """Writes what is new or changed on a stage. `progress` is told (done, of how many)."""
    from db.importing.matching import Matcher

    matcher = Matcher(db, stage)
    changes = matcher.changes()
    outcome, turns = Outcome(unchanged=len(stage) - len(changes)), Turns(db)
    drafts = (Work(matcher.draft(one), one.id, one.origin, PUBLIC, one.keys) for one in changes)
    for rows in analysed(drafts, len(changes)):
        with turns.take():
            store.put(db, rows)
        for row in rows:
            outcome.count(row)
        if progress:
            progress(outcome.added + outcome.updated, len(changes))
    for moves in batched(matcher.moves):
        with turns.take():
            store.move(db, moves)
    return outcome


class Turns:
    """Write transactions that leave the lock free for at least as long as they held it."""

    def __init__(self, db: Database) -> None:
        self.db, self.next = db, 0.0

    @contextmanager
    def take(self) -> Iterator[None]:
        time.sleep(max(0.0, self.next - time.monotonic()))
        with transaction(self.db, durable=False):  # whatever a power cut undoes can be redone
            began = time.monotonic()
            yield
            held = time.monotonic() - began
        self.next = time.monotonic() + held


@contextmanager
def _uncollected() -> Iterator[None]:
    """The tables built meanwhile stay for good, so sweeping them for garbage only takes time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _fill(db: Database, drafts: list[Draft]) -> None:
    """A new database has nothing to match the cookbook with, and no bot beside it."""
    if not store.revision(db):
        rows = rows_of([Work(draft, None, cookbook.STARTER) for draft in drafts])
        with transaction(db, durable=False):
            store.put(db, rows)
        return
    from db.importing.staging import Stage  # with the readers, which a start has no other use for

    with closing(Stage()) as stage:
        stage.add(drafts, cookbook.STARTER)
        write(db, stage)


def _analyse_again(db: Database) -> None:
    sql = "SELECT draft, origin, owner FROM recipes JOIN recipe_texts USING (id) WHERE id = ?"
    turns, ids = Turns(db), store.stale(db)
    drafts = (
        Work(load_draft(draft), id, origin, owner)
        for id in ids
        for draft, origin, owner in db.conn.execute(sql, (id,)).fetchall()
    )
    for rows in analysed(drafts, len(ids)):
        with turns.take():
            store.refresh(db, rows)


def _gist(line: Ingredient) -> str:
    """A line without its amount and preparation, so that the same food is counted together."""
    kept = [word for word in words(re.split("[,(]", line.text)[0]) if word.isalpha()]
    if line.unit and line.text[0].isnumeric() and len(kept) > 1:
        del kept[0]
    return (" ".join(kept) or line.text)[:40]

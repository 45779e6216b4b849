"""Stored recipes. Each keeps its draft, so that it can be analysed again as Tastebud learns."""

from collections.abc import Iterator, Sequence

from sqlite_utils import Database

from core.catalogue import PUBLIC, Catalogue, Entry
from core.errors import Refusal
from core.recipe import Draft, Recipe
from db.recipes import word_index
from db.recipes.catalogue import load
from db.recipes.fingerprints import Identity, analyser, identity
from db.recipes.rows import COLUMNS, Row, load_draft, load_recipe

MAX_PRIVATE = 200  # recipes a person

_NAMES, _SLOTS = ", ".join(COLUMNS), ", ".join("?" * len(COLUMNS))


def get(db: Database, id: int, *owners: int) -> Recipe | None:
    """The recipe with this id, if it is public or belongs to one of these people."""
    sql = "SELECT draft, analysis, owner FROM recipes JOIN recipe_texts USING (id) WHERE id = ?"
    row = db.conn.execute(sql, (int(id),)).fetchone()
    return load_recipe(*row[:2]) if row and row[2] in (PUBLIC, *owners) else None


def public(db: Database) -> Iterator[tuple[int, Recipe]]:
    """Every recipe that is not private, with its id, in order of id."""
    sql = "SELECT id, draft, analysis FROM recipes JOIN recipe_texts USING (id) WHERE +owner = ?"
    for id, draft, analysis in db.conn.execute(f"{sql} ORDER BY id", (PUBLIC,)):
        yield id, load_recipe(draft, analysis)


def catalogue(db: Database) -> Catalogue:
    """All recipes as columns. Refused if another version of Tastebud analysed any of them."""
    if stale(db, 1):
        raise Refusal("Another version of Tastebud has changed the recipes. Restart this one.")
    sql = f"SELECT {', '.join(Entry._fields)} FROM recipes ORDER BY id"
    return load(db.conn.execute(sql))


def owned_by(db: Database, owners: Sequence[int]) -> Catalogue:
    """These people's recipes as they now stand."""
    sql = f"""
        SELECT {", ".join(Entry._fields)} FROM recipes
        WHERE owner IN (SELECT value FROM json_each(?)) ORDER BY +id
    """
    return load(db.conn.execute(sql, (str(list(owners)),)))


def revision(db: Database) -> int:
    """A number that changes whenever a recipe is added, changed or erased."""
    number: int = db.conn.execute("SELECT revision FROM recipe_state").fetchone()[0]
    return number


def stale(db: Database, limit: int = -1) -> list[int]:
    """Ids of recipes that were analysed with other code or another food table."""
    sql = "SELECT id FROM recipes WHERE analyser < ?1 OR analyser > ?1 LIMIT ?2"
    return [id for (id,) in db.conn.execute(sql, (analyser(), limit))]


def find(db: Database, keys: Identity, owner: int = PUBLIC) -> int | None:
    """The id of this owner's recipe with the given `identity`."""
    sql = "SELECT id FROM recipes WHERE owner = ? AND title_key = ? AND body_key = ?"
    row = db.conn.execute(sql, (owner, *keys)).fetchone()
    return row[0] if row else None


def add_private(db: Database, draft: Draft, owner: int) -> int:
    """Stores a recipe for one person, once however often it is sent. Call in a transaction."""
    return put_private(db, [Row.of(draft, None, None, owner)], owner)[0]


def put_private(db: Database, rows: Sequence[Row], owner: int) -> list[int]:
    """Stores all of these recipes, or none if they do not fit. Call in a transaction."""
    distinct = {row.keys: row for row in rows}
    new, held = sum(not find(db, keys, owner) for keys in distinct), len(owned(db, owner))
    if new and held + new > MAX_PRIVATE:
        raise Refusal(
            f"Nothing was saved: I can keep {MAX_PRIVATE} recipes of your own. You have {held}, "
            f"and that would add {new}. Delete some under /add, or send fewer."
        )
    return put(db, list(distinct.values()), owner)


def replace_private(db: Database, id: int, draft: Draft, owner: int) -> None:
    """Changes a person's recipe, which keeps its id. Call in a transaction."""
    if id not in owned(db, owner):
        raise Refusal("That recipe has been deleted.")
    if find(db, identity(draft), owner) not in (None, id):
        raise Refusal("Nothing was changed: you already have that as another recipe.")
    put(db, [Row.of(draft, id, None, owner)], owner)
    word_index.purge_private(db)


def owner(db: Database, id: int) -> int | None:
    row = db.conn.execute("SELECT owner FROM recipes WHERE id = ?", (int(id),)).fetchone()
    return row[0] if row else None


def draft_of(db: Database, id: int) -> Draft:
    sql = "SELECT draft FROM recipe_texts WHERE id = ?"
    return load_draft(db.conn.execute(sql, (id,)).fetchone()[0])


def owned(db: Database, owner: int) -> list[int]:
    """The ids of a person's private recipes, oldest first."""
    sql = "SELECT id FROM recipes WHERE owner = ? AND owner != ? ORDER BY id"
    return [id for (id,) in db.conn.execute(sql, (owner, PUBLIC))]


def erase_owned(db: Database, owner: int, only: int | None = None) -> None:
    """Removes a person's recipes, or one, and their words from the index. Call in a transaction."""
    if ids := [id for id in owned(db, owner) if only in (None, id)]:
        word_index.remove(db, ids, owner)
        word_index.purge_private(db)
        db.conn.executemany("DELETE FROM recipes WHERE id = ?", zip(ids))
        _revise(db)


def erase_public(db: Database, ids: list[int]) -> None:
    """Removes public recipes, with their ratings and planned meals. Call in a transaction."""
    word_index.remove(db, ids, PUBLIC)
    db.conn.executemany(f"DELETE FROM recipes WHERE id = ? AND +owner = {PUBLIC}", zip(ids))
    _revise(db)


def put(db: Database, rows: Sequence[Row], owner: int = PUBLIC) -> list[int]:
    """Adds or replaces recipes of one owner, and returns their ids. Call in a transaction."""
    # Another process may have stored the same recipe since these rows were made.
    ids = [find(db, row.keys, owner) or row.id for row in rows]
    word_index.remove(db, [id for id in ids if id], owner)
    written = [_write(db, row, id) for row, id in zip(rows, ids, strict=True)]
    word_index.add(db, written, owner)
    _revise(db)
    return written


def move(db: Database, origins: Sequence[tuple[str, int]]) -> None:
    """Notes the file in which each recipe, by id, was last seen. Call in a transaction."""
    db.conn.executemany("UPDATE recipe_texts SET origin = ? WHERE id = ?", origins)


def refresh(db: Database, rows: Sequence[Row]) -> None:
    """Replaces the analysis of recipes that are still stale. Call in a transaction."""
    sql = """
        UPDATE recipe_texts SET analysis = ?
        WHERE id = (SELECT id FROM recipes WHERE id = ? AND analyser != ?)
    """
    for row in rows:
        if db.conn.execute(sql, (row.analysis, row.id, analyser())).rowcount:
            _update(db, row, row.id)
    _revise(db)


def _write(db: Database, row: Row, id: int | None) -> int:
    if id is None:
        sql = f"INSERT INTO recipes ({_NAMES}) VALUES ({_SLOTS})"
        id = int(db.conn.execute(sql, row.columns).lastrowid or 0)
    else:
        _update(db, row, id)
    sql = "REPLACE INTO recipe_texts VALUES (?, ?, ?, ?)"
    db.conn.execute(sql, (id, row.origin, row.draft, row.analysis))
    return id


def _update(db: Database, row: Row, id: int | None) -> None:
    sql = f"UPDATE recipes SET ({_NAMES}) = ({_SLOTS}) WHERE id = ?"
    db.conn.execute(sql, (*row.columns, id))


def _revise(db: Database) -> None:
    db.conn.execute("UPDATE recipe_state SET revision = revision + 1")

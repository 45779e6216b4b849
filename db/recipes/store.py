"""Stored recipes. Each keeps its draft, so that it can be analysed again as Tastebud learns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any

import orjson
from sqlite_utils import Database

from core.catalogue import PUBLIC, Catalogue, Entry
from core.errors import Refusal
from core.food.analysis import analyse
from core.language.tokens import words
from core.recipe import Draft, Ingredient, Recipe
from db.recipes.catalogue import load
from db.recipes.fingerprints import Identity, analyser, identity

MAX_PRIVATE = 200  # recipes a person

_COLUMNS = (*Entry._fields[1:], "analyser", "title_key", "body_key")
_SLOTS = ", ".join("?" * len(_COLUMNS))
_FIELDS = tuple(field.name for field in fields(Recipe))
_FROM_DRAFT = ("title", "steps", "source", "licence", "url", "photo", "notes")
_SETS = ("allergens", "diets", "seeming_diets", "mentions", "estimated", "equipment", "traits")
_ingredient_fields = attrgetter(*(field.name for field in fields(Ingredient)))


@dataclass(frozen=True, slots=True)
class Row:
    """A recipe ready to be written, so that the write lock is not held while it is worked out."""

    id: int | None  # None for a new recipe
    origin: str | None
    keys: Identity
    columns: tuple[object, ...]
    draft: str
    analysis: str
    understood: bool
    unknown: tuple[Ingredient, ...]  # the lines that name no known food

    @classmethod
    def of(
        cls,
        draft: Draft,
        id: int | None,
        origin: str | None,
        owner: int = PUBLIC,
        keys: Identity | None = None,  # the draft's, where they have been worked out already
    ) -> "Row":
        recipe, keys = analyse(draft), keys or identity(draft)
        columns = (*Entry.of(recipe, 0, owner)[1:], analyser(), *keys)
        texts = dump_draft(draft), _dump_analysis(recipe, draft)
        unknown = tuple(line for line in recipe.ingredients if not (line.food or line.heading))
        return cls(id, origin, keys, columns, *texts, recipe.understood, unknown)


def get(db: Database, id: int, *owners: int) -> Recipe | None:
    """The recipe with this id, if it is public or belongs to one of these people."""
    sql = "SELECT draft, analysis, owner FROM recipes JOIN recipe_texts USING (id) WHERE id = ?"
    row = db.conn.execute(sql, (int(id),)).fetchone()
    return _load_recipe(*row[:2]) if row and row[2] in (PUBLIC, *owners) else None


def public(db: Database) -> Iterator[tuple[int, Recipe]]:
    """Every recipe that is not private, with its id, in order of id."""
    sql = "SELECT id, draft, analysis FROM recipes JOIN recipe_texts USING (id) WHERE +owner = ?"
    for id, draft, analysis in db.conn.execute(f"{sql} ORDER BY id", (PUBLIC,)):
        yield id, _load_recipe(draft, analysis)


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
    _purge_private_words(db)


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
        _unindex(db, ids, owner)
        _purge_private_words(db)
        db.conn.executemany("DELETE FROM recipes WHERE id = ?", zip(ids))
        _revise(db)


def erase_public(db: Database, ids: list[int]) -> None:
    """Removes public recipes, with their ratings and planned meals. Call in a transaction."""
    _unindex(db, ids, PUBLIC)
    db.conn.executemany(f"DELETE FROM recipes WHERE id = ? AND +owner = {PUBLIC}", zip(ids))
    _revise(db)


def put(db: Database, rows: Sequence[Row], owner: int = PUBLIC) -> list[int]:
    """Adds or replaces recipes of one owner, and returns their ids. Call in a transaction."""
    # Another process may have stored the same recipe since these rows were made.
    ids = [find(db, row.keys, owner) or row.id for row in rows]
    _unindex(db, [id for id in ids if id], owner)
    written = [_write(db, row, id) for row, id in zip(rows, ids, strict=True)]
    _index(db, written, owner)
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


def dump_draft(draft: Draft) -> str:
    return orjson.dumps(draft).decode()


def load_draft(text: str) -> Draft:
    values = orjson.loads(text)
    return Draft(**values | {name: tuple(v) for name, v in values.items() if type(v) is list})


def _dump_analysis(recipe: Recipe, draft: Draft) -> str:
    values = {name: getattr(recipe, name) for name in _FIELDS}
    for name in _FROM_DRAFT:
        if values[name] == getattr(draft, name):
            del values[name]
    values["ingredients"] = list(map(_ingredient_fields, recipe.ingredients))
    return orjson.dumps(values, default=sorted, option=orjson.OPT_SERIALIZE_NUMPY).decode()


def _load_recipe(draft: str, analysis: str) -> Recipe:
    said = orjson.loads(draft)
    values: dict[str, Any] = {name: said.get(name, ()) for name in _FROM_DRAFT}
    values |= orjson.loads(analysis)
    values["ingredients"] = tuple(Ingredient(*line) for line in values["ingredients"])
    values["steps"], values["notes"] = tuple(values["steps"]), tuple(values["notes"])
    values.update({name: frozenset(values.get(name, ())) for name in _SETS})
    return Recipe(**values)


def _write(db: Database, row: Row, id: int | None) -> int:
    if id is None:
        sql = f"INSERT INTO recipes ({', '.join(_COLUMNS)}) VALUES ({_SLOTS})"
        id = int(db.conn.execute(sql, row.columns).lastrowid or 0)
    else:
        _update(db, row, id)
    sql = "REPLACE INTO recipe_texts VALUES (?, ?, ?, ?)"
    db.conn.execute(sql, (id, row.origin, row.draft, row.analysis))
    return id


def _update(db: Database, row: Row, id: int | None) -> None:
    sql = f"UPDATE recipes SET ({', '.join(_COLUMNS)}) = ({_SLOTS}) WHERE id = ?"
    db.conn.execute(sql, (*row.columns, id))


def _index(db: Database, ids: list[int], owner: int) -> None:
    texts = _texts(db, ids)
    db.conn.executemany(f"INSERT INTO {_words(owner)} (rowid, title, body) VALUES (?, ?, ?)", texts)
    if owner == PUBLIC:
        _count_title_words(db, texts, 1)


def _unindex(db: Database, ids: list[int], owner: int) -> None:
    texts, index = _texts(db, ids), _words(owner)
    sql = f"INSERT INTO {index} ({index}, rowid, title, body) VALUES ('delete', ?, ?, ?)"
    db.conn.executemany(sql, texts)
    if owner == PUBLIC:
        _count_title_words(db, texts, -1)


def _purge_private_words(db: Database) -> None:
    """Until its segments are merged, FTS5 only marks words as deleted."""
    db.conn.execute("INSERT INTO private_words (private_words) VALUES ('optimize')")


def _texts(db: Database, ids: list[int]) -> list[tuple[int, str, str]]:
    sql = "SELECT * FROM recipe_words WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id"
    return db.conn.execute(sql, (str(ids),)).fetchall()


def _count_title_words(db: Database, texts: list[tuple[int, str, str]], sign: int) -> None:
    uses = Counter(word for _, title, _ in texts for word in words(title) if word.isalpha())
    db.conn.executemany(
        "INSERT INTO title_words VALUES (?1, ?2) ON CONFLICT DO UPDATE SET uses = uses + ?2",
        [(word, sign * count) for word, count in uses.items()],
    )


def _words(owner: int) -> str:
    return "public_words" if owner == PUBLIC else "private_words"


def _revise(db: Database) -> None:
    db.conn.execute("UPDATE recipe_state SET revision = revision + 1")

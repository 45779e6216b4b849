"""The links by which people share a recipe of their own."""

import secrets

from sqlite_utils import Database


def make(db: Database, recipe_id: int, owner: int) -> str:
    """The recipe's token, which stays the same until it is ended."""
    values = [recipe_id, owner, secrets.token_hex(16)]
    db.execute("insert or ignore into recipe_links values (?, ?, ?)", values)
    sql = "select token from recipe_links where recipe_id = ?"
    return str(db.execute(sql, [recipe_id]).fetchone()[0])


def follow(db: Database, token: str) -> tuple[int, int] | None:
    """The recipe's id and its owner."""
    sql = "select recipe_id, participant from recipe_links where token = ?"
    found: tuple[int, int] | None = db.execute(sql, [token]).fetchone()
    return found


def end(db: Database, recipe_id: int) -> None:
    db.execute("delete from recipe_links where recipe_id = ?", [recipe_id])

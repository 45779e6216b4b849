"""The words that recipes are searched by. Private recipes have an index of their own."""

from collections import Counter

from sqlite_utils import Database

from core.catalogue import PUBLIC
from core.language.tokens import words


def add(db: Database, ids: list[int], owner: int) -> None:
    texts = _texts(db, ids)
    db.conn.executemany(f"INSERT INTO {_words(owner)} (rowid, title, body) VALUES (?, ?, ?)", texts)
    if owner == PUBLIC:
        _count_title_words(db, texts, 1)


def remove(db: Database, ids: list[int], owner: int) -> None:
    """Call while the recipes still stand as they were added: FTS5 needs the same words."""
    texts, index = _texts(db, ids), _words(owner)
    sql = f"INSERT INTO {index} ({index}, rowid, title, body) VALUES ('delete', ?, ?, ?)"
    db.conn.executemany(sql, texts)
    if owner == PUBLIC:
        _count_title_words(db, texts, -1)


def purge_private(db: Database) -> None:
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

"""Opening the SQLite file, and writing to it safely beside other processes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlite_utils import Database

from core.errors import Refusal
from db.migrations import is_known, migrations

PATIENCE_MS = 30_000
_TROUBLES = {
    sqlite3.SQLITE_BUSY: "another program holds its write lock",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened",
}


def connect(path: Path) -> Database:
    """Open the database, making or upgrading it as needed."""
    try:
        _make_private(path)
        db = Database(path, strict=True, execute_plugins=False)
        try:
            _set_up(db, path)
        except BaseException:
            db.close()
            raise
    except (OSError, sqlite3.DatabaseError) as error:
        raise Refusal(f"Cannot use {path} as the database: {trouble(error) or error}.") from error
    return db


def _make_private(path: Path) -> None:
    """SQLite gives its -wal and -shm files the mode of the database."""
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
    elif path.is_file() and not path.stat().st_size:
        path.chmod(0o600)


def _set_up(db: Database, path: Path) -> None:
    wait_for_locks(db, PATIENCE_MS)
    if not is_known(db):
        raise Refusal(
            f"{path} belongs to a newer Tastebud or to another program, and was left untouched. "
            "Upgrade Tastebud, or set TASTEBUD_DB to another file."
        )
    db.enable_wal()
    for pragma in ("foreign_keys = on", "secure_delete = on", "journal_size_limit = 67108864"):
        db.execute(f"pragma {pragma}")
    if migrations.pending(db):
        with transaction(db):  # two first starts at once must not both migrate
            migrations.apply(db)


@contextmanager
def alone(path: Path) -> Iterator[None]:
    """Be the only bot on this database.

    SQLite's lock on an empty file beside it works on every system, and dies with its process.
    """
    lock = Path(f"{path.resolve()}.lock")
    try:
        _make_private(lock)
        held = sqlite3.connect(lock, timeout=0)
        held.executescript("pragma journal_mode = off; begin immediate")
    except (OSError, sqlite3.Error) as error:
        if is_busy(error):
            raise Refusal(f"Tastebud is already running on {path}. Stop it first.") from error
        raise Refusal(f"Cannot use {path} as the database: {trouble(error) or error}.") from error
    with closing(held):
        yield


def wait_for_locks(db: Database, milliseconds: int) -> None:
    """How long a write may block on another process before it fails as busy."""
    db.execute(f"pragma busy_timeout = {milliseconds:d}")


@contextmanager
def transaction(db: Database, *, durable: bool = True) -> Iterator[None]:
    """All or nothing. Takes the write lock first, since a deferred BEGIN cannot wait for it later.

    Every commit survives a killed process; a durable one also survives a power cut.
    """
    db.execute(f"pragma synchronous = {'full' if durable else 'normal'}")
    db.execute("begin immediate")
    try:
        yield
        db.commit()
    except BaseException:
        db.rollback()
        raise


def trouble(error: BaseException) -> str | None:
    """Why the database cannot be written, if the cause lies outside Tastebud and may pass."""
    return _TROUBLES.get(_code(error))


def is_busy(error: BaseException) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def stamp(moment: datetime) -> str:
    """A time as it is stored: ISO 8601 in UTC, which sorts as text and suits SQLite's functions."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")

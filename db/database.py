"""Opening the SQLite file, and writing to it safely beside other processes."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlite_utils import Database

from core.errors import Refusal
from db.migrations import is_known, migrations

PATIENCE_MS = 30_000
OLDEST_SQLITE = (3, 37)  # for STRICT tables
# Of write-ahead log, past which it is copied into the database. Copying holds up every chat.
LOG_BYTES = 32_000_000
_SETTINGS = (
    "foreign_keys = on",
    "secure_delete = on",
    "fullfsync = on",  # on macOS, a plain fsync leaves the data in the drive's cache
    "wal_autocheckpoint = 0",  # see `_checkpoint`
    f"journal_size_limit = {LOG_BYTES}",
)
_TROUBLES = {
    sqlite3.SQLITE_BUSY: "another program holds its write lock",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened",
}


def connect(path: Path) -> Database:
    """Open the database, making or upgrading it as needed."""
    require_sqlite()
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


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Refusal(
            f"Tastebud needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python "
            f"has {sqlite3.sqlite_version}. Use a newer Python or system."
        )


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
    ready(db)


def ready(db: Database) -> None:
    """Give a connection our settings, and its database today's schema."""
    for pragma in _SETTINGS:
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

    Every commit survives a killed process; one that is durable, or has been followed by a
    `flush`, also survives a power cut.
    """
    if _log_size(db) > LOG_BYTES:
        _checkpoint(db)
    db.execute(f"pragma synchronous = {'full' if durable else 'normal'}")
    db.execute("begin immediate")
    try:
        yield
        db.commit()
    except BaseException:
        db.rollback()
        raise


def flush(path: Path) -> None:
    """Put every commit so far on the disk. It takes no lock, so it can run beside the writer."""
    try:
        with Path(f"{path.resolve()}-wal").open("r+b", buffering=0) as log:
            if sys.platform == "darwin":  # as `fullfsync` above
                import fcntl

                fcntl.fcntl(log, fcntl.F_FULLFSYNC)
            else:
                os.fsync(log)
    except OSError as error:
        raise Refusal(f"Cannot write to the database: {error.strerror}.") from error


def empty_log(db: Database) -> bool:
    """Leave nothing of earlier writes in the log. False if a reader or a writer got in the way.

    The first commit after a whole checkpoint starts the log again, and cuts the file to its limit.
    """
    if not _checkpoint(db):
        return False
    db.execute("pragma journal_size_limit = 0")
    try:
        db.execute("pragma user_version = 0")  # the smallest write: one page
    finally:
        db.execute(f"pragma journal_size_limit = {LOG_BYTES}")
    (page,) = db.execute("pragma page_size").fetchone()
    return bool(_log_size(db) < 3 * page)  # a commit may be written twice, to fill a disk sector


def _checkpoint(db: Database) -> bool:
    """Copy the log into the database while nobody can write. False if a reader holds some back.

    Before 3.51.3, SQLite can lose pages when a write restarts the log during a checkpoint
    (sqlite.org/wal.html, "The WAL-Reset Bug"). Automatic checkpoints take no write lock, and the
    FULL and TRUNCATE kinds go ahead without it when it is busy. So `db` holds the lock, and a
    second connection does the work. The checkpoint at the last close locks the whole file.
    """
    db.execute("begin immediate")
    try:
        with closing(sqlite3.connect(_file(db))) as other:
            other.execute("pragma fullfsync = on")
            busy, frames, copied = other.execute("pragma wal_checkpoint(passive)").fetchone()
    finally:
        db.rollback()
    return not busy and frames == copied


def _file(db: Database) -> str:
    return str(db.execute("pragma database_list").fetchall()[0][2])


def _log_size(db: Database) -> int:
    try:
        return Path(f"{_file(db)}-wal").stat().st_size
    except FileNotFoundError:
        return 0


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

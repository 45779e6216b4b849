"""Whole copies of the database: taken while it is in use, and put back when it is not."""

import os
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlite_utils import Database

from core.errors import Refusal
from db.database import PATIENCE_MS, alone, is_busy, ready, require_sqlite, transaction, trouble
from db.migrations import is_known, migrations
from db.restoring import Replaced, carry_over


class Restored(NamedTuple):
    aside: Path | None  # where the database that was replaced now is
    carried: Counter[str]  # what was carried over from it
    doubt: str | None  # why erasures and opt-outs may have been missed


def dated(path: Path, now: datetime, label: str = "") -> str:
    """A file name for the database as it was at this time (UTC)."""
    return f"{path.stem}{label}-{now:%Y%m%d-%H%M%S}.db"


def back_up(path: Path, target: Path) -> None:
    """Copy the database as it stands at one moment, changing nothing in it."""
    with _explained(f"Cannot back up {path} to {target}"), _checked_copy(path, target) as copy:
        _publish(copy, target)


def restore(backup: Path, path: Path, now: datetime) -> Restored:
    """Make a backup the database, with what people have since taken back or ruled out."""
    path = path.resolve()
    aside = path.with_name(dated(path, now, "-replaced"))
    with (
        _explained(f"Cannot restore {backup}"),
        alone(path),
        _checked_copy(backup, path) as copy,
    ):
        _refuse_in_use(path)
        with closing(Database(copy)) as db:
            carried, doubt = _make_ready(db, path, now)
        # SQLite would play a log that was left behind into whichever file next has this name.
        moves = {Path(f"{path}{end}"): Path(f"{aside}{end}") for end in ("", "-wal", "-shm")}
        for old, new in moves.items():
            if old.exists():
                _refuse_existing(new)
                old.rename(new)
        _publish(copy, path)
    return Restored(aside if aside.exists() else None, carried, doubt)


@contextmanager
def _checked_copy(source: Path, beside: Path) -> Iterator[Path]:
    """A sound copy in one file that only its owner can read. It is gone unless it is renamed."""
    require_sqlite()
    if not source.is_file():
        raise Refusal("there is no such database")
    handle, name = tempfile.mkstemp(".partial", f".{beside.name}.", beside.parent)
    os.close(handle)
    try:
        with closing(_open(source)) as original, closing(Database(name)) as copy:
            original.backup(copy.conn)  # in one step, which reads one snapshot and blocks no writer
            copy.disable_wal()
            _check(copy)
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


def _open(path: Path) -> sqlite3.Connection:
    """Without making it, and without upgrading it: a backup comes before an upgrade."""
    source = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", PATIENCE_MS / 1000, uri=True)
    source.execute("pragma schema_version")  # fails when locked; a backup would wait for ever
    return source


def _check(copy: Database) -> None:
    if not migrations.applied(copy):
        raise Refusal("it is not a Tastebud database")
    if copy.execute("pragma integrity_check(1)").fetchone() != ("ok",):
        raise Refusal("it is damaged")


def _make_ready(copy: Database, replaced: Path, now: datetime) -> tuple[Counter[str], str | None]:
    if not is_known(copy):
        raise Refusal("it belongs to a newer Tastebud")
    ready(copy)
    with transaction(copy):  # these replies went out just after the backup was taken
        copy.execute("delete from outbox")
    if not replaced.exists():
        return Counter(), f"There was no database at {replaced}"
    try:
        with closing(_open(replaced)) as connection:
            old = Replaced.read(connection)
    except sqlite3.DatabaseError as error:
        return Counter(), f"The replaced database could not be read ({error})"
    with transaction(copy):
        carried = carry_over(old, copy, now)
    if carried["erasure"]:
        copy.vacuum()
    unrelated = "The backup was not made from the database that it replaced"
    return carried, None if old.descends_from(copy) else unrelated


def _refuse_in_use(path: Path) -> None:
    """Every connection holds a shared lock. A missing or damaged file is no obstacle."""
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", 0, uri=True)) as probe:
            probe.executescript("pragma locking_mode = exclusive; begin exclusive")
    except sqlite3.DatabaseError as error:
        if is_busy(error):
            raise Refusal(f"another program has {path} open") from error


def _refuse_existing(target: Path) -> None:
    if os.path.lexists(target):
        raise Refusal(f"{target} already exists, and was left as it is")


def _publish(copy: Path, target: Path) -> None:
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    _refuse_existing(target)
    copy.rename(target)


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.DatabaseError, Refusal) as error:
        cause = trouble(error) or getattr(error, "strerror", None) or str(error)
        raise Refusal(f"{what}: {cause.rstrip('.')}.") from error

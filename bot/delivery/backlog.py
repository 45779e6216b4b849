"""Updates that Telegram has been told to forget before they took effect, kept safe from a kill.

They hold typed text and Telegram ids, so they stay out of the database, its log and its backups.
The file exists only while a chat has a queue, and a handled update leaves it within a second.
"""

import logging
import os
import time
from collections.abc import Container, Iterable
from pathlib import Path
from typing import Any

import orjson

KEPT_SECONDS = 24 * 3600  # as Telegram does; later, the record of what was handled may be gone
TIDY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Backlog:
    def __init__(self, database: Path) -> None:
        self._path = database.with_name(f"{database.name}-backlog")
        self._draft = database.with_name(f"{database.name}-backlog.new")
        self.held: dict[int, dict[str, Any]] = {}  # by id, in order of arrival
        self._tidied_at = 0.0
        self._draft.unlink(missing_ok=True)
        if self._path.exists() and time.time() - self._path.stat().st_mtime < KEPT_SECONDS:
            self.held = {raw["update_id"]: raw for raw in orjson.loads(self._path.read_bytes())}
        else:
            self._path.unlink(missing_ok=True)

    def add(self, updates: Iterable[dict[str, Any]]) -> None:
        """They are `held` only if they reached the disk."""
        self._store(self.held | {raw["update_id"]: raw for raw in updates})

    def keep_only(self, ids: Container[int]) -> None:
        kept = {id: raw for id, raw in self.held.items() if id in ids}
        if not kept or time.monotonic() - self._tidied_at > TIDY_SECONDS:
            self._store(kept)
            self._tidied_at = time.monotonic()

    def _store(self, updates: dict[int, dict[str, Any]]) -> None:
        if len(updates) == len(self.held):
            return
        try:
            if updates:
                self._write(orjson.dumps(list(updates.values())))
            else:
                self._path.unlink(missing_ok=True)
        except OSError as error:
            log.warning("Cannot write %s: %s", self._path, error.strerror)
        else:
            self.held = updates

    def _write(self, content: bytes) -> None:
        try:
            self._draft.touch(0o600)
            with self._draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            self._draft.replace(self._path)
            if os.name == "posix":  # a new name outlasts a power cut only once its folder is synced
                folder = os.open(self._path.parent, os.O_RDONLY)
                try:
                    os.fsync(folder)
                finally:
                    os.close(folder)
        finally:
            self._draft.unlink(missing_ok=True)

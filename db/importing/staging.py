"""A temporary database that holds what was read, so that a bad file can be dropped whole."""

import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile

from core.errors import Refusal
from core.recipe import Draft
from db.importing.batches import batched
from db.readers import formats
from db.readers.archives import unpack
from db.readers.document import Document, NoRecipes, Skipped
from db.readers.values import text
from db.recipes.fingerprints import Identity, identity
from db.recipes.rows import dump_draft, load_draft

_SCHEMA = """
CREATE TABLE drafts (
    number INTEGER PRIMARY KEY, title_key INTEGER, body_key INTEGER, origin TEXT, draft TEXT
);
CREATE TABLE skipped (place TEXT, reason TEXT, refused INTEGER);
"""


class Stage:
    """Drafts in the order read, with the records that were skipped and the files refused."""

    def __init__(
        self,
        source: str | None = None,
        licence: str | None = None,
        on_draft: Callable[[], object] = lambda: None,
        encoding: str | None = None,
    ) -> None:
        self.conn = sqlite3.connect("", isolation_level=None)  # on disk, and gone when closed
        self.conn.executescript(_SCHEMA)
        self.source, self.licence, self.on_draft = text(source), text(licence), on_draft
        self.encoding = encoding
        self.origins: set[str] = set()
        self.unused: dict[str, None] = {}  # names of columns and keys, in the order met

    def close(self) -> None:
        self.conn.close()

    def read(self, paths: Iterable[Path]) -> None:
        for path in paths:
            before = self._count()
            for file in formats.files(path):
                with self._whole(str(file), named=file == path):
                    self._read_file(file)
            if self._count() == before:
                self._skip(Skipped(str(path), "it has no recipes"), refused=True)

    def add(self, drafts: Iterable[Draft], origin: str) -> None:
        for batch in batched(drafts):  # quicker than reading one and adding one by turns
            rows = [(*identity(draft), origin, dump_draft(draft)) for draft in batch]
            self.conn.executemany("INSERT INTO drafts VALUES (NULL, ?, ?, ?, ?)", rows)

    def __len__(self) -> int:
        return int(self.conn.execute("SELECT count(*) FROM drafts").fetchone()[0])

    def listed(self) -> Iterator[tuple[int, Identity, str]]:
        """The number, identity and origin of each draft."""
        rows = self.conn.execute("SELECT number, title_key, body_key, origin FROM drafts")
        return ((number, Identity(*keys), origin) for number, *keys, origin in rows)

    def drafts(self) -> Iterator[Draft]:
        rows = self.conn.execute("SELECT draft FROM drafts ORDER BY number")
        return (load_draft(draft) for (draft,) in rows)

    def draft(self, number: int) -> Draft:
        row = self.conn.execute("SELECT draft FROM drafts WHERE number = ?", (number,)).fetchone()
        return load_draft(row[0])

    def skipped(self, refused: bool = False) -> list[Skipped]:
        """The records that were left out, or else the files that were refused."""
        sql = "SELECT place, reason FROM skipped WHERE refused = ?"
        return [Skipped(*row) for row in self.conn.execute(sql, (refused,))]

    def _read_file(self, path: Path) -> None:
        with _opened(path, self.encoding) as file:
            for document in unpack(file, formats.wanted):
                inside = document.name[len(file.name) :]
                place = text(f"{path.resolve()}{inside}")
                if document is file:
                    self._read_document(document, place)
                else:
                    with self._whole(document.name, named=False):
                        self._read_document(document, place)

    def _read_document(self, document: Document, origin: str) -> None:
        unused = dict(self.unused)
        self.add(self._credited(formats.read(document, unused)), origin)
        self.unused = unused
        self.origins.add(origin)

    def _credited(self, items: Iterable[Draft | Skipped]) -> Iterator[Draft]:
        for item in items:
            if isinstance(item, Skipped):
                self._skip(item)
                continue
            if self.source or self.licence:
                source, licence = self.source or item.source, self.licence or item.licence
                item = replace(item, source=source, licence=licence)
            self.on_draft()
            yield item

    @contextmanager
    def _whole(self, name: str, named: bool) -> Iterator[None]:
        """All of a file or none of it. One with no recipes is a fault only if it was asked for."""
        self.conn.execute("SAVEPOINT file")
        try:
            yield
        except Refusal as refusal:
            self.conn.execute("ROLLBACK TO file")
            self._skip(Skipped(name, str(refusal)), named or not isinstance(refusal, NoRecipes))
        self.conn.execute("RELEASE file")

    def _skip(self, skipped: Skipped, refused: bool = False) -> None:
        self.conn.execute("INSERT INTO skipped VALUES (?, ?, ?)", (*map(text, skipped), refused))

    def _count(self) -> object:
        sql = "SELECT (SELECT max(number) FROM drafts), count(*) FROM skipped WHERE refused"
        return self.conn.execute(sql).fetchone()


@contextmanager
def _opened(path: Path, encoding: str | None) -> Iterator[Document]:
    try:
        with ExitStack() as stack:
            stream = stack.enter_context(path.open("rb"))
            if stream.seekable():
                yield Document(str(path), stream, encoding)
            else:  # a pipe
                copy = stack.enter_context(TemporaryFile())
                shutil.copyfileobj(stream, copy)
                yield Document(str(path), copy, encoding)
    except OSError as error:
        raise Refusal(f"it cannot be read ({error.strerror})") from None

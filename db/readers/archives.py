"""Zip, tar and gzip, within limits. Nothing is ever unpacked under a member's own name."""

import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO

from core.errors import Refusal
from db.readers.document import MB, SAVE_AS, Document

MAX_UNPACKED = 4000 * MB
MAX_RATIO = 200  # text packs about 5 to 1; an archive may always unpack to ALWAYS_UNPACKED
ALWAYS_UNPACKED = 50 * MB
MAX_MEMBERS = 500_000
MAX_NESTING = 4
SUFFIXES = (".zip", ".tar", ".gz", ".tgz", ".paprikarecipes", ".paprikarecipe", ".melarecipes")
_OFFICE = (".xlsx", ".xlsm", *SAVE_AS)  # many of these are zips inside

# zipfile raises RuntimeError for a password, and ValueError for an offset out of range.
_DAMAGE = (
    zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError,
    EOFError, OSError, RuntimeError, ValueError, OverflowError,
)  # fmt: skip
_Members = Iterator[tuple[str, IO[bytes]]]
_Wanted = Callable[[str], bool]


@dataclass
class Budget:
    """How much more one file, with all the archives inside it, may unpack to."""

    limit: int
    spent: int = 0
    members: int = 0

    @classmethod
    def of(cls, document: Document) -> "Budget":
        size = document.stream.seek(0, io.SEEK_END)
        return cls(min(MAX_UNPACKED, max(ALWAYS_UNPACKED, MAX_RATIO * size)))

    def spend(self, size: int) -> None:
        self.spent += size
        if self.spent > self.limit:
            raise Refusal(f"it unpacks to over {self.limit // MB:,} MB, the limit for its size")

    def count_member(self) -> None:
        self.members += 1
        if self.members > MAX_MEMBERS:
            raise Refusal(f"it holds over {MAX_MEMBERS:,} files")


def unpack(document: Document, wanted: _Wanted, budget: Budget | None = None) -> Iterator[Document]:
    """The document itself, or the wanted files inside it. Each is open until the next comes."""
    return _unpack(document, wanted, budget or Budget.of(document), 0)


def _unpack(document: Document, wanted: _Wanted, budget: Budget, depth: int) -> Iterator[Document]:
    members = _members(document, wanted, budget)
    if members is None:
        yield document
        return
    if depth == MAX_NESTING:
        raise Refusal(f"it has archives nested more than {MAX_NESTING} deep")
    try:
        for name, packed in members:
            with packed, SpooledTemporaryFile(16 * MB) as stream:
                while chunk := packed.read(MB):
                    budget.spend(stream.write(chunk))
                yield from _unpack(
                    Document(name, stream, document.encoding), wanted, budget, depth + 1
                )
    except _DAMAGE as error:
        raise Refusal(f"the archive cannot be unpacked ({error})") from None


def _members(document: Document, wanted: _Wanted, budget: Budget) -> _Members | None:
    head = document.head(262)
    if head.startswith(b"\x1f\x8b"):
        return _gzip_member(document)
    if head[257:] == b"ustar":
        return _tar_members(document, wanted, budget)
    if head.startswith((b"PK\3\4", b"PK\5\6")) and document.suffix not in _OFFICE:
        return _zip_members(document, wanted, budget)
    return None


def _gzip_member(document: Document) -> _Members:
    name = document.name[:-3] if document.suffix == ".gz" else document.name
    yield name, io.BufferedReader(gzip.GzipFile(fileobj=document.stream, mode="rb"))


def _zip_members(document: Document, wanted: _Wanted, budget: Budget) -> _Members:
    with zipfile.ZipFile(document.stream) as archive:
        members = [member for member in archive.filelist if wanted(member.filename)]
        Budget(budget.limit, budget.spent).spend(sum(member.file_size for member in members))
        for member in members:
            budget.count_member()
            if member.flag_bits & 1:
                raise Refusal("it has a password; unpack it first")
            # zipfile puts no bound on what one read of bzip2 or LZMA unpacks to.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal("it uses an unusual kind of compression; unpack it first")
            yield f"{document.name}/{member.filename}", archive.open(member)


def _tar_members(document: Document, wanted: _Wanted, budget: Budget) -> _Members:
    with tarfile.open(fileobj=document.stream, mode="r:") as archive:
        for member in archive:
            budget.count_member()
            if member.isfile() and wanted(member.name) and (file := archive.extractfile(member)):
                yield f"{document.name}/{member.name}", file

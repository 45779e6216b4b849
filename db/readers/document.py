"""What every reader is given, and what it gives back."""

import io
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, Any, NamedTuple, TypeAlias

from core.errors import Refusal

MB = 1_000_000
MAX_LINE = 16 * MB  # characters in a line of a file that is streamed
MAX_TEXT = 10 * MB
_SAMPLE = 8 * MB
# Few code pages: given a choice, a short Windows-1252 file can be taken for another,
# which turns ½ into ˝.
_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "cp1251",
)
_OF_TABLES = (*_ENCODINGS, "mac-roman")  # what Excel for Mac saves a CSV file in
SAVE_AS = {
    **dict.fromkeys((".xls", ".ods", ".numbers"), "xlsx or CSV"),
    **dict.fromkeys((".doc", ".docx", ".odt", ".pages", ".rtf", ".pdf"), "plain text"),
    **dict.fromkeys((".yaml", ".yml", ".mxp", ".mx2", ".mz2"), "JSON, CSV or plain text"),
}

Record: TypeAlias = Mapping[str, Any]
# Each record with its place ("line 3"), or why that one record could not be read.
Records: TypeAlias = Iterator[tuple[str, Record | Refusal]]


class NoRecipes(Refusal):
    """A sound file that is about something else, as a folder's README is."""


class Skipped(NamedTuple):
    """Something that was left out, and why."""

    where: str
    reason: str


@dataclass(frozen=True)
class Document:
    """A file, or a member of an archive."""

    name: str
    stream: IO[bytes]  # seekable
    encoding: str | None = None  # where it is known

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def title(self) -> str:
        """What its name says, for a recipe that has no title of its own."""
        title = re.sub(r"[-_]+", " ", PurePosixPath(self.name).stem)
        return title[:1].upper() + title[1:]

    def head(self, size: int) -> bytes:
        self.stream.seek(0)
        head = self.stream.read(size)
        self.stream.seek(0)
        return head

    def content(self, limit: int) -> bytes:
        if self.stream.seek(0, io.SEEK_END) > limit:
            raise Refusal(f"it is over the limit of {limit // MB} MB for a file of its kind")
        return self.head(-1)

    def text(self, limit: int) -> str:
        return decode(self.content(limit), self.encoding)

    def lines(self) -> Iterator[str]:
        """The text a line at a time, with line ends kept."""
        encoding = self.encoding or _encoding(self.head(_SAMPLE), _OF_TABLES)
        self.stream.seek(0)
        text = io.TextIOWrapper(self.stream, encoding, newline="")
        try:
            while line := text.readline(MAX_LINE):
                if len(line) == MAX_LINE:
                    raise Refusal(f"it has a line over the limit of {MAX_LINE // MB} MB")
                yield line.lstrip("\ufeff")
        except UnicodeError:
            raise Refusal("it changes encoding part of the way through; save it as UTF-8") from None
        finally:
            if not self.stream.closed:
                text.detach()


Reader: TypeAlias = Callable[[Document], Records]


def decode(content: bytes, encoding: str | None = None) -> str:
    return content.decode(encoding or _encoding(content), "replace")


def _encoding(content: bytes, among: tuple[str, ...] = _ENCODINGS) -> str:
    import chardet  # a tenth of a second, which a pasted recipe has no need of

    found = chardet.detect(content, include_encodings=among, max_bytes=len(content) + 1)
    if not found["encoding"]:
        raise Refusal("it is not text; save it as UTF-8")
    return found["encoding"]

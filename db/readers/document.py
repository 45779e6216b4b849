"""What every reader is given, and what it gives back."""

import io
import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, Any, NamedTuple, TypeAlias

from charset_normalizer import from_bytes

from core.errors import Refusal

MB = 1_000_000
MAX_LINE = 16 * MB  # characters in a line of a file that is streamed
_SAMPLE = 8 * MB
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]  # the first that fits is taken

Record: TypeAlias = Mapping[str, Any]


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

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    def head(self, size: int) -> bytes:
        self.stream.seek(0)
        head = self.stream.read(size)
        self.stream.seek(0)
        return head

    def content(self, limit: int) -> bytes:
        if self.stream.seek(0, io.SEEK_END) > limit:
            raise Refusal(f"it is over the limit of {limit // MB} MB for a file of its kind")
        return self.head(-1)

    def lines(self) -> Iterator[str]:
        """The text a line at a time, with line ends kept."""
        self.stream.seek(0)
        # The sample ends with a whole line, so that it cuts no character in two.
        sample = self.stream.read(_SAMPLE) + self.stream.readline(MAX_LINE)
        sample += b"\0" if self.stream.read(1) == b"\0" else b""
        self.stream.seek(0)
        text = io.TextIOWrapper(self.stream, _encoding(sample), newline="")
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


Reader: TypeAlias = Callable[[Document], Iterator[tuple[str, Record | Refusal]]]
"""Yields each record with its place ("line 3"), or why that one record could not be read."""


def decode(content: bytes) -> str:
    return content.decode(_encoding(content), "replace").lstrip("\ufeff")


def _encoding(content: bytes) -> str:
    # Ranked by how tidy the text looks, "1 °C" in UTF-8 would lose to its own garbled form.
    matches = from_bytes(content, threshold=math.inf, cp_isolation=_ENCODINGS)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or str(match)[:200].count("\0") > 5:
        raise Refusal("it is not text; save it as UTF-8")
    return match.encoding

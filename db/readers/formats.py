"""Which files are read, and by which reader."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from core.errors import Refusal
from core.recipe import Draft
from db.readers import archives
from db.readers.cooklang import read_cooklang
from db.readers.document import SAVE_AS, Document, NoRecipes, Reader, Records, Skipped
from db.readers.objects import read_json
from db.readers.pages import read_html
from db.readers.records import to_draft, unused_keys
from db.readers.tables import read_csv, read_xlsx, separator
from db.readers.text import read_markdown

_MAX_UNUSED = 1000


def read_unnamed(document: Document) -> Records:
    """A file whose name does not say what it is."""
    start = document.head(200).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]
    if start in (b"{", b"["):
        return read_json(document)
    if start == b"<":
        return read_html(document)
    return read_csv(document) if separator(document) else read_markdown(document)


READERS: dict[str, Reader] = {
    ".json": read_json,
    ".jsonl": read_json,
    ".ndjson": read_json,
    ".csv": read_csv,
    ".tsv": read_csv,
    ".xlsx": read_xlsx,
    ".xlsm": read_xlsx,
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".html": read_html,
    ".htm": read_html,
    ".cook": read_cooklang,
    ".melarecipe": read_json,
    ".mmf": read_markdown,
    ".mm": read_markdown,
    ".txt": read_unnamed,
}


def files(path: Path) -> list[Path]:
    """The file itself, or those in a folder that might hold recipes, in order of name."""
    if not path.is_dir():
        return [path]
    found = (Path(folder, name) for folder, _, names in os.walk(path) for name in names)
    return sorted(
        file for file in found if wanted(file.relative_to(path).as_posix()) and file.is_file()
    )


def wanted(name: str) -> bool:
    """Whether a file in a folder or archive is worth opening."""
    path = PurePosixPath(name.lower())
    hidden = any(part.startswith((".", "__macosx", "~$")) for part in path.parts if part != "..")
    known = path.suffix in (*READERS, *archives.SUFFIXES, *SAVE_AS)
    return known and not hidden and not name.endswith("/")


def read(document: Document, unused: dict[str, None] | None = None) -> Iterator[Draft | Skipped]:
    """Each recipe in turn. Raises Refusal, perhaps part of the way through, for a bad file.

    `unused` gains the columns and keys that went into no part of a recipe.
    """
    if document.suffix in SAVE_AS:
        raise NoRecipes(f"{document.suffix} is not read; save it as {SAVE_AS[document.suffix]}")
    usable, first_fault = False, None
    for place, record in READERS.get(document.suffix, read_unnamed)(document):
        try:
            if isinstance(record, Refusal):
                raise record
            yield to_draft(record)
            usable = True
            if unused is not None and len(unused) < _MAX_UNUSED:
                unused.update(dict.fromkeys(unused_keys(record, unused)))
        except Refusal as refusal:
            first_fault = first_fault or ": ".join(filter(None, (place, str(refusal))))
            yield Skipped(", ".join(filter(None, (document.name, place))), str(refusal))
    if not usable:
        raise NoRecipes(
            f"it has no usable recipe ({first_fault})" if first_fault else "it has no recipes"
        )

"""JSON and JSON Lines, with the recipes at any depth."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from core.errors import Refusal
from db.readers import mealie
from db.readers.document import MB, Document, Record, Records
from db.readers.fields import key
from db.readers.known import FILED_UNDER
from db.readers.prose import is_declaration

MAX_JSON = 300 * MB  # it is read whole; JSON Lines is streamed and has no limit
START = re.compile(r'\s*(?:```\w*\s*)?(?:\[\s*)?\{\s*"')
_MAX_DEPTH = 6
_DECODER = json.JSONDecoder(strict=False)
# What people leave round and between values: commas, comment lines and Markdown fences.
_SPACE = re.compile(r"(?:[\s,]++|(?:```|//|#).*+)*+")


def read_json(document: Document) -> Records:
    if _is_lines(document):
        return _read_lines(document)
    return records(document.text(MAX_JSON))


def records(text: str) -> Iterator[tuple[str, Record]]:
    found = (record for value in _values(text) for record in _records(value))
    return ((f"record {number}", record) for number, record in enumerate(found, 1))


def _is_lines(document: Document) -> bool:
    """By content, since either kind is often saved under the other's name."""
    if len(head := document.head(100_000)) == 100_000 and b"\n" not in head:
        return document.suffix != ".json"
    filled = (line.strip() for line in document.lines() if not _SPACE.fullmatch(line))
    lines = list(islice(filled, 5))
    opens = bool(lines) and (lines[0][0] == "[" or lines[0][-1] in "[{")
    return len(lines) > 1 and not opens and any(line[0] + line[-1] == "{}" for line in lines)


def _read_lines(document: Document) -> Records:
    for number, line in enumerate(document.lines(), 1):
        try:
            for value in _values(line, number):
                if not (found := list(_records(value))):
                    raise Refusal("it has no title or ingredients")
                yield from ((f"line {number}", record) for record in found)
        except Refusal as refusal:
            yield f"line {number}", refusal


def _values(text: str, first_line: int = 1) -> Iterator[Any]:
    position = 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        try:
            value, position = _DECODER.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            line = first_line + text.count("\n", 0, min(error.pos, len(text.rstrip())))
            raise Refusal(f"it is not valid JSON ({error.msg}: line {line})") from None
        except (RecursionError, ValueError):
            raise Refusal("its JSON is nested too deeply or has an endless number") from None
        yield value


def _records(value: Any, name: str | None = None, depth: int = 0) -> Iterator[Record]:
    if depth > _MAX_DEPTH:
        return
    if isinstance(value, list):
        for item in value:
            yield from _records(item, None, depth + 1)
    elif isinstance(value, dict) and value.keys() >= mealie.TABLES:
        yield from mealie.records(value)
    elif isinstance(value, dict):
        held = {known.field for known in map(key, value) if known}
        if "lines" in held or "text_lines" in value or {"title", "steps"} <= held:
            is_title = name and (not (known := key(name)) or known.field == "part")  # "Pastry"
            yield value | {FILED_UNDER: name} if is_title else value
        else:
            yield from _records_within(value, depth)


def _records_within(value: dict[str, Any], depth: int) -> Iterator[Record]:
    """Allergens that are declared beside recipes, and not in them, count for each."""
    found = False
    beside = {f"{name} 0": part for name, part in value.items() if is_declaration(name)}
    for name, inner in value.items():
        for record in _records(inner, name, depth + 1):
            found = True
            yield {**record, **beside} if beside else record
    if not found and depth <= 1 and ("title" in value or "name" in value):
        yield value  # so that it is reported as lacking ingredients

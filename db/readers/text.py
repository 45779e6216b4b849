"""Recipes as people type them: Markdown, plain text, or a message pasted into the chat."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from core.errors import Refusal
from core.recipe import Draft
from db.readers import mealmaster, objects
from db.readers.document import MAX_TEXT, Document, Record, Records
from db.readers.fields import PARTS, fields
from db.readers.layout import Line, lines_of
from db.readers.lists import ingredient_lines
from db.readers.matter import front_matter
from db.readers.prose import REST, role
from db.readers.records import to_draft
from db.readers.sections import to_record, under_matter

_HOW = "Send its name on the first line, then one ingredient a line, then the steps."
_PART = re.compile(rf"(\w+ )?({PARTS})")
_LONGEST_LINE = 5000  # the pattern below is slow on more
_ONE_LINE = re.compile(r"([^:\n]{1,80})(?::| [-–—] )(.+?,.+?)(?:\.\s+(?=[A-Z])(.+))?")


def read_text(text: str) -> list[Draft]:
    """The recipes in a pasted message. Raises Refusal, in words for the chat, if there are none."""
    try:
        drafts = [to_draft(record) for _, record in _records(text, None)]
    except Refusal as refusal:
        raise Refusal(f"I could not read that recipe: {refusal}. {_HOW}") from None
    if not drafts:
        raise Refusal(f"I could not find a recipe in that. {_HOW}")
    return drafts


def read_markdown(document: Document) -> Records:
    return _records(document.text(MAX_TEXT), document.title)


def _records(text: str, name: str | None) -> Iterator[tuple[str, Record]]:
    text = re.sub(r"\r\n?", "\n", text)
    if mealmaster.START.search(text):
        return mealmaster.records(text)
    if objects.START.match(text):
        return objects.records(text)
    return ((place, _named(record, name)) for place, record in _typed(text))


def _named(record: Record, name: str | None) -> Record:
    return record if "title" in fields(record) else {**record, "name": name}


def _typed(text: str) -> Iterator[tuple[str, Record]]:
    if len(text) <= _LONGEST_LINE and (found := _ONE_LINE.fullmatch(text.strip())):
        text = "\n".join((found[1], *ingredient_lines(found[2].rstrip(".")), "", found[3] or ""))
    matter, lines = front_matter(text)
    body, given = lines_of(lines), fields(matter)
    if "lines" in given and not any(line.section == "lines" for line in body):
        yield "line 1", under_matter(body, "steps" in given) | matter
        return
    parts = list(_recipes(body))
    for number, part in enumerate(parts):
        if record := to_record(part):
            if len(parts) == 1:  # above several recipes, a preface is about none of them
                preface = [line.text for line in body[: len(body) - len(part)]]
                record[REST] = [*preface, *record.get(REST, ())]
            yield f"line {part[0].number}", _with(record, {} if number else matter)


def _with(record: dict[str, Any], matter: dict[str, Any]) -> Record:
    """Front matter settles a fact, but never hides a list or a note that is written below it."""
    listed = {
        name for name in matter if isinstance(record.get(name), list) and role(name) != "field"
    }
    return record | {f"{name} above" if name in listed else name: matter[name] for name in matter}


def _recipes(lines: list[Line]) -> Iterator[list[Line]]:
    starts = list(_starts(lines)) or [at for at, line in enumerate(lines) if line.level == 1] or [0]
    return (lines[start:end] for start, end in pairwise([*starts, len(lines)]) if start < end)


def _starts(lines: list[Line]) -> Iterator[int]:
    """Where each recipe begins: at the title that introduces a list of ingredients."""
    lists = [at for at, line in enumerate(lines) if line.section == "lines"]
    start = 0
    for previous, at in pairwise([-1, *lists]):
        title = _title_before(lines, previous, at)
        if previous < 0:
            yield (start := title if title and _follows_preface(lines, title) else 0)
        elif title and _begins_recipe(lines[title], lines[start], lines[previous:title]):
            yield (start := title)


def _follows_preface(lines: list[Line], title: int) -> bool:
    level = lines[title].level
    return level == 1 or (level > 1 and any(line.level for line in lines[:title]))


def _title_before(lines: list[Line], previous: int, at: int) -> int | None:
    nearest_first = [i for i in range(at - 1, previous, -1) if lines[i].is_plain]
    above = lines[at].level or 7
    headings = [i for i in nearest_first if 0 < lines[i].level < above]
    headings = headings or [i for i in nearest_first if lines[i].level == above]
    titles = [i for i in nearest_first if lines[i].gap and _is_title(lines[i])]
    return next(iter(headings or titles), None)


def _begins_recipe(title: Line, current: Line, between: list[Line]) -> bool:
    """A part such as "For the sauce" may have its own ingredients without being another dish."""
    if current.level and current.is_plain:
        return 0 < title.level <= current.level
    name = title.text.lower()
    part = _PART.fullmatch(name)
    used = part and (not part[1] or any(part[2] in line.text.lower() for line in between))
    finished = any(line.section == "steps" for line in between)
    return finished and not (title.level or used or name.startswith("for "))


def _is_title(line: Line) -> bool:
    return not line.mark and len(line.text) <= 80 and line.text[-1] not in ".:!,"

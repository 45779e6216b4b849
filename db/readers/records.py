"""The one way from a record of any source to a `Draft`."""

from collections.abc import Container, Mapping
from dataclasses import replace
from typing import Any

from core.errors import Refusal
from core.recipe import Draft
from db.readers import figures, lists, values
from db.readers.document import Record
from db.readers.fields import NESTED, fields, key
from db.readers.known import FILED_UNDER, corrections, own_keys
from db.readers.linked import Link, links
from db.readers.markup import HEADING, without_markup
from db.readers.prose import REST, prose, role

MAX_TITLE = 200
MAX_LINES = 150
MAX_STEPS = 200
MAX_TAGS = 60
_MAX_LABEL = 200
_MAX_PROSE = 200_000
_MAX_LINKED = 5  # recipes deep
_OURS = (FILED_UNDER, REST, *NESTED)
_STAGES = ("preparing", "cooking", "waiting")


def to_draft(record: Record) -> Draft:
    """Raises Refusal, with the reason, for a record that is not a usable recipe."""
    try:
        draft = _with_linked(record)
    except RecursionError:
        raise Refusal("it is nested too deeply") from None
    if not draft.title:
        raise Refusal("it has no title")
    if fault := _fault(draft):
        raise Refusal(f"“{draft.title[:60]}” {fault}")
    return draft


def unused_keys(record: Record, named: Container[str]) -> list[str]:
    """Those that hold something and give a recipe nothing to show, apart from any already named."""
    names = [
        name
        for name, value in record.items()
        if value and name not in named and role(name) in ("", "aside") and not key(name)
    ]
    used = names and (*own_keys(record), *_OURS)
    return [name for name in names if name not in used and name[:1] != "@"]


def _with_linked(record: Record, depth: int = 0) -> Draft:
    found = fields(record) | corrections(record)
    draft = _draft(found, record)
    for link in links(record, found.get("lines"), found.get("steps")):
        draft = _inlined(draft, link, depth)
    return draft


def _inlined(draft: Draft, link: Link, depth: int) -> Draft:
    """A recipe that another calls for becomes a part of it; failing that, something is missing."""
    part = _with_linked(link.record, depth + 1) if link.whole and depth < _MAX_LINKED else None
    if not (part and part.lines):
        return replace(draft, complete=False)
    name = part.title or "Also"
    own = [line for line in draft.lines if line.removeprefix("1 ") != name]
    return replace(
        draft,
        lines=(*own, f"{name}:", *part.lines),
        steps=(*(f"{name}: {step}" for step in part.steps), *draft.steps),
        notes=(*draft.notes, *(f"{name}: {note}" for note in part.notes)),
        complete=draft.complete and part.complete,
    )


def _draft(found: Mapping[str, Any], record: Record) -> Draft:
    courses = lists.tags(found.get("course"))
    source, source_link = _label(found.get("source")), values.link(found.get("source"))
    title = _title(found.get("title") or record.get(FILED_UNDER))
    lines, steps = lists.ingredient_lines(found.get("lines")), lists.steps(found.get("steps"))
    said = prose(_unread(record, found), "\n".join((title, *lines, *steps)))
    minutes, part_minutes = _times(found)
    return Draft(
        title=title,
        lines=tuple(lines),
        steps=tuple(steps),
        notes=said.notes,
        other_text=said.other_text,
        servings=values.servings(found.get("servings", found.get("amount") if lines[1:] else None)),
        minutes=minutes,
        part_minutes=part_minutes,
        cuisine=_label(lists.tags(found.get("cuisine"))),
        course=_label(courses),
        tags=tuple(dict.fromkeys(lists.tags(found.get("tags"))))[:MAX_TAGS],
        nutrition=figures.nutrition(found),
        flavours=figures.flavours(found.get("flavours")),
        complete=found.get("complete", True) and said.understood,
        source=source.split("/")[2] if source and "://" in source[:8] else source,
        licence=_label(found.get("licence")),
        url=values.link(found.get("url")) or (source_link if source == source_link else None),
        photo=values.link(lists.items(found.get("photo")) or found.get("photo")),
        form=_label(found.get("form")),
        equipment=tuple(lists.tags(found.get("equipment")))[:MAX_TAGS],
        traits=tuple(lists.tags(found.get("traits")))[:MAX_TAGS],
        active_minutes=values.minutes(found.get("active_minutes")),
        ahead=_label(found.get("ahead")),
        appeal=next((low for low, _, _ in values.amounts(found.get("appeal"))), None),
    )


def _unread(record: Record, found: Mapping[str, Any]) -> Record:
    """A record without the plain texts and lists that became its title, lines and steps."""
    read = [found.get(name) for name in ("title", "lines", "steps")]
    left = {
        name: value
        for name, value in record.items()
        if not (any(value is one for one in read) and _is_plain(value))
        and name not in found.get("read", ())
    }
    return {**left, **found.get("more", {})}


def _is_plain(value: Any) -> bool:
    if isinstance(value, str):
        return not value.startswith("[{")
    return isinstance(value, list | tuple) and set(map(type, value)) <= {str}


def _title(value: Any) -> str:
    title = without_markup(values.text(values.without_html(values.text(value)))).strip("*")
    return title[mark.end() :] if (mark := HEADING.match(title)) else title


def _times(found: Mapping[str, Any]) -> tuple[int | None, int | None]:
    """The whole time, or else as much of it as is given."""
    if "seconds" in found:
        return values.minutes(f"{values.text(found['seconds'])} s"), None
    if whole := values.minutes(found.get("minutes")):
        return whole, None
    stages = [values.minutes(found[name]) or 0 if name in found else 0 for name in _STAGES]
    return (sum(stages), None) if stages[0] and stages[1] else (None, sum(stages) or None)


def _label(value: Any) -> str | None:
    return values.text(value)[:_MAX_LABEL] or None


def _fault(draft: Draft) -> str | None:
    if all(line.endswith(":") for line in draft.lines):
        return "has no ingredients"
    sizes = (
        (len(draft.title), MAX_TITLE, "characters in its title"),
        (len(draft.lines), MAX_LINES, "ingredient lines"),
        (len(draft.steps), MAX_STEPS, "steps"),
        (sum(map(len, (*draft.lines, *draft.steps))), lists.MAX_CHARACTERS, "characters"),
        (sum(map(len, (*draft.notes, draft.other_text))), _MAX_PROSE, "characters of notes"),
    )
    return next((f"has over {most:,} {what}" for size, most, what in sizes if size > most), None)

"""The one way from a record of any source to a `Draft`."""

import re
from collections.abc import Mapping
from typing import Any

from core.errors import Refusal
from core.food.text.names import foods_in
from core.recipe import Draft
from db.readers import figures, lists, values
from db.readers.document import Record
from db.readers.fields import fields
from db.readers.known import FILED_UNDER, corrections

MAX_TITLE = 200
MAX_LINES = 150
MAX_STEPS = 200
MAX_TAGS = 60
_MAX_LABEL = 200


def to_draft(record: Record) -> Draft:
    """Raises Refusal, with the reason, for a record that is not a usable recipe."""
    try:
        draft = _draft(fields(record) | corrections(record), record.get(FILED_UNDER))
    except RecursionError:
        raise Refusal("it is nested too deeply") from None
    if not draft.title:
        raise Refusal("it has no title")
    if fault := _fault(draft):
        raise Refusal(f"“{draft.title[:60]}” {fault}")
    return draft


def _draft(found: Mapping[str, Any], filed_under: str | None) -> Draft:
    courses = lists.tags(found.get("course"))
    source, source_link = _label(found.get("source")), values.link(found.get("source"))
    allergens = _declared(found.get("allergens"))
    warning = [f"Contains {', '.join(allergens)}."] if allergens else []
    return Draft(
        title=_title(found.get("title") or filed_under),
        lines=tuple(lists.ingredient_lines(found.get("lines"))),
        steps=(*lists.steps(found.get("steps")), *warning),
        servings=values.servings(found.get("servings")),
        minutes=_minutes(found),
        cuisine=_label(lists.tags(found.get("cuisine"))),
        course=_label(courses),
        tags=tuple(dict.fromkeys(lists.tags(found.get("tags"))))[:MAX_TAGS],
        nutrition=figures.nutrition(found),
        flavours=figures.flavours(found.get("flavours")),
        complete=found.get("complete", True) and all(map(foods_in, allergens)),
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


def _declared(allergens: Any) -> list[str]:
    """They become a last step, where the cook and the analysis both see them."""
    names = (tag.lower().replace("_", " ") for tag in lists.tags(allergens))
    return [name for name in names if not re.match(r"(?:no|none|nil)\b|.*\bfree$", name)]


def _title(value: Any) -> str:
    return values.text(values.without_html(values.text(value))).strip("*")


def _minutes(found: Mapping[str, Any]) -> int | None:
    if "seconds" in found:
        return values.minutes(f"{values.text(found['seconds'])} s")
    if whole := values.minutes(found.get("minutes")):
        return whole
    stages = (found[name] for name in ("preparing", "cooking", "waiting") if name in found)
    return sum(values.minutes(stage) or 0 for stage in stages) or None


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
    )
    return next((f"has over {most:,} {what}" for size, most, what in sizes if size > most), None)

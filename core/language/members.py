"""Whose a limit is, on which days, and whether it is only a dislike."""

import re
from collections.abc import Sequence
from dataclasses import replace

from core.language import reader
from core.language.acts.clause import Clause
from core.language.acts.marks import Kind, Mark
from core.language.requests import Limit, Request

_SELF = ("i", "im", "ive", "we", "were", "me", "my")
_DISLIKE = r"(doesnt|does not|dont|not) (really |much )?(like|enjoy|a fan|keen)|hates?|dislikes?"
_GRAVE = r"allerg\w*|intoleran\w+|cant|cannot|mustnt|ill|sick|react\w*|never"
_WEEK = {
    r"(on |during )?(the )?(week ?days|weeknights)|(during|in) the week": range(5),
    r"(on|at) (the )?weekends?": (5, 6),
}


def read(clause: Clause) -> list[Request]:
    """What the rules make of a clause, once names and days are taken out of their way."""
    if clause.context.names and clause.of(Kind.NAME) and (theirs := _by_person(clause)):
        return theirs
    return _on_days(clause, clause.text) or reader.read(clause.text, clause.context)


def _by_person(clause: Clause) -> list[Request]:
    """Each person's part if each has a limit, and otherwise the whole for all who are named."""
    marks = clause.marks
    starts = [
        at
        for at, mark in enumerate(marks)
        if at and _is_person(mark) and marks[at - 1].said in (",", "and", "but")
    ]
    parts = [marks[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True)]
    each = [_theirs(replace(clause, marks=part)) for part in parts]
    return [request for found in each for request in found] if all(each) else _theirs(clause)


def _theirs(clause: Clause) -> list[Request]:
    text = _without(clause, clause.of(Kind.NAME), "she")
    found = _on_days(clause, text) or reader.read(text, clause.context)
    limit, *rest = found
    if not (isinstance(limit, Limit) and limit.limits):
        return []
    people = [*clause.values(Kind.NAME), *[""] * bool(clause.says("i|im|ive|we|were|me|both"))]
    is_soft = clause.says(_DISLIKE) and not clause.says(_GRAVE)
    is_soft = is_soft and not (limit.limits.allergens or limit.limits.diets)
    return [*(replace(limit, who=who, soft=bool(is_soft and who)) for who in people or [""]), *rest]


def _on_days(clause: Clause, text: str) -> list[Request]:
    """Only a diet can be for some days: an allergy holds on all of them."""
    named = [mark for mark in clause.of(Kind.DAY) if mark.value.weekday is not None]
    recurs = clause.says("every DAY") or any(mark.said.endswith("days") for mark in named)
    days = {mark.value.weekday for mark in named if recurs}
    for pattern, some in _WEEK.items():
        text, count = re.subn(rf"\b({pattern})\b", "", text, flags=re.IGNORECASE)
        days.update(some if count else ())
    if not days or clause.says("except|not|but|apart"):
        return []
    text = re.sub(r"(?i)\b(on |every |and )*\w+days?\b", "", text)
    for wording in (text, f"I am {text}"):
        match reader.read(wording, clause.context):
            case [Limit(limits) as limit] if limits.diets and not (
                limits.allergens or limits.foods
            ):
                return [replace(limit, days=frozenset(days))]
    return []


def _is_person(mark: Mark) -> bool:
    return mark.kind is Kind.NAME or mark.said in _SELF


def _without(clause: Clause, marks: Sequence[Mark], instead: str) -> str:
    text, offset = clause.text, clause.marks[0].start
    for mark in reversed(marks):
        text = text[: mark.start - offset] + instead + text[mark.end - offset :]
    return text

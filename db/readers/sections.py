"""One typed recipe's lines, sorted into its title, notes, ingredients and steps."""

import re
from typing import Any

from core.food.text.names import foods_in
from db.readers.layout import AMOUNT, Line
from db.readers.lists import ingredient_lines
from db.readers.prose import REST, role

_MAIN = ("start", "lines", "steps")
_REMARKS = ("declared", "introduction", "note", "advice")
_VERB = re.compile(
    r"(?:add|arrange|bake|beat|blend|blitz|boil|bring|chill|chop|combine|cook|cover|cut|dice|drain"
    r"|first|fold|fry|grate|grill|heat|in a|just|knead|leave|let|marinate|mash|meanwhile|melt|mix"
    r"|peel|place|pour|preheat|put|rinse|roast|saut[eé]|season|serve|simmer|slice|soak|spread"
    r"|sprinkle|stir|then|throw|toast|toss|warm|wash|whisk)\b(?!-)",
    re.I,
)


def to_record(lines: list[Line]) -> dict[str, Any] | None:
    record = _stated(lines)
    lines = [line for line in lines if not line.facts]
    if lines and _is_name(lines):
        record["title"], lines = lines[0].text.rstrip(":"), lines[1:]
    sections = _sections(lines)
    listed, steps = sections["lines"], sections["steps"]
    headed = any(line.section == "lines" for line in lines)
    early, after = _early_list(sections["start"]) if headed else [], list[Line]()
    if not headed:
        listed, after = _unheaded(sections["start"])
        steps = after + steps
        if not _are_ingredients(listed):
            return None
    elif not steps:
        end = _end_of_list(listed)
        listed, steps = listed[:end], listed[end:]
    taken = {line.number for line in (*early, *listed, *after)}
    record["introduction"] = _steps([one for one in sections["start"] if one.number not in taken])
    if remark := _opening_remark(listed):
        record["introduction"].append(remark.text)
    ingredients = _ingredients(early) + _ingredients(listed)
    return _with_asides(record, sections) | {"ingredients": ingredients, "steps": _steps(steps)}


def under_matter(lines: list[Line], has_steps: bool) -> dict[str, Any]:
    """The text under front matter that holds the ingredients."""
    sections = _sections([line for line in lines if not line.facts and line.level != 1])
    start, steps = sections["start"], sections["steps"]
    if not (has_steps or steps):
        start, steps = [], start
    record = _stated(lines) | {"introduction": _steps(start), "method": _steps(steps)}
    record["name"] = next((line.text for line in lines if line.level == 1), None)
    return _with_asides(record, sections)


def _stated(lines: list[Line]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for name, value in (fact for line in lines for fact in line.facts):
        if role(name) in _REMARKS:
            record.setdefault(name.lower(), []).append(value)
        else:
            record[name] = value
    return record


def _with_asides(record: dict[str, Any], sections: dict[str, list[Line]]) -> dict[str, Any]:
    for name in [name for name in sections if name not in _MAIN]:
        if not name.startswith(("contribut", "references")):
            kept = name if role(name) in _REMARKS else "remarks" if "remarks" in name else REST
            record[kept] = [*record.get(kept, ()), *_steps(sections[name])]
    return record


def _early_list(lines: list[Line]) -> list[Line]:
    """Ingredients above the first heading that announces any: a cake's, before its icing's."""
    listed = [at for at, line in enumerate(lines) if _is_measured(line) and foods_in(line.text)]
    if len(listed) < 2:  # one alone is a yield, such as "15 crêpes"
        return []
    start = listed[0]
    while start and lines[start - 1].mark:
        start -= 1
    return _unheaded(lines[start:])[0]


def _is_name(lines: list[Line]) -> bool:
    """Whether the first line is the title, as "5 bean chilli" is when it stands apart."""
    first, second = lines[0], lines[:2][-1]
    apart = second.gap or second.section or second.mark
    return first.is_plain and not first.mark and bool(apart or not _is_measured(first))


def _sections(lines: list[Line]) -> dict[str, list[Line]]:
    """The lines under each of `_MAIN`, and under each other section's own name."""
    sections: dict[str, list[Line]] = {name: [] for name in _MAIN}
    current, before, level = "start", "start", 0
    for line in lines:
        if line.section:
            before = current if current in _MAIN else before
            current = line.section if line.section in _MAIN else line.name.lower()
            level = line.level
        elif current not in _MAIN and (0 < line.level <= level or _names_part(line)):
            current = before  # notes end at the next heading
        if line.text:
            sections.setdefault(current, []).append(line)
    return sections


def _names_part(line: Line) -> bool:
    return line.text.lower().startswith("for the ") and len(line.text.split()) <= 5


def _unheaded(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Ingredients and steps, told apart by their look. Any chat before them is left out."""
    start = next((at for at, line in enumerate(lines) if not _is_chat(line)), len(lines))
    end = start + _end_of_list(lines[start:])
    return lines[start:end], lines[end:]


def _end_of_list(lines: list[Line]) -> int:
    """The first step that no measured ingredient follows, so that none is taken for a step."""
    last = max((at for at, line in enumerate(lines) if _is_measured(line)), default=0)
    steps = (at for at in range(last + 1, len(lines)) if _is_step(lines[at], lines[0]))
    return next(steps, len(lines))


def _is_chat(line: Line) -> bool:
    if line.mark or _is_measured(line):
        return False
    length = len(line.text.split())
    return (length > 4 and line.text[-1] in ".!?") or (length > 8 and not foods_in(line.text))


def _is_measured(line: Line) -> bool:
    return bool(AMOUNT.match(line.text)) and not line.level and len(line.text.split()) <= 14


def _is_step(line: Line, first: Line) -> bool:
    if line.mark == "1" and first.mark != "1":
        return True
    length = len(line.text.split())
    if _VERB.match(line.text):
        return length > 3 or line.gap or line.text.endswith(".") or not foods_in(line.text)
    if line.mark == first.mark == "-" and not line.gap:
        return False
    return length > 12 or (length > 4 and line.text.endswith((".", "!")))


def _are_ingredients(lines: list[Line]) -> bool:
    texts = _ingredients(lines)[:200]
    likely = sum(bool(AMOUNT.match(text) or foods_in(text)) for text in texts)
    return likely >= 2 and 2 * likely >= len(texts)


def _ingredients(lines: list[Line]) -> list[str]:
    if len(lines) == 1 and not lines[0].mark:
        return ingredient_lines(lines[0].text.rstrip("."))
    lines = _unwrapped(lines)[bool(_opening_remark(lines)) :]
    return [
        line.text.rstrip(":") + ":" if _is_heading(line, below) else line.text
        for line, below in zip(lines, [*lines[1:], *lines[-1:]], strict=True)
    ]


def _opening_remark(lines: list[Line]) -> Line | None:
    """A sentence above a list of ingredients that names none."""
    if not lines or lines[0].mark or len(lines := _unwrapped(lines)) < 2 or not lines[1].mark:
        return None
    first = lines[0]
    plain = len(first.text.split()) > 8 and not (first.mark or _is_measured(first))
    return first if plain and not foods_in(first.text) else None


def _is_heading(line: Line, below: Line) -> bool:
    over_bullets = below.mark and not line.mark and len(line.text.split()) <= 5
    return bool(line.level or (over_bullets and not _is_measured(line)))


def _steps(lines: list[Line]) -> list[str]:
    """A heading among the steps goes in front of the step that it introduces."""
    steps, heading = [], ""
    for line in _unwrapped(lines):
        if line.level:
            heading += line.text.rstrip(":") + ": "
        else:
            steps.append(heading + line.text)
            heading = ""
    return [*steps, heading.rstrip(": ")] if heading and foods_in(heading) else steps


def _unwrapped(lines: list[Line]) -> list[Line]:
    """Joins a line that an editor has wrapped to the one that it continues."""
    joined: list[Line] = []
    for line in lines:
        if joined and _continues(line, joined[-1]):
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined


def _continues(line: Line, above: Line) -> bool:
    if line.mark or line.gap or line.level or above.level or len(above.text) > 5000:
        return False
    cut_short = len(above.text) > 60 and above.text[-1] not in ".!)" and line.text[0].islower()
    return above.mark == "1" or (above.mark == "-" and line.indented) or cut_short

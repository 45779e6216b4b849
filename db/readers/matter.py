"""Front matter: the facts that head a Markdown or Cooklang file."""

import re
from typing import Any

_PAIR = re.compile(r"(\w[\w -]{0,40})[:=](.*)")
_FIRST_MEMBER = re.compile(r"- (?:name|item|ingredient|food|amount|quantity|text):")


def front_matter(content: str) -> tuple[dict[str, Any], list[str]]:
    """The facts between `---` or `+++` lines at the top, and the lines with those left empty."""
    lines = content.splitlines()
    marks = [at for at, line in enumerate(lines[:500]) if line.strip() in ("---", "+++")]
    if len(marks) < 2 or any(map(str.strip, lines[: marks[0]])):
        return {}, lines
    entries: list[list[str]] = []
    between = [line for line in lines[marks[0] + 1 : marks[1]] if line.strip()]
    for line in between:
        if pair := _PAIR.fullmatch(line):
            entries.append([pair[1].strip().lower(), pair[2].strip()])
        elif entries:
            entries[-1].append(line.strip())
    matter = {name: _value(first, rest) for name, first, *rest in entries}
    if between and not _PAIR.fullmatch(between[0]) and "title" not in matter:
        return {}, lines  # a recipe between two rules
    return matter, [""] * (marks[1] + 1) + lines[marks[1] + 1 :]


def _value(first: str, rest: list[str]) -> Any:
    """As much of YAML as recipes use: text over several lines, and lists of texts or objects."""
    if first in (">", ">-"):
        return " ".join(rest)
    if not first and rest and _FIRST_MEMBER.match(rest[0]):
        objects: list[Any] = []
        for line in rest:
            pair = _PAIR.fullmatch(line.removeprefix("- "))
            if pair and line.startswith("- "):
                objects.append({})
            if pair and isinstance(objects[-1], dict):
                objects[-1][pair[1]] = _unquoted(pair[2].strip())
            else:
                objects.append(line.removeprefix("- "))
        return objects
    first = "" if first in ("|", "|-") else first
    return "\n".join(_unquoted(line.removeprefix("- ")) for line in (first, *rest))


def _unquoted(value: str) -> str:
    return value[1:-1] if value[:1] + value[-1:] in ('""', "''") else value

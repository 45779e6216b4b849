"""Ingredient lines, steps and tags, from lists, nested objects or single cells."""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from core.errors import Refusal
from core.food.text.names import foods_in
from db.readers.markup import HEADING, without_markup
from db.readers.values import text, without_html

MAX_CHARACTERS = 50_000  # of one recipe's title, lines and steps

BULLET = re.compile(r"(?:[-*+–—](?:\s+|(?=[^\s*-]))|[•·▪▫◦●○■□▢☐✓✔►▶‣⁃]\s*)(?:\[[ xX]?\]\s*)?")
NUMBERING = re.compile(
    r"step\s*\d{1,2}\b\s*[.):–-]?\s*|\(?\d{1,2}(?:\)\s*|\.(?:\s+|$|(?=[^\W\d])))|\d\ufe0f?\u20e3\s*",
    re.I,
)
_MARK = re.compile(f"{BULLET.pattern}|{NUMBERING.pattern}", re.I)
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"|\bNA\b', re.S)
_COMMA = re.compile(r",(?!\d)(?![^()]{0,200}\))|(?<=\D),(?=\d)")
_SEMICOLON = re.compile(r"[;|•](?![^()]{0,200}\))")
_BARE_NUMBER = re.compile(r"[\d ./½¼¾]+")
_AMOUNT_KEYS = ("amount", "quantity", "qty", "measurement", "measure", "value")
_NOTE_KEYS = ("preparation", "note", "notes", "comment")
_NEXT_STEP = re.compile(
    r"(?<=[.!]) (?=\d{1,2}[.)] +[A-Z])|\|(?![^{}]*\}\})|(?<=[a-z)][.!]),?(?=[A-Z][a-z])"
)
_MEASURE = re.compile(r"[\d ./¼-¾⅐-⅞–-]+(?:[^\W\d]+\.?)?")
_PREPARATION = re.compile(
    r"(?:\w+ly |well )?(?:\w+ed|cut|beaten|torn|ground|thawed|to|for|at|plus|about|or|such as|if|as"
    r"|optional|skin|bones?|room|fresh|frozen|ripe|soft|cold|warm|large|medium|small)\b",
    re.I,
)


def items(value: Any) -> list[Any] | None:
    """A list, or one written in a cell as JSON, Python or R writes it. None for other values."""
    if isinstance(value, list | tuple):
        return list(value)
    if not isinstance(value, str):
        return None
    if len(value) > 4 * MAX_CHARACTERS:
        raise Refusal(f"it is over the limit of {MAX_CHARACTERS:,} characters")
    value = value.strip()
    if value.startswith(('c("', "c(NA")) or (value[:1] == '"' and _QUOTED.fullmatch(value)):
        return [re.sub(r"\\(.)", _unescaped, item) for item in _QUOTED.findall(value)]
    return _literal(value) if value[:1] == "[" and value[-1:] == "]" else None


def ingredient_lines(value: Any) -> list[str]:
    """One text a line. A section's name becomes a line that ends with a colon."""
    listed = items(value)
    if listed is None and isinstance(value, str):
        listed = _split_cell(without_html(value))
    lines = (_unmarked(line) for line in _lines(value if listed is None else listed))
    return [_as_heading(line) or line.replace(" ()", "") for line in lines if line]


def steps(value: Any) -> list[str]:
    """One text a step, without its number."""
    listed = items(value)
    found = list(_steps(listed or value))
    if len(found) == 1:
        found = _NEXT_STEP.split(found[0])
    return _headed(found)


def paragraphs(value: Any) -> list[str]:
    """One text a paragraph of a note, or of a list of notes that may have titles."""
    if isinstance(value, Mapping):
        parts = [paragraphs(part) for name, part in value.items() if not name.endswith("id")]
        title = _heading(_first(value, "title", "name")) if value.get("text") else ""
        body = paragraphs(value["text"]) if title else [one for part in parts for one in part]
        return _headed([f"# {title}", *body]) if title else body
    if (listed := items(value)) is not None:
        return [paragraph for item in listed for paragraph in paragraphs(item)]
    return _headed(without_html(value).splitlines()) if isinstance(value, str) else []


def _headed(lines: list[str]) -> list[str]:
    """A heading goes in front of the line that it introduces."""
    kept, heading = [], ""
    for line in map(_unmarked, lines):
        if title := _as_heading(line):
            heading += f"{title} "
        elif line.strip(".[]#"):
            kept.append(heading + line)
            heading = ""
    return [*kept, heading.rstrip(": ")] if heading else kept


def _as_heading(line: str) -> str:
    mark = line[:1] == "#" and HEADING.match(line)
    return _heading(line[mark.end() :].rstrip("# ")) if mark else ""


def tags(value: Any) -> list[str]:
    if value is None:
        return []
    listed = items(value)
    if listed is None:
        listed = re.split(r"[,;|\n]", value.strip("[]")) if isinstance(value, str) else [value]
    return [tag for item in listed if (tag := text(item).strip("'\" ")[:80])]


def _literal(value: str) -> list[Any] | None:
    for parse in (json.loads, ast.literal_eval):
        try:
            return list(parse(value))
        except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            continue
    return None


def _unescaped(escape: re.Match[str]) -> str:
    return " " if escape[1] in "nrt" else escape[1]


def _unmarked(line: str) -> str:
    line = without_markup(text(line))
    mark = _MARK.match(line)
    return line[mark.end() :] if mark else line


def _split_cell(cell: str) -> list[str]:
    """By line ends, else semicolons or bars, else the commas that are not in "1 onion, diced"."""
    if len(lines := cell.strip().splitlines()) > 1:
        return lines
    if len(lines := _SEMICOLON.split(text(cell))) > 1:
        return lines
    lines = []
    for piece in map(str.strip, _COMMA.split(text(cell))):
        if lines and _PREPARATION.match(piece) and not foods_in(piece):
            lines[-1] += f", {piece}"
        else:
            lines.append(piece)
    return lines


def _lines(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield from _rejoined(without_html(value).splitlines())
    elif isinstance(value, list):
        for item in value:
            yield from [" ".join(map(text, item))] if _is_split_line(item) else _lines(item)
    elif isinstance(value, Mapping):
        yield from _lines_of_object(value)
    else:
        yield text(value)


def _rejoined(pieces: list[str]) -> list[str]:
    """One item of a list, which a page's layout may have broken after its amount or unit."""
    if len(pieces) < 2:
        return pieces
    lines: list[str] = []
    for piece in filter(None, map(text, pieces)):
        above = lines[-1] if lines else ""
        waits = _MEASURE.fullmatch(above) and not foods_in(above) and not piece[0].isdigit()
        trails = piece[0] in ",(" or (_PREPARATION.match(piece) and not foods_in(piece))
        if above and (waits or trails or _BARE_NUMBER.fullmatch(above)):
            lines[-1] += piece if piece[0] == "," else f" {piece}"
        else:
            lines.append(piece)
    return lines


def _is_split_line(item: Any) -> bool:
    """Such as `["1", "cup", "milk"]`."""
    return isinstance(item, list) and len(item) > 1 and bool(_BARE_NUMBER.fullmatch(text(item[0])))


def _lines_of_object(value: Mapping[str, Any]) -> Iterator[str]:
    item = _plain_keys(value)
    name = _first(item, "title", "name", "heading", "section", "group", "purpose")
    group = _first(item, "ingredients", "items", "lines")
    if not group and name and item.keys().isdisjoint(_AMOUNT_KEYS):
        group = [part for part in item.values() if part and isinstance(part, list)]
    if group:
        yield from (_heading(name), *_lines(group))
    elif isinstance(linked := item.get("referencedrecipe"), Mapping):
        yield _line(item | {"food": linked.get("name"), "display": None})
    elif line := _line(item):
        yield _heading(item.get("title"))
        yield _heading(line) if item.get("isheader") else line
    elif not item.keys() & {"food", "note", "text", "name", "ingredient"}:
        for name, part in value.items():
            yield from _lines_named(name, part)


def _lines_named(name: str, part: Any) -> Iterator[str]:
    """`"flour": {"amount": 200}`, `"Sauce": [lines]` or `"flour": "200 g"`."""
    if isinstance(part, Mapping) and _first(_plain_keys(part), *_AMOUNT_KEYS):
        yield _line({"name": name} | _plain_keys(part))
    elif isinstance(part, list | Mapping):
        yield from (_heading(name), *_lines(part))
    else:
        yield f"{text(part)} {text(name)}"


def plain_key(name: str) -> str:
    return str(name).lower().replace("_", "")


def _plain_keys(value: Mapping[str, Any]) -> dict[str, Any]:
    return {plain_key(key): part for key, part in value.items()}


def _line(item: Mapping[str, Any]) -> str:
    notes = [note for name in _NOTE_KEYS if (note := text(item.get(name)))]
    if whole := text(_first(item, "text", "display", "original", "line", "raw", "rawtext")):
        return ", ".join((whole, *(note for note in notes if note not in whole)))
    food = text(_first(item, "food", "ingredient", "name", "item", "product"))
    note = ", ".join(notes) or text(item.get("originaltext"))
    amount = text(_first(item, *_AMOUNT_KEYS))
    unit = text(_first(item, "unit", "units", "unittext"))
    if item.get("noamount") or (item.get("disableamount") and not food) or amount == "0":
        amount = unit = ""
    named = ", ".join(filter(None, (food, note)))
    return " ".join(filter(None, (amount, unit, named))) if named else ""


def _steps(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        names = ("itemListElement", "steps", "text", "instruction", "step", "description", "name")
        yield from _steps(_first(value, *names) or _numbered(value))
    elif isinstance(value, list):
        for item in value:
            yield from _steps(item)
    elif isinstance(value, str):
        yield from without_html(value).splitlines()


def _numbered(value: Mapping[str, Any]) -> list[Any]:
    """The values under keys such as "1" or "step 2", in the order of those numbers."""
    numbers = {name: int(found[0]) for name in value if (found := re.search(r"\d{1,3}$", name))}
    return [value[name] for name in sorted(numbers, key=lambda name: numbers[name])]


def _heading(name: Any) -> str:
    return f"{title}:" if (title := text(name).rstrip(":")) else ""


def _first(item: Mapping[str, Any], *names: str) -> Any:
    return next((item[name] for name in names if item.get(name)), None)

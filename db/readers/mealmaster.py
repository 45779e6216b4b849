"""Meal-Master's text files, whose ingredients stand in fixed columns, one or two abreast."""

import re
from collections.abc import Iterator
from typing import Any

from db.readers.document import Record

START = re.compile(r"^(?:M{5}|-{5}).{0,80}meal-?master.*$", re.I | re.M)

_END = re.compile(r"^(?:M{5}|-{5})\s*$", re.M)
_FACT = re.compile(r" *(title|categories|yield|servings) *:(.*)", re.I)
_HEADING = re.compile(r"(?:M{5}|-{5})-*([^-].*?)-*")
_COLUMNS = re.compile(r"([\d ./-]{7}) ([A-Za-z ]{2}) +(\S.*)")
_SECOND_COLUMN = 41
_UNITS = {
    "": "", "x": "", "ea": "", "sm": "small", "md": "medium", "lg": "large", "cn": "can",
    "pk": "packet", "pn": "pinch", "dr": "drop", "ds": "dash", "ct": "carton", "bn": "bunch",
    "sl": "slice", "t": "tsp", "ts": "tsp", "T": "tbsp", "tb": "tbsp", "fl": "fl oz", "c": "cup",
    "pt": "pint", "qt": "quart", "ga": "gallon", "cb": "ml",
    **{unit: unit for unit in ("oz", "lb", "ml", "cl", "dl", "l", "mg", "cg", "dg", "g", "kg")},
}  # fmt: skip


def records(text: str) -> Iterator[tuple[str, Record]]:
    for number, recipe in enumerate(START.split(text)[1:], 1):
        yield f"recipe {number}", _record(_END.split(recipe)[0])


def _record(recipe: str) -> Record:
    record: dict[str, Any] = {}
    left, right, lines, method = list[str](), list[str](), list[str](), ""
    for line in map(str.rstrip, recipe.expandtabs().splitlines()):
        if not (left or lines or method.strip()) and (fact := _FACT.fullmatch(line)):
            record[fact[1]] = fact[2]
        elif heading := _HEADING.fullmatch(line):
            lines += [*left, *right, f"{heading[1].strip().capitalize()}:"]
            left, right = [], []
        elif second := _ingredient(line) and _ingredient(line[_SECOND_COLUMN:]):
            left.append(_ingredient(line[:_SECOND_COLUMN]))
            right.append(second)
        elif first := _ingredient(line):
            left.append(first)
        else:
            if line and lines and lines[-1].endswith(":") and not left:  # it heads a step
                method += f"\n\n{lines.pop()}"
            method += f"\n{line}"
    listed = re.sub(r"\n-+ *", " ", "\n".join((*lines, *left, *right)))  # a line carried on
    steps = [" ".join(step.split()) for step in method.split("\n\n")]
    return record | {"ingredients": listed.replace(";", ",").splitlines(), "steps": steps}


def _ingredient(line: str) -> str:
    if not (found := _COLUMNS.fullmatch(line.rstrip())):
        return ""
    code = found[2].strip()
    unit = _UNITS.get(code, _UNITS.get(code.lower(), code))
    return " ".join(f"{found[1]} {unit} {found[3]}".split())

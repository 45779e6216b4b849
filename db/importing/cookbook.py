"""The recipes that ship, read as they are laid out.

The readers of other people's files would give the same drafts, in over ten times as long.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from core.recipe import Draft

COOKBOOK = Path(__file__).parents[1] / "cookbook"
STARTER = "Tastebud starter cookbook"  # the origin of its recipes


def _listed(fact: str) -> tuple[str, ...]:
    return tuple(fact.split(", "))


# By a fact's name, its field in a draft and how its value is read.
_FACTS: dict[str, tuple[str, Callable[[str], object]]] = {
    "Cuisine": ("cuisine", str),
    "Course": ("course", str),
    "Form": ("form", str),
    "Servings": ("servings", float),
    "Minutes": ("minutes", int),
    "Active minutes": ("active_minutes", int),
    "Equipment": ("equipment", _listed),
    "Traits": ("traits", _listed),
    "Ahead": ("ahead", str),
    "Appeal": ("appeal", float),
    "Tags": ("tags", _listed),
    "Photo": ("photo", str),
}


def files(folder: Path = COOKBOOK) -> list[Path]:
    return sorted(folder.glob("[!.]*.md"))


def drafts(folder: Path = COOKBOOK) -> Iterator[Draft]:
    for file in files(folder):
        yield from map(_draft, file.read_text(encoding="utf-8").removeprefix("# ").split("\n# "))


def _draft(text: str) -> Draft:
    head, body = text.split("\n## Ingredients\n")
    lines, steps = body.split("\n## Steps\n")
    title, *facts = filter(None, head.splitlines())
    stated: dict[str, Any] = {}
    for fact in facts:
        name, value = fact.split(": ", 1)
        field, read = _FACTS[name]
        stated[field] = read(value)
    return Draft(title, _items(lines), _items(steps), **stated)


def _items(section: str) -> tuple[str, ...]:
    """Without their bullets or numbers."""
    return tuple([line.partition(" ")[2] for line in section.splitlines() if line])

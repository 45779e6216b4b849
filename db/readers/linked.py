"""Recipes that use other recipes, as Mealie and Tandoor write them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from db.readers.document import Record
from db.readers.fields import key
from db.readers.lists import plain_key
from db.readers.markup import RECIPE_LINK
from db.readers.prose import role

# In order of preference, without case or underscores: the recipe itself comes before its id.
_LINKS = (
    "referencedrecipe", "steprecipedata", "subrecipe", "subrecipes", "linkedrecipe",
    "linkedrecipes", "referencedrecipeid", "steprecipe",
)  # fmt: skip


class Link(NamedTuple):
    record: Record  # empty where the file holds only its id
    whole: bool  # exactly one batch of it is wanted


def links(record: Record, lines: Any, steps: Any) -> Iterator[Link]:
    """The recipes that a record calls for, itself or in its ingredients and steps."""
    for item in (record, *_objects(lines), *_objects(steps)):
        named = {plain_key(name): part for name, part in item.items() if part}
        target = next((named[name] for name in _LINKS if name in named), None)
        if isinstance(food := named.get("food"), Mapping) and food.get("recipe"):
            yield Link({}, False)
        for one in target if isinstance(target, list) else [target] if target else []:
            whole = item is record or (named.get("quantity", 1) == 1 and "unit" not in named)
            yield Link(one if isinstance(one, Mapping) else {}, whole)
    for name, value in record.items():  # "components", or any other name for its parts
        if (
            isinstance(value, list | dict)
            and not key(name)
            and not role(name)
            and plain_key(name) not in _LINKS
        ):
            yield from (Link(part, True) for part in _objects(value) if part.get("ingredients"))
    if RECIPE_LINK.search(str(lines)):
        yield Link({}, False)


def _objects(value: Any) -> Iterator[Record]:
    if isinstance(value, list):
        for item in value:
            if not isinstance(item, str):
                yield from _objects(item)
    elif isinstance(value, Mapping):
        yield value
        yield from _objects(value.get("ingredients"))

"""Recipes in the form in which they are stored, and back."""

from collections.abc import Sequence
from dataclasses import fields
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

import orjson

from core.catalogue import PUBLIC, Entry
from core.food.analysis import analyse_all
from core.recipe import Draft, Ingredient, Recipe
from db.recipes.fingerprints import Identity, analyser, identity

COLUMNS = (*Entry._fields[1:], "analyser", "title_key", "body_key")
_FIELDS = tuple(field.name for field in fields(Recipe))
_FROM_DRAFT = ("title", "steps", "source", "licence", "url", "photo", "notes")
_SETS = ("allergens", "diets", "seeming_diets", "mentions", "estimated", "equipment", "traits")
_ingredient_fields = attrgetter(*(field.name for field in fields(Ingredient)))


class Work(NamedTuple):
    """A draft to be stored, and where."""

    draft: Draft
    id: int | None  # None for a new recipe
    origin: str | None
    owner: int = PUBLIC
    keys: Identity | None = None  # the draft's, where they have been worked out already


class Row(NamedTuple):
    """A recipe ready to be written, so that the write lock is not held while it is worked out."""

    id: int | None
    origin: str | None
    keys: Identity
    columns: tuple[object, ...]  # by COLUMNS
    draft: str
    analysis: str
    understood: bool
    unknown: tuple[Ingredient, ...]  # the lines that name no known food

    @classmethod
    def of(cls, draft: Draft, id: int | None, origin: str | None, owner: int = PUBLIC) -> "Row":
        return rows_of([Work(draft, id, origin, owner)])[0]


def rows_of(batch: Sequence[Work]) -> list[Row]:
    recipes = analyse_all([work.draft for work in batch])
    entries = [Entry.of(recipe, 0, work.owner) for work, recipe in zip(batch, recipes, strict=True)]
    return list(map(_row, batch, recipes, entries))


def _row(work: Work, recipe: Recipe, entry: Entry) -> Row:
    keys = work.keys or identity(work.draft)
    columns = (*entry[1:], analyser(), *keys)
    texts = dump_draft(work.draft), _dump_analysis(recipe, work.draft)
    unknown = tuple([line for line in recipe.ingredients if not (line.food or line.heading)])
    return Row(work.id, work.origin, keys, columns, *texts, recipe.understood, unknown)


def dump_draft(draft: Draft) -> str:
    return orjson.dumps(draft).decode()


def load_draft(text: str) -> Draft:
    values = orjson.loads(text)
    return Draft(**values | {name: tuple(v) for name, v in values.items() if type(v) is list})


def _dump_analysis(recipe: Recipe, draft: Draft) -> str:
    values = {name: getattr(recipe, name) for name in _FIELDS}
    for name in _FROM_DRAFT:
        if values[name] == getattr(draft, name):
            del values[name]
    values["ingredients"] = list(map(_ingredient_fields, recipe.ingredients))
    return orjson.dumps(values, default=sorted, option=orjson.OPT_SERIALIZE_NUMPY).decode()


@lru_cache(512)  # every tap on a card checks its whole deck
def load_recipe(draft: str, analysis: str) -> Recipe:
    said = orjson.loads(draft)
    values: dict[str, Any] = {name: said.get(name, ()) for name in _FROM_DRAFT}
    values |= orjson.loads(analysis)
    values["ingredients"] = tuple(Ingredient(*line) for line in values["ingredients"])
    values["steps"], values["notes"] = tuple(values["steps"]), tuple(values["notes"])
    values.update({name: frozenset(values.get(name, ())) for name in _SETS})
    return Recipe(**values)

"""Mealie's backup, which is its whole database: a list of rows for each table."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from db.readers.document import Record

TABLES = {"recipes", "recipes_ingredients"}


def records(tables: Mapping[str, Any]) -> Iterator[Record]:
    """Each recipe as Mealie's own export has it. The tables about people are never read."""
    foods, units = _by_id(tables, "ingredient_foods"), _by_id(tables, "ingredient_units")
    lines, steps = (
        _by_recipe(tables, "recipes_ingredients"),
        _by_recipe(tables, "recipe_instructions"),
    )
    notes, nutrition = _by_recipe(tables, "notes"), _by_recipe(tables, "recipe_nutrition")
    courses, tags = _labels(tables, "categories", "category_id"), _labels(tables, "tags", "tag_id")
    recipes = {
        id: {name: value for name, value in row.items() if not name.endswith("_normalized")}
        | {"recipe_instructions": steps[id], "notes": notes[id], "tags": tags[id]}
        | {"recipe_category": courses[id], "nutrition": next(iter(nutrition[id]), None)}
        for id, row in _by_id(tables, "recipes").items()
    }

    def whole(id: str, within: tuple[str, ...]) -> Record:
        """A linked recipe's own links are followed two deep, and never round a loop."""
        listed = []
        for row in lines[id]:
            link = _id(row.get("referenced_recipe_id"))
            follow = link in recipes and link not in (id, *within) and len(within) < 2
            food, unit = foods.get(_id(row.get("food_id"))), units.get(_id(row.get("unit_id")))
            # A line that was never parsed is all in its note, beside a quantity of 1.
            plain = not (food or unit or link) and row.get("quantity") in (1, "1", "1.0")
            listed.append(
                {name: row.get(name) for name in ("title", "note", "quantity", "original_text")}
                | {"food": food and food.get("name"), "unit": unit and unit.get("name")}
                | {"disable_amount": plain, "referenced_recipe_id": link}
                | {"referenced_recipe": whole(link, (id, *within)) if follow else None}
            )
        return recipes[id] | {"recipe_ingredient": listed}

    return (whole(id, ()) for id in recipes)


def _id(value: Any) -> str:
    return str(value or "").replace("-", "")


def _rows(tables: Mapping[str, Any], name: str) -> list[dict[str, Any]]:
    rows = tables.get(name)
    return [row for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []


def _by_id(tables: Mapping[str, Any], name: str) -> dict[str, dict[str, Any]]:
    return {_id(row["id"]): row for row in _rows(tables, name) if row.get("id")}


def _by_recipe(tables: Mapping[str, Any], name: str) -> dict[str, list[dict[str, Any]]]:
    grouped = defaultdict(list)
    for row in sorted(_rows(tables, name), key=lambda row: str(row.get("position")).zfill(9)):
        grouped[_id(row.get("recipe_id"))].append(row)
    return grouped


def _labels(tables: Mapping[str, Any], name: str, column: str) -> dict[str, list[Any]]:
    labels, grouped = _by_id(tables, name), defaultdict(list)
    for row in _rows(tables, f"recipes_to_{name}"):
        label = labels.get(_id(row.get(column)), {})
        grouped[_id(row.get("recipe_id"))].append(label.get("name"))
    return grouped

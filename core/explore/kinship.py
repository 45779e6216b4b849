"""Likeness as a cook sees it: pecorino is nearly parmesan, and sharing salt means nothing."""

import numpy as np
from scipy import sparse

from core.arrays import Sparse
from core.food.table import food_table

_ROLE_WEIGHTS = {"main": 1.4, "base": 1.2, "aromatic": 0.9, "seasoning": 0.9, "fat": 0.5}
_STAPLE_WEIGHT = 0.5
_EVERYDAY = 0.4  # a food in this share of the recipes says half as much about a dish
_RARE = 0.01  # a food in this share of the recipes counts half as itself, half as its parent
_PASSED_ON = (0.3, 0.7)  # the least and the most
_BROAD = 60  # a parent of this many foods gets half its share: "vegetable" says little of a leek
_GENERATIONS = 2


def kinship(foods: Sparse) -> Sparse:
    """(foods, foods) CSR: how much each food of a recipe counts as itself and as its ancestors.

    `foods` is the catalogue's (n, foods) matrix. The rarer a food is in it, the more of its
    squared weight passes to its parent, which keeps or passes it on by the same rule.
    """
    table = food_table()
    size = len(table.foods)
    common = np.bincount(foods.indices, minlength=size) / max(foods.shape[0], 1)
    lines = [[table.index[n] for n in (f.name, *table.ancestors(f.name))] for f in table.foods]
    takes = (1 / (1 + (np.bincount(np.concatenate(lines)) / _BROAD) ** 3)).tolist()
    gives = np.clip(_RARE / (common + _RARE), *_PASSED_ON).tolist()
    weights = [
        _ROLE_WEIGHTS.get(f.role, 1) * (_STAPLE_WEIGHT if f.staple else 1) for f in table.foods
    ]
    entries = []
    for line, left in zip(
        lines, np.square(weights / (1 + common / _EVERYDAY)).tolist(), strict=True
    ):
        food = kind = line[0]
        for parent in line[1 : 1 + _GENERATIONS]:
            passed = left * gives[kind] * takes[parent]
            entries.append((left - passed, food, kind))
            left, kind = passed, parent
        entries.append((left, food, kind))
    squares, rows, columns = zip(*entries, strict=True)
    places = (np.array(rows, np.int32), np.array(columns, np.int32))
    return sparse.csr_array((np.sqrt(squares, dtype=np.float32), places), (size, size))

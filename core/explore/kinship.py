"""Likeness as a cook sees it: pecorino is nearly parmesan, and sharing salt means nothing."""

import numpy as np
from scipy import sparse

from core.arrays import Sparse
from core.food.table import food_table

_ROLE_WEIGHTS = {"main": 1.5, "base": 1.2, "aromatic": 0.8, "seasoning": 0.7, "fat": 0.5}
_STAPLE_WEIGHT = 0.5
_RARE = 0.01  # a food in this share of the recipes counts half as itself, half as its parent
_OWN_SHARE = (0.3, 0.8)  # the least and the most that a food with a parent keeps for itself


def kinship(foods: Sparse) -> Sparse:
    """(foods, foods) CSR: how much each food of a recipe counts as itself and as its ancestors.

    `foods` is the catalogue's (n, foods) matrix. The rarer a food is in it, the more of its
    weight passes to its parent, which keeps or passes it on by the same rule.
    """
    table = food_table()
    size = len(table.foods)
    common = np.bincount(foods.indices, minlength=size) / max(foods.shape[0], 1)
    keeps = np.clip(common / (common + _RARE), *_OWN_SHARE).tolist()
    entries = []
    for row, food in enumerate(table.foods):
        left = (_ROLE_WEIGHTS.get(food.role, 1) * (_STAPLE_WEIGHT if food.staple else 1)) ** 2
        *kinds, root = (table.index[name] for name in (food.name, *table.ancestors(food.name)[:2]))
        for kind in kinds:
            entries.append((left * keeps[kind], row, kind))
            left *= 1 - keeps[kind]
        entries.append((left, row, root))
    squares, rows, columns = zip(*entries, strict=True)
    places = (np.array(rows, np.int32), np.array(columns, np.int32))
    return sparse.csr_array((np.sqrt(squares, dtype=np.float32), places), (size, size))

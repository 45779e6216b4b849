"""What a week costs for sameness on the plate: forms, main ingredients, cuisines and flavours."""

from collections.abc import Sequence
from itertools import combinations, product

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.catalogue import Catalogue
from core.plan.brief import Brief
from core.plan.goods import goods

_ALIKE = 0.5  # the cosine of foods above which two dishes are much the same dinner
_A_BASE = 25  # grams a serving


class Variety:
    """For the dishes of a shortlist, which are positions in `rows`."""

    def __init__(self, brief: Brief, rows: Ints) -> None:
        catalogue, weights = brief.catalogue, brief.weights
        self._weights, self._names = weights, brief.space.names[rows]
        self._foods = _foods(brief, rows)
        self._flavours = brief.space.vectors("flavour").take(rows)
        self._labels = [
            (weights.category, catalogue.category.codes[rows]),
            (weights.cuisine, catalogue.cuisine.codes[rows]),
            (weights.form, catalogue.form.codes[rows]),
            (weights.base, bases(brief.catalogue, rows)),
            (weights.favourite / 2, np.isin(rows, list(brief.favourites)) - 1),
        ]
        self.fish: Mask = catalogue.category.among(["fish", "shellfish"])[rows]
        self._pairs: dict[int, Floats] = {}

    def cost(self, new: Sequence[int], staying: Sequence[int]) -> float:
        """Of these dishes together, less the pairs among those that stay."""
        pairs = [*combinations(new, 2), *product(new, staying)]
        fish = self._weights.no_fish * self.fish[[*new, *staying]].any()
        return float(sum(self.beside(one)[other] for one, other in pairs) - fish)

    def added(self, week: Sequence[int]) -> Floats:
        """(dishes,) what each would add to the cost of these dishes."""
        cost = np.zeros(len(self._names))
        for dish in week:
            cost += self.beside(dish)
        if not self.fish[list(week)].any():
            cost -= self._weights.no_fish * self.fish
        return cost

    def beside(self, dish: int) -> Floats:
        """(dishes,) the cost of being in one week with this dish: infinite for a repeat."""
        if dish not in self._pairs:
            cost = self.shared(dish) + self._weights.flavour * self._flavours @ self._flavours[dish]
            cost += self._weights.likeness * np.maximum(self.likeness(dish) - _ALIKE, 0)
            self._pairs[dish] = np.where(self._names == self._names[dish], np.inf, cost)
        return self._pairs[dish]

    def shared(self, dish: int) -> Floats:
        """(dishes,) the cost of having this dish's labels."""
        cost = np.zeros(len(self._names))
        for weight, codes in self._labels:
            if codes[dish] >= 0:
                cost += weight * (codes == codes[dish])
        return cost

    def likeness(self, dish: int) -> Floats:
        """(dishes,) the cosine with this dish's foods."""
        return np.asarray(self._foods @ self._foods[dish])


def bases(catalogue: Catalogue, rows: Ints) -> Ints:
    """(rows,) the kind of starch that each dish has most of, or -1."""
    grams, base = catalogue.grams[rows].tocoo(), goods().base
    cells = np.flatnonzero((base[grams.col] >= 0) & (grams.data >= _A_BASE))
    cells = cells[np.argsort(grams.data[cells])]
    found = np.full(len(rows), -1)
    found[grams.row[cells]] = base[grams.col[cells]]  # of a row's cells, the last is kept
    return found


def _foods(brief: Brief, rows: Ints) -> Floats:
    """(rows, d) unit vectors of what is on the plate, by the root of each food's weight."""
    grams = brief.catalogue.grams[rows]
    grams.data = np.sqrt(grams.data) * ~goods().staple[grams.indices]
    vectors = grams[:, np.unique(grams.indices)].toarray()
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))

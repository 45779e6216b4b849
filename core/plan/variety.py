"""What a week costs for sameness on the plate: forms, main ingredients, cuisines and flavours."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints, Mask, Sparse
from core.plan.brief import Brief
from core.plan.goods import goods

_ALIKE = 0.4  # the cosine of foods above which two dishes are much the same dinner
_A_BASE, _A_SOURCE = 25, 5  # grams a serving, of starchy food and of protein
_CHEESY, _EGGY, _A_HELPING = 30, 45, 120  # grams a serving, the last of vegetables
PLENTY = 2  # dishes of one kind in a week
_WORD = re.compile(r"\b(?!with\b)[^\W\d]{4,}")
_MEATS = ("beef", "pork", "lamb", "chicken", "other meat")
_USUAL_FORMS = ("curry", "stew", "pasta", "rice dish", "chops or fillets")


class Want(NamedTuple):
    """A kind of dish that a week is better for having."""

    dishes: Mask
    times: int
    gain: float  # for each of them


class Variety:
    """For the dishes of a shortlist, which are positions in `rows`."""

    def __init__(self, brief: Brief, rows: Ints) -> None:
        catalogue, weights = brief.catalogue, brief.weights
        self._weights, self._names = weights, brief.space.names[rows]
        self._foods = _foods(brief, rows)
        self._flavours = brief.space.vectors("flavour").take(rows)
        facts, grams = goods(), catalogue.grams[rows]
        mains, forms = catalogue.category.codes[rows], catalogue.form.codes[rows]
        bases = _most_of(grams, facts.base, _A_BASE)
        sources = _most_of(grams * facts.protein, facts.source, _A_SOURCE)
        cheesy = (grams @ facts.cheese.astype(np.float32) >= _CHEESY) - 1
        eggy = (grams @ facts.egg.astype(np.float32) >= _EGGY) - 1
        self._labels = [
            (weights.category, mains),
            (weights.cuisine, catalogue.cuisine.codes[rows] + 1),  # the unknown may be one
            (weights.form, forms),
            # Two curries make an ordinary week, and two pizzas do not.
            (weights.form * 2, np.where(catalogue.form.among(_USUAL_FORMS)[rows], -1, forms)),
            (weights.base, bases),
            (weights.protein, sources),
            (weights.protein * 2, eggy),
            (weights.favourite / 2, np.isin(rows, list(brief.favourites)) - 1),
        ]
        self.kinds: Ints = np.array([mains, forms, bases, sources, cheesy, eggy])  # -1 for none
        # Left alone, a short list drifts to cheese and eggs.
        self.wants = [
            Want(catalogue.category.among(["fish", "shellfish"])[rows], 1, weights.no_fish),
            Want(catalogue.category.among(_MEATS)[rows], 2, weights.no_meat),
            Want(grams @ facts.vegetable >= _A_HELPING, 4, weights.few_vegetables),
        ]
        self._words = [set(_WORD.findall(catalogue.titles[row].lower())) for row in rows]
        self._titled: dict[str, list[int]] = defaultdict(list)
        for dish, words in enumerate(self._words):
            for word in words:
                self._titled[word].append(dish)
        self._pairs: dict[int, Floats] = {}

    def cost(self, new: Sequence[int], staying: Sequence[int]) -> float:
        """Of these dishes together, less the pairs among those that stay."""
        pairs = [*combinations(new, 2), *product(new, staying)]
        met = sum(w.gain * min(w.dishes[[*new, *staying]].sum(), w.times) for w in self.wants)
        counts = (Counter(kind) for kind in self.kinds[:, [*new, *staying]].tolist())
        glut = sum(max(n - PLENTY, 0) for count in counts for at, n in count.items() if at >= 0)
        paired = sum(self.beside(one)[other] for one, other in pairs)
        return float(paired + self._weights.glut * glut - met)

    def added(self, week: Sequence[int]) -> Floats:
        """(dishes,) what each would add to the cost of these dishes."""
        cost = np.zeros(len(self._names))
        for dish in week:
            cost += self.beside(dish)
        for kind, had in zip(self.kinds, self.kinds[:, list(week)].tolist(), strict=True):
            for code in {code for code in had if code >= 0 and had.count(code) >= PLENTY}:
                cost += self._weights.glut * (kind == code)
        for want in self.wants:
            if want.dishes[list(week)].sum() < want.times:
                cost -= want.gain * want.dishes
        return cost

    def beside(self, dish: int) -> Floats:
        """(dishes,) the cost of being in one week with this dish: infinite for a repeat."""
        if dish not in self._pairs:
            cost = self.shared(dish) + self._weights.flavour * self._flavours @ self._flavours[dish]
            cost += self._weights.likeness * np.maximum(self.likeness(dish) - _ALIKE, 0)
            self._pairs[dish] = np.where(self._names == self._names[dish], np.inf, cost)
        return self._pairs[dish]

    def shared(self, dish: int) -> Floats:
        """(dishes,) the cost of having this dish's labels, and the words of its title."""
        cost = np.zeros(len(self._names))
        for weight, codes in self._labels:
            if codes[dish] >= 0:
                cost += weight * (codes == codes[dish])
        for word in self._words[dish]:
            cost[self._titled[word]] += self._weights.title
        return cost

    def likeness(self, dish: int) -> Floats:
        """(dishes,) the cosine with this dish's foods."""
        return np.asarray(self._foods @ self._foods[dish])


def _most_of(grams: Sparse, kinds: Ints, least: float) -> Ints:
    """(rows,) the kind of each dish's largest food that has one, or -1 if there is too little."""
    cells = grams.tocoo()
    kept = np.flatnonzero((kinds[cells.col] >= 0) & (cells.data >= least))
    kept = kept[np.lexsort((-cells.data[kept], cells.row[kept]))]
    dishes, firsts = np.unique(cells.row[kept], return_index=True)
    found = np.full(grams.shape[0], -1)
    found[dishes] = kinds[cells.col[kept[firsts]]]
    return found


def _foods(brief: Brief, rows: Ints) -> Floats:
    """(rows, d) unit vectors of what is on the plate, by the root of each food's weight."""
    grams = brief.catalogue.grams[rows]
    grams.data = np.sqrt(grams.data) * ~goods().staple[grams.indices]
    vectors = grams[:, np.unique(grams.indices)].toarray()
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))

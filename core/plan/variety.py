"""What a week costs for sameness on the plate: forms, main ingredients, cuisines and flavours."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, combinations, product
from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints, Sparse
from core.catalogue import Labels
from core.explore.titles import words_of
from core.plan.brief import Brief
from core.plan.goods import goods
from core.recipe import MEATS

_ALIKE = 0.4  # the cosine of foods above which two dishes are much the same dinner
_A_BASE, _A_SOURCE = 25, 5  # grams a serving, of starchy food and of protein
_CHEESY, _EGGY, _A_HELPING = 30, 45, 120  # grams a serving, the last of vegetables
_SAME = 3  # words in both titles, at which they sound like one dish: “honey garlic chicken…”
_PLENTY = 2  # dishes of one kind in a week
_USUAL_FORMS = ("curry", "stew", "pasta", "rice dish", "chops or fillets")


class Quotas(NamedTuple):
    """Kinds of dish of which a week wants some, or can have too many."""

    members: Floats  # (dishes, kinds) 1 for each kind that a dish is of
    size: Floats  # (kinds,) dishes in a week
    within: Floats  # (kinds,) the cost of each dish up to that many
    beyond: Floats  # (kinds,) and of each further one


class Variety:
    """For the dishes of a shortlist, which are positions in `rows`."""

    def __init__(self, brief: Brief, rows: Ints, grams: Sparse) -> None:
        """`grams` is those rows of the catalogue's."""
        catalogue, weights, facts = brief.catalogue, brief.weights, goods()
        self._weights, self._names = weights, brief.space.names[rows]
        self._foods = _foods(grams)
        self._flavours = brief.space.vectors("flavour").take(rows)
        mains, forms = (
            Labels(labels.names, labels.codes[rows])
            for labels in (catalogue.category, catalogue.form)
        )
        bases = _most_of(grams, grams.data, facts.base, _A_BASE)
        protein = grams.data * facts.protein[grams.indices]
        sources = _most_of(grams, protein, facts.source, _A_SOURCE)
        labels = [  # each dish's code is -1 for none
            (weights.category, mains.codes),
            (weights.cuisine, catalogue.cuisine.codes[rows] + 1),  # the unknown may be one
            (weights.form, forms.codes),
            # Two curries make an ordinary week, and two pizzas do not.
            (weights.form * 2, np.where(forms.among(_USUAL_FORMS), -1, forms.codes)),
            (weights.base, bases),
            (weights.protein, sources),
            (weights.favourite / 2, brief.is_favourite[rows] - 1),
        ]
        self._label_costs, self._labels = map(np.array, zip(*labels, strict=True))
        quotas = [
            (mains.among(["fish", "shellfish"]), 1, -weights.no_fish, 0.0),
            (mains.among(MEATS), 2, -weights.no_meat, 0.0),
            (grams @ facts.vegetable >= _A_HELPING, 4, -weights.few_vegetables, 0.0),
            # Left alone, a short list drifts to cheese and eggs.
            (grams @ facts.cheese.astype(np.float32) >= _CHEESY, _PLENTY, 0.0, weights.glut),
            (grams @ facts.egg.astype(np.float32) >= _EGGY, 1, 0.0, weights.more_eggs),
        ]
        for codes in (mains.codes, forms.codes, bases, sources):
            kinds = np.unique(codes[codes >= 0])[:, None] == codes
            quotas += [(kind, _PLENTY, 0.0, weights.glut) for kind in kinds]
        columns = (np.array(column, np.float32).T.copy() for column in zip(*quotas, strict=True))
        self.quotas = Quotas(*columns)
        self._words = [words_of(catalogue.titles[row]) for row in rows.tolist()]
        self._titled: dict[str, list[int]] = defaultdict(list)
        for dish, words in enumerate(self._words):
            for word in words:
                self._titled[word].append(dish)
        self._pairs: dict[int, Floats] = {}

    def cost(self, new: Sequence[int], staying: Sequence[int]) -> float:
        """Of these dishes together, less the pairs among those that stay."""
        pairs = [*combinations(new, 2), *product(new, staying)]
        members, size, within, beyond = self.quotas
        counts = members.take([*new, *staying], axis=0).sum(axis=0, dtype=float)
        kinds = within @ np.minimum(counts, size) + beyond @ np.maximum(counts - size, 0)
        return float(kinds + sum(self.beside(one)[other] for one, other in pairs))

    def added(self, week: Sequence[int]) -> Floats:
        """(dishes,) what each would add to the cost of these dishes."""
        members, size, within, beyond = self.quotas
        counts = members.take(week, axis=0).sum(axis=0)
        cost: Floats = (members @ np.where(counts < size, within, beyond)).astype(float)
        for dish in week:
            cost += self.beside(dish)
        return cost

    def beside(self, dish: int) -> Floats:
        """(dishes,) the cost of being in one week with this dish: infinite for a repeat."""
        if dish not in self._pairs:
            cost = self.shared(dish) + self._flavours @ (
                self._weights.flavour * self._flavours[dish]
            )
            cost += self._weights.likeness * np.maximum(self.likeness(dish) - _ALIKE, 0)
            self._pairs[dish] = np.where(self._names == self._names[dish], np.inf, cost)
        return self._pairs[dish]

    def shared(self, dish: int) -> Floats:
        """(dishes,) the cost of having this dish's labels, and the words of its title."""
        own = self._labels[:, dish]
        labels = (self._label_costs * (own >= 0)) @ (self._labels == own[:, None])
        titled = np.fromiter(chain(*(self._titled[word] for word in self._words[dish])), np.intp)
        words = np.bincount(titled, minlength=len(labels))
        return np.asarray(labels + self._weights.title * words * np.where(words < _SAME, 1, 10))

    def likeness(self, dishes: int | Ints) -> Floats:
        """(dishes,) the cosine with this dish's foods, or a row for each of several."""
        return np.asarray(self._foods[dishes] @ self._foods.T)


def _most_of(grams: Sparse, amounts: Floats, kinds: Ints, least: float) -> Ints:
    """(rows,) the kind of each dish's largest food that has one, or -1 if there is too little.

    `amounts` has a value for each cell of `grams`.
    """
    dishes = np.repeat(np.arange(grams.shape[0]), np.diff(grams.indptr))
    kept = np.flatnonzero((kinds[grams.indices] >= 0) & (amounts >= least))
    kept = kept[np.lexsort((-amounts[kept], dishes[kept]))]
    having, firsts = np.unique(dishes[kept], return_index=True)
    found = np.full(grams.shape[0], -1)
    found[having] = kinds[grams.indices[kept[firsts]]]
    return found


def _foods(grams: Sparse) -> Floats:
    """(rows, d) unit vectors of what is on the plate, by the root of each food's weight."""
    roots = grams.sqrt()
    roots.data *= ~goods().staple[roots.indices]
    vectors = roots[:, np.flatnonzero(np.bincount(roots.indices))].toarray()
    lengths = np.sqrt(np.einsum("rd,rd->r", vectors, vectors))
    return np.asarray(vectors / np.maximum(lengths, 1e-9)[:, None])

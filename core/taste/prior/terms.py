"""A dish as the terms from which its appeal is guessed: `word:pie`, `food:cod`, `form:pie`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy import sparse

from core.arrays import Floats, Sparse
from core.catalogue import Catalogue, Labels
from core.food.analysis import analyse
from core.food.table import food_table
from core.food.text.words import STOP, words
from core.recipe import Draft
from core.taste.features import Nominal

_LINKS = frozenset({STOP, "a", "and", "in", "of", "on", "s", "the", "with"})


class Part(NamedTuple):
    """One source of terms, such as the title."""

    uses: Sparse  # (n, values) CSR, 1 for each value of a dish
    terms: Sequence[Sequence[str]]  # what each value stands for: a cod is also a fish

    @property
    def shares(self) -> Floats:
        """(n,) the weight of each value in its dish, so that a long list says little more."""
        return np.asarray(np.maximum(np.diff(self.uses.indptr), 1) ** -0.75)


def named(names: Sequence[str]) -> Catalogue:
    """Dishes of which nothing is known but what their names say."""
    return Catalogue.of(analyse(Draft(name, (name,))) for name in names)


def parts(catalogue: Catalogue) -> Iterator[Part]:
    table = food_table()
    yield _titles(catalogue.titles)
    kinds = [(food.name, *table.ancestors(food.name)) for food in table.foods]
    yield Part(catalogue.foods, [[f"food:{kind}" for kind in each] for each in kinds])
    for name in ("category", "course", "form", "cuisine"):
        labels: Labels = getattr(catalogue, name)
        yield Part(
            Nominal(name, labels, name).design(), [[f"{name}:{value}"] for value in labels.names]
        )


def _titles(titles: Sequence[str]) -> Part:
    """Each distinct word is stemmed once, since there may be 120,000 titles."""
    code: defaultdict[str, int] = defaultdict(count().__next__)
    # Loops in Python, not `map`, which would keep every other thread waiting until it was through.
    columns = np.fromiter((code[word] for title in titles for word in title.split()), np.int32)
    starts = np.cumsum([0, *(len(title.split()) for title in titles)], dtype=np.int32)
    uses = sparse.csr_array(
        (np.ones(len(columns), np.float32), columns, starts), (len(titles), len(code))
    )
    stems = (words(word) for word in code)
    return Part(uses, [[f"word:{stem}" for stem in each if stem not in _LINKS] for each in stems])

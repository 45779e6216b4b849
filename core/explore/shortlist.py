"""The default strategy's lists: dishes like the card that suit the person and differ among
themselves, chosen greedily (Abbas, equation 2.2) for many critiques at once."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.explore.space import Vectors
from core.explore.view import LIST_SIZE, View, best

REACH = 1500  # how far down the order of merit a shortlist goes
TWIN = 0.9  # recipes whose foods are this alike are versions of one dish
TASTE = 0.15  # the worth of one point of predicted rating, in cosines
SAME_COURSE = 0.15
SAME_CUISINE = 0.05
WELL_KNOWN = 0.05  # in the first list, as is CHANCE
CHANCE = 0.05
SEEN = 0.1
PLANNED = 0.4
SPREAD = (0.3, 1.7)  # the cost of being like the list so far, at adventure 0 and 1


@dataclass(frozen=True, eq=False)
class Candidates:
    """Every recipe's standing before any critique."""

    open: Mask  # (n,) may be a result
    merit: Floats  # (n,) likeness to the card, taste and freshness

    @classmethod
    def opening(cls, view: View) -> "Candidates":
        """With no card to be like. A little chance keeps one visit from repeating the last."""
        plain = cls._anywhere(view)
        chance = np.random.default_rng(view.seed).random(len(view.mask), np.float32)
        familiar = view.space.catalogue.well_known * np.float32(WELL_KNOWN)
        return cls(plain.open, plain.merit + familiar + CHANCE * chance)

    @classmethod
    def _anywhere(cls, view: View) -> "Candidates":
        merit = np.multiply(view.liking, TASTE, dtype=np.float32)
        merit[view.seen] -= SEEN
        open = view.mask.copy()
        for row in view.planned:
            open &= view.space.names != view.space.names[row]
        return cls(open, merit)

    @classmethod
    def around(cls, view: View, row: int) -> "Candidates":
        space, card, start = view.space, np.array([row]), cls._anywhere(view)
        kin = space.kin.likeness(card)
        vectors = _vectors(view)
        merit = start.merit + (kin if vectors is space.kin else vectors.likeness(card))
        catalogue = space.catalogue
        for kind, worth in (catalogue.course, SAME_COURSE), (catalogue.cuisine, SAME_CUISINE):
            if kind.codes[row] >= 0:
                merit += (kind.codes == kind.codes[row]) * np.float32(worth)
        return cls(start.open & ~_twins(view, row, kin), merit)


@dataclass(frozen=True, eq=False)
class Shortlist:
    """The p most promising recipes, few enough to compare each with every other."""

    SIZE: ClassVar[int] = 128

    rows: Ints  # (p,)
    merit: Floats  # (p,)
    alike: Floats  # (p, p) cosines under the view's representation
    clash: Floats  # (p, p) what having one in a list costs another; infinite between twins

    @classmethod
    def of(cls, view: View, merit: Floats, among: Mask) -> "Shortlist":
        rows = _thinned(best(merit, among, REACH), cls.SIZE)
        kin = _cosines(view.space.kin, rows, view.planned)
        alike = _cosines(view.space.vectors(view.representation), rows, view.planned)
        size, names = len(rows), view.space.names[rows]
        clash = alike[:, :size] * np.float32(np.interp(view.adventure, (0, 1), SPREAD))
        clash[(kin[:, :size] >= TWIN) | (names == names[:, None])] = np.inf
        repeats = ((kin + alike)[:, size:] / 2).sum(axis=1) / max(len(view.planned), 1)
        return cls(rows, merit[rows] - PLANNED * repeats, alike[:, :size], clash)

    def lists(self, passing: Mask) -> Ints:
        """(c, LIST_SIZE) places in `rows` for c filters (c, p), best first; -1 pads a short list.

        Each pick has the most merit less its mean clash with the picks before it.
        """
        merit = np.where(passing, self.merit, np.float32(-np.inf))
        picks = np.full((len(passing), LIST_SIZE), -1)
        clash = np.zeros_like(merit)
        each = np.arange(len(passing))
        for place in range(min(LIST_SIZE, len(self.rows))):
            worth = merit - clash / max(place, 1)
            pick = worth.argmax(axis=1)
            picks[:, place] = np.where(worth[each, pick] > -np.inf, pick, -1)
            clash += self.clash[pick]
        return picks

    def members(self, passing: Mask) -> Floats:
        """The same lists as (c, p), with 1 where a recipe is in a list."""
        members = np.zeros((len(passing), len(self.rows) + 1), np.float32)
        members[np.arange(len(passing))[:, None], self.lists(passing)] = 1
        return np.asarray(members[:, :-1])


def ranked(view: View, merit: Floats, among: Mask) -> Ints:
    """One list from `among`."""
    for _ in range(LIST_SIZE):
        shortlist = Shortlist.of(view, merit, among)
        picks = shortlist.lists(np.ones((1, len(shortlist.rows)), bool))[0]
        rows = shortlist.rows.take(picks[picks >= 0])
        if len(rows) == LIST_SIZE or len(shortlist.rows) == np.count_nonzero(among):
            break
        # A few dishes' copies filled the shortlist, so look again without them.
        for row in rows:
            among = among & ~_twins(view, row, view.space.kin.likeness(np.array([row])))
        among[rows] = True
    return rows


def _twins(view: View, row: int, kin: Floats) -> Mask:
    """(n,) this recipe and other versions of it, given every recipe's kinship with it."""
    return np.asarray((kin >= TWIN) | (view.space.names == view.space.names[row]))


def _thinned(rows: Ints, size: int) -> Ints:
    """All of the first rows and ever fewer of the later, since in a large catalogue the nearest
    hundred are one dish."""
    if len(rows) <= size:
        return rows
    skipped = (len(rows) - size) * np.linspace(0, 1, size) ** 4
    return rows.take(np.arange(size) + skipped.astype(np.intp))


def _vectors(view: View) -> Vectors:
    by_foods = view.representation == "ingredients"
    return view.space.kin if by_foods else view.space.vectors(view.representation)


def _cosines(vectors: Vectors, rows: Ints, others: Ints) -> Floats:
    """(p, p + k) between `rows` and `rows` followed by `others`."""
    taken = vectors.take(np.concatenate([rows, others]))
    return (taken @ taken.T)[: len(rows)]

"""How the default strategy rates every recipe on its own, before any critique narrows them."""

from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.explore.view import View

KIN = 0.4  # kinship's share of likeness; the rest is the cosine under the view's representation
FAR = 0.3  # below this, likeness falls twice as fast, so variety is not bought with strangers
NEAR = 0.4  # recipes this alike resemble each other
TWIN = 0.9  # recipes this akin are versions of one dish

# Merit is likeness to the card, plus or minus these.
TASTE = 0.1  # for each point of predicted rating
SAME_COURSE = 0.12
SAME_CUISINE = 0.08
SAME_REGION = 0.04
SEEN = 0.05
# In the first list only. A dish just rated highly would otherwise lead it.
SEEN_BEFORE_OPENING = 0.5
WELL_KNOWN = 0.03
CHANCE = 0.03


@dataclass(frozen=True, eq=False)
class Candidates:
    open: Mask  # (n,) may be a result
    near: Mask  # (n,) resembles the card
    merit: Floats  # (n,)
    avoided: Ints  # the planned rows that lists lean away from

    @classmethod
    def opening(cls, view: View) -> "Candidates":
        """With no card to be like. A little chance keeps one visit from repeating the last."""
        chance = np.random.default_rng(view.seed).random(len(view.mask), np.float32)
        familiar = view.space.catalogue.well_known * np.float32(WELL_KNOWN)
        return cls._with(view, familiar + CHANCE * chance, SEEN_BEFORE_OPENING)

    @classmethod
    def around(cls, view: View, row: int) -> "Candidates":
        catalogue = view.space.catalogue
        kin = view.space.kin.likeness(row)
        likeness = KIN * kin + (1 - KIN) * view.space.vectors(view.representation).likeness(row)
        near = likeness >= NEAR
        likeness = np.minimum(likeness, 2 * likeness - FAR)
        kinds = catalogue.course, catalogue.cuisine, catalogue.region
        for kind, worth in zip(kinds, (SAME_COURSE, SAME_CUISINE, SAME_REGION), strict=True):
            if kind.codes[row] >= 0:
                likeness += (kind.codes == kind.codes[row]) * np.float32(worth)
        plain = cls._with(view, likeness, SEEN)
        # Asking for dishes like a planned one overrides leaning away from it.
        avoided = view.planned[view.planned != row]
        return replace(plain, open=plain.open & ~twins(view, row, kin), near=near, avoided=avoided)

    @classmethod
    def _with(cls, view: View, merit: Floats, seen: float) -> "Candidates":
        merit = merit + np.multiply(view.liking, TASTE, dtype=np.float32)
        merit[view.seen] -= seen
        open = view.mask.copy()
        for row in view.planned:
            open &= view.space.names != view.space.names[row]
        return cls(open, open, merit, view.planned)


def twins(view: View, row: int, kin: Floats) -> Mask:
    """(n,) this recipe and other versions of it, given every recipe's kinship with it."""
    return np.asarray((kin >= TWIN) | (view.space.names == view.space.names[row]))

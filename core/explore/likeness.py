"""Likeness as a cook judges it: course and form first, then the foods, cuisine and effort."""

import re
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.catalogue import Catalogue, Labels
from core.explore.view import View
from core.explore.zoom import akin_courses

# Forms that can stand in for each other.
_SIBLINGS = (
    {"curry", "stew"}, {"stew", "soup"}, {"pasta", "noodles"}, {"noodles", "stir-fry"},
    {"roast", "traybake"}, {"roast", "grill", "chops or fillets"}, {"fried", "chops or fillets"},
    {"traybake", "chops or fillets"}, {"bake", "pie"}, {"bake", "traybake"}, {"pie", "pastry"},
    {"pie", "pizza"}, {"burger or sandwich", "tacos or wraps"}, {"salad", "vegetables"},
    {"dip", "sauce"}, {"cake", "pastry"}, {"cake", "biscuits"}, {"cake", "pudding"},
    {"pudding", "frozen dessert"}, {"biscuits", "sweets"},
)  # fmt: skip

# Likeness is the sum of these.
FORM, SIBLING_FORM = 0.4, 0.15
COURSE = 0.15
CATEGORY = 0.12
CUISINE, REGION = 0.12, 0.08
KIN = 0.6  # times the kinship of the foods
LONGER, SHORTER = -0.14, -0.03  # for each doubling or halving of the time
UNTIMED = -0.06  # for a time that nobody knows
AHEAD = -0.1  # for needing a start hours earlier, if the card does not
TITLE = 0.3  # times the share of the titles' words in common

NEAR = 0.64  # from here on, before times and titles count, a dish is of the card's kind
_SPARE_MINUTES = 30  # a near dish takes no longer than twice the card's time, or this much more
_WORD = re.compile(r"[^\W\d]{3,}")
_FILLERS = frozenset({"and", "with", "the", "for", "style", "iii"})


@dataclass(frozen=True, eq=False)
class Likeness:
    """Of every recipe to one card."""

    score: Floats  # (n,)
    kin: Floats  # (n,) of the foods alone
    open: Mask  # (n,) in the search space, and of the card's course or one akin to it
    near: Mask  # (n,) open, and the same kind of dish

    @classmethod
    def to(cls, view: View, row: int) -> "Likeness":
        catalogue, kin = view.space.catalogue, view.space.kin.likeness(row)
        form, course = _forms(catalogue.form, row), catalogue.course
        slower, in_time = _time(catalogue, row)
        score = KIN * kin + form
        labels = course, catalogue.category, catalogue.cuisine, catalogue.region
        for label, worth in zip(labels, (COURSE, CATEGORY, CUISINE, REGION), strict=True):
            if label.codes[row] >= 0:
                score += (label.codes == label.codes[row]) * np.float32(worth)
        open = view.unplanned() & course.among(akin_courses(course[row] or ""))
        open[row] = False
        near = open & in_time & (form > 0) & (score >= NEAR)
        score += slower
        return cls(score, kin, open, near)


def shared_words(catalogue: Catalogue, row: int, rows: Ints) -> Floats:
    """(k,) from 0 to 1. Titles tell a risotto from a pilaf, but are too slow to read them all."""
    own = _words(catalogue.titles[row])
    others = [_words(catalogue.titles[other]) for other in rows.tolist()]
    return np.array([2 * len(own & words) / (len(own) + len(words) or 1) for words in others])


def _words(title: str) -> set[str]:
    return {word.removesuffix("s") for word in _WORD.findall(title.lower()) if word not in _FILLERS}


def _forms(forms: Labels, row: int) -> Floats:
    own = forms[row]
    worth = [
        FORM if name == own else SIBLING_FORM * any({name, own} <= group for group in _SIBLINGS)
        for name in (*forms.names, None)
    ]
    return np.array(worth, np.float32)[forms.codes]


def _time(catalogue: Catalogue, row: int) -> tuple[Floats, Mask]:
    """(n,) what a change of time costs, and where it is no great one."""
    minutes = catalogue.measure("minutes")
    own = float(minutes[row])
    doublings = np.log2(np.maximum(minutes, 1) / max(own, 1))
    cost = LONGER * np.fmax(doublings, 0) + SHORTER * np.fmax(-doublings, 0)
    cost += np.isnan(minutes) * np.float32(UNTIMED)
    if not catalogue.ahead[row]:
        cost += catalogue.ahead * np.float32(AHEAD)
    return cost, ~(minutes > own + max(own, _SPARE_MINUTES))

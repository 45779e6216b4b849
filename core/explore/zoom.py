"""Zooming (Abbas, section 3.4.1): from what a person may eat to the space that they explore."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Floats, Mask
from core.catalogue import Catalogue
from core.columns import of_courses
from core.recipe import COURSES, NOT_DISHES

ROOMY = 10  # with fewer dishes than one list, other courses are let in
HOPELESS = 3  # with fewer than this even then, other cuisines are too

_DINNERS = frozenset({"main"})
_DISHES = frozenset(COURSES) - frozenset(NOT_DISHES)
_NEIGHBOURS = (
    frozenset({"main", "soup", "salad"}),
    frozenset({"soup", "salad", "side", "starter"}),
    frozenset({"breakfast", "snack", "bread"}),
    frozenset({"dessert", "snack"}),
)
_AKIN = {
    "main": ("soup", "salad"),
    "soup": ("main",),
    "salad": ("main", "side", "starter"),
    "side": ("salad", "starter"),
    "starter": ("snack", "side", "salad"),
    "snack": ("starter",),
}


@dataclass(frozen=True, slots=True)
class Wishes:
    """What a person feels like. A dish may be from any of the regions or any of the cuisines."""

    regions: frozenset[str] = frozenset()
    cuisines: frozenset[str] = frozenset()
    courses: frozenset[str] = frozenset()  # none means mains


@dataclass(frozen=True, eq=False)
class Zoom:
    mask: Mask  # (n,) the search space
    widened: tuple[str, ...]  # "course", "cuisines", both or neither: the wishes it goes beyond


def zoom(catalogue: Catalogue, allowed: Mask, wishes: Wishes) -> Zoom:
    """The narrowest search space that is worth exploring. It never leaves `allowed`."""
    courses = [of_courses(catalogue, names) for names in _courses(wishes.courses or _DINNERS)]
    places = list(_places(catalogue, wishes))
    for place in places:
        mask = _roomy([allowed & place & course for course in courses])
        if np.count_nonzero(mask) >= HOPELESS:
            break
    wished = {"course": courses[0], "cuisines": places[0]}
    return Zoom(mask, tuple(name for name, within in wished.items() if (mask & ~within).any()))


def hard(wishes: Wishes, soft: Collection[str]) -> Wishes:
    """What still limits the search space when "course", "cuisines" or both are soft (3.3)."""
    if "course" in soft:
        wishes = replace(wishes, courses=wishes.courses | _DISHES)
    return Wishes(courses=wishes.courses) if "cuisines" in soft else wishes


def met(catalogue: Catalogue, wishes: Wishes, soft: Collection[str]) -> Floats | float:
    """(n,) the paper's sim_soft: the share of the person's soft constraints that a recipe meets."""
    masks = [of_courses(catalogue, wishes.courses or _DINNERS)] if "course" in soft else []
    if "cuisines" in soft and (wishes.regions or wishes.cuisines):
        masks.append(next(_places(catalogue, wishes)))
    return np.asarray(np.mean(masks, axis=0)) if masks else 0.0


def around(catalogue: Catalogue, allowed: Mask, wishes: Wishes, row: int) -> Mask:
    """Where to look for dishes like a card: in its own course, whatever was wished, and in the
    wished cuisines only if it is from one of them."""
    if not next(_places(catalogue, wishes))[row]:
        wishes = Wishes()
    courses = akin_courses(catalogue.course[row] or "")
    return zoom(catalogue, allowed, replace(wishes, courses=courses)).mask


def akin_courses(course: str) -> frozenset[str]:
    """The course, and those whose dishes may be much the same, as a soup and a main soup are."""
    return frozenset({course, *_AKIN.get(course, ())})


def _roomy(spaces: list[Mask]) -> Mask:
    """The first with a list's worth. The last lets in any dish, so it is kept for dire need."""
    *near, anything = spaces
    for space in near:
        if np.count_nonzero(space) >= ROOMY:
            return space
    return near[-1] if np.count_nonzero(near[-1]) >= HOPELESS else anything


def _courses(wished: frozenset[str]) -> Iterator[frozenset[str]]:
    """Ever wider: as wished, the courses next to those, the ones next to them, every dish."""
    yield wished
    for _ in range(2):
        wished = wished.union(*(group for group in _NEIGHBOURS if group & wished))
        yield wished
    yield wished | _DISHES


def _places(catalogue: Catalogue, wishes: Wishes) -> Iterator[Mask]:
    """Ever wider: as wished, the regions of the wished cuisines, everywhere."""
    if wishes.regions or wishes.cuisines:
        wished = catalogue.region.among(wishes.regions) | catalogue.cuisine.among(wishes.cuisines)
        yield wished
        regions = np.flatnonzero(np.bincount(catalogue.region.codes[wished] + 1)[1:])
        yield wished | catalogue.region.among(catalogue.region.names[code] for code in regions)
    yield np.ones(len(catalogue), bool)

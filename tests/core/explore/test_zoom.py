import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.catalogue import Catalogue
from core.explore.zoom import Wishes, around, zoom
from core.recipe import COURSES, NOT_DISHES
from tests.support.catalogues import dish

STOCK = {
    ("Thai", "Asia", "main"): 12,
    ("Thai", "Asia", "soup"): 2,
    ("Thai", "Asia", "sauce"): 4,
    ("Lao", "Asia", "main"): 1,
    ("French", "Europe", "main"): 6,
    ("French", "Europe", "soup"): 5,
    ("French", "Europe", "dessert"): 12,
    ("Kenyan", "Africa", "main"): 4,
    ("Kenyan", "Africa", "dessert"): 1,
    ("Fijian", "Oceania", "main"): 1,
    ("Swiss", "Europe", "dessert"): 3,
    (None, None, "main"): 2,
}
CATALOGUE = Catalogue.of(
    dish("Dish", place=place, course=course)
    for (*place, course), count in STOCK.items()
    for _ in range(count)
)
EVERYTHING = np.ones(len(CATALOGUE), bool)


def wishes(regions="", cuisines="", courses=""):
    return Wishes(*(frozenset(names.split()) for names in (regions, cuisines, courses)))


@pytest.mark.parametrize(
    ("wished", "size", "widened"),
    [
        (wishes(), 26, ()),
        (wishes(cuisines="Thai"), 12, ()),
        (wishes(regions="Africa", cuisines="French"), 10, ()),
        (wishes(courses="dessert"), 16, ()),
        (wishes(courses="sauce"), 4, ()),
        (wishes(cuisines="French"), 11, ("course",)),
        (wishes(cuisines="Kenyan"), 4, ()),
        (wishes(cuisines="Swiss"), 3, ("course",)),
        (wishes(cuisines="Lao"), 13, ("cuisines",)),
        (wishes(cuisines="Fijian"), 26, ("cuisines",)),
        (wishes(cuisines="Martian"), 26, ("cuisines",)),
    ],
)
def test_a_small_space_widens_by_steps_and_says_how(wished, size, widened):
    result = zoom(CATALOGUE, EVERYTHING, wished)
    assert (result.mask.sum(), result.widened) == (size, widened)


@given(
    st.builds(
        Wishes,
        st.frozensets(st.sampled_from(["Asia", "Europe", "Caribbean"])),
        st.frozensets(st.sampled_from(["Thai", "Lao", "Fijian"])),
        st.frozensets(st.sampled_from(COURSES), max_size=2),
    ),
    st.sets(st.integers(0, len(CATALOGUE) - 1)),
)
def test_it_never_leaves_what_is_allowed_nor_serves_a_sauce_unasked(wished, rows):
    allowed = np.isin(np.arange(len(CATALOGUE)), list(rows))
    mask = zoom(CATALOGUE, allowed, wished).mask
    assert not (mask & ~allowed).any()
    assert not (mask & CATALOGUE.course.among(set(NOT_DISHES) - wished.courses)).any()
    assert mask.any() or not (allowed & ~CATALOGUE.course.among(NOT_DISHES)).any()


def test_an_empty_catalogue():
    result = zoom(Catalogue.of([]), np.ones(0, bool), wishes(cuisines="Thai"))
    assert (len(result.mask), result.widened) == (0, ())


def test_a_card_is_searched_in_its_own_course_and_only_then_in_the_wished_cuisines():
    places = [("Thai", "Asia"), ("French", "Europe")]
    kinds = [(course, place) for course in ("main", "dessert") for place in places]
    catalogue = Catalogue.of(dish("Dish", course=c, place=p) for c, p in kinds for _ in range(10))
    wishes = Wishes(cuisines=frozenset({"Thai"}), courses=frozenset({"main"}))
    found = [np.flatnonzero(around(catalogue, np.ones(40, bool), wishes, row)) for row in (20, 30)]
    assert [rows.tolist() for rows in found] == [[*range(20, 30)], [*range(20, 40)]]

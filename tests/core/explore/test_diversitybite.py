import numpy as np

from core.explore.critique import CRITIQUES, Bound
from core.explore.strategies import STRATEGIES
from tests.support.catalogues import dish, random_dishes, space_of, view_of

VIEW = view_of(
    space_of(
        [
            dish("Card", ["onion", "garlic", "tomato"], spicy=0.5),
            dish("Far", ["lemon"], spicy=0.9),
            dish("Near", ["onion", "garlic", "lemon"], spicy=0.51),
            dish("Nearest", ["onion", "garlic"], spicy=0.5),
        ]
    )
)


def test_similarity_offers_nothing_and_ranks_by_cosine():
    assert STRATEGIES["similarity"].offer(VIEW, 0, ()) == ()
    assert STRATEGIES["similarity"].apply(VIEW, 0, [], ()).rows.tolist() == [3, 2, 1]


def test_the_first_list_is_nearest_the_centroid_of_the_space():
    assert STRATEGIES["dgf"].start(VIEW)[-1] == 1
    lemony = view_of(VIEW.space, mask=np.array([False, True, True, False]))
    assert sorted(STRATEGIES["dgf"].start(lemony)) == [1, 2]


def test_a_critique_filters_strictly_by_the_cards_own_value_and_does_not_accumulate():
    earlier = (Bound(CRITIQUES["minutes-"], 60),)
    result = STRATEGIES["static"].apply(VIEW, 0, [CRITIQUES["spicy+"]], earlier)
    assert result.rows.tolist() == [2, 1]
    assert result.bounds == (Bound(CRITIQUES["spicy+"], 0.5),)


def test_static_offers_all_of_the_papers_critiques_that_have_results():
    assert (
        len(
            STRATEGIES["static"].offer(view_of(space_of([dish("Card"), *random_dishes(50)])), 0, ())
        )
        == 32
    )
    assert STRATEGIES["static"].offer(VIEW, 0, ()) == (CRITIQUES["spicy+"],)

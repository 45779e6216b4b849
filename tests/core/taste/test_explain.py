import numpy as np
import orjson
import pytest
from hypothesis import given, settings

from core.catalogue import Catalogue
from core.taste.chart import taste_chart
from core.taste.explain import because
from core.taste.items import items_of
from core.taste.portrait import Portrait, portrait
from core.taste.predictors import bayesian
from core.taste.signals import Signals
from tests.support.catalogues import PLACES, dish
from tests.support.raters import ANY_SIGNALS, crowd_of, menu, nobody, rated, taste_of

CATALOGUE, ITEMS = menu()


def line(taste, row):
    reason = because(ITEMS, taste, row)
    return reason and reason.text(CATALOGUE.titles)


def drawn(signals, **options):
    return portrait(ITEMS, taste_of(signals, **options))


@pytest.mark.parametrize(
    ("kind", "alike", "itself"),
    [
        ("rating", "Because you rated Dish 0 highly", "You rated this highly"),
        ("cooked", "Because you cooked Dish 0 and liked it", "You cooked this and liked it"),
        ("plan_add", "Because you planned Dish 0", "You have planned this before"),
        ("dislike", None, None),
    ],
)
def test_a_reason_says_what_the_person_really_did(kind, alike, itself):
    taste = taste_of(Signals(np.array([0, 1]), np.array([5.0, 1.0]), (kind, "rating")))
    assert line(taste, 2 + int(taste.liking[2:].argmax())) == alike
    assert line(taste, 0) == itself


def test_a_value_is_named_once_many_ratings_bear_it_out():
    taste = taste_of(rated(range(80)))
    assert line(taste, 102) in (
        "Because you seem to like pulses",
        "Because you seem to like plant foods",
    )
    assert line(taste, 101) is None


def test_others_are_cited_only_for_a_dish_that_several_of_them_praised():
    ratings = np.full((8, 240), np.nan)
    ratings[:, :4], ratings[:2, 4] = [5, 2, 2, 3], 5
    taste = taste_of(rated([]), crowd_of(ratings))
    assert [line(taste, row) for row in (0, 3, 4)] == [
        "Because other people rate it highly",
        None,
        None,
    ]


def test_the_tree_gives_no_reason_but_the_same_portrait():
    assert line(taste_of(rated(range(12)), predictor="m5p"), 100) is None
    assert drawn(rated(range(12)), predictor="m5p") == drawn(rated(range(12)))


@settings(max_examples=30)
@given(ANY_SIGNALS)
def test_whatever_the_signals_a_named_dish_was_liked_and_the_portrait_survives_json(signals):
    taste = taste_of(signals)
    for row in np.argsort(-taste.liking)[:20:4].tolist():
        if (reason := because(ITEMS, taste, row)) and reason.row is not None:
            assert signals.ratings[signals.rows == reason.row] >= 4
    found = portrait(ITEMS, taste)
    assert Portrait.from_json(orjson.loads(orjson.dumps(found))) == found
    assert found.sentence.endswith(".")


def test_a_strong_bias_is_named_from_ten_ratings():
    assert drawn(rated(range(10))).sentence == (
        "So far you seem to choose by main ingredient: keen on chicken and pulses, "
        "less keen on fish and eggs."
    )


def test_heat_and_cuisine_are_named_in_plain_words():
    hot = np.where(CATALOGUE.measure("spicy")[:12] > 0.5, 5, 2)
    said = drawn(rated(range(12), hot)).sentence
    assert "by heat: keen on spicy dishes, less keen on mild dishes" in said
    thai = np.where(CATALOGUE.cuisine.among(["Thai"])[:24], 5, 2)
    assert "by cuisine: keen on Thai" in drawn(rated(range(24), thai)).sentence


def test_random_ratings_are_seldom_called_a_pattern():
    rng = np.random.default_rng(0)
    people = (rated(rng.permutation(240)[:10], rng.integers(1, 6, 10)) for _ in range(100))
    assert sum(bool(drawn(signals).kinds) for signals in people) <= 15


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ([], "A few more ratings"),
        ([5, 1], "A few more ratings"),
        ([5] * 10, "You like everything"),
        ([1] * 10, "Nothing has tempted"),
        ([3] * 10, "No strong feelings"),
    ],
)
def test_no_pattern_is_claimed_without_one(values, words):
    found = drawn(rated(range(len(values)), values))
    assert found.sentence.startswith(words)
    assert found.kinds == found.up == found.down == ()


def test_a_chart_is_drawn_with_bars_or_without():
    with_bars, without = (taste_chart(drawn(rated(range(count)))) for count in (10, 0))
    assert with_bars.startswith(b"\x89PNG") and without.startswith(b"\x89PNG")
    assert with_bars != without


def small(dishes, ratings):
    catalogue = Catalogue.of(dishes)
    items = items_of(catalogue)
    taste = bayesian(items, nobody(items), rated(range(len(ratings)), ratings))
    reason = because(items, taste, len(dishes) - 1)
    return reason and reason.text(catalogue.titles), portrait(items, taste)


@pytest.mark.parametrize("flavour", ["savoury", "salty", "sour", "sweet"])
def test_an_estimated_flavour_is_never_given_as_a_cause(flavour):
    dishes = [dish("Dish", place=(None, None), **{flavour: 0.9 * (i % 2)}) for i in range(21)]
    reason, found = small(dishes, [5, 1] * 10)
    assert (reason, found.kinds, found.up, found.down) == (None, (), (), ())


def test_mildness_is_no_cause_for_someone_who_also_praised_hot_dishes():
    dishes = [dish("Dish", place=(None, None), spicy=0.9 * (i % 2)) for i in range(13)]
    assert small(dishes, [5, 1] * 6)[0] == "Because you seem to like mild dishes"
    assert small(dishes, [5, 1] * 4 + [5] * 4)[0] is None


@pytest.mark.parametrize(
    ("other", "cited"),
    [
        ({"category": "fish", "form": "pie"}, True),
        ({"category": "fish", "form": "soup", "place": PLACES[2]}, False),
        ({"category": "fruit", "form": "pie", "place": PLACES[2], "course": "dessert"}, False),
    ],
)
def test_a_dish_is_cited_only_for_one_that_plainly_resembles_it(other, cited):
    pie = dish("Fish pie", category="fish", form="pie", place=PLACES[2])
    meats = ("beef", "pork", "lamb", "chicken")
    rest = [dish("Curry", category=meat, form="curry", place=PLACES[1]) for meat in meats]
    reason, _ = small([pie, *rest, dish("New", **other)], [5, 3, 2, 4, 3])
    assert reason == ("Because you rated Fish pie highly" if cited else None)

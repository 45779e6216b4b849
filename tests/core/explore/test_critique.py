from dataclasses import replace

import numpy as np
import pytest

from bot.screens.recipe_text import duration
from core.explore.critique import CRITIQUES, PAPER_MEASURES, Bound, Critique
from tests.support.catalogues import dish


def test_both_directions_of_the_sixteen_and_the_cooks_own():
    paper = {measure + sign for measure in PAPER_MEASURES for sign in "+-"}
    cooks = {"vegetarian+", "main_protein!", "price-", "effort-", "child_friendly+"}
    assert len(paper) == 32
    assert set(CRITIQUES) == paper | {"minutes-", "ingredients-"} | cooks


@pytest.mark.parametrize("critique", [*CRITIQUES.values(), Critique.wanting("chicken")])
def test_a_key_names_its_critique(critique):
    assert Critique.named(critique.key) == critique


def test_quicker_never_shows_the_same_time():
    shown = {n: duration(replace(dish("Dish"), minutes=n)) for n in range(1, 700)}
    times = np.array(list(shown))
    for minutes, text in shown.items():
        quicker = times[CRITIQUES["minutes-"].noticeably(minutes).passes(times)]
        assert text not in [shown[n] for n in quicker[-1:]]


def test_labels_differ_and_fit_half_a_phone():
    labels = {critique.label for critique in CRITIQUES.values()}
    assert len(labels) == len(CRITIQUES)
    assert max(map(len, labels)) <= 18
    assert (CRITIQUES["spicy+"].label, CRITIQUES["spicy-"].label) == ("🌶 Spicier", "🌶 Milder")


@pytest.mark.parametrize(
    ("key", "value", "passed"),
    [("fat+", 2, [0, 0, 1, 0]), ("fat-", 2, [1, 0, 0, 0]), ("fat-", np.nan, [0, 0, 0, 0])],
)
def test_a_bound_is_strict_and_the_unknown_never_passes(key, value, passed):
    assert Bound(CRITIQUES[key], value).passes(np.array([1, 2, 3, np.nan])).tolist() == passed


@pytest.mark.parametrize(
    ("key", "value", "threshold"),
    [("calories-", 200, 140), ("calories-", 1000, 850), ("minutes-", 80, 60), ("fibre+", 0, 2)],
)
def test_a_noticeable_step_grows_with_the_value(key, value, threshold):
    assert CRITIQUES[key].noticeably(value).value == pytest.approx(threshold)


@pytest.mark.parametrize("key", ["spicy+", "spicy-", "sweet+", "sweet-"])
def test_a_noticeable_flavour_shows_as_another_number_of_dots(key):
    levels = np.arange(0.003, 1, 0.01)
    for card in levels:
        results = levels[CRITIQUES[key].noticeably(card).passes(levels)]
        assert round(5 * card) not in np.rint(5 * results)
        assert len(results) or not 0.11 < card < 0.79


@pytest.mark.parametrize(
    ("later", "earlier", "replaces"),
    [
        ("spicy+", "spicy+", True),
        ("spicy-", "spicy+", True),
        ("sweet+", "sugar-", True),
        ("sweet-", "sugar-", False),
        ("spicy+", "minutes-", False),
        ("with cod+", "with beef+", True),
        ("main_protein!", "with beef+", True),
        ("main_protein!", "vegetarian+", False),
    ],
)
def test_what_replaces_what(later, earlier, replaces):
    assert Critique.named(later).replaces(Critique.named(earlier)) is replaces

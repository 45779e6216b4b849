"""What every strategy promises the chat."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.explore.space import REPRESENTATIONS
from core.explore.strategies import STRATEGIES
from tests.support.catalogues import dish, random_dishes, space_of, view_of

SIZE = 300
SPACE = space_of(random_dishes(SIZE))
every_strategy = pytest.mark.parametrize("strategy", STRATEGIES.values(), ids=STRATEGIES)
cards = st.integers(0, SIZE - 1)


@st.composite
def views(draw):
    seed = draw(st.integers(0, 1000))
    rng = np.random.default_rng(seed)
    return view_of(
        SPACE,
        mask=rng.permutation(SIZE) < draw(st.sampled_from([0, 1, 2, 5, 12, 60, SIZE])),
        liking=rng.uniform(1, 5, SIZE),
        planned=rng.choice(SIZE, draw(st.integers(0, 4))),
        seen=rng.choice(SIZE, draw(st.integers(0, 20))),
        adventure=draw(st.floats(0, 1)),
        representation=draw(st.sampled_from(REPRESENTATIONS)),
        seed=seed,
    )


def assert_a_list(view, rows):
    assert len(set(rows.tolist())) == len(rows) <= 10
    assert view.mask[rows].all()


@every_strategy
@settings(max_examples=25)
@given(view=views(), row=cards, taps=st.lists(st.integers(0, 100), min_size=1, max_size=5))
def test_every_button_leads_to_results_that_pass_the_bounds(strategy, view, row, taps):
    bounds, before = (), view.mask.copy()
    assert_a_list(view, strategy.start(view))
    for tap in taps:
        offered, possible = strategy.offer(view, row, bounds), strategy.possible(view, row, bounds)
        assert len(set(offered)) == len(offered)
        assert set(offered) <= set(possible)
        if not possible:
            break
        critique = possible[tap % len(possible)]
        result = strategy.apply(view, row, [critique], bounds)
        assert len(result.rows)
        assert row not in result.rows
        assert_a_list(view, result.rows)
        moved = SPACE.measure(critique.measure)[result.rows]
        assert (np.sign(moved - view.value(row, critique.measure)) == 2 * critique.more - 1).all()
        assert result.bounds[-1].critique == critique
        assert all(view.passing(bound)[result.rows].all() for bound in result.bounds)
        row, bounds = int(result.rows[0]), result.bounds
    assert (view.mask == before).all()


@every_strategy
@settings(max_examples=10)
@given(view=views(), row=cards)
def test_all_that_is_possible_has_results(strategy, view, row):
    for critique in strategy.possible(view, row, ()):
        assert len(strategy.apply(view, row, [critique], ()).rows)


@every_strategy
@settings(max_examples=10)
@given(view=views(), row=cards)
def test_the_same_view_gives_the_same_answers(strategy, view, row):
    def answers():
        more = strategy.apply(view, row, [], ())
        return strategy.start(view).tolist(), strategy.offer(view, row, ()), more.rows.tolist()

    assert answers() == answers()


@every_strategy
def test_a_roomy_space_fills_the_list(strategy):
    view = view_of(SPACE)
    assert len(strategy.start(view)) == len(strategy.apply(view, 0, [], ()).rows) == 10


@every_strategy
@pytest.mark.parametrize("representation", REPRESENTATIONS)
def test_an_empty_catalogue_starts_with_nothing(strategy, representation):
    assert not len(strategy.start(view_of(space_of([]), representation=representation)))


@every_strategy
def test_a_card_with_no_known_food_or_figure_still_has_neighbours(strategy):
    view = view_of(space_of([dish("Mystery", (), calories=None), *random_dishes(30)]))
    assert len(strategy.apply(view, 0, [], ()).rows) == 10
    reachable = strategy.possible(view, 0, ()) + strategy.offer(view, 0, ())
    assert "calories" not in {critique.measure for critique in reachable}

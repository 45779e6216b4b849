from collections import Counter

import numpy as np
import pytest

from core.exploring import explored


@pytest.mark.parametrize(("share", "count"), [(0.2, 6), (0.7, 4), (1.0, 5), (0.5, 3)])
def test_each_dish_stands_at_each_place_as_often_as_its_probability_says(share, count):
    rng, draws = np.random.default_rng(0), 6000
    candidates = np.arange(9) < count
    seen, stated = Counter(), {}
    for _ in range(draws):
        rows, chances = explored(np.array([2, 0, 1]), candidates, share, rng)
        assert len(set(rows)) == 3 and candidates[rows].all()
        seen.update(enumerate(rows))
        stated |= dict(zip(enumerate(rows), chances, strict=True))
    assert len(stated) == 3 * count
    for place in range(3):
        assert sum(stated[place, row] for row in range(count)) == pytest.approx(1)
    for key, chance in stated.items():
        assert abs(seen[key] / draws - chance) < 4 * np.sqrt(chance * (1 - chance) / draws)


def test_an_empty_list_stays_empty():
    rows, chances = explored(np.zeros(0, int), np.ones(3, bool), 0.5, np.random.default_rng(0))
    assert len(rows) == len(chances) == 0

import numpy as np
import pytest
from scipy import stats

from core.lab.statistics.intervals import interval


def test_it_is_students_interval_without_the_gaps():
    low, high = stats.ttest_1samp([1, 2, 6], 0).confidence_interval()
    assert interval([1, 2, np.nan, 6]) == pytest.approx((3, low, high, 3))


def test_too_few_values_have_no_bounds():
    assert interval([4]) == pytest.approx((4, np.nan, np.nan, 1), nan_ok=True)
    assert interval([]) == pytest.approx((np.nan, np.nan, np.nan, 0), nan_ok=True)

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from statsmodels.stats.anova import AnovaRM

from core.lab.statistics.anova import repeated_measures


def test_two_conditions_agree_with_the_paired_t_test():
    a, b = np.random.default_rng(0).normal([[0.5], [0]], 1, (2, 20))
    result, paired = repeated_measures({"a": a, "b": b}), stats.ttest_rel(a, b)
    (pair,) = result.tukey
    assert result.anova.f == pytest.approx(paired.statistic**2)
    assert [result.anova.p, result.anova.p_corrected, pair.p] == pytest.approx([paired.pvalue] * 3)
    assert (pair.low, pair.high) == pytest.approx(paired.confidence_interval())
    assert pair.dz == pytest.approx(paired.statistic / 20**0.5)


def test_the_anova_agrees_with_statsmodels():
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(15, 4)).cumsum(axis=1))
    long = frame.reset_index().melt("index")
    expected = AnovaRM(long, "value", "index", within=["variable"]).fit().anova_table.iloc[0]
    anova = repeated_measures({str(name): frame[name] for name in frame}).anova
    assert [anova.f, *anova.df, anova.p] == pytest.approx(expected.tolist())


def test_three_conditions_worked_by_hand():
    # The means are 4, 6 and 8; the sums of squares 32 for the conditions and 4 for the error.
    result = repeated_measures({"a": [2, 2, 5, 7], "b": [2, 6, 7, 9], "c": [5, 7, 9, 11]})
    assert (result.anova.f, result.anova.df) == (pytest.approx(24), (2, 6))
    assert result.anova.partial_eta_squared == pytest.approx(32 / 36)
    # All the error lies in one contrast, so the degrees of freedom halve.
    assert result.anova.p_corrected == pytest.approx(stats.f.sf(24, 1, 3))
    assert [(p.first, p.second, p.difference) for p in result.tukey] == [
        ("a", "b", -2),
        ("a", "c", -4),
        ("b", "c", -2),
    ]
    # Printed tables give 4.34 for the studentised range of three means on 6 degrees of freedom.
    assert result.tukey[0].high + 2 == pytest.approx(4.34 * (4 / 6 / 4) ** 0.5, abs=0.002)


def test_a_person_with_a_gap_is_left_out():
    whole = repeated_measures({"a": [1, 2, 4], "b": [2, 5, 5]})
    assert repeated_measures({"a": [1, 2, 9, 4], "b": [2, 5, np.nan, 5]}) == whole
    assert whole.people == 3


@pytest.mark.parametrize(
    "scores",
    [{}, {"a": [1, 2]}, {"a": [], "b": []}, {"a": [1], "b": [2]}, {"a": [1, 2], "b": [2, 3]}],
)
def test_nothing_to_test(scores):
    assert repeated_measures(scores) is None

"""A small run of the field benchmark, with the report checked against what the households did."""

import numpy as np
import pytest

from tests.benchmarks.field import differs, redrawn, scores_of, study_file
from tests.support.field import live_through
from tests.support.participants import open_study
from tests.support.report_page import lead, report


def test_a_planted_effect_is_found_and_arms_dealt_afresh_differ_by_chance(world, monkeypatch):
    monkeypatch.setattr("tests.support.field.PLANTED", 0.7)
    monkeypatch.setattr("bot.runtime.reminder_sweep.PER_SECOND", 10_000)
    source = study_file("explanations = false", days=4).replace("cooked_rating", "dishes_cooked")
    study = open_study(world, source)
    homes = live_through(world, study, 12, quitting=0)
    scores = scores_of(world, study)
    assert len(scores.consents) > len(homes) and set(scores.consents.status) == {"finished"}
    rows = scores.counted.set_index("participant")
    for home in homes:
        row = rows.loc[home.members[0].participant]
        assert (row.arm == "first", row.dishes_cooked) == (home.convinced, home.cooked)
        assert (row.plans_accepted, row.meals_planned) == (1, 4)
        assert row.kept_rate == (4 - home.swaps) / 4
        if home.ratings:
            assert row.cooked_rating == pytest.approx(np.mean(list(home.ratings.values())))
    said = lead(report(world.db, "field"))
    assert "first is above second" in said and "12 households" in said
    rng = np.random.default_rng(0)
    assert sum(differs(redrawn(scores, rng, 12), "dishes_cooked") for _ in range(100)) <= 10

"""A study with known scores, written straight to the log."""

from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner
from scipy import stats

from bot.cli.main import cli
from core.errors import Refusal
from core.lab.report.comparisons import compared
from core.lab.report.page import render
from core.lab.report.scores import Measured
from core.lab.statistics.anova import repeated_measures
from core.study.study_file import read_study
from db.research import events, report_data, studies
from tests.support.participants import example, open_study
from tests.support.report_page import lead, report, row, text

STUDY = """
name = "two"
title = "Two"
consent = "Agree?"
design = "between"
arms = [{name = "a"}, {name = "b"}]
task = {ratings = 1, test_ratings = 10}
pre_survey = [{key = "cook", text = "Cook?", choices = ["Often", "Seldom"]}]
reflection = [
  {key = "fun", text = "Fun?", choices = ["Dull", "Fine", "Great"], ordered = true},
  {key = "again", text = "Again?", choices = ["Yes", "No"]},
]
"""
PLANS = 0.5 + np.random.default_rng(0).normal(0, 0.05, 24) + np.tile([0, 0.2], 12)


def study(world, primary="plan_diversity", people=14, ms=3000):
    """Arms alternate. Everyone adds 7 meals of 14 shown, though arm b lists twice as many."""
    open_study(world, f'primary_outcome = "{primary}"' + STUDY)
    for n in range(people):
        who, arm = world.chat(n + 1).say("/start").participant, "ab"[n % 2]
        task = {"arm": arm, "task": True}
        end = {"part": 1, "complete": True, "seconds": 600 + n / 10, "rounds": 7, "dislikes": 0}
        listed = list(range(1, 21 + 20 * (n % 2)))
        log = [
            ("survey", None, {"question": "cook", "value": 1 + (n >= 12)}),
            ("round", None, {**task, "number": 1, "recipes": listed, "diversity": n / 50}),
            ("shown", None, {**task, "where": "list", "recipes": listed[:10]}),
            *(("shown", id, {**task, "where": "card"}) for id in listed[8:14]),
            *(
                ("rating", id, {**task, "value": 1 + id % 5, "predicted": n / 9, "response_ms": ms})
                for id in range(21, 31)
            ),
            ("task_end", None, {**task, **end, "recipes": listed[:7], "diversity": PLANS[n]}),
            ("survey", None, {"arm": arm, "question": "fun", "value": 1 + n % 3}),
            ("survey", None, {"arm": arm, "question": "again", "value": 1 + n % 2}),
        ]
        with world.db.atomic():
            studies.enrol(world.db, who, "two", (arm,), world.now)
            for kind, recipe_id, data in log:
                events.append(world.db, world.now, who, kind, recipe_id, {"study": "two", **data})


def t(values):
    test = stats.ttest_ind(values[::2], values[1::2])
    return f"t({len(values) - 2}) = {test.statistic:.2f}"


def test_two_arms_of_seven_get_a_finding_and_one_test_of_what_varies(world):
    study(world)
    page, a, b = report(world.db), PLANS[:14:2], PLANS[1:14:2]
    low, high = stats.ttest_ind(b, a).confidence_interval()
    gap = f"b is above a by {b.mean() - a.mean():.3f} (95% interval {low:.3f} to {high:.3f})"
    assert gap in lead(page) and t(PLANS[:14]) in lead(page)
    assert page[: page.index("<details>")].count("<img") == 1
    assert "Tukey" not in page and "F(" not in page
    assert "not tested: Add rate 50.0%; Dislike rate 0.0%; Rounds 7.0; Meals 7.0; Minutes" in page
    exact = stats.fisher_exact([[7, 0], [0, 7]]).pvalue
    assert exact < 0.001 and "N = 14) = 14.00, p < .001 by permutation" in text(page)


def test_an_ordered_scale_has_means_and_can_be_the_primary_outcome(world):
    study(world, "fun")
    said, fun = lead(report(world.db)), 1 + np.arange(14) % 3
    assert f"averaged {fun[1::2].mean():.2f} in b and {fun[::2].mean():.2f} in a" in said
    assert f"Chance could explain this ({t(fun)}" in said and "1 is “Dull” and 3 “Great”" in said


def test_an_error_of_careless_raters_alone_is_explained(world):
    study(world, "prediction_error", ms=200)
    page = report(world.db)
    assert "no result" in lead(page) and page.count("Leaves out 14 of 14 raters") == 2
    assert "averaged" in lead(report(world.db, too_fast=0))


def test_arms_are_compared_for_each_answer(world):
    study(world, people=24)
    page = report(world.db, by="cook")
    assert row(page, "Plan diversity", "<h3>Often")[-1].startswith(t(PLANS[:12]))
    assert row(page, "Plan diversity", "<h3>Seldom")[-1].startswith(t(PLANS[12:]))


def test_a_household_counts_once(world):
    study(world, people=24)
    evidence = report_data.gather(world.db)
    homes = {world.chat(n + 1).participant: n % 12 for n in range(24)}
    consents = evidence.consents.assign(household=evidence.consents.participant.map(homes))
    said = lead(render(replace(evidence, consents=consents)))
    assert "12 households" in said and t((PLANS[:12] + PLANS[12:]) / 2) in said


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ('primary_outcome = "again"' + STUDY, "primary_outcome is “again”"),
        ('primary_outcome = "meals"\n' + example("learners").replace("primary_", "#"), "minutes"),
        (STUDY.replace("true", '"yes"'), "ordered must be true or false"),
    ],
)
def test_an_outcome_that_cannot_be_measured_is_refused(source, said):
    with pytest.raises(Refusal, match=said):
        read_study(source)


def test_every_command_works_beside_a_study_whose_method_is_gone(world, database, tmp_path):
    def run(*args):
        return CliRunner().invoke(cli, args, catch_exceptions=False)

    study(world, people=2)
    open_study(world, example("learners"))
    with world.db.atomic():
        broken = STUDY.replace('"b"', '"b", learner = "gone"')
        world.db.execute("update studies set source = ? where name = 'two'", [broken])
    assert run("study", "list").stdout.count("arms[2].learner is “gone”") == 1
    for name, other in (("two", "learners"), ("learners", "two")):
        out = tmp_path / f"{name}.html"
        assert run("report", "--study", name, "--out", str(out)).exit_code == 0
        page = out.read_text(encoding="utf-8")
        assert ("“gone”" in page) == (name == "two")
        assert f"Study: {other}" not in page and "Everyday use" not in page
    assert "Keys: cook, cooking" in run("report", "--by", "age", "--out", str(out)).stderr
    assert run("export", "--study", "two", "--out", str(tmp_path / "data")).exit_code == 0
    assert "2 still midway" in run("study", "close", "two").stdout


def test_a_table_judges_by_the_corrected_p_as_the_lead_does():
    swing = np.array([0.2, 1.9, -0.6, 2.2, 0.4, 1.6, -0.3, 1.0])
    groups = {"a": np.zeros(8), "b": np.tile([0.01, -0.01], 4), "c": swing}
    anova = repeated_measures(groups).anova
    assert anova.p < 0.05 < anova.p_corrected
    page = str(compared([Measured(label="Fun", groups=groups, form=".2f")], "people", within=True))
    assert "<strong>" not in page and "Tukey" not in page and "corrected" in page

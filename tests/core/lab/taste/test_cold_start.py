from dataclasses import replace

import numpy as np
import pytest

from core.errors import Refusal
from core.lab.taste import cold_start as lab
from core.lab.taste.rating_table import Sampling, Survey
from db.research.rating_files import read_survey
from tests.support.raters import by_category, menu


def survey_of(counts, rating=by_category):
    rng = np.random.default_rng(0)
    rows = np.concatenate([rng.permutation(80)[:count] for count in counts])
    people = np.repeat(np.arange(len(counts)), counts)
    return Survey.of("a test", menu()[1], people, rows, rating(rows))


def run(survey, systems=lab.SYSTEMS, **sampling):
    return lab.cold_start(survey, Sampling(**{"repeats": 1, **sampling}), lambda *_: None, systems)


@pytest.mark.parametrize(
    ("counts", "protocol", "people"),
    [
        ([70, 70], (20, 50), 2),
        ([30, 31, 9], (10, 20), 2),
        ([15, 15, 10, 10], (5, 10), 2),
        ([80, 10, 10], (5, 5), 3),
    ],
)
def test_the_protocol_shrinks_to_the_ratings_and_says_so(counts, protocol, people):
    result = run(survey_of(counts))
    assert (result.protocol, result.people) == (protocol, people)
    assert list(result.mae["paper"]) == list(range(5, protocol[1] + 1, 5))
    assert (result.protocol.note is None) == (protocol == (20, 50))


def test_too_few_ratings_are_refused():
    with pytest.raises(Refusal, match="2 people with 10 ratings each, and a test has 1"):
        run(survey_of([50, 9, 9]))


def test_no_prediction_depends_on_a_test_rating(monkeypatch):
    """Changing the first person's test ratings changes none of the predictions made for them."""
    survey, seen, score = survey_of([30] * 4), [], lab._score
    monkeypatch.setattr(lab, "_score", lambda *given: seen.append(given[1:]) or score(*given))
    run(survey, people=1)
    before, seen[:] = list(seen), []
    ratings = survey.ratings.copy()
    ratings[before[0][1]] = 6 - ratings[before[0][1]]
    run(replace(survey, ratings=ratings), people=1)
    assert len(seen) == 4 * len(lab.SYSTEMS)
    assert all(np.array_equal(a[0], b[0]) for a, b in zip(before, seen, strict=True))


def test_rounding_is_applied_to_every_system_and_on_the_surveys_own_scale():
    survey = replace(
        survey_of([15] * 3, lambda rows: np.array([2.0, 4, 4, 4])[rows % 4]), scale=(1, 4)
    )
    result = run(survey)
    for name in lab.SYSTEMS:
        # Each of the 15 answers is right, or wrong by 2.
        wrong = result.mae_rounded[name][10].mean * 15 / 2
        assert wrong == pytest.approx(round(wrong))
    assert result.mae_rounded["own_mean"][10].mean < result.mae["own_mean"][10].mean


def test_the_parts_divide_the_people():
    parts = [
        Sampling(part=part).choose(np.arange(7))[0].tolist() for part in ("development", "held-out")
    ]
    assert parts == [[0, 3, 6], [1, 2, 4, 5]]


@pytest.mark.parametrize("name", ["menumate", "openneuro"])
def test_a_new_install_beats_the_paper_and_a_crowd_helps_further(data, monkeypatch, name):
    """After ten ratings, so the forty that the paper goes on to ask for are left out."""
    monkeypatch.setattr(lab, "_protocol", lambda _: lab.Protocol(tests=20, most=10))
    systems = {key: lab.SYSTEMS[key] for key in ("default", "default_alone", "paper")}
    folder = data / "ratings" / name
    survey = read_survey(folder / "ratings.csv", folder / "items.csv")
    mae = run(survey, systems, part="held-out").mae
    assert mae["default"][10].mean < mae["default_alone"][10].mean < mae["paper"][10].mean

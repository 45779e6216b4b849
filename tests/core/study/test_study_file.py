import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.study.arm import Arm
from core.study.study_file import read_study
from tests.support.participants import example

GOOD = example("critiques")


def test_the_examples_say_what_the_papers_did():
    critiques, representations, learners = (
        read_study(example(name)) for name in ("critiques", "representations", "learners")
    )
    assert [arm.strategy for arm in critiques.arms.values()] == ["similarity", "static", "dgf"]
    assert (critiques.within, critiques.task.rounds, critiques.task.meals) == (True, 7, 7)
    assert representations.arms["both"] == Arm(strategy="adg", representation="both")
    assert [question.ordered for question in representations.reflection] == [True] * 5 + [False]
    assert not learners.within and len({arm.learner for arm in learners.arms.values()}) == 4


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"dgf"', '"dfg"', "arms[3].strategy is “dfg”, and must be one of default, similarity"),
        ('strategy = "static"', 'stratgy = "static"', "arms[2].stratgy is not a setting"),
        ('name = "static"', 'name = "Dynamic"', "arms has “dynamic” twice"),
        ('name = "critiques"', 'name = "my study"', "name must be up to 32 letters"),
        ('design = "within"', "", "design is missing"),
        ("rounds = 7", 'rounds = "7"', "task.rounds must be a whole number"),
        ("rounds = 7", "rounds = true", "task.rounds must be a whole number"),
        ("meals = 7", "meals = -1", "task.meals must be a whole number"),
        ("rounds = 7\nmeals = 7", "rounds = 0\nmeals = 0", "task asks for nothing"),
        ("[task]", "[[task]]", "task must be a table"),
        ('strategy = "dgf"', 'learner = "random"', "task.ratings is 0"),
        ('strategy = "dgf"', 'strategy = "dgf"\npredictor = "m5p"', "task.test_ratings is 0"),
        ('key = "gender"', 'key = "age"', "pre_survey has “age” twice"),
        ('["Woman", "Man", "Another"]', '["Woman"]', "pre_survey[2].choices must be a list"),
        ('["Woman", "Man", "Another"]', "[1, 2]", "pre_survey[2].choices[1] must be some text"),
        ("You must", "🍕" * 1500, "consent is longer than 3,000"),
        ("meals = 7", "meals 7", "line 18"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_with_its_key(old, new, said):
    assert old in GOOD
    with pytest.raises(Refusal, match=re.escape(said)):
        read_study(GOOD.replace(old, new))


@given(
    st.sampled_from([line for line in GOOD.splitlines() if " = " in line]),
    st.sampled_from(["1", "1.5", "[]", "{}", "[{}]", "[[1]]", '""', "true", "2027-01-01", "nan"]),
)
def test_any_value_anywhere_is_read_or_refused(line, value):
    with suppress(Refusal):
        assert read_study(GOOD.replace(line, f"{line.split(' = ')[0]} = {value}")).arms

import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from db.readers import values


@pytest.mark.parametrize(
    ("written", "minutes"),
    [
        (35, 35), ("35", 35), ("PT1H30M", 90), ("PT0H15M", 15), ("P1DT2H", 1560), ("PT90S", 2),
        ("P0Y0M0DT0H20M0.000S", 20), ("1 hr 40 min", 100), ("1h30", 90), ("1:30", 90),
        ("1,5 hours", 90), ("1 &frac12; hours", 90), ("1–1½ hours", 90), ("half an hour", 30),
        ("Prep: 15 minutes<br/>Baking: 20 minutes", 35), ("Soak: overnight; cook 1 hour", 540),
        ("2 hours (30 minutes active)", 120), ("20-minute", 20), (datetime.time(1, 15), 75),
        (datetime.timedelta(hours=2), 120), ("Varies", None), (0, None), (-5, None),
        (float("nan"), None), (2147483647, None), (True, None), ("PT", None),
    ],
)  # fmt: skip
def test_minutes(written, minutes):
    assert values.minutes(written) == minutes


@pytest.mark.parametrize(
    ("written", "servings"),
    [
        (4, 4), ("4.0", 4), ("Serves 4–6", 4), ("four", 4), ("18 cookies", 18), ("2 dozen", 24),
        ("1 loaf (12 servings)", 12), ("1 hearty serving", 1), (["6", "6 bowls"], 6), ("2,5", 2.5),
        ("1 cake", None), ("2 cups", None), ("Varies", None), (0, None), (10**6, None),
        (datetime.date(2027, 4, 6), None),
    ],
)  # fmt: skip
def test_servings(written, servings):
    assert values.servings(written) == servings


@pytest.mark.parametrize(
    "written", ["1250.5", "1,250.5", "1.250,5", "1 250,5", "1’250.5", "1.2505E+03", "１２５０．５"]
)
def test_one_number_however_it_is_written(written):
    assert values.amounts(written) == [(1250.5, 1250.5, "")]


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("Mac &amp;amp; cheese", "Mac & cheese"),
        ("salt&pepper&not much", "salt&pepper&not much"),
        (" a\0\u202e\ud800\n\xa0b ", "a b"),
        ("\x1b[32mDal\x1b[0m", "Dal"),
        ("cre\u0300me", "crème"),
        ("NA", ""),
    ],
)
def test_text(written, text):
    assert values.text(written) == text


@pytest.mark.parametrize(
    "written",
    ["javascript:alert(1)", "file:///x", "/pix/a.webp", "http://", "http://[", "http://a@b"],
)
def test_only_web_addresses_are_links(written):
    assert values.link(written) is None


@given(st.text() | st.text("0123456789 .,/-e½:PTHM") | st.floats() | st.integers())
def test_any_value_gives_a_figure_in_range_or_none(written):
    minutes, servings = values.minutes(written), values.servings(written)
    assert minutes is None or 0 < minutes <= values.MAX_MINUTES
    assert servings is None or 0 < servings <= values.MAX_SERVINGS * 12

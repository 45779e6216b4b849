from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from core.limits import Limits
from core.plan.diners import Attendance, Diner, Party, servings
from core.recipe import ALLERGENS, DIETS

DAYS = st.frozensets(st.integers(0, 6))
DINERS = st.lists(
    st.tuples(st.frozensets(st.sampled_from(ALLERGENS), max_size=2), st.sampled_from(DIETS), DAYS),
    min_size=1,
    max_size=5,
).map(
    lambda each: [
        Diner(id, person=id + 1, limits=Limits(allergens)).following(diet, days)
        for id, (allergens, diet, days) in enumerate(each)
    ]
)


@given(DINERS, DAYS, st.dates())
def test_a_meal_has_the_limits_of_all_who_are_there_on_that_day(everyone, away, day):
    limits = Party.of(everyone, len(everyone), Attendance(away), day).limits
    there = [diner for diner in everyone if diner.id not in away]
    assert limits.allergens == {name for diner in there for name in diner.limits.allergens}
    assert limits.diets == {d for d in DIETS for each in there if day.weekday() in each.days_of(d)}


def test_servings_are_rounded_up_once_over_a_meal_and_its_leftovers():
    party = Party.of([Diner(1), Diner(2, portion=0.5)], 3, Attendance(), date(2027, 1, 4))
    assert (party.heads, servings([party]), servings([party, party])) == (3, 3, 5)

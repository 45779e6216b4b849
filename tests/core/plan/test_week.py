from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from core.plan.household import MEALS, Household
from core.plan.week import DAY, Meal, Slot, leftovers_of, slots, stranded

SUNDAY = date(2027, 1, 3)


@given(st.dates(), st.sampled_from(MEALS))
def test_a_slot_survives_its_key(day, meal):
    assert Slot.of(Slot(day, meal).key) == Slot(day, meal)


def test_with_no_shopping_day_a_week_starts_on_monday():
    assert Household().shop_before(SUNDAY) == date(2026, 12, 28)
    assert Household().shop_before(SUNDAY + DAY) == SUNDAY + DAY


def test_slots_are_the_households_days_and_meals_in_the_order_eaten():
    household = Household(days=frozenset({0, 6}), meals=frozenset({"dinner", "lunch"}))
    found = slots(household, SUNDAY, SUNDAY + 6 * DAY)
    assert [s.key for s in found] == ["2027-01-03l", "2027-01-03d", "2027-01-04l", "2027-01-04d"]
    assert sorted(set(found)) == found


def test_leftovers_count_from_the_next_meal_until_the_third_day():
    stew = Meal(SUNDAY, "dinner", 7)
    when = [(0, "lunch"), (1, "lunch"), (3, "dinner"), (4, "dinner")]
    rest = [Meal(SUNDAY + days * DAY, meal, 7, "leftovers") for days, meal in when]
    plan = {meal.slot: meal for meal in [stew, *rest]}
    assert leftovers_of(plan, stew) == rest[1:3]
    assert stranded(plan) == [rest[0], rest[3]]

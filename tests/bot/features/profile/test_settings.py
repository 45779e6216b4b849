from core.plan.household import Household
from db.households import settings
from tests.support.plans import plan_of, recipe_on


def test_settings_are_kept_and_shape_the_plan(world, chat):
    chat.say("/settings").tap("Household").tap("How many").tap("5")
    assert "Cooking for 5" in chat.text
    chat.say("/settings").tap("Units").tap("US")
    chat.tap("Dishes").tap("Calorie aim").tap("2,000").tap("Settings")
    chat.tap("Cooking").tap("Weeknights").tap("30 min")
    chat.tap("Cooking days").tap("Wed").tap("Sun").tap("Cooking").tap("Meals").tap("Breakfast")
    world.restart()
    days, meals = frozenset({0, 1, 3, 4, 5}), frozenset({"breakfast", "dinner"})
    assert settings.get(world.db, chat.household) == Household(5, "us", days, meals, 30, 2000)
    assert "(aim 600)" in chat.say("/plan").tap("Fill").text
    assert list(plan_of(chat)) == ["4b", 4, "5b", 5, "7b", 7, "8b", 8, "9b", 9]
    assert all(recipe_on(chat, day).minutes <= 30 for day in (4, 5, 7, 8, "4b"))
    assert recipe_on(chat, "4b").course == "breakfast"


def test_a_limit_can_be_lifted_and_the_calorie_figure_is_never_logged(world, chat):
    chat.say("/settings").tap("Dishes").tap("Calorie aim").tap("1,800").tap("Calorie aim").tap(
        "No aim"
    )
    assert settings.get(world.db, chat.household) == Household()
    assert [event["value"] for event in world.events("settings")] == [True, False]


def test_the_last_meal_cannot_be_switched_off(chat):
    assert "at least one" in chat.say("/settings").tap("Cooking").tap("Meals").tap("Dinner").toast


def test_dropping_a_cooking_day_keeps_its_planned_dish(chat):
    chat.say("/plan").tap("Fill").say("/settings").tap("Cooking").tap("Cooking days").tap("Tue")
    assert recipe_on(chat, 5).title in chat.say("/plan").text
    assert "Tue 12" not in chat.tap("Next week").labels

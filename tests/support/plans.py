"""Reading and arranging a person's plan in tests."""

from dataclasses import replace
from datetime import date, timedelta

from bot.conversation import button_data
from bot.screens.screen import Button
from core.limits import Limits
from core.plan.week import Meal
from core.recipe import Draft
from db.database import transaction
from db.households import meals, settings
from db.people import accounts
from db.recipes import store
from db.recipes.rows import Row
from tests.support.fake_telegram import MONDAY


def plan_of(chat):
    """Their meals by day of the month, with the meal's initial unless it is dinner."""
    held = meals.between(chat.world.db, chat.household, date.min, date.max)
    return {m.day.day if m.meal == "dinner" else f"{m.day.day}{m.meal[0]}": m for m in held}


def dishes_of(chat):
    return {day: meal.dish for day, meal in plan_of(chat).items()}


def recipe_on(chat, day):
    return store.get(chat.world.db, plan_of(chat)[day].recipe_id)


def items(chat):
    """The labels of the open list's items."""
    return [label for label in chat.labels if label[0] in "▫✅"]


def stock(world, titles, lines=("300 g chicken breast", "150 g rice", "1 onion")):
    """Make these mains, each for two, the only dishes that there are."""
    drafts = [Draft(title, lines, ("Cook.",), 2, 30, course="main") for title in titles]
    with transaction(world.db):
        world.db.execute("update recipes set course = 'sauce'")
        store.put(world.db, [Row.of(draft, None, "test") for draft in drafts])
    world.restart()


def limits(chat):
    return accounts.limits(chat.world.db, chat.participant)


def avoid(chat, food):
    with transaction(chat.world.db):
        accounts.set_limits(chat.world.db, chat.participant, Limits(foods=frozenset({food})))


def live_in(chat, zone):
    with transaction(chat.world.db):
        accounts.set_zone(chat.world.db, chat.participant, zone)


def numbered(count):
    return [f"Stew {number}" for number in range(count)]


def own_recipe(chat, *lines, title="Test stew", **fields):
    fields = {"steps": ("Cook.",), "servings": 2, "course": "main"} | fields
    with chat.world.db.atomic():
        return store.add_private(chat.world.db, Draft(title, lines, **fields), chat.participant)


def plan(chat, recipe_id, day=0, **fields):
    meal = Meal(MONDAY.date() + timedelta(day), "dinner", recipe_id, **fields)
    with chat.world.db.atomic():
        meals.put(chat.world.db, chat.household, meal)


def set_household(chat, **fields):
    db = chat.world.db
    with db.atomic():
        settings.put(db, chat.household, replace(settings.get(db, chat.household), **fields))


def open_recipe(chat, recipe_id):
    chat.world.wait(minutes=1)  # so that opening it twice is no double tap
    secret = accounts.get(chat.world.db, chat.participant).secret
    return chat.press(button_data.encode(Button("", "recipe", recipe_id, 0, "menu"), secret))

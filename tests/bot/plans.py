"""Reading and arranging a person's plan in tests."""

from datetime import date

from core.limits import Limits
from core.recipe import Draft
from db import meals, people, recipes
from db.database import transaction


def plan_of(chat):
    """Their meals by day of the month, with the meal's initial unless it is dinner."""
    held = meals.between(chat.world.db, chat.participant, date.min, date.max)
    return {m.day.day if m.meal == "dinner" else f"{m.day.day}{m.meal[0]}": m for m in held}


def dishes_of(chat):
    return {day: meal.dish for day, meal in plan_of(chat).items()}


def recipe_on(chat, day):
    return recipes.get(chat.world.db, plan_of(chat)[day].recipe_id)


def stock(world, titles, lines=("300 g chicken breast", "150 g rice", "1 onion")):
    """Make these mains, each for two, the only dishes that there are."""
    drafts = [Draft(title, lines, ("Cook.",), 2, 30, course="main") for title in titles]
    with transaction(world.db):
        world.db.execute("update recipes set course = 'sauce'")
        recipes.store(world.db, [recipes.Row.of(draft, None, "test") for draft in drafts])
    world.restart()


def limits(chat):
    return people.limits(chat.world.db, chat.participant)


def avoid(chat, food):
    with transaction(chat.world.db):
        people.set_limits(chat.world.db, chat.participant, Limits(foods=frozenset({food})))


def live_in(chat, zone):
    with transaction(chat.world.db):
        people.set_zone(chat.world.db, chat.participant, zone)


def numbered(count):
    return [f"Stew {number}" for number in range(count)]

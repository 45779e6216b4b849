"""A person's own recipes and plan, put straight into the database."""

from dataclasses import replace
from datetime import timedelta

from bot import buttons
from bot.screen import Button
from core.plan.week import Meal
from core.recipe import Draft
from db import households, meals, people, recipes
from tests.telegram import MONDAY


def own_recipe(chat, *lines, title="Test stew", **fields):
    fields = {"steps": ("Cook.",), "servings": 2, "course": "main"} | fields
    with chat.world.db.atomic():
        return recipes.add_private(chat.world.db, Draft(title, lines, **fields), chat.participant)


def plan(chat, recipe_id, day=0, **fields):
    meal = Meal(MONDAY.date() + timedelta(day), "dinner", recipe_id, **fields)
    with chat.world.db.atomic():
        meals.put(chat.world.db, chat.participant, meal)


def set_household(chat, **fields):
    db = chat.world.db
    with db.atomic():
        households.put(
            db, chat.participant, replace(households.get(db, chat.participant), **fields)
        )


def open_recipe(chat, recipe_id):
    chat.world.wait(minutes=1)  # so that opening it twice is no double tap
    secret = people.get(chat.world.db, chat.participant).secret
    return chat.press(buttons.encode(Button("", "recipe", recipe_id, 0, "menu"), secret))

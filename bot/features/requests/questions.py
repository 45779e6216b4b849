"""Typed questions about a dish or a food. An answer stores nothing."""

from dataclasses import replace
from functools import reduce

from bot.conversation import open_dish
from bot.conversation.turn import Turn
from bot.features.discover import find
from bot.features.plan.editing import Planner
from bot.features.requests.outcome import Outcome
from bot.features.requests.plan import slot_on
from bot.screens import answers, recipe_text
from bot.screens.conversions import conversion
from bot.screens.screen import MENU, Button, Screen, clip, lines
from core.errors import Refusal
from core.food.text.names import food_named
from core.language import reader
from core.language.requests import Convert, Question
from core.plan.diners import Diner, servings
from core.recipe import Recipe
from core.scaling.lines import batch


def answer(turn: Turn, question: Question) -> Outcome:
    food = None if reader.is_a_dish(question.subject) else food_named(question.subject)
    said = food and answers.about_a_food(question.act, food)
    if food and question.act == "contains" and not _is_on_the_menu(turn, question.subject):
        said = answers.contents_of_a_food(food, question.foods)
    if said:
        return Outcome(None, Screen(said, [[Button("🔎 Find", "find"), MENU]]))
    id, is_theirs = _dish(turn, question)
    recipe = turn.diners.existing(id)
    text = lines(recipe_text.title(recipe), _about(turn, question, id, recipe))
    if not is_theirs:
        open_dish.remember(turn, open_dish.OpenDish(id))
    return Outcome(None, Screen(text, [[Button("📖 Recipe", "recipe", id, 0, "menu"), MENU]]))


def convert(turn: Turn, request: Convert) -> Outcome:
    return Outcome(None, Screen(conversion(request), [[MENU]]))


def _is_on_the_menu(turn: Turn, subject: str) -> bool:
    """Whether “the chicken” is the open dish or a planned one."""
    shown = open_dish.recall(turn)
    ids = [*([shown.recipe_id] if shown else []), *Planner.undated(turn).dishes()]
    recipes = filter(None, map(turn.diners.recipe, ids))
    return any(subject in recipe.title.lower() for recipe in recipes)


def _dish(turn: Turn, question: Question) -> tuple[int, bool]:
    """The one that is named, or open, or planned; and whether it is the open one."""
    shown = open_dish.recall(turn)
    if question.subject:
        title = turn.diners.existing(shown.recipe_id).title.lower() if shown else ""
        if shown and question.subject in title:
            return shown.recipe_id, True
        found = find.matches(
            turn, reader.query_of(question.subject, find.cookbook(turn)), turn.diners
        )
        if found.missing or not found.ids:
            raise Refusal(
                f"I have no dish or food called “{clip(question.subject, 60)}” that suits you."
            )
        planned = set(Planner.undated(turn).dishes())
        return next((id for id in found.ids if id in planned), found.ids[0]), False
    if shown and not question.day:
        return shown.recipe_id, True
    planner = Planner(turn) if question.day else Planner.undated(turn)
    meal = planner.plan.get(
        slot_on(planner, question.day.on(planner.today) if question.day else planner.today)
    )
    if not (meal and meal.recipe_id):
        raise Refusal("Which dish? Open its card or name it, and ask again.")
    return meal.recipe_id, False


def _everyone(turn: Turn) -> Diner:
    return replace(reduce(Diner.with_those_of, turn.home.everyone), nickname="everyone")


def _about(turn: Turn, question: Question, id: int, recipe: Recipe) -> str:
    match question.act:
        case "contains":
            theirs = [d for d in turn.home.everyone if d.nickname in question.names]
            # A verdict on one person, beside the dish's allergens, would tell their diet.
            if theirs and (turn.group or any(diner.person for diner in theirs)):
                return answers.contents(recipe, question.foods, [_everyone(turn)])
            return answers.contents(recipe, question.foods, theirs)
        case "amount" | "ingredients":
            planner = Planner.undated(turn)
            meal = next((meal for meal in planner.meals() if meal.dish == id), None)
            count = planner.servings(meal.slot) if meal else servings([turn.home.party()])
            foods = question.foods if question.act == "amount" else None
            return answers.amounts(recipe, foods, batch(recipe, count), planner.household.units)
    return answers.about_a_dish(question.act, recipe)

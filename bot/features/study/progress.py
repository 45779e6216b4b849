"""A study's task, as the cards see it: its own rounds and its own plan.

Only what is done on the task's own screens counts. The person's real week, their searches and
their everyday ratings neither feed a task nor are changed by it.
"""

from bot.conversation.turn import Turn
from bot.screens.screen import Button, dotted
from core.explore.space import ALL, REPRESENTATIONS
from core.recipe import Recipe
from db.research.studies import Enrolment

OVERVIEW = Button("🔬 My task", "study")


def meals(turn: Turn) -> dict[int, Recipe]:
    """The task's plan, less any dish that a new limit rules out."""
    return turn.suitable([each.recipe_id for each in turn.opinions if each.kind == "plan_add"])


def add(turn: Turn, recipe_id: int, deck_id: int) -> str:
    if (recipe_id, "plan_add", None) not in turn.opinions:
        turn.opine(recipe_id, "plan_add")
        turn.log("plan_add", recipe_id, how="card", round=deck_id)
    return "Added to this part's plan."


def browsed_enough(turn: Turn, task: Enrolment) -> bool:
    return task.rounds >= task.study.task.rounds and len(meals(turn)) >= task.study.task.meals


def progress(turn: Turn, task: Enrolment) -> str:
    """Such as “🔬 Rounds: 3 of 7 · Meals: 7 of 7 ✓”."""
    goal = task.study.task
    return "🔬 " + dotted(
        _tally("Rounds", task.rounds, goal.rounds), _tally("Meals", len(meals(turn)), goal.meals)
    )


def finishing(turn: Turn, task: Enrolment) -> list[Button]:
    """A row with the way on, once the task allows it."""
    done = browsed_enough(turn, task)
    return [Button("🏁 Finish this part", "study.finish", task.place)] if done else []


def diversities(turn: Turn, ids: list[int]) -> dict[str, float | None]:
    """Equation 2.1 by ingredients, and in a task by each of the other measures of Abbas's 4.7."""
    space, rows = turn.library.space, turn.catalogue.rows(ids)
    others = (*REPRESENTATIONS[1:], ALL) if turn.task else ()
    keys = {"diversity": "ingredients"} | {f"diversity_{name}": name for name in others}
    return {
        key: round(space.diversity(rows, name), 6) if len(rows) > 1 else None
        for key, name in keys.items()
    }


def _tally(name: str, count: int, goal: int) -> str | None:
    return f"{name}: {count} of {goal}{' ✓' if count >= goal else ''}" if goal else None

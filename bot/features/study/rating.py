"""The ratings of a study's task: first those that the arm's learner asks for, then the test."""

from bot.conversation.routes import action
from bot.conversation.turn import Turn
from bot.features.study.progress import OVERVIEW
from bot.features.taste import rate
from bot.screens.screen import Button, Screen
from core.taste.questions import sample
from db.people.task_opinions import TEST
from db.research.studies import Enrolment

_FLOW = "task_rating"


def owed(turn: Turn, task: Enrolment) -> int:
    """How many ratings the task still needs."""
    goal = task.study.task
    return goal.ratings + goal.test_ratings - sum(bool(each.value) for each in turn.task_opinions)


def question(turn: Turn, task: Enrolment) -> Screen | None:
    """None when the ratings are all given, or no dish is left to ask about."""
    goal, left = task.study.task, owed(turn, task)
    if not left:
        return None
    total, held = goal.ratings + goal.test_ratings, turn.state(_FLOW) or {}
    coming = turn.suitable(held["coming"] if held.get("task") == task.place else [])
    coming = coming or turn.suitable(_choose(turn, left - goal.test_ratings))
    if not coming:
        return None
    id, recipe = next(iter(coming.items()))
    turn.keep(_FLOW, {"task": task.place, "coming": list(coming), "at": turn.now.timestamp()})
    turn.log("shown", id, where="rate", position=total - left + 1)
    last = [Button("Skip", "study.rate", task.place, id, rate.SKIP), OVERVIEW]
    rows = [*rate.scale("study.rate", task.place, id), last]
    return Screen(rate.asking(recipe, f"{total - left + 1} of {total}"), rows, recipe.photo)


@action("study.rate")
def answer(turn: Turn, place: str, recipe_id: int, score: int) -> Screen:
    task, held = turn.enter_task(place), turn.state(_FLOW) or {}
    if held.get("task") == place and held["coming"][:1] == [recipe_id]:
        turn.keep(_FLOW, held | {"coming": held["coming"][1:]})
        _record(turn, task, recipe_id, score, round(1000 * (turn.now.timestamp() - held["at"])))
    screen: Screen = action["study.continue"](turn)
    return screen


def _record(turn: Turn, task: Enrolment, recipe_id: int, score: int, ms: int) -> None:
    if score == rate.SKIP:
        turn.log("skip", recipe_id, response_ms=ms)
        turn.opine(recipe_id, "skip")
    elif owed(turn, task) > task.study.task.test_ratings:
        turn.log("rating", recipe_id, value=score, response_ms=ms)
        turn.opine(recipe_id, "rating", score)
    else:
        predicted = round(float(turn.taste.liking[turn.catalogue.rows([recipe_id])[0]]), 4)
        turn.log("rating", recipe_id, value=score, response_ms=ms, predicted=predicted)
        turn.opine(recipe_id, TEST, score)


def _choose(turn: Turn, to_learn: int) -> list[int]:
    if to_learn > 0:
        return rate.choose(turn, min(rate.BATCH, to_learn))
    asked = [each.recipe_id for each in turn.task_opinions]
    rows = sample(rate.askable(turn, asked, 1).nonzero()[0], turn.rng, 1)
    ids: list[int] = turn.catalogue.ids[rows].tolist()
    return ids

"""The ratings of a study's task: first those that the arm's learner asks for, then the test."""

from dataclasses import dataclass, replace

from bot.conversation.state import State
from bot.features.modes.task import Task
from bot.features.taste import rate
from bot.screens.rating import SKIP, asking, scale
from bot.screens.screen import Button, Screen
from core.taste.questions import sample
from db.people.opinions import TEST


@dataclass(frozen=True)
class Asked:
    task: str | None
    coming: list[int]  # the dish on the screen, and the rest of its batch
    at: float


_ASKED = State("task_rating", lambda held: Asked(**held))


def question(task: Task) -> Screen | None:
    """None when the ratings are all given, or no dish is left to ask about."""
    turn, left, place = task.turn, task.ratings_owed(), task.enrolment.place
    if not left:
        return None
    total, held = task.goal.ratings + task.goal.test_ratings, _ASKED.get(turn)
    coming = task.diners().suitable(held.coming if held and held.task == place else [])
    coming = coming or task.diners().suitable(_choose(task, left - task.goal.test_ratings))
    if not coming:
        return None
    id, recipe = next(iter(coming.items()))
    _ASKED.put(turn, Asked(place, list(coming), turn.now.timestamp()))
    task.log("shown", id, where="rate", position=total - left + 1)
    rows = [
        *scale("study.rate", place, id),
        [Button("Skip", "study.rate", place, id, SKIP), task.home],
    ]
    return Screen(asking(recipe, f"{total - left + 1} of {total}"), rows)


def record(task: Task, recipe_id: int, score: int) -> None:
    """Only an answer to the question that is open counts."""
    turn, profile, held = task.turn, task.profile, _ASKED.get(task.turn)
    if not (held and held.task == task.place and held.coming[:1] == [recipe_id]):
        return
    _ASKED.put(turn, replace(held, coming=held.coming[1:]))
    ms = round(1000 * (turn.now.timestamp() - held.at))
    if score == SKIP:
        task.log("skip", recipe_id, response_ms=ms)
        profile.opine(recipe_id, "skip")
    elif task.ratings_owed() > task.goal.test_ratings:
        task.log("rating", recipe_id, value=score, response_ms=ms)
        profile.opine(recipe_id, "rating", score)
    else:
        predicted = round(float(profile.taste.liking[turn.catalogue.rows([recipe_id])[0]]), 4)
        task.log("rating", recipe_id, value=score, response_ms=ms, predicted=predicted)
        profile.opine(recipe_id, TEST, score)


def _choose(task: Task, to_learn: int) -> list[int]:
    if to_learn > 0:
        return rate.choose(task, min(rate.BATCH, to_learn))
    asked = [each.recipe_id for each in task.profile.answers]
    rows = sample(rate.askable(task, asked, 1).nonzero()[0], task.turn.rng, 1)
    ids: list[int] = task.turn.catalogue.ids[rows].tolist()
    return ids

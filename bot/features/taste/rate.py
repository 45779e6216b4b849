"""/rate: batches of five dishes, chosen by the active learner, on the paper's five-point scale."""

from dataclasses import dataclass, field

import numpy as np

from bot.conversation.routes import Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.modes.everyday import Everyday
from bot.features.modes.mode import Mode
from bot.screens.rating import SKIP, asking, scale
from bot.screens.screen import MENU_ICON, Button, Screen, lines, safe
from core.arrays import Mask
from core.columns import of_courses
from core.errors import Refusal
from core.exploring import explored
from core.recipe import NOT_DISHES, Recipe
from core.taste.portrait import portrait
from db.people.opinions import UNKNOWN

BATCH = 5
FIRST_SITTING = 2 * BATCH

routes = Routes()


@dataclass
class Sitting:
    """A run of questions, which ends with a word on what they showed."""

    length: int
    answered: list[int] = field(default_factory=list)
    coming: list[int] = field(default_factory=list)  # the rest of the batch
    asked_at: float = 0.0
    unknown: int | None = None  # the dish, if the last answer was "I don't know it"


_SITTING = State("sitting", lambda held: Sitting(**held))


def is_starting(turn: Turn) -> bool:
    """Whether a newcomer's first ratings are begun and not finished."""
    sitting = _sitting(turn)
    return sitting.length == FIRST_SITTING and bool(sitting.coming)


def rate(turn: Turn) -> Screen:
    sitting = _sitting(turn)
    if len(sitting.answered) >= sitting.length:
        sitting = Sitting(BATCH if sitting.length else FIRST_SITTING)
    return _next(turn, sitting)


@routes.action("rate.answer")
def answer(turn: Turn, recipe_id: int, score: int) -> Screen:
    sitting = _sitting(turn)
    current = sitting.coming[:1] == [recipe_id]
    kind, value = ("rating", score) if score != SKIP else ("skip", None)
    if (recipe_id, kind, value) not in turn.profile.opinions and (current or value):
        turn.diners.existing(recipe_id)
        turn.profile.opine(recipe_id, kind, value)
        ms = _response_ms(turn, sitting) if current else None
        turn.log(kind, recipe_id, **({"value": value} if value else {}), response_ms=ms)
    if current:
        sitting.answered.append(sitting.coming.pop(0))
        sitting.unknown = None
    elif value:  # from an older message
        turn.toast = "Rating saved."
    return _next(turn, sitting)


@routes.action("rate.unknown")
def unknown(turn: Turn, recipe_id: int) -> Screen:
    """It uses up no question, and the rest of the batch is chosen again in its light."""
    sitting = _sitting(turn)
    if sitting.coming[:1] == [recipe_id]:
        turn.profile.opine(recipe_id, UNKNOWN)
        turn.log("unknown", recipe_id, response_ms=_response_ms(turn, sitting))
        sitting.coming, sitting.unknown = [], recipe_id
    return _next(turn, sitting)


@routes.action("rate.undo")
def undo(turn: Turn, recipe_id: int) -> Screen:
    sitting = _sitting(turn)
    if sitting.unknown == recipe_id:
        turn.profile.retract(recipe_id, UNKNOWN)
        turn.log("undo", recipe_id, of=UNKNOWN)
        sitting.coming, sitting.unknown = [recipe_id], None
        return _next(turn, sitting)
    if sitting.answered[-1:] != [recipe_id]:
        raise Refusal("That answer is too far back to undo.")
    if len(sitting.answered) % BATCH == 0:  # the batch after it was chosen by this answer
        sitting.coming.clear()
    sitting.coming.insert(0, sitting.answered.pop())
    sitting.unknown = None
    turn.profile.retract(recipe_id, "rating")
    turn.profile.retract(recipe_id, "skip")
    turn.log("undo", recipe_id, of="rating")
    return _next(turn, sitting)


def _response_ms(turn: Turn, sitting: Sitting) -> int:
    return round(1000 * (turn.now.timestamp() - sitting.asked_at))


def _sitting(turn: Turn) -> Sitting:
    return _SITTING.get(turn) or Sitting(0)


def _next(turn: Turn, sitting: Sitting) -> Screen:
    recipe = _question(turn, sitting) if len(sitting.answered) < sitting.length else None
    sitting.asked_at = turn.now.timestamp()
    _SITTING.put(turn, sitting)
    last = [sitting.unknown] if sitting.unknown else sitting.answered[-1:]
    undoing = [Button("↩ Undo", "rate.undo", id) for id in last]
    if recipe is None:
        return _summary(turn, undoing, more=len(sitting.answered) >= sitting.length)
    turn.log("shown", sitting.coming[0], where="rate", position=len(sitting.answered) % BATCH + 1)
    where = f"{len(sitting.answered) + 1} of {sitting.length}"
    skip = Button("Skip", "rate.answer", sitting.coming[0], SKIP)
    strange = Button("I don't know it", "rate.unknown", sitting.coming[0])
    rows = [*scale("rate.answer", sitting.coming[0]), [strange, skip], [*undoing, MENU_ICON]]
    return Screen(asking(recipe, where, with_photo=True), rows, recipe.photo)


def _question(turn: Turn, sitting: Sitting) -> Recipe | None:
    """The next dish to ask about. Limits may have changed since its batch was chosen."""
    judged = {opinion.recipe_id for opinion in turn.profile.opinions if opinion.value}
    coming = turn.diners.suitable([id for id in sitting.coming if id not in judged])
    coming = coming or turn.diners.suitable(
        choose(Everyday(turn), BATCH - len(sitting.answered) % BATCH)
    )
    sitting.coming = list(coming)
    return next(iter(coming.values()), None)


def askable(mode: Mode, asked: list[int], size: int) -> Mask:
    """The dishes that may be asked about next: mains, while there are enough."""
    catalogue = mode.turn.catalogue
    fresh = mode.diners().allowed & ~of_courses(catalogue, frozenset(NOT_DISHES))
    fresh[catalogue.rows(asked)] = False
    mains = fresh & of_courses(catalogue, frozenset({"main"}))
    return mains if np.count_nonzero(mains) >= size else fresh


def choose(mode: Mode, size: int) -> list[int]:
    turn = mode.turn
    catalogue, library = turn.catalogue, turn.library
    candidates = askable(mode, [opinion.recipe_id for opinion in mode.profile.opinions], size)
    if not candidates.any():
        return []
    learner = turn.guard.within(mode.place).learner(mode.arm.learner)
    batch = learner(library.items, library.crowd, mode.profile.signals, candidates, turn.rng, size)
    rows, chances = batch.rows, None
    if mode.arm.explore:
        rows, exact = explored(rows, candidates, mode.arm.explore, turn.rng)
        chances = exact.tolist()
    ids: list[int] = catalogue.ids[rows].tolist()
    mode.log(
        "batch",
        recipes=ids,
        probabilities=chances,
        learner=turn.guard.served("learner", mode.arm.learner),
        features=batch.features,
        seed=turn.seed,
        compute_ms=turn.compute_ms,
    )
    return ids


def _summary(turn: Turn, undoing: list[Button], *, more: bool) -> Screen:
    text = safe(portrait(turn.library.items, turn.profile.taste).sentence, 1000)
    onward = Button("⭐ Rate 5 more", "rate") if more else Button("🥗 Diet", "diet")
    return Screen(
        text if more else lines(text, "", "I have no more dishes within your diet to ask about."),
        [
            [Button("🍽 Show me recipes", "discover"), Button("📅 Plan my week", "plan")],
            [onward, *undoing, MENU_ICON],
        ],
    )

"""The two questions that a newcomer is asked about their household, once."""

from bot.conversation.routes import Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.profile import settings
from bot.features.taste import rate
from bot.screens.screen import Button, Screen, grid, lines
from core.plan.household import Household

_ANSWERED = State("asked_household", int)  # how many of the two
_SIZES = {"Just me": 1, "Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6}
_TIMES = {"20 min": 20, "30 min": 30, "45 min": 45, "No hurry": 0}

routes = Routes()


def is_open(turn: Turn) -> bool:
    return _ANSWERED.get(turn) in (0, 1)


def carry_on(turn: Turn) -> Screen:
    """Nothing is asked of someone who has joined a household, or has settings already."""
    answered = _ANSWERED.get(turn)
    if answered is None:
        settled = turn.home.is_shared or turn.home.settings != Household()
        _ANSWERED.put(turn, answered := 2 * settled)
    if answered == 0:
        sizes = (Button(label, "begin.size", size) for label, size in _SIZES.items())
        later = "<i>/household takes more people, and each one's allergies.</i>"
        return Screen(lines("<b>How many do you cook for?</b>", later), grid(sizes, 3))
    if answered == 1:
        times = (Button(label, "begin.time", minutes) for label, minutes in _TIMES.items())
        return Screen("<b>How long do you have to cook on a weeknight?</b>", grid(times, 2))
    return rate.rate(turn)


@routes.action("begin.size")
def set_size(turn: Turn, size: int) -> Screen:
    return _answer(turn, 0, "size", size)


@routes.action("begin.time")
def set_time(turn: Turn, minutes: int) -> Screen:
    return _answer(turn, 1, "weeknight_minutes", minutes or None)


def _answer(turn: Turn, number: int, name: str, value: int | None) -> Screen:
    if _ANSWERED.get(turn) == number:
        settings.change(turn, name, value)
        _ANSWERED.put(turn, number + 1)
    return carry_on(turn)

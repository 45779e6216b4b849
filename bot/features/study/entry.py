"""Where /discover and /rate lead: into the person's study if it has a use for them."""

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.discover import handlers
from bot.features.study.steps import carry_on
from bot.features.taste import rate
from bot.screens.screen import Screen
from core.study.design import Study

routes = Routes(shared=True)


@routes.command("discover")
@routes.action("discover")
def discover(turn: Turn, words: str = "") -> Screen:
    return carry_on(turn) if in_lab(turn) and not turn.group else handlers.discover(turn, words)


@routes.command("rate")
@routes.action("rate")
def rating(turn: Turn, words: str = "") -> Screen:
    turn.go_private()
    rated_in_study = (study := in_lab(turn)) and study.task.ratings
    return carry_on(turn) if rated_in_study else rate.rate(turn)


def in_lab(turn: Turn) -> Study | None:
    """Their lab study. A field study leaves these commands as they are."""
    study = turn.enrolment.study if turn.enrolment else None
    return study if study and not (study.fault or study.days) else None

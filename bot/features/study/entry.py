"""Where /discover and /rate lead: into the person's study if it has a use for them."""

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.discover import handlers
from bot.features.study.steps import carry_on
from bot.features.taste import rate
from bot.screens.screen import Screen

routes = Routes()


@routes.command("discover")
@routes.action("discover")
def discover(turn: Turn, words: str = "") -> Screen:
    return carry_on(turn) if turn.enrolment else handlers.discover(turn, words)


@routes.command("rate")
@routes.action("rate")
def rating(turn: Turn, words: str = "") -> Screen:
    rated_in_study = turn.enrolment and turn.enrolment.study.task.ratings
    return carry_on(turn) if rated_in_study else rate.rate(turn)

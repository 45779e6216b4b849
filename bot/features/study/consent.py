"""Joining a study by its link, and leaving it."""

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.study.steps import overview
from bot.screens.screen import Button, Screen, lines, safe
from core.errors import Refusal
from core.study.design import Study
from core.study.orders import assign
from db.people import privacy
from db.research import studies

TERMS = (
    "If you agree, the researchers get your taps, ratings and answers, <b>and your allergies and "
    "diets</b>, under a random id. They never get your name, your Telegram id or anything you "
    "type. You can leave at any time, and opt out or erase your data with /privacy."
)
_OPTED_OUT = (
    "You have opted out of research. Agreeing opts you in again, earlier activity included."
)

routes = Routes()


def invite(turn: Turn, name: str) -> Screen:
    if turn.enrolment and turn.enrolment.study.name == name:
        return overview(turn)
    study = _joinable(turn, name)
    text = lines(
        f"🔬 <b>{safe(study.title)}</b>",
        "",
        safe(study.consent, len(study.consent)),
        "",
        TERMS,
        None if turn.person.research else _OPTED_OUT,
    )
    agree = Button("✅ I agree", "study.join", name, int(turn.person.research))
    return Screen(text, [[agree, Button("No thanks", "welcome")]])


@routes.action("study.join")
def join(turn: Turn, name: str, was_in: int) -> Screen:
    # A button from before an opt-out did not say that it would undo one.
    if turn.enrolment or (was_in and not turn.person.research):
        return invite(turn, name)
    study = _joinable(turn, name)
    privacy.set_research(turn.db, turn.person.id, True)
    order = assign(study, studies.taken(turn.db, name), turn.rng)
    studies.enrol(turn.db, turn.person.id, name, order, turn.now)
    turn.reread()
    turn.log("consent")
    return overview(turn)


@routes.action("study.leave")
def ask_to_leave(turn: Turn) -> Screen:
    if not turn.enrolment:
        return overview(turn)
    text = lines(
        f"<b>Leave “{safe(turn.enrolment.study.title)}”?</b>",
        "Your allergies and diets stop being shared. Your taps and answers so far stay in the "
        "study, unless you opt out or erase them in /privacy.",
    )
    leaving = Button("Yes, leave", "study.left", turn.enrolment.place)
    return Screen(text, [[leaving, Button("Stay", "study")]])


@routes.action("study.left")
def leave(turn: Turn, place: str) -> Screen:
    if not turn.enrolment or turn.enrolment.place != place:
        return ask_to_leave(turn)
    studies.end(turn.db, turn.enrolment, "left", turn.now)
    return Screen(
        "You have left the study. Tastebud is still yours to use.",
        [[Button("🏠 Menu", "welcome"), Button("🔒 Privacy", "privacy")]],
    )


def _joinable(turn: Turn, name: str) -> Study:
    listing = studies.find(turn.db, name)
    if listing is None:
        raise Refusal("I don't know the study in that link. Ask whoever sent it for a new one.")
    if studies.status(turn.db, turn.person.id, name) == "finished":
        raise Refusal("You have already finished that study. Thank you!")
    if not listing.open:
        raise Refusal("That study has closed. Tastebud is still yours to use.")
    if listing.study.fault:
        raise Refusal(f"“{listing.study.title}” is paused. Tastebud is still yours to use.")
    if turn.enrolment:
        title = turn.enrolment.study.title
        raise Refusal(f"You are taking part in “{title}”. Finish or leave it first, from the menu.")
    return listing.study

"""Joining a study by its link, and leaving it."""

import secrets

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.study.field import everyday
from bot.features.study.steps import opening, overview
from bot.screens.screen import Button, Screen, counted, lines, safe
from core.errors import Refusal
from core.study.design import Study
from core.study.orders import Order, assign
from core.study.schedule import Schedule
from db.people import privacy
from db.research import field, studies
from db.research.field import Member

_TERMS = (
    "If you agree, the researchers get your taps, ratings and answers, <b>and your allergies and "
    "diets</b>, under a random id. They never get your name{typed}. "
    "You can leave at any time, and opt out or erase your data with /privacy."
)
_NOTHING_TYPED = ", your Telegram id or anything you type"
_TYPED = (
    " or your Telegram id. <b>They get your typed answers to their questions, word for word</b>, "
    "and nothing else that you type"
)
_IN_THE_FIELD = (
    "For up to {days} I may suggest dishes differently, to your whole household, so tell them. "
    "Only those who agree are in the study, and the researchers see that they share a household."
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
        safe(study.free_text_consent) if study.free_text_consent else None,
        "",
        *_terms(study),
        None if turn.person.research else _OPTED_OUT,
    )
    agree = Button("✅ I agree", "study.join", name, int(turn.person.research))
    return Screen(text, [[agree, Button("No thanks", "welcome")]])


@routes.action("study.join")
def join(turn: Turn, name: str, was_in: int) -> Screen | Button:
    # A button from before an opt-out did not say that it would undo one.
    if turn.enrolment or (was_in and not turn.person.research):
        return invite(turn, name)
    study = _joinable(turn, name)
    privacy.set_research(turn.db, turn.person.id, True)
    order = assign(study, studies.taken(turn.db, name), turn.rng)
    studies.enrol(turn.db, turn.person.id, name, order, turn.now)
    if study.days:
        _place(turn, study, order)
        turn.toast = "You're in the study. Use me as you like."
    turn.reread()
    turn.log("consent")
    return opening(turn) or everyday(turn)


@routes.action("study.leave")
def ask_to_leave(turn: Turn) -> Screen:
    if not turn.enrolment:
        return overview(turn)
    text = lines(
        f"<b>Leave “{safe(turn.enrolment.study.title)}”?</b>",
        "Your allergies and diets stop being shared. Your taps and answers so far stay in the "
        "study, unless you opt out or erase them in /privacy.",
        "While anyone in your household takes part, you still share their version of me."
        if turn.enrolment.schedule and turn.home.is_shared
        else None,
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
    if listing.study.days:
        _check_household(turn, name)
    return listing.study


def _terms(study: Study) -> list[str]:
    days = counted(study.days * (len(study.arms) if study.within else 1), "day")
    terms = _TERMS.format(typed=_TYPED if study.free_text_consent else _NOTHING_TYPED)
    return [_IN_THE_FIELD.format(days=days), "", terms] if study.days else [terms]


def _check_household(turn: Turn, name: str) -> None:
    others = field.at_home(turn.db, turn.home.id)
    if any(each.is_running(turn.now) and each.study.name != name for each in others):
        raise Refusal("Your household is in another study, and can be in only one at a time.")
    if (first := _precedent(turn, name)) and first.schedule.end <= turn.now:
        raise Refusal("Your household's days in that study are over. Thank you!")


def _precedent(turn: Turn, name: str) -> Member | None:
    """Whoever in their household has been in this study: someone who still is, if anyone."""
    members = [each for each in field.at_home(turn.db, turn.home.id) if each.study.name == name]
    return min(members, key=lambda each: not each.is_running(turn.now), default=None)


def _place(turn: Turn, study: Study, order: Order) -> None:
    """A household draws its arm once. Whoever follows shares that, and its dates."""
    label, schedule = f"h{secrets.token_hex(6)}", Schedule(study, order, turn.now)
    if first := _precedent(turn, study.name):
        label, schedule = first.household, first.schedule
    field.place(turn.db, turn.person.id, label, schedule, turn.now)
    member = next(each for each in field.of(turn.db, turn.person.id) if each.active)
    unasked = (n for n in range(len(study.pre_survey)) if n not in member.asked)
    field.note_asked(turn.db, member, dict.fromkeys(unasked, turn.now))

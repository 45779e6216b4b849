"""Taking part in a field study: ordinary use, with a question now and then that can wait."""

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.study.questions import Asking
from bot.screens.screen import MENU, Button, Screen, counted, lines, safe
from db.research import field
from db.research.field import Member

_OVER = "That study is over for you. Tastebud is still yours to use."
END = "🎉 <b>That's the end of the study. Thank you!</b>\nTastebud is still yours to use."

routes = Routes()


def waiting(turn: Turn, survey: str | None = None) -> tuple[Member, int] | None:
    """The first question that they have been asked and have not answered."""
    for member in _studies(turn):
        for place in member.waiting(turn.now):
            if survey in (None, member.steps[place].survey):
                return member, place
    return None


def overview(turn: Turn) -> Screen:
    if found := waiting(turn):
        return question(turn, *found)
    member = next((each for each in _studies(turn) if each.is_running(turn.now)), None)
    if member is None:
        return Screen(_OVER, [[MENU]])
    schedule = member.schedule
    text = lines(
        heading(member),
        f"Day {schedule.day(turn.now)} of {(schedule.end - schedule.start).days}. "
        "Use me as much or as little as you like. The study ends by itself.",
    )
    return Screen(text, [[Button("Leave the study", "study.leave"), MENU]])


def heading(member: Member) -> str:
    return f"🔬 <b>{safe(member.study.title)}</b>"


def question(turn: Turn, member: Member, place: int, *, unasked: bool = False) -> Screen:
    """Text is taken for an answer only after a tap, since otherwise it may be a search."""
    asking = _asking(member, place)
    over = not member.is_running(turn.now) and _batch(member, place)[0] == place
    left = counted(len(asking.batch), "last question")
    screen = asking.screen(
        lines(heading(member), f"The study is over, but for {left}." if over else None),
        lambda label, choice: Button(label, "field.answer", member.id, place, choice),
        Button("↩ Back", "field.back", member.id, place),
        Button("Later", "field.later", int(asking.step.survey == "pre_survey")),
    )
    if asking.question.choices:
        return screen
    if unasked:
        typing = Button("✍ Type an answer", "field.open", member.id, place)
        return Screen(screen.text, [[typing], *screen.rows])
    turn.expect(typed, member.id, place)
    return screen


@routes.action("field.open")
def open_question(turn: Turn, id: int, place: int) -> Screen:
    return question(turn, member, place) if (member := _open(turn, id, place)) else _closed(turn)


@routes.action("field.answer")
def answer(turn: Turn, id: int, place: int, choice: int) -> Screen | Button:
    if (member := _open(turn, id, place)) is None:
        return _closed(turn)
    _asking(member, place).record(turn, choice)
    return _next(turn, member, place)


@routes.answer("field.typed")
def typed(turn: Turn, text: str, id: int, place: int) -> Screen | Button | None:
    if (member := _open(turn, id, place)) is None:
        return None
    _asking(member, place).record_typed(turn, text)
    return _next(turn, member, place)


@routes.action("field.back")
def previous_question(turn: Turn, id: int, place: int) -> Screen:
    if (member := _open(turn, id, place)) is None:
        return _closed(turn)
    batch = _batch(member, place)
    before = batch[batch.index(place) - 1]
    field.note_asked(turn.db, member, {before: member.asked[place]})
    return question(turn, member, before)


@routes.action("field.later")
def later(turn: Turn, starting: int) -> Button:
    turn.toast = "It's in the menu, for a week from when I asked."
    return everyday(turn) if starting else Button("", "menu")


def everyday(turn: Turn) -> Button:
    """On to the everyday bot. Someone who has done nothing yet is asked what a newcomer is."""
    return Button("", "menu" if turn.profile.opinions or turn.zone else "begin")


def _studies(turn: Turn) -> list[Member]:
    return field.of(turn.db, turn.person.id) if turn.person.research else []


def _open(turn: Turn, id: int, place: int) -> Member | None:
    return next((m for m in _studies(turn) if m.id == id and place in m.waiting(turn.now)), None)


def _closed(turn: Turn) -> Screen:
    turn.toast = "That question is closed."
    return overview(turn)


def _batch(member: Member, place: int) -> list[int]:
    """The places of the questions that are due together with this one."""
    occasions = [
        (member.schedule.time_of(step) or (step.part, step.question.after_cooking))
        for step in member.steps
        if step.question
    ]
    return [n for n, occasion in enumerate(occasions) if occasion == occasions[place]]


def _asking(member: Member, place: int) -> Asking:
    return Asking(
        member.study, [member.steps[n] for n in _batch(member, place)], member.steps[place]
    )


def _next(turn: Turn, member: Member, place: int) -> Screen | Button:
    field.note_asked(turn.db, member, {place: None})
    for other in member.waiting(turn.now):
        if other != place and member.asked[other] == member.asked[place]:
            return question(turn, member, other)
    if member.steps[place].survey == "pre_survey":
        return everyday(turn)
    return Screen("Thank you!" if member.is_running(turn.now) else END, [[MENU]])

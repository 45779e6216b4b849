"""What a field study does unasked: it puts questions, follows a move, and ends on time."""

from datetime import datetime, timedelta

from bot.conversation.turn import Turn
from bot.features.study.field import END, heading, question
from bot.screens.screen import MENU, Screen, lines
from db.research import field, studies
from db.research.field import Member

AFTER_COOKING = timedelta(minutes=10)  # unless they do something sooner, such as rate the dish
_MOMENT = timedelta(milliseconds=1)  # to which the log's times are cut


def attend(turn: Turn) -> None:
    """Runs after each of a person's turns, and when `due_at` comes without one."""
    if (member := _own(turn)) and member.is_running(turn.now):
        _follow_household(turn, member)
    if (member := member and _own(turn)) is None or (enrolment := turn.enrolment) is None:
        return
    now, end = turn.now, member.schedule.end
    times = _times(turn, member)
    due = [place for place, at in times.items() if at <= now]
    if due:
        field.note_asked(turn.db, member, dict.fromkeys(due, now))
    if now >= end:
        studies.end(turn.db, enrolment, "finished", end)
        turn.reread()
    else:
        studies.share_limits(turn.db, enrolment, turn.home.me.limits)
        if (coming := min([end, *(at for at in times.values() if at > now)])) != member.due_at:
            field.wake_at(turn.db, turn.person.id, coming)
    if due:
        _tell(turn, question(turn, member, due[0], unasked=True))
    elif now >= end:
        _tell(turn, Screen(lines(heading(member), END), [[MENU]]))


def _own(turn: Turn) -> Member | None:
    return next((each for each in field.of(turn.db, turn.person.id) if each.active), None)


def _times(turn: Turn, member: Member) -> dict[int, datetime]:
    """When to put each question that is still to come. One that missed its arm is dropped."""
    times, schedule, now = {}, member.schedule, turn.now
    for place, step in enumerate(member.steps):
        if place in member.asked or step.question is None or member.study.fault:
            continue
        start, end = schedule.span(step.part or len(schedule.order))
        if at := schedule.time_of(step):
            if at >= member.counted_from and (now < end or at == end):
                times[place] = at
        elif start <= now < end:
            cooked = field.cooked(turn.db, member.participant, max(start, member.counted_from))
            for at in cooked[step.question.after_cooking - 1 :][:1]:
                times[place] = at + AFTER_COOKING if now - at < _MOMENT else at
    return times


def _follow_household(turn: Turn, member: Member) -> None:
    """A household has one arm. Someone who brings another into it gives theirs up."""
    if not turn.person.sharing:
        return
    others = field.at_home(turn.db, turn.person.household)
    host = next(
        (m for m in others if m.is_running(turn.now) and m.household != member.household), None
    )
    if host is None or turn.enrolment is None:
        return
    if host.study.name == member.study.name:
        field.place(turn.db, member.participant, host.household, host.schedule, turn.now)
        of_old_arm = (n for n in member.waiting(turn.now) if member.steps[n].arm)
        field.note_asked(turn.db, member, dict.fromkeys(of_old_arm))
        news = (
            "Your new household takes part too, so you now share its version of me and its dates."
        )
    else:
        studies.end(turn.db, turn.enrolment, "left", turn.now)
        news = "You have left this study, since your new household is in another."
    turn.reread()
    _tell(turn, Screen(lines(heading(member), news), [[MENU]]))


def _tell(turn: Turn, screen: Screen) -> None:
    if not turn.person.blocked:
        turn.tell(turn.person, screen)

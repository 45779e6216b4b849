"""Taking part in a study: its questions, and each arm's task from start to finish."""

from dataclasses import asdict

from bot.conversation.routes import action
from bot.conversation.turn import Turn
from bot.features.discover import cards
from bot.features.discover.decks import Browser, recent_decks
from bot.features.profile import diet
from bot.features.study import progress, rating
from bot.screens.screen import MENU, Button, Screen, counted, dotted, grid, lines, safe
from core.study.design import Question
from db.research import studies
from db.research.studies import Enrolment

NO_ANSWER = 0
LISTED_MEALS = 24  # the latest; more would not fit a message
_LEAVE = Button("Leave the study", "study.leave")


@action("study")
def overview(turn: Turn) -> Screen:
    """Wherever the person stands. Every outdated button of a study leads here."""
    enrolment = turn.enrolment
    if enrolment is None:
        return Screen("That study is over for you. Tastebud is still yours to use.", [[MENU]])
    if not turn.state("asked_diet"):
        return diet.first_question(turn)
    if enrolment.step.question:
        return _question(enrolment, enrolment.step.question)
    return (
        _task(turn, turn.enter_task(enrolment.place)) if enrolment.began_at else _brief(enrolment)
    )


@action("study.continue")
def carry_on(turn: Turn) -> Screen:
    """Straight to the dish or card that comes next."""
    if not turn.enrolment or not turn.enrolment.began_at:
        return overview(turn)
    task = turn.enter_task(turn.enrolment.place)
    if rating.owed(turn, task):
        return rating.question(turn, task) or ask_to_stop(turn, task.place)
    if not (task.study.task.rounds or task.study.task.meals):
        return finish(turn, task.place)
    browser = Browser(turn)
    decks = [deck for deck in recent_decks(turn, 1) if cards.hand(turn, deck)]
    return cards.card(browser, decks[0] if decks else browser.start("To start with"))


@action("study.answer")
def answer(turn: Turn, place: str, choice: int) -> Screen:
    enrolment = _at(turn, place)
    if enrolment is None or (question := enrolment.step.question) is None:
        return overview(turn)
    label = question.choices[choice - 1] if choice != NO_ANSWER else None
    turn.log("survey", question=question.key, value=choice or None, answer=label)
    return _advance(turn, enrolment)


@action("study.back")
def previous_question(turn: Turn, place: str) -> Screen:
    if enrolment := _at(turn, place):
        studies.move(turn.db, enrolment, enrolment.position - 1)
        turn.reread_study()
    return overview(turn)


@action("study.begin")
def begin(turn: Turn, place: str) -> Screen:
    if (enrolment := _at(turn, place)) and not enrolment.began_at:
        studies.begin(turn.db, enrolment, turn.state("wishes") or {}, turn.now)
        studies.share_limits(turn.db, enrolment, turn.limits)
        turn.reread_study()
        task = turn.enter_task(place)
        turn.log("task_start", part=task.step.part, wishes=task.wishes, **asdict(turn.arm))
    return carry_on(turn) if enrolment else overview(turn)


@action("study.remove")
def remove_meal(turn: Turn, place: str, recipe_id: int) -> Screen:
    turn.enter_task(place)
    if (recipe_id, "plan_add", None) in turn.opinions:
        turn.retract(recipe_id, "plan_add")
        turn.log("plan_remove", recipe_id)
    return overview(turn)


@action("study.finish")
def finish(turn: Turn, place: str) -> Screen:
    if _at(turn, place) and _is_done(turn, turn.enter_task(place)):
        return stop(turn, place)
    return overview(turn)


@action("study.stuck")
def ask_to_stop(turn: Turn, place: str) -> Screen:
    text = lines(
        "<b>Move on without finishing this part?</b>",
        "That's fine if too few dishes suit you. You can't come back to it.",
    )
    return Screen(text, [[Button("Move on", "study.stop", place), progress.OVERVIEW]])


@action("study.stop")
def stop(turn: Turn, place: str) -> Screen:
    if not _at(turn, place):
        return overview(turn)
    task, meals = turn.enter_task(place), list(progress.meals(turn))
    turn.log(
        "task_end",
        None,
        part=task.step.part,
        complete=_is_done(turn, task),
        seconds=round((turn.now - (task.began_at or turn.now)).total_seconds(), 1),
        rounds=task.rounds,
        dislikes=sum(opinion.kind == "dislike" for opinion in turn.opinions),
        recipes=meals,
        **progress.diversities(turn, meals),
    )
    studies.share_limits(turn.db, task, turn.limits)
    return _advance(turn, task)


def _at(turn: Turn, place: str) -> Enrolment | None:
    return turn.enrolment if turn.enrolment and turn.enrolment.place == place else None


def _is_done(turn: Turn, task: Enrolment) -> bool:
    return not rating.owed(turn, task) and progress.browsed_enough(turn, task)


def _advance(turn: Turn, enrolment: Enrolment) -> Screen:
    if enrolment.position + 1 == len(enrolment.steps):
        studies.end(turn.db, enrolment, "finished", turn.now)
        text = "🎉 <b>That's the end of the study. Thank you!</b>\nTastebud is still yours to use."
        return Screen(text, [[Button("🍽 Discover", "discover"), MENU]])
    studies.move(turn.db, enrolment, enrolment.position + 1)
    turn.reread_study()
    return overview(turn)


def _heading(enrolment: Enrolment) -> str:
    """An arm's name is never shown, so that people stay blind to it."""
    parts, part = len(enrolment.order), enrolment.step.part
    where = f"part {part} of {parts}" if part and parts > 1 else None
    return dotted(f"🔬 <b>{safe(enrolment.study.title)}</b>", where)


def _question(enrolment: Enrolment, question: Question) -> Screen:
    step, study, place = enrolment.step, enrolment.study, enrolment.place
    total = len(study.reflection if step.arm else study.pre_survey)
    choices = [
        Button(label, "study.answer", place, n) for n, label in enumerate(question.choices, 1)
    ]
    back = [Button("↩ Back", "study.back", place)] if step.number > 1 else []
    return Screen(
        lines(
            _heading(enrolment),
            f"<i>Question {step.number} of {total}</i>",
            "",
            safe(question.text, len(question.text)),
        ),
        [
            *grid(choices, 2 if len(choices) == 2 else 1),
            [*back, Button("Skip", "study.answer", place, NO_ANSWER), _LEAVE],
        ],
    )


def _brief(enrolment: Enrolment) -> Screen:
    goal, first = enrolment.study.task, enrolment.step.part == 1
    ratings = goal.ratings + goal.test_ratings
    chooses = first and bool(goal.rounds or goal.meals)
    text = lines(
        _heading(enrolment),
        "",
        safe(goal.prompt, len(goal.prompt)),
        f"• Rate {counted(ratings, 'dish', 'dishes')}." if ratings else None,
        f"• Ask for more dishes at least {counted(goal.rounds, 'time')}, with the buttons "
        "right under a dish. Each time is a round."
        if goal.rounds
        else None,
        f"• Add at least {counted(goal.meals, 'meal')} to this part's plan, which is "
        "separate from your own week."
        if goal.meals
        else None,
        None if first else "\nThis part starts afresh.",
        "\nYou may pick cuisines first. They hold for the whole study." if chooses else None,
    )
    wishes = [Button("🌍 Cuisines and course", "wishes")] if chooses else []
    return Screen(text, [[Button("▶ Start", "study.begin", enrolment.place)], wishes, [_LEAVE]])


def _task(turn: Turn, task: Enrolment) -> Screen:
    meals = list(enumerate(progress.meals(turn).items(), 1))[-LISTED_MEALS:]
    owed, done = rating.owed(turn, task), _is_done(turn, task)
    text = lines(
        _heading(task),
        f"{counted(owed, 'dish', 'dishes')} still to rate."
        if owed
        else progress.progress(turn, task),
        *(f"{n}. {safe(recipe.title, 60)}" for n, (_, recipe) in meals),
    )
    removing = (Button(f"✖ {n}", "study.remove", task.place, id) for n, (id, _) in meals)
    stuck = Button("I can't finish", "study.stuck", task.place)
    return Screen(
        text,
        [
            *grid(removing, 7),
            [Button("▶ Carry on", "study.continue"), *(progress.finishing(turn, task) * done)],
            [_LEAVE, MENU] if done else [stuck, _LEAVE, MENU],
        ],
    )

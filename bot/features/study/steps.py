"""Taking part in a study: its questions, and each arm's task from start to finish."""

from dataclasses import asdict

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.discover import cards
from bot.features.discover.decks import Browser, pages, recent_decks
from bot.features.modes.everyday import WISHES
from bot.features.modes.mode import diversities
from bot.features.modes.task import Task
from bot.features.profile import diet
from bot.features.study import field, rating
from bot.features.study.questions import Asking
from bot.screens.screen import MENU, Button, Screen, counted, dotted, grid, lines, safe
from db.research import studies
from db.research.studies import Enrolment

LISTED_MEALS = 24  # the latest; more would not fit a message
_LEAVE = Button("Leave the study", "study.leave")

routes = Routes()


@routes.action("study")
def overview(turn: Turn) -> Screen:
    """Wherever the person stands. Every outdated button of a study leads here."""
    enrolment = turn.enrolment
    if enrolment is None:
        return field.overview(turn)
    if enrolment.study.fault:
        text = "This study is paused: a method that it needs is missing. Your place is kept."
        return Screen(lines(_heading(enrolment), "", text), [[_LEAVE, MENU]])
    if not _has_diet(turn):
        return diet.first_question(turn)
    if enrolment.schedule:
        return field.overview(turn)
    if enrolment.step.question:
        return _question(turn, enrolment)
    return _task(task) if (task := Task.begun(turn)) else _brief(enrolment)


def opening(turn: Turn) -> Screen | None:
    """What a study asks first. None if there is nothing, and the everyday bot is next."""
    in_field = turn.enrolment and turn.enrolment.schedule
    is_free = in_field and _has_diet(turn) and not field.waiting(turn, "pre_survey")
    return None if is_free or not turn.enrolment else overview(turn)


def way_in(turn: Turn) -> list[Button]:
    """The menu's row."""
    if turn.group:
        return []
    if turn.enrolment and not turn.enrolment.schedule:
        return [Button("🔬 Carry on with the study", "study")]
    if field.waiting(turn):
        return [Button("🔬 Answer the study's questions", "study")]
    return [Button("🔬 My study", "study")] if turn.enrolment else []


@routes.action("study.continue")
def carry_on(turn: Turn) -> Screen:
    """Straight to the dish or card that comes next."""
    if (task := Task.begun(turn)) is None:
        return overview(turn)
    if task.ratings_owed():
        return rating.question(task) or ask_to_stop(turn, task.enrolment.place)
    if not (task.goal.rounds or task.goal.meals):
        return finish(turn, task.enrolment.place)
    browser = Browser(task)
    decks = [deck for deck in recent_decks(task, 1) if pages(task) or cards.hand(task, deck)]
    return cards.dealt(browser, decks[0] if decks else browser.start("To start with"))


@routes.action("study.rate")
def rate(turn: Turn, place: str, recipe_id: int, score: int) -> Screen:
    rating.record(Task(turn, place), recipe_id, score)
    return carry_on(turn)


@routes.action("study.answer")
def answer(turn: Turn, place: str, choice: int) -> Screen:
    enrolment = _at(turn, place)
    if enrolment is None or enrolment.step.question is None:
        return overview(turn)
    _asking(enrolment).record(turn, choice)
    return _advance(turn, enrolment)


@routes.answer("study.typed")
def typed(turn: Turn, text: str, place: str) -> Screen | None:
    if (enrolment := _at(turn, place)) is None:
        return None
    _asking(enrolment).record_typed(turn, text)
    return _advance(turn, enrolment)


@routes.action("study.back")
def previous_question(turn: Turn, place: str) -> Screen:
    if enrolment := _at(turn, place):
        studies.move(turn.db, enrolment, enrolment.position - 1)
        turn.reread()
    return overview(turn)


@routes.action("study.begin")
def begin(turn: Turn, place: str) -> Screen:
    if (enrolment := _at(turn, place)) and not enrolment.began_at:
        studies.begin(turn.db, enrolment, WISHES.get(turn) or {}, turn.now)
        studies.share_limits(turn.db, enrolment, turn.home.me.limits)
        turn.reread()
        task = Task(turn, place)
        task.log(
            "task_start",
            None,
            part=enrolment.step.part,
            wishes=task.enrolment.wishes,
            **asdict(task.arm),
        )
    return carry_on(turn) if enrolment else overview(turn)


@routes.action("study.remove")
def remove_meal(turn: Turn, place: str, recipe_id: int) -> Screen:
    task = Task(turn, place)
    if (recipe_id, "plan_add", None) in task.profile.opinions:
        task.profile.retract(recipe_id, "plan_add")
        task.log("plan_remove", recipe_id)
    return overview(turn)


@routes.action("study.finish")
def finish(turn: Turn, place: str) -> Screen:
    if _at(turn, place) and Task(turn, place).is_done():
        return stop(turn, place)
    return overview(turn)


@routes.action("study.stuck")
def ask_to_stop(turn: Turn, place: str) -> Screen:
    text = lines(
        "<b>Move on without finishing this part?</b>",
        "That's fine if too few dishes suit you. You can't come back to it.",
    )
    return Screen(text, [[Button("Move on", "study.stop", place), Task.home]])


@routes.action("study.stop")
def stop(turn: Turn, place: str) -> Screen:
    if not _at(turn, place):
        return overview(turn)
    task = Task(turn, place)
    enrolment, meals = task.enrolment, task.planned()
    task.log(
        "task_end",
        None,
        part=enrolment.step.part,
        complete=task.is_done(),
        seconds=round((turn.now - (enrolment.began_at or turn.now)).total_seconds(), 1),
        rounds=task.rounds,
        dislikes=sum(opinion.kind == "dislike" for opinion in task.profile.opinions),
        recipes=meals,
        **diversities(task, meals),
    )
    studies.share_limits(turn.db, enrolment, turn.home.me.limits)
    return _advance(turn, enrolment)


def _has_diet(turn: Turn) -> bool:
    return bool(diet.ASKED.get(turn) or turn.home.me.limits)


def _at(turn: Turn, place: str) -> Enrolment | None:
    return turn.enrolment if turn.enrolment and turn.enrolment.place == place else None


def _advance(turn: Turn, enrolment: Enrolment) -> Screen:
    if enrolment.position + 1 == len(enrolment.steps):
        studies.end(turn.db, enrolment, "finished", turn.now)
        return Screen(field.END, [[Button("🍽 Discover", "discover"), MENU]])
    studies.move(turn.db, enrolment, enrolment.position + 1)
    turn.reread()
    return overview(turn)


def _heading(enrolment: Enrolment) -> str:
    """An arm's name is never shown, so that people stay blind to it."""
    parts, part = len(enrolment.order), 0 if enrolment.schedule else enrolment.step.part
    where = f"part {part} of {parts}" if part and parts > 1 else None
    return dotted(f"🔬 <b>{safe(enrolment.study.title)}</b>", where)


def _asking(enrolment: Enrolment) -> Asking:
    step = enrolment.step
    batch = [s for s in enrolment.steps if (s.survey, s.part) == (step.survey, step.part)]
    return Asking(enrolment.study, batch, step)


def _question(turn: Turn, enrolment: Enrolment) -> Screen:
    asking, place = _asking(enrolment), enrolment.place
    if not asking.question.choices:
        turn.expect(typed, place)
    return asking.screen(
        _heading(enrolment),
        lambda label, choice: Button(label, "study.answer", place, choice),
        Button("↩ Back", "study.back", place),
        _LEAVE,
    )


def _brief(enrolment: Enrolment) -> Screen:
    goal, first = enrolment.study.task, enrolment.step.part == 1
    ratings = goal.ratings + goal.test_ratings
    paging = goal.interface == "list" and enrolment.arm.strategy == "similarity"
    how = "by turning the page" if paging else "with the buttons right under a dish"
    chooses = first and bool(goal.rounds or goal.meals)
    text = lines(
        _heading(enrolment),
        "",
        safe(goal.prompt, len(goal.prompt)),
        f"• Rate {counted(ratings, 'dish', 'dishes')}." if ratings else None,
        f"• Ask for more dishes at least {counted(goal.rounds, 'time')}, {how}. "
        "Each time is a round."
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


def _task(task: Task) -> Screen:
    meals = list(enumerate(task.meals().items(), 1))[-LISTED_MEALS:]
    owed, place = task.ratings_owed(), task.enrolment.place
    text = lines(
        _heading(task.enrolment),
        f"{counted(owed, 'dish', 'dishes')} still to rate." if owed else task.progress(),
        *(f"{n}. {safe(recipe.title, 60)}" for n, (_, recipe) in meals),
    )
    removing = (Button(f"✖ {n}", "study.remove", place, id) for n, (id, _) in meals)
    stuck = [] if task.is_done() else [Button("I can't finish", "study.stuck", place)]
    onward = [Button("▶ Carry on", "study.continue"), *task.finishing()]
    return Screen(text, [*grid(removing, 7), onward, [*stuck, _LEAVE, MENU]])

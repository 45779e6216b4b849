"""From a study's TOML to a `Study`. Every mistake is refused with the key that holds it."""

import tomllib
from collections.abc import Collection, Iterable
from dataclasses import asdict, replace
from functools import lru_cache
from itertools import product

from core.errors import Refusal
from core.explore.space import REPRESENTATIONS
from core.methods import registry
from core.study import outcomes
from core.study.arm import Arm
from core.study.design import AGREEMENT, NO_TASK, Question, Study, Task
from core.study.section import Section

MOST_ARMS, MOST_QUESTIONS, MOST_DAYS = 8, 30, 365
_KEYS = (
    "name", "title", "consent", "free_text_consent", "design", "primary_outcome", "arms", "days",
    "task", "pre_survey", "reflection", "post_survey",
)  # fmt: skip
_METHODS = (*registry.TABLES, "representation")
_COUNTS = ("ratings", "test_ratings", "rounds", "meals")


def read_study(toml: str) -> Study:
    study = stored_study(toml)
    if study.fault:
        raise Refusal(study.fault)
    for arm, kind in product(study.arms.values(), registry.TABLES):
        registry.resolve(kind, getattr(arm, kind))
    return study


@lru_cache(maxsize=64)
def stored_study(toml: str) -> Study:
    """A method may have gone since the study was made. That is its `fault`, and no refusal."""
    try:
        values = tomllib.loads(toml)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refusal(f"This is not valid TOML: {error}.") from None
    top = Section(values, "", _KEYS)
    arms, fault = _arms(top)
    days = top.count("days", 0, 1, MOST_DAYS)
    if days and "task" in values:
        top.refuse("task", "cannot go with days: a field study follows people's ordinary use")
    typed = "free_text_consent" in values
    study = Study(
        name=top.name("name"),
        title=top.text("title", 100),
        consent=top.text("consent", 3000),
        within=top.choice("design", ("within", "between"), "between" if days else None) == "within",
        arms=arms,
        task=NO_TASK if days else _task(top, () if fault else arms.values()),
        pre_survey=_questions(top, "pre_survey", days),
        reflection=_questions(top, "reflection", days),
        post_survey=_questions(top, "post_survey", days),
        days=days,
        free_text_consent=top.text("free_text_consent", 200) if typed else None,
        fault=fault,
    )
    earlier = {question.key for question in study.pre_survey + study.reflection}
    for last in study.post_survey:
        if last.key in earlier:
            top.refuse("post_survey", f"has “{last.key}”, which is the key of an earlier question")
    if "primary_outcome" not in top.values:
        return study
    scales = [question.key for question in study.of_arms if question.ordered]
    declared = top.choice("primary_outcome", [*outcomes.measured(study), *scales])
    return replace(study, primary_outcome=declared)


def _arms(top: Section) -> tuple[dict[str, Arm], str | None]:
    usual = asdict(Arm())
    tables = top.tables("arms", ("name", *usual), 1, MOST_ARMS)
    top.distinct("arms", (table.name("name") for table in tables))
    arms = {table.name("name"): _arm(table) for table in tables}
    try:
        for table, kind in product(tables, registry.TABLES):
            name = table.text(kind, 200, usual[kind])
            if reason := registry.missing(kind, registry.spelt(name)):
                table.refuse(kind, f"is “{name}”, {reason}")
        for table in tables:
            table.choice("representation", REPRESENTATIONS, usual["representation"])
    except Refusal as missing:
        return arms, str(missing)
    return arms, None


def _arm(table: Section) -> Arm:
    usual = asdict(Arm())
    return Arm(
        **{key: registry.spelt(table.text(key, 200, usual[key])) for key in _METHODS},
        explanations=table.flag("explanations", True) if "explanations" in table.values else None,
        adventure=table.share("adventure"),
        explore=table.share("explore") or 0.0,
    )


def _task(top: Section, arms: Collection[Arm]) -> Task:
    usual = asdict(Task())
    table = Section(top.values.get("task", {}), "task", usual)
    task = Task(
        prompt=table.text("prompt", 500, usual["prompt"]),
        interface=table.choice("interface", ("cards", "list"), usual["interface"]),
        soft=table.some_of("soft", ("course", "cuisines")),
        **{key: table.count(key, usual[key]) for key in _COUNTS},
    )
    if task.soft and any(arm.strategy == "default" for arm in arms):
        table.refuse("soft", "is for the paper's strategies, and an arm has the default one")
    browses = task.rounds or task.meals
    if not (task.ratings or browses):
        top.refuse("task", "asks for nothing: set ratings, rounds or meals")
    if _vary(arms, "planner"):
        top.refuse("days", "is missing, and in a task the arms' planners would never be used")
    if _vary(arms, "learner") and not task.ratings:
        table.refuse("ratings", "is 0, so the arms' learners would never be used")
    if (_vary(arms, "strategy") or _vary(arms, "representation")) and not browses:
        table.refuse("rounds", "is 0, so the arms' strategies would never be used")
    # Of the built-in strategies, only the default ranks by predicted liking.
    ranks = browses and any(
        a.strategy == "default" or registry.is_plug_in(a.strategy) for a in arms
    )
    if _vary(arms, "predictor") and not (task.test_ratings or ranks):
        table.refuse("test_ratings", "is 0, so the arms' predictors would never be used")
    return task


def _vary(arms: Iterable[Arm], method: str) -> bool:
    return len({getattr(arm, method) for arm in arms}) > 1


def _questions(top: Section, survey: str, days: int) -> tuple[Question, ...]:
    timing = ("after_days", "after_cooking") if days and survey == "reflection" else ()
    keys = ("key", "text", "choices", "ordered", "free_text", *timing)
    tables = top.tables(survey, keys, 0, MOST_QUESTIONS)
    questions = tuple(_question(table, days) for table in tables)
    top.distinct(survey, (question.key for question in questions))
    if "free_text_consent" not in top.values and not all(each.choices for each in questions):
        top.refuse(
            "free_text_consent", "is missing: say what becomes of the answers that are typed"
        )
    return questions


def _question(table: Section, days: int) -> Question:
    key, text = table.name("key"), table.text("text", 300)
    timing = table.count("after_days", 0, 1, days), table.count("after_cooking", 0, 1)
    if all(timing):
        table.refuse("after_days", "cannot go with after_cooking: choose one")
    if not table.flag("free_text", False):
        choices = table.labels("choices", AGREEMENT)
        return Question(key, text, choices, table.flag("ordered", choices == AGREEMENT), *timing)
    if table.values.keys() & {"choices", "ordered"}:
        table.refuse("free_text", "cannot go with choices or ordered")
    return Question(key, text, (), False, *timing)

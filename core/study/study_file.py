"""From a study's TOML to a `Study`. Every mistake is refused with the key that holds it."""

import re
import tomllib
from collections.abc import Collection, Iterable
from dataclasses import asdict, replace
from functools import lru_cache
from itertools import product
from typing import Any, NoReturn

from core.errors import Refusal
from core.explore.space import REPRESENTATIONS
from core.explore.strategies import STRATEGIES
from core.plan.planners import PLANNERS
from core.study import outcomes
from core.study.arm import Arm
from core.study.design import AGREEMENT, Question, Study, Task
from core.taste.learners import LEARNERS
from core.taste.predictors import PREDICTORS

MOST_ARMS, MOST_QUESTIONS, MOST_CHOICES, MOST_TAPS = 8, 30, 12, 100
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,31}")  # fits a deep link and a button
_METHODS: dict[str, Collection[str]] = {
    "learner": LEARNERS,
    "predictor": PREDICTORS,
    "strategy": STRATEGIES,
    "representation": REPRESENTATIONS,
    "planner": PLANNERS,
}


class _Section:
    """A TOML table that knows its own path, and may hold only the given keys."""

    def __init__(self, values: object, path: str, keys: Collection[str]) -> None:
        if not isinstance(values, dict):
            raise Refusal(f"{path} must be a table.")
        self.values: dict[str, Any] = values
        self.prefix = f"{path}." if path else ""
        for key in values:
            if key not in keys:
                self.refuse(key, f"is not a setting; those here are {', '.join(keys)}")

    def refuse(self, key: str, problem: str) -> NoReturn:
        raise Refusal(f"{self.prefix}{key} {problem}.")

    def text(self, key: str, longest: int, default: str | None = None) -> str:
        value = self.values.get(key, default)
        if value is None:
            self.refuse(key, "is missing")
        return self._text(key, value, longest)

    def name(self, key: str) -> str:
        value = self.text(key, 200).lower()
        if not _NAME.fullmatch(value):
            self.refuse(key, "must be up to 32 letters, digits, - or _, with no spaces")
        return value

    def choice(self, key: str, among: Collection[str], default: str | None = None) -> str:
        value = self.text(key, 200, default)
        if value.lower() not in among:
            self.refuse(key, f"is “{value}”, and must be one of {', '.join(among)}")
        return value.lower()

    def flag(self, key: str, default: bool) -> bool:
        value = self.values.get(key, default)
        if not isinstance(value, bool):
            self.refuse(key, "must be true or false, without quotes")
        return value

    def count(self, key: str, default: int) -> int:
        value = self.values.get(key, default)
        if type(value) is not int or not 0 <= value <= MOST_TAPS:
            self.refuse(key, f"must be a whole number from 0 to {MOST_TAPS}")
        return value

    def share(self, key: str) -> float | None:
        value = self.values.get(key)
        if value is not None and (type(value) not in (int, float) or not 0 <= value <= 1):
            self.refuse(key, "must be a number from 0 to 1, without quotes")
        return None if value is None else float(value)

    def labels(self, key: str, default: tuple[str, ...]) -> tuple[str, ...]:
        values = self.values.get(key, list(default))
        if not isinstance(values, list) or not 2 <= len(values) <= MOST_CHOICES:
            self.refuse(key, f"must be a list of 2 to {MOST_CHOICES} texts")
        labels = [self._text(f"{key}[{n}]", value, 40) for n, value in enumerate(values, 1)]
        self.distinct(key, labels)
        return tuple(labels)

    def tables(self, key: str, keys: Collection[str], least: int, most: int) -> list["_Section"]:
        values = self.values.get(key, [])
        if not isinstance(values, list) or not least <= len(values) <= most:
            self.refuse(key, f"must be {least} to {most} tables, each headed [[{key}]]")
        return [_Section(value, f"{key}[{n}]", keys) for n, value in enumerate(values, 1)]

    def distinct(self, key: str, names: Iterable[str]) -> None:
        listed = list(names)
        for name in listed:
            if listed.count(name) > 1:
                self.refuse(key, f"has “{name}” twice")

    def _text(self, key: str, value: object, longest: int) -> str:
        if not isinstance(value, str) or not value.strip():
            self.refuse(key, "must be some text in quotes")
        if len(value.strip().encode("utf-16-le")) > 2 * longest:  # as Telegram counts
            self.refuse(key, f"is longer than {longest:,} characters")
        return value.strip()


def read_study(toml: str) -> Study:
    study = stored_study(toml)
    if study.fault:
        raise Refusal(study.fault)
    return study


@lru_cache(maxsize=64)
def stored_study(toml: str) -> Study:
    """A method may have gone since the study was made. That is its `fault`, and no refusal."""
    try:
        values = tomllib.loads(toml)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refusal(f"This is not valid TOML: {error}.") from None
    keys = ("name", "title", "consent", "design", "arms", "task", "pre_survey", "reflection")
    top = _Section(values, "", (*keys, "primary_outcome"))
    arms, fault = _arms(top)
    study = Study(
        name=top.name("name"),
        title=top.text("title", 100),
        consent=top.text("consent", 3000),
        within=top.choice("design", ("within", "between")) == "within",
        arms=arms,
        task=_task(top, () if fault else arms.values()),
        pre_survey=_questions(top, "pre_survey"),
        reflection=_questions(top, "reflection"),
        fault=fault,
    )
    if "primary_outcome" not in top.values:
        return study
    scales = [question.key for question in study.reflection if question.ordered]
    declared = top.choice("primary_outcome", [*outcomes.measured(study), *scales])
    return replace(study, primary_outcome=declared)


def _arms(top: _Section) -> tuple[dict[str, Arm], str | None]:
    usual = asdict(Arm())
    tables = top.tables("arms", ("name", *usual), 1, MOST_ARMS)
    top.distinct("arms", (table.name("name") for table in tables))
    arms = {table.name("name"): _arm(table) for table in tables}
    try:
        for table, (key, among) in product(tables, _METHODS.items()):
            table.choice(key, among, usual[key])
    except Refusal as missing:
        return arms, str(missing)
    return arms, None


def _arm(table: _Section) -> Arm:
    usual = asdict(Arm())
    return Arm(
        **{key: table.text(key, 200, usual[key]).lower() for key in _METHODS},
        explanations=table.flag("explanations", True) if "explanations" in table.values else None,
        adventure=table.share("adventure"),
        explore=table.share("explore") or 0.0,
    )


def _task(top: _Section, arms: Collection[Arm]) -> Task:
    usual = asdict(Task())
    table = _Section(top.values.get("task", {}), "task", usual)
    prompt = table.text("prompt", 500, usual.pop("prompt"))
    task = Task(prompt, **{key: table.count(key, count) for key, count in usual.items()})
    browses = task.rounds or task.meals
    if not (task.ratings or browses):
        top.refuse("task", "asks for nothing: set ratings, rounds or meals")
    if _vary(arms, "learner") and not task.ratings:
        table.refuse("ratings", "is 0, so the arms' learners would never be used")
    if (_vary(arms, "strategy") or _vary(arms, "representation")) and not browses:
        table.refuse("rounds", "is 0, so the arms' strategies would never be used")
    # Only the default strategy ranks by predicted liking.
    ranks = browses and any(arm.strategy == "default" for arm in arms)
    if _vary(arms, "predictor") and not (task.test_ratings or ranks):
        table.refuse("test_ratings", "is 0, so the arms' predictors would never be used")
    return task


def _vary(arms: Iterable[Arm], method: str) -> bool:
    return len({getattr(arm, method) for arm in arms}) > 1


def _questions(top: _Section, survey: str) -> tuple[Question, ...]:
    tables = top.tables(survey, ("key", "text", "choices", "ordered"), 0, MOST_QUESTIONS)
    questions = tuple(map(_question, tables))
    top.distinct(survey, (question.key for question in questions))
    return questions


def _question(table: _Section) -> Question:
    key, text = table.name("key"), table.text("text", 300)
    choices = table.labels("choices", AGREEMENT)
    return Question(key, text, choices, table.flag("ordered", choices == AGREEMENT))

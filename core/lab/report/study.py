"""One study's section: who took part, and how its arms compare."""

import json
from collections.abc import Sequence
from dataclasses import astuple

import pandas as pd

from core.lab.formats import NONE
from core.lab.report import critiques, plots, surveys
from core.lab.report.comparisons import Measured, compared, untested, verdict
from core.lab.report.evidence import Evidence
from core.lab.report.markup import Html, average, join, note, picture, table, tag, too_few
from core.lab.statistics import inference
from core.study.design import Study
from core.study.orders import orders

_MEASURES = {
    "list_diversity": ("List diversity", ".3f"),
    "plan_diversity": ("Plan diversity", ".3f"),
    "plan_diversity_flavour": ("Plan diversity by flavour", ".3f"),
    "plan_diversity_nutrition": ("Plan diversity by nutrition", ".3f"),
    "plan_diversity_both": ("Plan diversity by both", ".3f"),
    "plan_diversity_all": ("Plan diversity by all features", ".3f"),
    "add_rate": ("Add rate", ".1%"),
    "dislike_rate": ("Dislike rate", ".1%"),
    "rounds": ("Rounds", ".1f"),
    "meals": ("Meals", ".1f"),
    "prediction_error": ("Prediction error (MAE)", ".3f"),
    "minutes": ("Minutes", ".1f"),
}
_HEADLINES = ("list_diversity", "plan_diversity", "prediction_error")
_STATUSES = ("finished", "active", "left", "closed")


def section(study: Study, evidence: Evidence, careless: pd.Index) -> Html:
    consents, ended, answers = (
        frame[frame.study == study.name]
        for frame in (evidence.consents, evidence.tasks, evidence.surveys)
    )
    tasks = counted(study, ended, careless)
    return join(
        _design(study, ended),
        _flow(study, consents),
        tag("h3", "Results"),
        too_few("nobody has completed the study's tasks")
        if tasks.empty
        else _results(study, tasks, evidence),
        surveys.reflection(study, answers) if len(answers) else None,
        surveys.pre_survey(study, answers) if len(answers) else None,
    )


def counted(study: Study, ended: pd.DataFrame, careless: pd.Index) -> pd.DataFrame:
    """The tasks that results rest on, with every measure: complete ones, of complete people."""
    tasks = ended[ended.complete == 1]
    if study.within:
        tasks = tasks[tasks.groupby("participant").arm.transform("size") == len(study.arms)]
    listed = tasks.listed.where(tasks.listed > 0)
    return tasks.assign(
        add_rate=tasks.meals / listed,
        dislike_rate=tasks.dislikes / listed,
        rounds=tasks.rounds.where(listed > 0),
        meals=tasks.meals.where(listed > 0),
        minutes=tasks.seconds / 60,
        prediction_error=tasks.prediction_error.mask(tasks.participant.isin(careless)),
        place="part " + tasks.part.astype(str),
    ).astype(dict.fromkeys(_MEASURES, float))


def _design(study: Study, ended: pd.DataFrame) -> Html:
    rows = [
        (name, *astuple(arm), *(sum((ended.arm == name) & (ended.complete == c)) for c in (1, 0)))
        for name, arm in study.arms.items()
    ]
    methods = ["Learner", "Predictor", "Strategy", "Representation"]
    return join(
        note(f"“{study.title}”, {'within' if study.within else 'between'} subjects."),
        table(["Arm", *methods, "Tasks completed", "Given up"], rows),
    )


def _flow(study: Study, consents: pd.DataFrame) -> Html:
    held = [tuple(json.loads(arms)) for arms in consents.arms]
    people = list(zip(held, consents.status, strict=True))
    rows = [
        (" → ".join(order), held.count(order), *(people.count((order, s)) for s in _STATUSES))
        for order in orders(study)
    ]
    total = ("All", len(people), *(sum(consents.status == status) for status in _STATUSES))
    headers = ["Assigned", "Consented", "Finished", "Midway", "Left", "Cut off by closing"]
    return table(headers, [*rows, total])


def _results(study: Study, tasks: pd.DataFrame, evidence: Evidence) -> Html:
    arms = list(study.arms)
    columns = [column for column in _MEASURES if tasks[column].notna().any()]
    measures = _measured(study, tasks, columns, "arm", arms)
    headlines = [measures[column] for column in _HEADLINES if column in measures]
    who = "People who completed every arm's task." if study.within else "Completed tasks."
    dots = "Each person's score, and each arm's mean with its 95% interval."
    return join(
        note(f"{who} No allowance is made for testing several measures."),
        picture(plots.by_arm(headlines), dots) if headlines else None,
        compared(list(measures.values()), within=study.within),
        _browsing(study, tasks, evidence) if "list_diversity" in measures else None,
        _order_effects(study, tasks, [column for column in _HEADLINES if column in measures]),
    )


def _measured(
    study: Study, tasks: pd.DataFrame, columns: Sequence[str], by: str, conditions: list[str]
) -> dict[str, Measured]:
    return {
        column: Measured(
            _MEASURES[column][0],
            inference.scores(tasks, column, by, conditions, within=study.within),
            _MEASURES[column][1],
        )
        for column in columns
    }


def _browsing(study: Study, tasks: pd.DataFrame, evidence: Evidence) -> Html:
    keys = ["participant", "study", "arm"]
    rounds = evidence.rounds.merge(tasks[keys])
    chosen = evidence.critiques[evidence.critiques.task == 1].merge(tasks[keys])
    required = rounds[rounds.number <= (study.task.rounds or rounds.number.max())]
    return join(
        tag("h3", "Diversity by round"),
        picture(
            plots.diversity(required, tasks, list(study.arms)),
            "Left: list diversity in each required round, with its 95% interval. "
            "Right: each person's plan against the lists that they chose it from.",
        ),
        table(
            ["List and plan diversity", "Pearson's r [95% interval]", "Test"],
            (_correlation(arm, tasks[tasks.arm == arm]) for arm in study.arms),
        ),
        tag("h3", "Critiques"),
        critiques.use({arm: chosen[chosen.arm == arm] for arm in study.arms}),
    )


def _correlation(arm: str, tasks: pd.DataFrame) -> Sequence[object]:
    pairs = tasks[["list_diversity", "plan_diversity"]].dropna().to_numpy(float)
    if result := inference.correlation(*pairs.T):
        return arm, average(result[0], ".2f"), verdict(result[1])
    return arm, NONE, untested(len(pairs) >= inference.FEWEST)


def _order_effects(study: Study, tasks: pd.DataFrame, columns: Sequence[str]) -> Html | None:
    if not study.within or len(study.arms) < 2:
        return None
    places = [f"part {n}" for n in range(1, len(study.arms) + 1)]
    measures = _measured(study, tasks, [*columns, "minutes"], "place", places)
    return join(
        tag("h3", "Order effects"),
        note(
            "The same scores by their place in each person's order. Differences between the arms "
            "count as noise here, and can hide a small effect."
        ),
        compared(list(measures.values()), within=True),
    )

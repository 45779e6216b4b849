"""One study's section: its finding, and under that, folded, all that was measured."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

import pandas as pd

from core.lab.formats import NONE
from core.lab.report import critiques, field, plots, surveys
from core.lab.report.comparisons import compared, untested, verdict
from core.lab.report.evidence import Evidence
from core.lab.report.markup import Html, average, folded, join, note, picture, share, table, tag
from core.lab.report.scores import Scores
from core.lab.report.summary import summary
from core.lab.statistics import inference
from core.study import outcomes
from core.study.arm import Arm
from core.study.design import Question, Study
from core.study.orders import orders

_STATUSES = ("finished", "active", "left", "closed")


def section(study: Study, evidence: Evidence, careless: pd.Index, by: str | None = None) -> Html:
    """`by` is the key of a pre-survey question, to repeat the comparisons for each answer."""
    scores = Scores.of(study, evidence, careless)
    parts: dict[str, Html | None] = {
        "Who took part": join(
            _design(study, scores.ended), _flow(study, scores.consents), _so_far(scores)
        )
    }
    if len(scores.counted):
        parts["Every outcome"] = _results(scores)
        if "list_diversity" in outcomes.measured(study):
            parts["Diversity by round"] = _browsing(scores, evidence)
            parts["Critiques"] = critiques.use(_critiques(scores, evidence))
        if study.days > 1:
            parts["Return by week"] = _returns(scores)
        parts["Order effects"] = _order_effects(scores)
        for question in study.pre_survey:
            if question.key == by:
                parts[f"By answer to “{question.text}”"] = _by_answer(scores, evidence, question)
    if len(scores.answers):
        parts["Reflection survey"] = surveys.by_arm(scores, study.reflection)
        parts["Post-survey"] = (
            surveys.of_everyone(scores, study.post_survey)
            if study.within
            else surveys.by_arm(scores, study.post_survey)
        )
        parts["Pre-survey"] = surveys.pre_survey(scores)
    days = f", for {study.days} days of ordinary use in an arm" if study.days else ""
    return join(
        note(f"“{study.title}”, {'within' if study.within else 'between'} subjects{days}."),
        summary(scores),
        *(folded(title, part) for title, part in parts.items() if part),
    )


def _design(study: Study, ended: pd.DataFrame) -> Html:
    """Only the settings that some arm changes."""
    settings = {name: asdict(arm) for name, arm in study.arms.items()}
    tasks = Counter(zip(ended.arm, ended.complete, strict=True))
    keys = [
        k for k, usual in asdict(Arm()).items() if any(a[k] != usual for a in settings.values())
    ]
    rows = [
        (
            name,
            *("default" if arm[k] is None else arm[k] for k in keys),
            tasks[name, 1],
            tasks[name, 0],
        )
        for name, arm in settings.items()
    ]
    ends = ["Households done", "Not done"] if study.days else ["Tasks completed", "Given up"]
    return table(["Arm", *map(str.capitalize, keys), *ends], rows)


def _so_far(scores: Scores) -> Html | None:
    """Something to watch while a field study runs."""
    rows = scores.ended
    if not scores.study.days or rows.complete.all():
        return None
    totals = rows.groupby("arm")[["days", "days_active", "meals_planned", "dishes_cooked"]].sum()
    headers = ["So far, in all", "Household days", "Days active", "Meals planned", "Dishes cooked"]
    return table(headers, totals.itertuples())


def _returns(scores: Scores) -> Html:
    arms = {arm: scores.counted[scores.counted.arm == arm] for arm in scores.study.arms}
    rows = [
        (week.capitalize(), *(share(int(own[week].sum()), len(own)) for own in arms.values()))
        for week in field.weeks(scores.study)
    ]
    return join(
        note("Households that used the bot in each week. The first day does not count."),
        table(["Came back", *arms], rows),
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


def _results(scores: Scores) -> Html | None:
    measures = [scores.outcome(name) for name in outcomes.measured(scores.study)]
    return compared(measures, scores.units, within=scores.study.within)


def _critiques(scores: Scores, evidence: Evidence) -> dict[str, pd.DataFrame]:
    chosen = _of_counted(evidence.critiques[evidence.critiques.task == 1], scores)
    return {arm: chosen[chosen.arm == arm] for arm in scores.study.arms}


def _of_counted(rows: pd.DataFrame, scores: Scores) -> pd.DataFrame:
    return rows.merge(scores.counted[["participant", "study", "arm", "unit"]])


def _browsing(scores: Scores, evidence: Evidence) -> Html:
    study, rounds = scores.study, _of_counted(evidence.rounds, scores)
    required = rounds[rounds.number <= (study.task.rounds or rounds.number.max())]
    tasks = scores.counted.groupby(["arm", "unit"])[["list_diversity", "plan_diversity"]].mean()
    pairs = {arm: tasks[tasks.index.get_level_values("arm") == arm].dropna() for arm in study.arms}
    figures = (
        picture(
            plots.by_round(required, list(study.arms)),
            "List diversity in each required round, with its 95% interval.",
        ),
        picture(plots.against(pairs), "Each plan against the lists that it was chosen from."),
    )
    return join(
        tag("div", *figures, class_="columns"),
        table(
            ["List and plan diversity", "Pearson's r [95% interval]", "Test"],
            (_correlation(arm, each) for arm, each in pairs.items()),
        ),
    )


def _correlation(arm: str, pairs: pd.DataFrame) -> Sequence[object]:
    if result := inference.correlation(*pairs.to_numpy(float).T):
        return arm, average(result[0], ".2f"), verdict(result[1])
    return arm, NONE, untested(len(pairs) >= inference.FEWEST)


def _order_effects(scores: Scores) -> Html | None:
    study = scores.study
    names = [n for n in outcomes.measured(study) if n in (outcomes.primary(study), "minutes")]
    if not (study.within and len(study.arms) > 1 and names):
        return None
    return join(
        note(
            "The same scores by their place in each person's order. Differences between the arms "
            "count as noise here, and can hide a small effect."
        ),
        compared([scores.by_part(name) for name in names], scores.units, within=True),
    )


def _by_answer(scores: Scores, evidence: Evidence, question: Question) -> Html:
    """Abbas, 4.7.4.4: the arms, and flavour against nutrition, within each group."""
    answers = scores.answers
    asked = answers[answers.arm.isna() & (answers.question == question.key)]
    parts: list[Html | None] = [
        note(
            "The arms are compared within each group; whoever skipped the question is in none. A "
            "difference in one group and not in another does not show that the groups differ."
        )
    ]
    for value, choice in enumerate(question.choices, 1):
        group = scores.among(asked.participant[asked.value == value])
        if len(group.counted):
            leanings = (
                None if scores.study.days else critiques.leanings(_critiques(group, evidence))
            )
            parts += [tag("h3", choice), _results(group), leanings]
    return join(*parts)

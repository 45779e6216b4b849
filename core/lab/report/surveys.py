"""A study's survey answers."""

import numpy as np
import pandas as pd

from core.arrays import Floats
from core.lab.report.comparisons import compared, untested, verdict
from core.lab.report.markup import Html, folded, join, note, share, table, tag
from core.lab.report.scores import Scores
from core.lab.statistics import inference
from core.study.design import Question, Study

_NOT_INDEPENDENT = (
    "Choices are tested by chi-square, as in the dissertation. It treats one person's answers in "
    "different arms as independent, so take its p as a rough guide."
)
_CLUSTERED = "Choices are not tested, since the answers of one household are not independent."


def pre_survey(study: Study, answers: pd.DataFrame) -> Html | None:
    if not study.pre_survey:
        return None
    first = answers[answers.arm.isna()]
    tables = (_tally(q, {"People": first[first.question == q.key]}) for q in study.pre_survey)
    keys = ", ".join(question.key for question in study.pre_survey)
    hint = note(f"To compare the arms for each answer, add --by and one of {keys}.")
    return join(tag("div", *tables, class_="columns"), hint)


def reflection(scores: Scores) -> Html | None:
    study, answers = scores.study, scores.answers
    clustered = scores.units != "people"
    parts: list[Html] = []
    spreads: list[Html] = []
    for question in study.reflection:
        asked = answers[answers.question == question.key]
        groups = {arm: asked[asked.arm == arm] for arm in study.arms}
        (spreads if question.ordered else parts).append(_tally(question, groups))
        if not (question.ordered or clustered) and len(groups) > 1:
            parts.append(_association(np.array([_counts(question, g) for g in groups.values()])))
    scales = [scores.scale(question.key) for question in study.reflection if question.ordered]
    return join(
        compared(scales, scores.units, within=study.within),
        folded("Each answer", *spreads) if scales else None,
        note(_CLUSTERED) if clustered and parts else None,
        note(_NOT_INDEPENDENT) if study.within and parts and not clustered else None,
        *parts,
    )


def _counts(question: Question, answers: pd.DataFrame) -> list[int]:
    return [int((answers.value == n).sum()) for n in range(1, len(question.choices) + 1)]


def _tally(question: Question, groups: dict[str, pd.DataFrame]) -> Html:
    columns = [
        [share(n, len(group)) for n in (*_counts(question, group), group.value.isna().sum())]
        for group in groups.values()
    ]
    rows = list(zip((*question.choices, "(skipped)"), *columns, strict=True))
    skipped = any(group.value.isna().any() for group in groups.values())
    return table([question.text, *groups], rows if skipped else rows[:-1])


def _association(counts: Floats) -> Html:
    """`counts` is (arms, choices)."""
    used = counts[:, counts.any(axis=0)]
    enough = counts.sum(axis=1).min() >= inference.FEWEST
    if not enough or used.shape[1] < 2:
        return tag("p", untested(enough), class_="test")
    test = inference.association(used)
    statistic = f"χ²({test.df}, N = {used.sum()}) = {test.chi_squared:.2f}, "
    how = " by permutation" if test.shuffled else None
    effect = f", Cramér's V = {test.cramers_v:.2f}"
    return tag("p", statistic, verdict(test.p), how, effect, class_="test")

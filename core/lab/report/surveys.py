"""A study's survey answers."""

import numpy as np
import pandas as pd

from core.arrays import Floats
from core.lab.report.comparisons import Measured, compared, untested, verdict
from core.lab.report.markup import Html, folded, join, note, share, table, tag
from core.lab.statistics import inference
from core.study.design import Question, Study

_NOT_INDEPENDENT = (
    "Choices are tested by chi-square, as in the dissertation. It treats one person's answers in "
    "different arms as independent, so take its p as a rough guide."
)


def pre_survey(study: Study, answers: pd.DataFrame) -> Html | None:
    if not study.pre_survey:
        return None
    first = answers[answers.arm.isna()]
    tables = (_tally(q, {"People": first[first.question == q.key]}) for q in study.pre_survey)
    return join(tag("h3", "Pre-survey"), tag("div", *tables, class_="columns"))


def reflection(study: Study, answers: pd.DataFrame) -> Html | None:
    if not study.reflection:
        return None
    arms, scales = list(study.arms), []
    parts: list[Html] = []
    spreads: list[Html] = []
    for question in study.reflection:
        asked = answers[(answers.question == question.key) & answers.arm.notna()]
        groups = {arm: asked[asked.arm == arm] for arm in arms}
        (spreads if question.ordered else parts).append(_tally(question, groups))
        if question.ordered:
            values = inference.scores(asked, "value", "arm", arms, within=study.within)
            scales.append(Measured(question.text, values, ".2f"))
        elif len(arms) > 1:
            parts.append(_association(np.array([_counts(question, g) for g in groups.values()])))
    return join(
        tag("h3", "Reflection survey"),
        note("Agreement runs from 1 to 5.") if scales else None,
        compared(scales, within=study.within),
        folded("Each answer", *spreads) if scales else None,
        note(_NOT_INDEPENDENT) if study.within and parts else None,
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
    testable = used.any(axis=1).all() and used.shape[1] > 1
    if testable and (test := inference.association(used)):
        statistic = f"χ²({test.df}, N = {used.sum()}) = {test.chi_squared:.2f}, "
        said = join(statistic, verdict(test.p), f", Cramér's V = {test.cramers_v:.2f}")
    else:
        said = untested(not testable and counts.sum(axis=1).min() >= inference.FEWEST)
    return tag("p", said, class_="test")

"""A study's survey answers."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from core.arrays import Floats
from core.lab.report.comparisons import compared, untested, verdict
from core.lab.report.markup import Html, folded, join, note, share, table, tag
from core.lab.report.scores import Scores
from core.lab.statistics import inference
from core.study.design import Question

_NOT_INDEPENDENT = (
    "Choices are tested by chi-square, as in the dissertation. It treats one person's answers in "
    "different arms as independent, so take its p as a rough guide."
)
_FIRST_OF_EACH = "Choices are tested on the first answer from each household."


def pre_survey(scores: Scores) -> Html | None:
    questions = scores.study.pre_survey
    keys = ", ".join(question.key for question in questions if question.choices)
    hint = note(f"To compare the arms for each answer, add --by and one of {keys}.")
    return join(of_everyone(scores, questions), hint if keys else None)


def of_everyone(scores: Scores, questions: Sequence[Question]) -> Html | None:
    """For questions that are about no arm."""
    answers = scores.answers[scores.answers.arm.isna()]
    tables = [_tally(q, {"People": answers[answers.question == q.key]}) for q in questions]
    return tag("div", *tables, class_="columns") if tables else None


def by_arm(scores: Scores, questions: Sequence[Question]) -> Html | None:
    study, answers = scores.study, scores.answers
    parts: list[Html] = []
    spreads: list[Html] = []
    for question in questions:
        asked = answers[answers.question == question.key]
        groups = {arm: asked[asked.arm == arm] for arm in study.arms}
        (spreads if question.ordered else parts).append(_tally(question, groups))
        if question.choices and not question.ordered and len(groups) > 1:
            firsts = (g.dropna(subset="value").drop_duplicates("unit") for g in groups.values())
            parts.append(_association(np.array([_counts(question, each) for each in firsts])))
    scales = [scores.scale(question.key) for question in questions if question.ordered]
    tested = any(question.choices and not question.ordered for question in questions)
    return join(
        compared(scales, scores.units, within=study.within),
        folded("Each answer", *spreads) if scales else None,
        note(_FIRST_OF_EACH) if tested and scores.units != "people" else None,
        note(_NOT_INDEPENDENT) if tested and study.within else None,
        *parts,
    )


def _typed(question: Question, groups: dict[str, pd.DataFrame]) -> Html:
    """In alphabetical order, so that one person's answers cannot be lined up."""
    parts = []
    for name, group in groups.items():
        said = [tag("li", text) for text in sorted(group.answer.dropna())]
        parts.append(folded(f"{name}: {len(said):,} typed", tag("ul", *said, class_="typed")))
    return tag("div", tag("h3", question.text), *parts)


def _counts(question: Question, answers: pd.DataFrame) -> list[int]:
    return [int((answers.value == n).sum()) for n in range(1, len(question.choices) + 1)]


def _tally(question: Question, groups: dict[str, pd.DataFrame]) -> Html:
    if not question.choices:
        return _typed(question, groups)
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

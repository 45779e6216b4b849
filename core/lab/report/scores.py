"""A study's data as its analyses take it: one value for each unit in each arm."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import pandas as pd

from core.arrays import Floats
from core.lab.report.evidence import Evidence
from core.lab.report.field import Households
from core.study.design import Study
from core.study.outcomes import OUTCOMES


class Measured(NamedTuple):
    label: str
    groups: dict[str, Floats]  # one value a unit in each condition
    form: str = ".3f"
    remark: str | None = None  # who is left out of this measure alone


@dataclass(frozen=True, eq=False)
class Scores:
    """Every frame has a `unit`: the household where `consents` names one, else the person."""

    study: Study
    units: str  # what they are called
    consents: pd.DataFrame
    ended: pd.DataFrame  # every task, or each household's days in each arm
    counted: pd.DataFrame  # those that results rest on, with a column for each outcome
    answers: pd.DataFrame
    careless: pd.Index

    @classmethod
    def of(cls, study: Study, evidence: Evidence, careless: pd.Index) -> "Scores":
        frames = evidence.consents, evidence.tasks, evidence.surveys
        consents, ended, answers = (frame[frame.study == study.name] for frame in frames)
        shared = (
            consents.set_index("participant").household.dropna().map("home {}".format).to_dict()
        )
        consents, ended, answers = (
            frame.assign(unit=[shared.get(who, str(who)) for who in frame.participant.tolist()])
            for frame in (consents, ended, answers)
        )
        if study.days:
            ended = Households(study, evidence, consents).rows()
            since = answers.participant.map(consents.set_index("participant").counted_from)
            answers = answers[answers.arm.isna() | (answers["at"] >= since.astype(str))]
        units = "households" if shared or study.days else "people"
        return cls(study, units, consents, ended, _counted(study, ended), answers, careless)

    def among(self, people: pd.Series) -> "Scores":
        counted, answers = (f[f.participant.isin(people)] for f in (self.counted, self.answers))
        return replace(self, counted=counted, answers=answers)

    def outcome(self, name: str) -> Measured:
        """One of OUTCOMES, or else a question's scale, by arm."""
        if name in OUTCOMES:
            return self._measured(name, "arm", list(self.study.arms))
        return self.scale(name)

    def by_part(self, name: str) -> Measured:
        parts = [f"part {n}" for n in range(1, len(self.study.arms) + 1)]
        return self._measured(name, "place", parts)

    def scale(self, key: str) -> Measured:
        question = next(each for each in self.study.of_arms if each.key == key)
        asked = self.answers[(self.answers.question == key) & self.answers.arm.notna()]
        groups = self._groups(asked, "value", "arm", list(self.study.arms))
        ends = f"1 is “{question.choices[0]}” and {len(question.choices)} “{question.choices[-1]}”."
        return Measured(question.text, groups, ".2f", ends)

    def _measured(self, name: str, by: str, conditions: list[str]) -> Measured:
        rows, remark = self.counted, None
        flagged = rows.participant.isin(self.careless)
        if name == "prediction_error" and flagged.any():
            remark = (
                f"Leaves out {rows.participant[flagged].nunique():,} of "
                f"{rows.participant.nunique():,} raters, flagged as too fast or as giving one "
                "score. The option --too-fast 0 keeps the fast ones."
            )
            rows = rows[~flagged]
        groups = self._groups(rows, name, by, conditions)
        return Measured(OUTCOMES[name].label, groups, OUTCOMES[name].form, remark)

    def _groups(
        self, rows: pd.DataFrame, column: str, by: str, conditions: list[str]
    ) -> dict[str, Floats]:
        """Each unit's mean in each condition; within subjects, only if it has them all."""
        wide = rows[column].astype(float).groupby([rows.unit, rows[by]]).mean().unstack()
        wide = wide.reindex(columns=conditions)
        wide = wide.dropna() if self.study.within else wide
        return {name: wide[name].dropna().to_numpy(float) for name in conditions}


def _counted(study: Study, ended: pd.DataFrame) -> pd.DataFrame:
    """Complete tasks or spans of days; within subjects, only of those who completed them all."""
    tasks = ended[ended.complete == 1]
    if study.within:
        tasks = tasks[tasks.groupby("participant").arm.transform("size") == len(study.arms)]
    if not study.days:
        shown = tasks.shown.where(tasks.shown > 0)
        tasks = tasks.assign(
            add_rate=tasks.meals / shown,
            dislike_rate=tasks.dislikes / shown,
            minutes=tasks.seconds / 60,
        )
    tasks = tasks.reindex(columns=tasks.columns.union(list(OUTCOMES), sort=False))
    return tasks.assign(place="part " + tasks.part.astype(str)).astype(
        dict.fromkeys(OUTCOMES, float)
    )

"""A study: its arms, its task, its questions, and the steps that one person takes through them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.study.arm import Arm

AGREEMENT = ("Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree")


@dataclass(frozen=True, slots=True)
class Task:
    """What a person does in each arm, in this order."""

    prompt: str = "Put together a week of meals that you would like to eat."
    ratings: int = 0  # of dishes that the arm's learner chooses
    test_ratings: int = 0  # of random dishes, held out to score the arm's predictions
    rounds: int = 7  # at least this many critiques
    meals: int = 7  # and at least this many dishes in the arm's own plan


@dataclass(frozen=True, slots=True)
class Question:
    """Answered by a tap, so that no typed text is collected."""

    key: str
    text: str
    choices: tuple[str, ...] = AGREEMENT
    ordered: bool = True  # the choices are a scale, scored from 1


@dataclass(frozen=True, slots=True)
class Step:
    """One question, or else an arm's task."""

    arm: str | None  # None in the pre-survey
    part: int  # the arm's place in this person's order, from 1; 0 in the pre-survey
    question: Question | None = None
    number: int = 0  # the question's place in its survey, from 1


@dataclass(frozen=True, slots=True)
class Study:
    name: str
    title: str
    consent: str
    within: bool  # everyone meets every arm; otherwise one each
    arms: Mapping[str, Arm]
    task: Task
    pre_survey: tuple[Question, ...]
    reflection: tuple[Question, ...]
    primary_outcome: str | None = None  # as declared
    fault: str | None = None  # why a stored study cannot run: a method that it names is missing

    def steps(self, order: Sequence[str]) -> list[Step]:
        """For a person who meets these arms in this order."""
        steps = [Step(None, 0, each, n) for n, each in enumerate(self.pre_survey, 1)]
        for part, arm in enumerate(order, 1):
            steps.append(Step(arm, part))
            steps += [Step(arm, part, each, n) for n, each in enumerate(self.reflection, 1)]
        return steps

"""A study: its arms, its task or its days, its questions, and one person's steps through them."""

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
    interface: str = "cards"  # or "list", as in Abbas, 4.4
    soft: tuple[str, ...] = ()  # the wishes that raise a dish's rank and rule out none (3.3)


NO_TASK = Task(rounds=0, meals=0)


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    text: str
    choices: tuple[str, ...] = AGREEMENT  # none if the answer is typed
    ordered: bool = True  # the choices are a scale, scored from 1
    after_days: int = 0  # of a field study's arm
    after_cooking: int = 0  # this many dishes in it


@dataclass(frozen=True, slots=True)
class Step:
    """One question, or else an arm's task."""

    arm: str | None  # None in the pre-survey, and in a post-survey that follows several arms
    part: int  # the arm's place in this person's order, from 1; 0 in those two surveys
    question: Question | None = None
    survey: str = ""  # pre_survey, reflection or post_survey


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
    post_survey: tuple[Question, ...] = ()
    days: int = 0  # in a field study, how long each arm governs ordinary use
    free_text_consent: str | None = None  # without it, no answer is typed
    primary_outcome: str | None = None  # as declared
    fault: str | None = None  # why a stored study cannot run: a method that it names is missing

    @property
    def of_arms(self) -> tuple[Question, ...]:
        """The questions whose answers are each about one arm."""
        return self.reflection + (() if self.within else self.post_survey)

    def steps(self, order: Sequence[str]) -> list[Step]:
        """For a person who meets these arms in this order."""
        steps = [Step(None, 0, each, "pre_survey") for each in self.pre_survey]
        for part, arm in enumerate(order, 1):
            steps += [] if self.days else [Step(arm, part)]
            steps += [Step(arm, part, each, "reflection") for each in self.reflection]
        last = None if self.within else order[0]
        return steps + [Step(last, 0, each, "post_survey") for each in self.post_survey]

"""A field study by the clock: which arm serves a household, and when each question is due."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from core.study.design import Step, Study
from core.study.orders import Order

OPEN_FOR = timedelta(weeks=1)  # how long a question waits for its answer


@dataclass(frozen=True)
class Schedule:
    study: Study
    order: Order
    start: datetime  # when the household's first member consented

    @property
    def end(self) -> datetime:
        return self.span(len(self.order))[1]

    def span(self, part: int) -> tuple[datetime, datetime]:
        """When the arm in this place of the order begins to serve them, and when it stops."""
        length = timedelta(days=self.study.days)
        return self.start + (part - 1) * length, self.start + part * length

    def day(self, now: datetime) -> int:
        """From 1."""
        return max(now - self.start, timedelta()).days + 1

    def arm_at(self, now: datetime) -> str | None:
        """None once it is over."""
        return self.order[(self.day(now) - 1) // self.study.days] if now < self.end else None

    def time_of(self, step: Step) -> datetime | None:
        """When a question is due. None for one that waits for cooking."""
        if step.survey != "reflection" or step.question is None:
            return self.start if step.survey == "pre_survey" else self.end
        if step.question.after_cooking:
            return None
        days = step.question.after_days or self.study.days
        return self.span(step.part)[0] + timedelta(days=days)

"""A study's task: its arm, and a taste profile, rounds and plan of its own.

Only what is done on the task's own screens counts. The person's real week, their searches and
their everyday ratings neither feed a task nor are changed by it.
"""

from dataclasses import replace

from bot.conversation.diners import Diners
from bot.conversation.turn import Turn
from bot.features.modes.everyday import as_wishes
from bot.screens.screen import Button, dotted
from core.arrays import Floats, Mask
from core.errors import Refusal
from core.explore.space import ALL, REPRESENTATIONS
from core.explore.zoom import Wishes
from core.plan.week import Slot
from core.recipe import Recipe
from db.research import studies


class Task:
    adorned = False
    measures: tuple[str, ...] = (*REPRESENTATIONS[1:], ALL)
    home = Button("🔬 My task", "study")
    plan = Button("✅ In your plan", "study")

    def __init__(self, turn: Turn, place: str) -> None:
        if turn.enrolment is None or turn.enrolment.place != place:
            raise Refusal("That part of the study is over. Send /discover to carry on.")
        if turn.enrolment.study.fault:
            raise Refusal(f"“{turn.enrolment.study.title}” is paused. Your place is kept.")
        self.turn, self.enrolment = turn, turn.enrolment
        self.place: str | None = place
        self.arm, self.goal = self.enrolment.arm, self.enrolment.study.task
        self._diners = Diners(turn.db, turn.library, turn.home.me.limits)  # and no own recipes
        self.lists, self.soft = self.goal.interface == "list", self.goal.soft
        self.rounds = self.enrolment.rounds
        self.profile = replace(turn.profile, task=place, predictor=self.arm.predictor)

    @classmethod
    def begun(cls, turn: Turn) -> "Task | None":
        enrolment = turn.enrolment
        if enrolment and enrolment.began_at and not enrolment.study.fault:
            return cls(turn, enrolment.place)
        return None

    def diners(self, *slots: Slot) -> Diners:
        return self._diners

    def welcome(self, *slots: Slot) -> Mask:
        return self.profile.welcome(self._diners.allowed)

    def liking(self, slot: Slot | None) -> Floats:
        return self.profile.taste.liking

    def wishes(self) -> Wishes:
        return as_wishes(self.enrolment.wishes)

    def adventure(self) -> float | None:
        return None

    def meals(self) -> dict[int, Recipe]:
        """The task's plan, less any dish that a new limit rules out."""
        added = [each.recipe_id for each in self.profile.opinions if each.kind == "plan_add"]
        return self._diners.suitable(added)

    def planned(self) -> list[int]:
        return list(self.meals())

    def add(self, recipe_id: int, deck_id: int) -> str:
        if (recipe_id, "plan_add", None) not in self.profile.opinions:
            self.profile.opine(recipe_id, "plan_add")
            self.log("plan_add", recipe_id, how="card", round=deck_id)
        return "Added to this part's plan."

    def ratings_owed(self) -> int:
        given = sum(bool(each.value) for each in self.profile.answers)
        return self.goal.ratings + self.goal.test_ratings - given

    def is_done(self) -> bool:
        browsed = self.rounds >= self.goal.rounds and len(self.meals()) >= self.goal.meals
        return browsed and not self.ratings_owed()

    def progress(self) -> str:
        """Such as “🔬 Rounds: 3 of 7 · Meals: 7 of 7 ✓”."""
        return "🔬 " + dotted(
            _tally("Rounds", self.rounds, self.goal.rounds),
            _tally("Meals", len(self.meals()), self.goal.meals),
        )

    def finishing(self) -> list[Button]:
        finish = Button("🏁 Finish this part", "study.finish", self.enrolment.place)
        return [finish] if self.is_done() else []

    def count_round(self, *, critiqued: bool) -> int | None:
        if not critiqued:
            return 0
        studies.count_round(self.turn.db, self.enrolment)
        self.rounds += 1
        return self.rounds

    def log(self, kind: str, recipe_id: int | None = None, **data: object) -> None:
        self.turn.log(kind, recipe_id, **data, task=True)


def _tally(name: str, count: int, goal: int) -> str | None:
    return f"{name}: {count} of {goal}{' ✓' if count >= goal else ''}" if goal else None

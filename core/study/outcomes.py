"""What a study can measure, by the name that its file gives as `primary_outcome`."""

from collections.abc import Callable
from dataclasses import dataclass

from core.study.design import Study


@dataclass(frozen=True, slots=True)
class Outcome:
    """Its name is a column of the report's scores, which have a row for each unit and arm."""

    label: str
    form: str  # how its numbers are written
    applies: Callable[[Study], object]  # whether this study measures it


def _lists(study: Study) -> int:
    return study.task.rounds or study.task.meals


def _field(study: Study) -> int:
    return study.days


OUTCOMES = {
    "dishes_cooked": Outcome("Dishes cooked", ".1f", _field),
    "cooked_rating": Outcome("Rating of cooked dishes", ".2f", _field),
    "cooked_variety": Outcome("Variety of cooked dishes", ".3f", _field),
    "cooked_diversity": Outcome("Diversity of cooked dishes", ".3f", _field),
    "plans_accepted": Outcome("Plans accepted", ".2f", _field),
    "meals_planned": Outcome("Meals planned", ".1f", _field),
    "kept_rate": Outcome("Suggestions kept", ".1%", _field),
    "return_rate": Outcome("Weekly return", ".1%", lambda study: study.days > 1),
    "days_active": Outcome("Days active", ".1f", _field),
    "list_diversity": Outcome("List diversity", ".3f", _lists),
    "plan_diversity": Outcome("Plan diversity", ".3f", _lists),
    "plan_diversity_flavour": Outcome("Plan diversity by flavour", ".3f", _lists),
    "plan_diversity_nutrition": Outcome("Plan diversity by nutrition", ".3f", _lists),
    "plan_diversity_both": Outcome("Plan diversity by both", ".3f", _lists),
    "plan_diversity_all": Outcome("Plan diversity by all features", ".3f", _lists),
    "add_rate": Outcome("Add rate", ".1%", _lists),
    "dislike_rate": Outcome("Dislike rate", ".1%", _lists),
    "rounds": Outcome("Rounds", ".1f", _lists),
    "meals": Outcome("Meals", ".1f", _lists),
    "prediction_error": Outcome("Prediction error (MAE)", ".3f", lambda s: s.task.test_ratings),
    "minutes": Outcome("Minutes", ".1f", lambda study: not study.days),
}


def measured(study: Study) -> list[str]:
    return [name for name, outcome in OUTCOMES.items() if outcome.applies(study)]


def primary(study: Study) -> str:
    """The outcome or scale that the file declares, or else the first that suits it."""
    if study.primary_outcome:
        return study.primary_outcome
    browses_alike = len({(arm.strategy, arm.representation) for arm in study.arms.values()}) == 1
    if study.task.test_ratings and browses_alike:
        return "prediction_error"
    return "plan_diversity" if study.task.meals > 1 else measured(study)[0]

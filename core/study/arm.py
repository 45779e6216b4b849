"""Which methods serve a person. A study assigns its own; everyone else gets the defaults.

A learner, predictor, strategy or planner may also be a plug-in's `module:name`.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Arm:
    learner: str = "default"  # a key of LEARNERS
    predictor: str = "default"  # of PREDICTORS
    strategy: str = "default"  # of STRATEGIES
    representation: str = "ingredients"  # one of REPRESENTATIONS
    planner: str = "default"  # a key of PLANNERS
    explanations: bool | None = None  # unless it says, cards have reasons outside a task only
    adventure: float | None = None  # from 0 to 1, in place of the person's own
    explore: float = 0.0  # the share of choices that are made at random

"""Which methods serve a person. A study assigns its own; everyone else gets the defaults."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Arm:
    learner: str = "default"  # a key of LEARNERS
    predictor: str = "default"  # of PREDICTORS
    strategy: str = "default"  # of STRATEGIES
    representation: str = "ingredients"  # one of REPRESENTATIONS

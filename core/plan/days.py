"""Giving the chosen dishes their days: what spoils comes early, and like is kept from like."""

from itertools import combinations

from core.plan.batches import Batch
from core.plan.problem import TIE, Picks, Problem
from core.plan.week import DAY

_SOONER = 15  # a need to freeze hardly counts against a dish, but it decides its day


def arranged(problem: Problem, picks: Picks) -> dict[Batch, int]:
    """Two batches exchange dishes for as long as that helps. The hard rules still hold."""
    week, weight = {**problem.staying, **picks}, problem.brief.weights.next_day - 1
    shared = {dish: weight * problem.variety.shared(dish) for dish in week.values()}
    near = {one: [other for other in week if are_near(one, other)] for one in picks}

    def cost(*batches: Batch) -> float:
        alone = sum(problem.alone[batch][week[batch]] for batch in batches)
        alone += _SOONER * sum(problem.spoiling[batch][week[batch]] for batch in batches)
        return float(alone + sum(shared[week[b]][week[n]] for b in batches for n in near[b]))

    def shopping() -> float:
        return problem.basket.cost(problem.helpings(week))

    improving = True
    while improving:
        improving = False
        for one, other in combinations(picks, 2):
            resized = one.portions != other.portions
            before = cost(one, other) + (shopping() if resized else 0)
            week[one], week[other] = week[other], week[one]
            after = cost(one, other)
            if after < before and after + (shopping() if resized else 0) < before - TIE:
                improving = True
            else:
                week[one], week[other] = week[other], week[one]
    return {batch: week[batch] for batch in picks}


def are_near(one: Batch, other: Batch) -> bool:
    """Whether two batches are eaten within a day of each other."""
    return one != other and any(abs(a.day - b.day) <= DAY for a in one.slots for b in other.slots)

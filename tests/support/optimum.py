"""The planner's choice of a set of dishes as an integer programme, solved exactly."""

from itertools import combinations

import numpy as np
from scipy import sparse
from scipy.optimize import Bounds, LinearConstraint, milp

from core.food.groceries import groceries
from core.plan.batches import batches
from core.plan.choosing import choose
from core.plan.goods import ENOUGH, stock_of
from core.plan.problem import Problem


class _Programme:
    def __init__(self):
        self.costs, self.most, self.whole, self.rules = [], [], [], []

    def variable(self, cost, most=1, whole=True):
        self.costs.append(cost), self.most.append(most), self.whole.append(whole)
        return len(self.costs) - 1

    def require(self, terms, least, most=np.inf):
        self.rules.append((terms, least, most))

    def solve(self):
        matrix = sparse.lil_array((len(self.rules), len(self.costs)))
        for row, (terms, _, _) in enumerate(self.rules):
            for variable, factor in terms.items():
                matrix[row, variable] = factor
        _, least, most = zip(*self.rules, strict=True)
        return milp(
            self.costs,
            integrality=self.whole,
            bounds=Bounds(0, self.most),
            constraints=LinearConstraint(matrix.tocsr(), least, most),
            options={"mip_rel_gap": 0},
        )


def gap(brief, slots, rng):
    """The points by which the search misses the optimum, for equal meals and an empty kitchen."""
    problem = Problem(brief, batches(brief, slots), stock_of({}), rng)
    least, picks = _optimum(problem)
    assert abs(problem.cost(picks) - least) < 1e-3, "the programme and the planner cost alike"
    return problem.cost(choose(problem, rng)) - problem.cost(picks)


def _optimum(problem):
    programme, dishes = _Programme(), range(len(problem.rows))
    chosen = [programme.variable(0) for _ in dishes]
    cooked = {
        (batch, dish): programme.variable(cost[dish])
        for batch, cost in problem.alone.items()
        for dish in dishes
        if np.isfinite(cost[dish])
    }
    for batch in problem.batches:
        programme.require({x: 1 for (at, _), x in cooked.items() if at == batch}, 1, 1)
    for dish in dishes:
        days = {x: 1 for (_, which), x in cooked.items() if which == dish}
        programme.require({**days, chosen[dish]: -1}, 0, 0)
    _variety(programme, problem, chosen)
    grams = problem.basket.grams(problem.batches[0].portions).toarray()
    for good in np.flatnonzero(grams.any(axis=0)):
        needs = {chosen[dish]: grams[dish, good] for dish in np.flatnonzero(grams[:, good])}
        _shopping(programme, problem, good, needs)
    result = programme.solve()
    return result.fun, {batch: dish for (batch, dish), x in cooked.items() if result.x[x] > 0.5}


def _variety(programme, problem, chosen):
    for one, other in combinations(range(len(chosen)), 2):
        cost = problem.variety.beside(one)[other]
        both = (
            programme.variable(cost, whole=False) if np.isfinite(cost) else programme.variable(0, 0)
        )
        programme.require({both: 1, chosen[one]: -1, chosen[other]: -1}, -1)
    members, *terms = problem.variety.quotas
    for kind, size, within, beyond in zip(members.T, *terms, strict=True):
        first, further = programme.variable(within, size), programme.variable(beyond, np.inf)
        dishes = {chosen[dish]: -1 for dish in np.flatnonzero(kind)}
        programme.require({first: 1, further: 1, **dishes}, 0, 0)


def _shopping(programme, problem, good, needs):
    weights, listed = problem.brief.weights, programme.variable(problem.basket.item[good])
    for dish in needs:
        programme.require({listed: 1, dish: -1}, 0)
    if not problem.basket.fresh[good]:
        return
    once = programme.variable(weights.used_once, whole=False)
    programme.require({once: 1, listed: -2, **dict.fromkeys(needs, 1)}, 0)
    bought, sizes = {}, {}
    for size in set(groceries().arrays.packs[good]):
        most = np.ceil(sum(needs.values()) / size)
        count, this_size = programme.variable(0, most), programme.variable(0)
        programme.require({this_size: most, count: -1}, 0)
        bought[count], sizes[this_size] = size, 1
    programme.require(sizes, 0, 1)
    programme.require({**bought, **{dish: -ENOUGH * g for dish, g in needs.items()}}, 0)
    left = programme.variable(weights.waste / 1000, np.inf, whole=False)
    programme.require({left: 1, **needs, **{count: -size for count, size in bought.items()}}, 0)

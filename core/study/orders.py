"""Which arms a newcomer meets, and in which order."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np

from core.study.design import Study

Order: TypeAlias = tuple[str, ...]


def williams(arms: Sequence[str]) -> list[Order]:
    """A balanced Latin square: each arm is equally often in each place, and after each other arm.

    It takes k orders for an even number k of arms, and 2k for an odd one.
    """
    k = len(arms)
    first = [(place + 1) // 2 if place % 2 else -(place // 2) for place in range(k)]
    square = [tuple(arms[(arm + shift) % k] for arm in first) for shift in range(k)]
    mirrored = [order[::-1] for order in square] if k % 2 else []
    return list(dict.fromkeys(square + mirrored))


def orders(study: Study) -> list[Order]:
    return williams(list(study.arms)) if study.within else [(arm,) for arm in study.arms]


def assign(study: Study, taken: Mapping[Order, int], rng: np.random.Generator) -> Order:
    """One of the orders with the fewest people, at random: randomisation in permuted blocks."""
    counts = {order: taken.get(order, 0) for order in orders(study)}
    emptiest = [order for order, count in counts.items() if count == min(counts.values())]
    return emptiest[rng.integers(len(emptiest))]

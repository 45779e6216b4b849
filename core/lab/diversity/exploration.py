"""One simulated person's rounds of critiquing with one strategy, and what is measured of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints
from core.explore.critique import Critique
from core.explore.space import Space
from core.explore.strategies import Strategy
from core.explore.view import Round, View
from core.lab.diversity.diners import Diner

WEEK = 7
_REMEMBERED = 2  # the lists that count as recently seen

Clock = Callable[[], float]  # in seconds


@dataclass(frozen=True, eq=False)
class Turn:
    """A card was chosen and planned, a button pressed, and a list came back."""

    card: int
    critique: Critique | None
    rows: Ints
    seconds: float  # for the card's buttons and the list


class Figures(NamedTuple):
    """One list, measured with the paper's binary ingredient vectors. NaN where meaningless."""

    list_diversity: float
    similarity: float  # of the results to the card
    liking: float  # as predicted
    true_liking: float
    noticeable: float  # the share of the results that moved noticeably as asked
    list_size: int
    ms: float


FIGURES = Figures._fields


def explore(
    space: Space,
    diner: Diner,
    strategy: Strategy,
    rounds: int,
    clock: Clock,
    representation: str = "ingredients",
) -> list[Turn]:
    """Each round the diner takes the dish nearest their profile and presses a random button.

    The dish joins the week's plan, which leaves the search space until the week is full. An empty
    list sends them back to the start.
    """
    rng, nothing = np.random.default_rng(diner.seed), np.array([], np.intp)
    view = View(space, diner.mask, diner.liking, nothing, nothing, diner.adventure, representation)
    shown = [Round(strategy.start(replace(view, seed=diner.seed)), ())]
    turns: list[Turn] = []
    while len(turns) < rounds and len(rows := shown[-1].rows):
        card = int(rows[np.argmax(diner.affinity[rows])])
        week = [turn.card for turn in turns[len(turns) - len(turns) % WEEK :]]
        now = _later(view, diner, np.array([*week, card]), shown)
        began = clock()
        buttons = strategy.offer(now, card, shown[-1].bounds)
        chance = rng.random()
        critique = buttons[int(chance * len(buttons))] if buttons else None
        shown.append(strategy.apply(now, card, [critique] if critique else [], shown[-1].bounds))
        turns.append(Turn(card, critique, shown[-1].rows, clock() - began))
        if not len(shown[-1].rows):
            shown[-1] = Round(strategy.start(now), ())
    return turns


def _later(view: View, diner: Diner, planned: Ints, shown: list[Round]) -> View:
    mask = view.mask.copy()
    mask[planned] = False
    seen = np.concatenate([past.rows for past in shown[-_REMEMBERED:]])
    return replace(view, mask=mask, planned=planned, seen=seen, seed=diner.seed + len(shown))


def plans(turns: list[Turn]) -> list[list[int]]:
    """The full weeks, or the one that was begun."""
    cards = [turn.card for turn in turns]
    return [cards[day : day + WEEK] for day in range(0, len(cards) - WEEK + 1, WEEK)] or [cards]


def measured(space: Space, diner: Diner, turn: Turn) -> Figures:
    size = len(turn.rows)
    distances = space.distances(np.append(turn.rows, turn.card))
    return Figures(
        list_diversity=distances[:-1, :-1].sum() / (size * (size - 1)) if size > 1 else np.nan,
        similarity=1 - _mean(distances[-1, :-1]),
        liking=_mean(diner.liking[turn.rows]),
        true_liking=_mean(diner.taste[turn.rows]),
        noticeable=_noticeable(space, turn),
        list_size=size,
        ms=1000 * turn.seconds,
    )


def _noticeable(space: Space, turn: Turn) -> float:
    if turn.critique is None:
        return np.nan
    values = space.measure(turn.critique.measure)
    return _mean(turn.critique.noticeably(float(values[turn.card])).passes(values[turn.rows]) * 1.0)


def _mean(values: Floats) -> float:
    return float(values.sum()) / len(values) if len(values) else np.nan

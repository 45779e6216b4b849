"""The default strategy's lists: the dishes most like the card, then ones that differ among
themselves and from the week's plan, chosen greedily (Abbas, equation 2.2)."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.explore.critique import Bound
from core.explore.likeness import TITLE, Judged
from core.explore.space import Vectors
from core.explore.titles import shared_words
from core.explore.view import LIST_SIZE, View, best

HEAD = 3  # the first results, which give nothing up for variety
TWIN = 0.9  # recipes this akin are versions of one dish
_SHORTLIST = 128  # few enough to compare each with every other
_REACH = 1500  # how far down the order of merit a shortlist goes

# A dish's merit is its likeness to the card, plus or minus these.
TASTE, HEAD_TASTE = 0.1, 0.04  # for each point of predicted rating
SEEN = 0.04
CLEARLY = 0.1  # for moving twice as far as a critique demands
COSINE = 0.2  # times the cosine under the view's representation
KIND = 0.15  # after the head, a cook's likeness counts this much beside the plain cosine
# In the first list only. A dish just rated highly would otherwise lead it.
SEEN_BEFORE_OPENING = 0.5
WELL_KNOWN = 0.01
CHANCE = 0.03

# What it costs in merit to be like the rest of the list, and like the week's plan.
_ADVENTURES = (0, 0.5, 1)
SPREAD = (0, 0.5, 2)
OPENING_SPREAD = (0, 0.3, 1.3)
PLANNED = (0.1, 0.4, 2)
EVERYDAY = 0.3  # any two dinners may be this alike, so only more counts as repeating the plan


def opening(view: View) -> Ints:
    """With no card to be like. A little chance keeps one visit from repeating the last."""
    chance = np.random.default_rng(view.seed).random(len(view.mask), np.float32)
    merit = TASTE * view.liking + WELL_KNOWN * view.space.catalogue.well_known + CHANCE * chance
    merit[view.seen] -= SEEN_BEFORE_OPENING
    return _varied(view, merit, view.unplanned(), [], view.planned, _dial(view, OPENING_SPREAD))


def ranked(view: View, row: int, like: Judged, among: Mask, asked: Sequence[Bound]) -> Ints:
    """A list from `among`, with the near dishes before the more distant."""
    # Asking for dishes like a planned one overrides leaning away from it.
    avoided = view.planned[view.planned != row]
    cosine = view.space.vectors(view.representation).likeness(row)
    score = like.score + COSINE * cosine
    score[view.seen] -= SEEN
    head: list[int] = []
    for part in among & like.near, among & ~like.near:
        if len(head) < HEAD:
            rows = best(score, part, _SHORTLIST)
            merit = score[rows] + HEAD_TASTE * view.liking[rows]
            merit += TITLE * shared_words(view.space.catalogue.titles, row, rows)
            for bound in asked:
                merit += CLEARLY * _clearly(view, row, bound, rows)
            head = _picked(view, rows, merit, head, 0, HEAD)
    merit = cosine + KIND * score + TASTE * view.liking
    rows = _varied(view, merit, among, head, avoided, _dial(view, SPREAD))
    return rows[np.argsort(~like.near[rows], kind="stable")]


def _clearly(view: View, row: int, bound: Bound, rows: Ints) -> Floats:
    """(k,) from 0 for dishes that only just pass, to 1 for those that go as far again."""
    values = view.space.measure(bound.critique.measure)
    if bound.critique.firm:
        # Only a wanted food has degrees, and a dish built on it outweighs the card's own category.
        return np.asarray(2.0 * (values[rows] > 1) * bound.critique.more)
    step = abs(bound.value - float(values[row]))
    return np.asarray(np.minimum(np.abs(values[rows] - bound.value) / step, 1))


def _varied(
    view: View, merit: Floats, among: Mask, head: list[int], avoided: Ints, spread: float
) -> Ints:
    """A full list that starts with `head`."""
    picks = head
    for _ in range(LIST_SIZE):
        rows = _thinned(best(merit, among, _REACH))
        own = merit[rows] - _repetition(view, rows, avoided)
        picks = _picked(view, rows, own, picks, spread, LIST_SIZE)
        if len(picks) == LIST_SIZE or len(rows) < _SHORTLIST:
            break
        # A few dishes' copies filled the shortlist, so look again without them.
        for pick in picks:
            among = among & ~twins(view, pick, view.space.kin.likeness(pick))
    return np.array(picks, np.intp)


def _picked(
    view: View, rows: Ints, merit: Floats, first: list[int], spread: float, size: int
) -> list[int]:
    """`first`, then each time the row with the most merit less its likeness to the picks so far."""
    every = np.append(np.array(first, np.intp), rows)
    clash = spread * _cosines(view.space.vectors(view.representation), every)
    names = view.space.names[every]
    clash[(_cosines(view.space.kin, every) >= TWIN) | (names == names[:, None])] = np.inf
    picks, clash = list(range(len(first))), clash[:, len(first) :]
    while len(picks) < size and len(rows):
        worth = merit - clash[picks].sum(axis=0) / max(len(picks), 1)
        if worth.max() == -np.inf:
            break
        picks.append(len(first) + int(worth.argmax()))
    return [int(every[pick]) for pick in picks]


def twins(view: View, row: int, kin: Floats) -> Mask:
    """(n,) this recipe and other versions of it, given every recipe's kinship with it."""
    return np.asarray((kin >= TWIN) | (view.space.names == view.space.names[row]))


def _repetition(view: View, rows: Ints, planned: Ints) -> Floats:
    """(k,) what it costs to resemble the plan. A plan of one or two dishes weighs less."""
    vectors = view.space.vectors(view.representation).take(np.append(rows, planned))
    to_plan = vectors[: len(rows)] @ vectors[len(rows) :].T
    usual = max(EVERYDAY, float(to_plan.sum()) / max(to_plan.size, 1))
    excess = np.maximum(to_plan - usual, 0).sum(axis=1) / (len(planned) + 2)
    return np.asarray(excess * _dial(view, PLANNED))


def _dial(view: View, costs: Sequence[float]) -> float:
    return float(np.interp(view.adventure, _ADVENTURES, costs))


def _thinned(rows: Ints) -> Ints:
    """All of the first rows and ever fewer of the later, since in a large catalogue the nearest
    hundred are one dish."""
    if len(rows) <= _SHORTLIST:
        return rows
    skipped = (len(rows) - _SHORTLIST) * np.linspace(0, 1, _SHORTLIST) ** 4
    return rows.take(np.arange(_SHORTLIST) + skipped.astype(np.intp))


def _cosines(vectors: Vectors, rows: Ints) -> Floats:
    taken = vectors.take(rows)
    return taken @ taken.T

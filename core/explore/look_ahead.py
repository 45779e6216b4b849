"""The default strategy: it tries each critique, and offers those that have near results."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Ints, Mask
from core.explore.critique import CRITIQUES, Bound, Critique, listed
from core.explore.likeness import Judged, Likeness
from core.explore.measures import WITH
from core.explore.ranking import HEAD, opening, ranked, twins
from core.explore.view import LIST_SIZE, Round, View, best

BUTTONS, MORE_BUTTONS = 4, 10  # on a card, and under "More tweaks"
FEWEST = 2  # to make up this many, one near result will do
WORTH_KEEPING = 0.08  # the likeness that a list may lose for an earlier critique
LIMITED = ("trans_fat", "saturated_fat", "cholesterol", "sodium")

# The critiques that may be offered, and how readily each comes to a hungry person's mind. None
# asks for more of LIMITED, nor for more salt or fat, which come to the same.
_APPEALS = {
    "minutes-": 1.0, "vegetarian+": 1.0, "main_protein!": 1.0, "spicy+": 0.9, "spicy-": 1.0,
    "calories-": 0.8, "effort-": 0.7, "price-": 0.7, "child_friendly+": 0.7, "protein+": 0.6,
    "sweet-": 0.8, "sweet+": 0.3, "sour+": 0.4, "sour-": 0.2, "fibre+": 0.3,
    "carbohydrate-": 0.3, "fat-": 0.2, "salty-": 0.1, "calories+": 0.0,
}  # fmt: skip
# Less of a thing is offered only on a card that has at least this much, and more on one with less.
_MARKED = {
    "spicy-": 0.3, "sour-": 0.5, "sweet-": 0.4, "salty-": 0.5, "carbohydrate-": 30, "fat-": 12,
    "calories-": 200, "price-": 0.7, "protein+": 30, "fibre+": 8, "calories+": 450,
}  # fmt: skip
_MEALS = ("main", "soup", "salad", "starter")
_TREATS = ("dessert", "breakfast", "drink")
_ONLY_FOR = {
    "main_protein!": _MEALS,
    "protein+": (*_MEALS, "breakfast", "snack"),
    "fibre+": (*_MEALS, "breakfast", "bread", "side"),
    "carbohydrate-": (*_MEALS, "breakfast", "side"),
    "salty-": (*_MEALS, "side", "snack", "sauce"),
    "sour+": (*_MEALS, "side", "sauce", "drink"),
    "calories+": _MEALS,
    "sweet+": _TREATS,
}
# A card gets one button from each of these at most, since they say much the same.
_ONE_OF = ({"calories", "fat", "carbohydrate"}, {"minutes", "effort"})
APPEAL = 0.3  # a button is worth its first results' likeness, and this much of its appeal
FRESH = 0.3  # and this, if it leaves behind all the dishes nearest the card
LAPSE = 0.1  # less this, if it would end an earlier critique


class LookAhead:
    def start(self, view: View) -> Ints:
        return opening(view)

    def offer(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        return _suggested(view, row, _fruitful(view, row, bounds))

    def possible(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        heads = _fruitful(view, row, bounds)
        kept = [*dict.fromkeys((*_suggested(view, row, heads), *heads))][:MORE_BUTTONS]
        return tuple(CRITIQUES[key] for key in _APPEALS if CRITIQUES[key] in kept)

    def apply(
        self, view: View, row: int, critiques: Sequence[Critique], bounds: tuple[Bound, ...]
    ) -> Round:
        likeness = Likeness(view, row)
        like, among = likeness.of_all(), likeness.open
        asked = tuple(_bound(view, row, critique) for critique in listed(critiques))
        # Another version of the card is the best of answers, but only if something was to change.
        if not asked:
            among = among & ~twins(view, row, likeness.kin)
        for bound in asked:
            among = among & view.passing(bound)
        among, earlier = _narrowed(view, among, like, _unreplaced(bounds, listed(critiques)))
        rows = ranked(view, row, like, among, asked)
        return Round(rows, earlier + asked, int(like.near[rows].sum()))


def _bound(view: View, row: int, critique: Critique) -> Bound:
    return critique.noticeably(view.value(row, critique.measure))


def _unreplaced(bounds: Sequence[Bound], critiques: Sequence[Critique]) -> list[Bound]:
    return [old for old in bounds if not any(new.replaces(old.critique) for new in critiques)]


def _narrowed(
    view: View, among: Mask, like: Judged, bounds: Sequence[Bound]
) -> tuple[Mask, tuple[Bound, ...]]:
    """The results under the earlier bounds that stay, and those bounds, the latest tried first.

    A lasting one stays while it leaves anything. Any other must leave the list as full, its head
    as near, and its dishes nearly as like the card.
    """
    kept = set()
    for bound in sorted(bounds, key=_lasting)[::-1]:
        left = among & view.passing(bound)
        (*room, alike), (*room_left, alike_left) = _room(among, like), _room(left, like)
        cheap = room_left == room and alike - alike_left <= WORTH_KEEPING
        if left.any() and (cheap or _lasting(bound)):
            among = left
            kept.add(bound)
    return among, tuple(bound for bound in bounds if bound in kept)


def _lasting(bound: Bound) -> bool:
    return bound.critique.key == "vegetarian+" or bound.critique.measure.startswith(WITH)


def _room(among: Mask, like: Judged) -> tuple[int, int, float]:
    """Whether the list is full or has a head, its near dishes up to HEAD, and its likeness."""
    rows = best(like.score, among, LIST_SIZE)
    near = min(int(np.count_nonzero(among & like.near)), HEAD)
    size = len(rows) if len(rows) == LIST_SIZE else min(len(rows), HEAD)
    return size, near, float(like.score[rows].sum()) / max(len(rows), 1)


def _fruitful(view: View, row: int, bounds: tuple[Bound, ...]) -> dict[Critique, Ints]:
    """The critiques that suit the card, best first, each with its first near results."""
    like = Likeness(view, row)
    rows, score = like.of_near()
    earlier = {bound: view.passing(bound, rows) for bound in bounds}
    nearest = best(view.space.vectors(view.representation).likeness(row), like.open, 2 * LIST_SIZE)
    heads, worth = {}, {}
    for critique in (CRITIQUES[key] for key in _APPEALS):
        bound = _bound(view, row, critique)
        if not _suits(view, row, bound):
            continue
        passing = strict = view.passing(bound, rows)
        for old in _unreplaced(bounds, [critique]):
            strict = strict & earlier[old]
            passing = passing & earlier[old] if _lasting(old) else passing
        lapses = np.count_nonzero(strict) < HEAD
        head = best(score, passing if lapses else strict, HEAD)
        if len(head):
            heads[critique] = rows[head]
            alike = float(score[head].sum()) / len(head)
            worth[critique] = alike + APPEAL * _APPEALS[critique.key] - LAPSE * lapses
            aside = critique.beyond(view.value(row, critique.measure))
            worth[critique] += (
                FRESH * np.count_nonzero(~view.passing(aside, nearest)) / len(nearest)
            )
    order = sorted(heads, key=lambda critique: (-len(heads[critique]), -worth[critique]))
    return {c: heads[c] for place, c in enumerate(order) if len(heads[c]) == HEAD or place < FEWEST}


def _suggested(view: View, row: int, heads: dict[Critique, Ints]) -> tuple[Critique, ...]:
    chosen: list[Critique] = []
    heavier = [_bound(view, row, CRITIQUES[f"{measure}+"]) for measure in LIMITED]
    for critique, head in heads.items():
        fresh = not any(_rivals(critique, other) for other in chosen)
        if len(chosen) < BUTTONS and fresh and not _unhealthy(view, heavier, head):
            chosen.append(critique)
    return tuple(chosen)


def _suits(view: View, row: int, bound: Bound) -> bool:
    """Whether a cook could want this of the card, which does not have it already."""
    key, course = bound.critique.key, view.space.catalogue.course[row]
    value = view.value(row, bound.critique.measure)
    marked = key not in _MARKED or (value < _MARKED[key]) == bound.critique.more
    already = view.passing(bound, slice(row, row + 1))[0]
    return marked and not already and course in _ONLY_FOR.get(key, (course,))


def _rivals(one: Critique, other: Critique) -> bool:
    measures = {one.measure, other.measure}
    return len(measures) == 1 or any(measures <= group for group in _ONE_OF)


def _unhealthy(view: View, heavier: Sequence[Bound], head: Ints) -> bool:
    """Whether a button would push toward one of LIMITED without saying so, as "More protein" can:
    each of its first results has noticeably more than the card."""
    return any(view.passing(bound, head).all() for bound in heavier)

"""Why a recipe is offered: the largest true cause that a person can check."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, Mask, Sparse
from core.catalogue import Labels
from core.forms import NEIGHBOURS
from core.taste.bayes import Belief
from core.taste.features import Nominal
from core.taste.items import Items
from core.taste.leanings import EVIDENT, PRAISE, having, name_of, verdicts
from core.taste.predictors import Taste
from core.taste.signals import Signals

_FELT = 0.05  # points: the smallest push on a prediction that is worth a sentence
_OTHERS = 3  # raters, besides the person, before "others like it"
# What two dishes may share, and how far that makes them plainly alike: 1 is enough.
_RESEMBLANCE = {"form": 0.6, "category": 0.5, "specific_cuisine": 0.5, "food group": 0.4}
# Main ingredients that also cover dishes which nobody would describe so, such as a bacon quiche.
_LOOSE = frozenset({"plant foods", "egg or dairy dishes", "vegetables", "grains", "dairy"})
_PHRASES = {"general_cuisine": "{} food", "specific_cuisine": "{} food"}
_ITSELF = {
    "rating": "You rated this highly",
    "cooked": "You cooked this and liked it",
    "plan_add": "You have planned this before",
}
_SENTENCES = {
    "rating": "Because you rated {} highly",
    "cooked": "Because you cooked {} and liked it",
    "plan_add": "Because you planned {}",
    "feature": "Because you seem to like {}",
    "others": "Because other people rate it highly",
}


@dataclass(frozen=True)
class Reason:
    """`cause` is a kind of signal (with its `row`), "feature" (with its `value`) or "others"."""

    cause: str
    row: int | None = None
    value: str | None = None
    itself: bool = False  # the signal is about the very recipe that is being explained

    def text(self, titles: Sequence[str]) -> str:
        if self.itself:
            return _ITSELF[self.cause]
        return _SENTENCES[self.cause].format(self.value if self.row is None else titles[self.row])


def because(items: Items, taste: Taste, row: int) -> Reason | None:
    """The largest true cause of this prediction being high, if any deserves a mention.

    The model's prediction is a sum over the person's signals, and equally a sum over the recipe's
    feature values, so each cause's share is exact.
    """
    belief, signals = taste.belief, taste.signals
    if belief is None:
        return None
    if len(own := np.flatnonzero(signals.rows == row)):
        liked = signals.ratings[own[0]] >= PRAISE
        return Reason(signals.kinds[own[0]], row, itself=True) if liked else None
    offsets = items.centred(np.array([row]))[0]
    lift = float(offsets @ belief.weights)
    popular = taste.crowd.raters[row] >= _OTHERS and taste.crowd.praise[row] >= PRAISE
    appeal = float(taste.crowd.appeal[row]) if popular else 0.0
    others = Reason("others") if appeal > _FELT else None
    if lift < max(appeal, _FELT):
        return others
    rated = items.matrix[signals.rows]
    dish, pull = _closest_favourite(items, belief, signals, rated, row, offsets)
    value, push = _favourite_value(items, belief, signals, rated, offsets)
    if max(pull, push) < _FELT:
        return others
    return dish if pull >= push else value


def _closest_favourite(
    items: Items, belief: Belief, signals: Signals, rated: Sparse, row: int, offsets: Floats
) -> tuple[Reason, float]:
    """The liked dish that lifts this one most, of those that plainly resemble it."""
    scaled = belief.variances * offsets
    likeness = rated @ scaled - items.centre @ scaled
    alike = (likeness > 0) & _resembling(items, signals.rows, row)
    pulls = np.where(alike & (signals.ratings >= PRAISE), likeness * belief.duals, 0)
    best = int(pulls.argmax())
    return Reason(signals.kinds[best], int(signals.rows[best])), float(pulls[best])


def _resembling(items: Items, rows: Ints, row: int) -> Mask:
    """Those of a near form that share two of form, main ingredient and cuisine with it."""
    shared, near = np.zeros(len(rows)), np.ones(len(rows), bool)
    for feature in items.features:
        if isinstance(feature, Nominal) and (value := feature.labels[row]) not in (None, "other"):
            codes = feature.attribute[rows]
            shared += _RESEMBLANCE.get(feature.name, 0) * (codes == feature.attribute[row])
            theirs = Labels(feature.values, codes)
            if feature.name == "form":
                near &= theirs.among([str(value), *NEIGHBOURS[str(value)]])
            elif feature.name == "course":
                near &= theirs.among(["dessert"]) == (value == "dessert")
    return near & (shared >= 1)


def _favourite_value(
    items: Items, belief: Belief, signals: Signals, rated: Sparse, offsets: Floats
) -> tuple[Reason | None, float]:
    """The evident value that lifts this dish most, of those that were liked again and again."""
    evident = np.array([kind in EVIDENT for kind in items.kinds])[items.kind_of]
    pushes, entries = belief.weights * offsets * evident, offsets + items.centre
    for column in np.argsort(-pushes)[:4].tolist():
        side = 1 if offsets[column] > 0 else -1
        name = name_of(items, column, side)
        if pushes[column] < _FELT or not name or items.values[column] in _LOOSE:
            continue
        own = np.array([column])
        if not having(items, own, side, entries[own]):
            continue
        theirs = rated @ np.eye(len(items.values), 1, -column, np.float32)  # quicker than indexing
        if verdicts(items, own, side, theirs, signals.ratings) > 0:
            phrase = _PHRASES.get(items.features[items.feature_of[column]].name, "{}")
            return Reason("feature", value=phrase.format(name)), pushes[column]
    return None, 0.0

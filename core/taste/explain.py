"""Why a recipe is offered, and what a person's ratings show. Neither claims more than they bear."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from core.arrays import Floats, Ints, Mask, Sparse
from core.catalogue import Labels
from core.forms import NEIGHBOURS
from core.taste.bayes import NOISE, Belief, Evidence
from core.taste.features import Nominal
from core.taste.items import Items
from core.taste.leanings import EVIDENT, PRAISE, having, name_of, verdicts
from core.taste.predictors import Taste
from core.taste.signals import Signals

_FELT = 0.05  # points: the smallest push on a prediction that is worth a sentence
_OTHERS = 3  # raters, besides the person, before "others like it"
_LATEST = 150  # signals that a portrait is drawn from
_FEWEST = 5  # signals, below which no pattern is sought
_STRONG = np.array([1.0, 4.0])  # the variances of a kind that someone chooses by
_CONVINCING = 20.0  # the Bayes factor, times the kind's odds, at which it is named
_MARKED = 0.3  # points: the smallest effect of a value that is named
_SIDES = (1, -1)  # having a value or much of a number, and having little of it
_SHOWN, _HINTS = 5, 3  # values up, and as many down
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


@dataclass(frozen=True)
class Leaning:
    """How a person rates the dishes that have one value."""

    kind: str
    value: str
    effect: float  # points above their own mean rating, shrunk for being few
    count: int  # the signals behind it


@dataclass(frozen=True)
class Portrait:
    count: int  # signals
    mean: float
    spread: float
    kinds: tuple[str, ...] = ()  # those that the ratings show to matter, the clearest first
    up: tuple[Leaning, ...] = ()  # the largest first; mere hints when there are no `kinds`
    down: tuple[Leaning, ...] = ()

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Portrait":
        up, down = (tuple(Leaning(**each) for each in fields[side]) for side in ("up", "down"))
        return replace(cls(**fields), kinds=tuple(fields["kinds"]), up=up, down=down)

    @property
    def sentence(self) -> str:
        if self.kinds:
            first, *rest = (f"{kind}: {self._ends(kind)}" for kind in self.kinds[:2])
            return f"So far you seem to choose by {first}." + "".join(
                f" Also by {second}." for second in rest
            )
        if self.count < _FEWEST:
            return "A few more ratings and I can start to see what you go for."
        if self.spread > 0.55:
            return "No clear pattern yet, so I will go by the dishes that you liked best."
        if self.mean > 3.5:
            return "You like everything so far, so I will keep things varied."
        if self.mean < 2.5:
            return "Nothing has tempted you yet, so I will try other kinds of dish."
        return "No strong feelings so far, so I will keep things varied."

    def _ends(self, kind: str) -> str:
        ups, downs = (
            " and ".join([each.value for each in side if each.kind == kind][:2])
            for side in (self.up, self.down)
        )
        return ", ".join(filter(None, (ups and f"{ups} up", downs and f"{downs} down")))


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


def portrait(items: Items, taste: Taste) -> Portrait:
    """What the person's own signals show, whatever the predictor and whoever else has rated."""
    signals = taste.signals.latest(_LATEST)
    if not len(signals):
        return Portrait(0, 0.0, 0.0)
    ratings = signals.ratings
    plain = Portrait(len(taste.signals), float(ratings.mean()), float(ratings.std()))
    if len(signals) < _FEWEST:
        return plain
    leanings = _leanings(items, signals)
    # Dislikes alone are a pattern only in someone who likes most things.
    telling = {each.kind for each in leanings if each.effect > 0 or np.median(ratings) >= PRAISE}
    kinds = tuple(kind for kind in _kinds_that_matter(items, signals) if kind in telling)
    return replace(
        plain,
        kinds=kinds,
        up=_foremost([each for each in leanings if each.effect > 0], kinds),
        down=_foremost([each for each in leanings if each.effect < 0], kinds),
    )


def _kinds_that_matter(items: Items, signals: Signals) -> Iterator[str]:
    """Forward selection: a kind is named only for what those before it leave unexplained."""
    evidence, odds = Evidence.alone(items, signals), items.odds.copy()
    # Being generous, or using the whole scale, is no pattern: level and spread are left free.
    evidence = replace(evidence, base=evidence.base + 20, steadiness=2.0)
    while True:
        support = evidence.support(_STRONG)
        factors = np.exp(support).mean(1) * odds
        kind = int(factors.argmax())
        if factors[kind] < _CONVINCING:
            return
        yield items.kinds[kind]
        odds[kind] = 0
        strength = _STRONG[support[kind].argmax()]
        evidence = replace(evidence, base=evidence.base + strength * evidence.grams[kind])


def _leanings(items: Items, signals: Signals) -> list[Leaning]:
    """The largest first, less those that repeat another, as "Asia" does "Thai" when both are up."""
    kept: dict[Leaning, frozenset[int]] = {}
    for new, members in sorted(_steady(items, signals), key=lambda pair: -abs(pair[0].effect)):
        if not any(
            old.value == new.value
            or (
                (old.kind, old.effect > 0) == (new.kind, new.effect > 0)
                and 3 * len(members & theirs) >= 2 * min(len(members), len(theirs))
            )
            for old, theirs in kept.items()
        ):
            kept[new] = members
    return list(kept)


def _steady(items: Items, signals: Signals) -> Iterator[tuple[Leaning, frozenset[int]]]:
    """Values that were plainly liked or disliked, rarest first."""
    block = items.matrix[signals.rows].toarray()
    deviations = signals.ratings - signals.ratings.mean()
    columns = np.flatnonzero(np.count_nonzero(block, axis=0) > 1)
    columns = columns[np.argsort(items.centre[columns], kind="stable")]
    entries = block[:, columns]
    judged = [verdicts(items, columns, side, entries, signals.ratings) for side in _SIDES]
    has = [having(items, columns, side, entries) for side in _SIDES]
    for at, end in np.argwhere(np.transpose(judged)).tolist():
        members = np.flatnonzero(has[end][:, at])
        effect = float(deviations[members].sum() / (len(members) + NOISE))
        if effect * judged[end][at] >= _MARKED and (
            name := name_of(items, columns[at], _SIDES[end])
        ):
            kind = items.kinds[items.kind_of[columns[at]]]
            yield Leaning(kind, name, effect, len(members)), frozenset(members.tolist())


def _foremost(leanings: list[Leaning], kinds: tuple[str, ...]) -> tuple[Leaning, ...]:
    """Those of the kinds that matter, each sure of two places; with no such kind, a few hints."""
    if not kinds:
        return tuple(each for each in leanings if each.count > 2 and each.kind in EVIDENT)[:_HINTS]
    places = [[each for each in leanings if each.kind == kind] for kind in kinds]
    shown = [each for part in (slice(2), slice(2, None)) for own in places for each in own[part]]
    return tuple(each for each in leanings if each in shown[:_SHOWN])

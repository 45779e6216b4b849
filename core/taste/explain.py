"""Why a recipe is offered, and what a person's ratings show. Neither claims more than they bear."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from core.arrays import Floats, Mask, Sparse
from core.taste.bayes import NOISE, Belief, Evidence
from core.taste.features import Numeric
from core.taste.items import Items
from core.taste.predictors import Taste
from core.taste.signals import Signals

_PRAISE = 4.0  # a rating that may be called high
_FELT = 0.05  # points: the smallest push on a prediction that is worth a sentence
_OTHERS = 3  # raters, besides the person, before "others like it"
_LATEST = 150  # signals that a portrait is drawn from
_FEWEST = 5  # signals, below which no pattern is sought
_STRONG = np.array([1.0, 4.0])  # the variances of a kind that someone chooses by
_CONVINCING = 20.0  # the Bayes factor, times the kind's odds, at which it is named
_MARKED = 0.3  # points: the smallest effect of a value that is named
_PRONOUNCED = 0.4  # a rank, from -1 to 1, from which an item counts as "spicy" or "mild"
_SHOWN, _HINTS = 5, 3  # values up, and as many down
_UNTELLING = frozenset({"other", "International"})
_COURSES = {
    "main": "main courses", "soup": "soups", "salad": "salads", "side": "side dishes",
    "starter": "starters", "breakfast": "breakfasts", "snack": "snacks", "dessert": "desserts",
    "sauce": "sauces", "drink": "drinks", "seasoning": "seasonings",
}  # fmt: skip
_CONTINENTS = {"American": "North or South American", "Oceania": "Oceanian"}
_PLAIN = {"course": _COURSES, "general_cuisine": _CONTINENTS}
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
        liked = signals.ratings[own[0]] >= _PRAISE
        return Reason(signals.kinds[own[0]], row, itself=True) if liked else None
    offsets = items.centred(np.array([row]))[0]
    lift = float(offsets @ belief.weights)
    popular = taste.crowd.raters[row] >= _OTHERS and taste.crowd.praise[row] >= _PRAISE
    appeal = float(taste.crowd.appeal[row]) if popular else 0.0
    others = Reason("others") if appeal > _FELT else None
    if lift < max(appeal, _FELT):
        return others
    rated = items.matrix[signals.rows]
    dish, pull = _closest_favourite(items, belief, signals, rated, offsets)
    value, push = _favourite_value(items, belief, signals, rated, offsets)
    if max(pull, push) < _FELT:
        return others
    return dish if pull >= push else value


def _closest_favourite(
    items: Items, belief: Belief, signals: Signals, rated: Sparse, offsets: Floats
) -> tuple[Reason, float]:
    """The liked dish that lifts this one most, of those that plainly resemble it."""
    scaled = belief.variances * offsets
    likeness = rated @ scaled - items.centre @ scaled
    alike = likeness > 0.2 * (offsets @ scaled)
    pulls = np.where(alike & (signals.ratings >= _PRAISE), likeness * belief.duals, 0)
    best = int(pulls.argmax())
    return Reason(signals.kinds[best], int(signals.rows[best])), float(pulls[best])


def _favourite_value(
    items: Items, belief: Belief, signals: Signals, rated: Sparse, offsets: Floats
) -> tuple[Reason | None, float]:
    """The value that lifts this dish most, of those that the person has liked again and again."""
    pushes, entries = belief.weights * offsets, offsets + items.centre
    for column in np.argsort(-pushes)[:3].tolist():
        side = 1 if offsets[column] > 0 else -1
        name = _name(items, column, side)
        if pushes[column] < _FELT or not name or not _has(items, column, side, entries[column]):
            continue
        ratings = signals.ratings[_has(items, column, side, rated @ _unit(items, column))]
        if len(ratings) > 1 and ratings.mean() >= max(_PRAISE, signals.ratings.mean()):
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
    telling = {each.kind for each in leanings}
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
                and (members <= theirs or theirs <= members)
            )
            for old, theirs in kept.items()
        ):
            kept[new] = members
    return list(kept)


def _steady(items: Items, signals: Signals) -> Iterator[tuple[Leaning, frozenset[int]]]:
    """Values met at least twice and mostly rated to one side of the person's mean, rarest first."""
    block = items.matrix[signals.rows].toarray()
    deviations = signals.ratings - signals.ratings.mean()
    columns = np.flatnonzero(np.count_nonzero(block, axis=0) > 1)
    for column in columns[np.argsort(items.centre[columns], kind="stable")].tolist():
        for side in (1, -1):
            if not (name := _name(items, column, side)):
                continue
            members = np.flatnonzero(_has(items, column, side, block[:, column]))
            found = deviations[members]
            effect = float(found.sum() / (len(found) + NOISE))
            if len(found) > 1 and abs(effect) >= _MARKED and np.mean(found * effect > 0) > 0.7:
                kind = items.kinds[items.kind_of[column]]
                yield Leaning(kind, name, effect, len(found)), frozenset(members.tolist())


def _foremost(leanings: list[Leaning], kinds: tuple[str, ...]) -> tuple[Leaning, ...]:
    """Those of the kinds that matter, each sure of two places; with no such kind, a few hints."""
    if not kinds:
        return tuple(each for each in leanings if each.count > 2)[:_HINTS]
    places = [[each for each in leanings if each.kind == kind] for kind in kinds]
    shown = [each for part in (slice(2), slice(2, None)) for own in places for each in own[part]]
    return tuple(each for each in leanings if each in shown[:_SHOWN])


def _has(items: Items, column: int, side: int, entries: Floats) -> Mask:
    """Which of a column's entries count as having its value, or the low end of its number."""
    numeric = isinstance(items.features[items.feature_of[column]], Numeric)
    return side * entries > (_PRONOUNCED if numeric else 0)


def _name(items: Items, column: int, side: int) -> str | None:
    feature, value = items.features[items.feature_of[column]], items.values[column]
    if side < 0:
        return feature.low if isinstance(feature, Numeric) else None
    if value in _UNTELLING:
        return None
    return _PLAIN.get(feature.name, {}).get(value, value)


def _unit(items: Items, column: int) -> Floats:
    return np.eye(1, len(items.values), column, np.float32).ravel()

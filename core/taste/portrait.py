"""What a person's ratings show of their taste. It claims no more than they bear."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from core.taste.bayes import NOISE, Evidence
from core.taste.items import Items
from core.taste.leanings import EVIDENT, PRAISE, having, name_of, verdicts
from core.taste.predictors import Taste
from core.taste.signals import Signals

_LATEST = 150  # signals that a portrait is drawn from
_FEWEST = 5  # signals, below which no pattern is sought
_STRONG = np.array([1.0, 4.0])  # the variances of a kind that someone chooses by
_CONVINCING = 20.0  # the Bayes factor, times the kind's odds, at which it is named
_MARKED = 0.3  # points: the smallest effect of a value that is named
_SIDES = (1, -1)  # having a value or much of a number, and having little of it
_SHOWN, _HINTS = 5, 3  # values up, and as many down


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
        return ", ".join(
            filter(None, (ups and f"keen on {ups}", downs and f"less keen on {downs}"))
        )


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

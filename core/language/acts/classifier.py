"""Which act a clause asks for: a linear model over its words and pairs of words.

`core.language.acts.training` fits the weights with scikit-learn, so that only NumPy is needed here.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np

from core.arrays import Floats
from core.food.text.words import stem
from core.language.acts.marks import Kind, Mark

FILE = Path(__file__).with_name("weights.npz")
STEP = 1 / 16  # weights are stored as whole numbers of these
_SKIPPED = frozenset({"a", "an", "please", "some", "really", "actually"})
_OPENING = re.compile(
    r"((can|could|would|will) you |i (need|want) you to |go ahead and "
    r"|(ok|okay|oh|also|and|so|right|sorry|um|hmm|well|btw|fyi|hey|hi) )+(?=\S+ )"
)
_MERGED = ["FOOD", "CUISINE", "WORD"]  # neighbours of these kinds are one, of the earliest kind
# Foods that say what a message is about, and so are seen as words too.
_TELLING = frozenset({"tea", "meat", "salt", "sugar", "fat", "spice", "chilli", "takeaway", "oil"})


def features(marks: Sequence[Mark], known: Collection[str]) -> set[str]:
    """Found things stand as their kinds, and so does a word that no sentence had."""
    tokens: list[str] = []
    strange = 0
    for mark in marks:
        word = stem(mark.said)
        is_article = word == "the" and tokens[-1:] not in (["got"], ["have"])  # “got the eggs”
        if mark.kind is Kind.JOINT or word in _SKIPPED or is_article:
            continue
        token = word if mark.kind is Kind.WORD and word in known else mark.kind.value
        strange += token == Kind.WORD
        if tokens and token in _MERGED and tokens[-1] in _MERGED:  # “own-brand rice”
            tokens[-1] = min(token, tokens[-1], key=_MERGED.index)
        else:
            tokens.append(token)
    if opening := _OPENING.match(" ".join(tokens)):
        tokens = tokens[opening[0].count(" ") :]
    kinds = [mark.kind for mark in marks]
    counted = (Kind.DAY, Kind.FOOD, Kind.UNIT)
    return {
        *tokens,
        *map(" ".join, pairwise(["^", *tokens, "$"])),
        *(f"{tokens[0]}…{token}" for token in tokens[2:]),
        *_TELLING.intersection(mark.said for mark in marks),
        *(f"{min(kinds.count(kind), 2)}×{kind}" for kind in counted),
        f"{min(strange, 3)}×{Kind.WORD}",
    }


@dataclass(frozen=True)
class Classifier:
    acts: list[str]
    rows: dict[str, int]  # by feature
    weights: Floats  # (features, acts)
    digest: str  # of the sentences that it was fitted to

    @cached_property
    def words(self) -> dict[str, None]:
        """In a fixed order, so that a slip is always mended the same way."""
        seen = (name for name in self.rows if name.isalpha() and name.islower())
        return dict.fromkeys([*seen, *sorted(map(stem, _SKIPPED))])

    def is_strange(self, mark: Mark) -> bool:
        """Whether it is a word that no sentence had."""
        return mark.kind is Kind.WORD and stem(mark.said) not in self.words

    def chances(self, marks: Sequence[Mark], leaning: dict[str, float]) -> dict[str, float]:
        """The likeliest act first. `leaning` is added to the log odds of the acts that it names."""
        rows = sorted(self.rows[name] for name in features(marks, self.words) if name in self.rows)
        scores = self.weights[rows].sum(axis=0) + [leaning.get(act, 0) for act in self.acts]
        odds = np.exp(scores - scores.max())
        return {self.acts[at]: float(odds[at] / odds.sum()) for at in np.argsort(-odds)}


@cache
def classifier() -> Classifier:
    with np.load(FILE) as stored:
        acts, names, digest = (
            stored[key].tobytes().decode().split("\n") for key in ("acts", "features", "digest")
        )
        weights = stored["weights"].astype(np.float32) * np.float32(STEP)
    return Classifier(acts, {name: row for row, name in enumerate(names)}, weights, digest[0])

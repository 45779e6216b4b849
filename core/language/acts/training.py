"""Fits the classifier to the model-written sentences: `python -m core.language.acts.training`.

In a file of `sentences/`, `[act]` heads that act's sentences, which a new line or ` / ` separates.
`(this|that|)` is a choice, and `$name` is one of the choices below.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from core.food.text.words import stem
from core.language.acts.classifier import FILE, STEP, features
from core.language.acts.marks import Kind, Mark, marked

FOLDER = Path(__file__).with_name("sentences")
_CHOICES = {
    "thing": "(milk|milk|milk|milk|milk|zz|zz|milk and eggs|zz and rice|2 lemons"
    "|rice, zz and tea|zz and zz"
    "|a bag of rice|2 tins of zz|500 g rice|cat food|washing up liquid|toilet roll|bin bags)",
    "list": "(the list|my list|list|the shopping list|my shopping list|my grocery list|our list"
    "|the groceries|the shopping|shopping list)",
    "day": "(friday|friday|friday|on friday|on friday|friday night|this friday|for friday)",
    "meal": "(friday|friday|friday's dinner|friday's meal|friday's dish|friday night|friday's)",
    "this": "(this|it|that|this one|this dish|this recipe)",
}
_BEFORE = (
    "can you", "can you", "could you", "would you", "will you", "hey", "ok", "oh", "also", "and",
    "right", "hi", ", sorry", "um", "i need you to", "go ahead and", "quick question", "btw", "fyi",
    "so", "well", "hmm",
)  # fmt: skip
_AFTER = ("thanks", "for me", "now", "thank you", "cheers", "then", "ok", "mate", "if you can")
_FEWEST, _MOST = 8, 200  # wordings of a sentence
_FORGOTTEN = 0.06  # the share of words that are hidden, as if they were not known
_STRENGTH = 4.0  # scikit-learn's C


def sentences() -> Iterator[tuple[str, str]]:
    """Each act with a sentence as it is written, choices and all."""
    for path in sorted(FOLDER.glob("*.txt")):
        act = ""
        for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
            if line.startswith("["):
                act = line.strip("[]")
            else:
                yield from ((act, sentence) for sentence in line.split(" / "))


def digest() -> str:
    return hashlib.sha256(repr([*sentences(), _CHOICES]).encode()).hexdigest()


def wording(sentence: str, rng: Random) -> str:
    sentence = re.sub(r"\$([a-z]+)", lambda found: _CHOICES[found[1]], sentence)
    while "(" in sentence:
        sentence = re.sub(r"\(([^()]*)\)", lambda found: rng.choice(found[1].split("|")), sentence)
    return sentence


def _examples() -> Iterator[tuple[str, list[Mark]]]:
    for act, sentence in sentences():
        rng = Random(sentence)  # its own, so that a new sentence changes no other
        choices = sentence.count("|") + 4 * sentence.count("$")
        for count in range(min(_FEWEST + 5 * choices, _MOST)):
            text = wording(sentence, rng)
            if count % 3 == 2:
                text = rng.choice([f"{rng.choice(_BEFORE)} {text}", f"{text} {rng.choice(_AFTER)}"])
            marks = marked(text, names=["Mia"])
            may_forget = count % 2 and len(marks) > 3
            yield act, [
                replace(mark, said="zz") if may_forget and rng.random() < 2 * _FORGOTTEN else mark
                for mark in marks
            ]  # fmt: skip


def train() -> None:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    acts, examples = zip(*_examples(), strict=True)
    known = {stem(mark.said) for marks in examples for mark in marks if mark.kind is Kind.WORD}
    found = [features(marks, known - {"zz"}) for marks in examples]
    uses = Counter(name for names in found for name in names)
    columns = DictVectorizer()
    table = columns.fit_transform([{n: 1 for n in names if uses[n] > 2} for names in found])
    table.indices, table.indptr = table.indices.astype("i4"), table.indptr.astype("i4")
    model = LogisticRegression(C=_STRENGTH, fit_intercept=False, max_iter=300).fit(table, acts)
    texts = {"acts": model.classes_, "features": columns.feature_names_, "digest": [digest()]}
    np.savez_compressed(
        FILE,
        allow_pickle=False,
        weights=np.clip(np.round(model.coef_.T / STEP), -127, 127).astype(np.int8),
        **{key: np.frombuffer("\n".join(text).encode(), np.uint8) for key, text in texts.items()},
    )


if __name__ == "__main__":
    train()

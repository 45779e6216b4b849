"""Hashes that say when two recipes, or two versions of Tastebud's knowledge, are the same."""

from collections.abc import Iterable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import core
from core.language.tokens import words
from core.recipe import Draft


class Identity(NamedTuple):
    """Hashes of a recipe's words, blind to case, spacing and punctuation."""

    title: int
    body: int  # the lines and steps


def identity(draft: Draft) -> Identity:
    return Identity(_key(draft.title), _key(" ".join((*draft.lines, *draft.steps))))


@cache
def analyser() -> int:
    """A fingerprint of all that decides what is stored about a draft."""
    root = Path(core.__file__).parent
    food = [path for path in (root / "food").rglob("[!.]*.*") if path.suffix != ".pyc"]
    others = [root / f"{name}.py" for name in ("recipe", "catalogue", "accents", "slips")]
    return fingerprint([*food, *others])


def fingerprint(files: Iterable[Path]) -> int:
    return _hash(b"\0".join(path.read_bytes() for path in sorted(files)))


def _key(text: str) -> int:
    return _hash((" ".join(words(text)) or text).encode())


def _hash(content: bytes) -> int:
    return int.from_bytes(blake2b(content, digest_size=8).digest(), signed=True)

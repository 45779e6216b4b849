"""Hashes that say when two recipes, or two versions of Tastebud's knowledge, are the same."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path

import core
from core.recipe import Draft

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_SPACED = bytes(code if code > 127 or chr(code).isalnum() else 32 for code in range(256))


def words(text: str) -> list[str]:
    """The words and numbers of a text, in lower case and without accents."""
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda found: _folded(found[0]), text)
    return text.lower().encode().translate(_SPACED).decode().split()


def identity(draft: Draft) -> tuple[int, int]:
    """Keys of the title and of the lines and steps, blind to case, spacing and punctuation."""
    return _key(draft.title), _key(" ".join((*draft.lines, *draft.steps)))


@cache
def analyser() -> int:
    """A fingerprint of all that decides what is stored about a draft."""
    root = Path(core.__file__).parent
    food = [path for path in (root / "food").rglob("[!.]*.*") if path.suffix != ".pyc"]
    return fingerprint([*food, root / "recipe.py", root / "catalogue.py"])


def fingerprint(files: Iterable[Path]) -> int:
    return _hash(b"\0".join(path.read_bytes() for path in sorted(files)))


@lru_cache(maxsize=4096)
def _folded(char: str) -> str:
    """Only Latin letters lose their accents, as in the search index."""
    parts = unicodedata.normalize("NFKD", char)
    if not parts[0].isascii():
        return char if char.isalnum() else "" if unicodedata.combining(char) else " "
    return "".join(p if p.isascii() else " " for p in parts if not unicodedata.combining(p))


def _key(text: str) -> int:
    return _hash((" ".join(words(text)) or text).encode())


def _hash(content: bytes) -> int:
    return int.from_bytes(blake2b(content, digest_size=8).digest(), signed=True)

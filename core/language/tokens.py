"""Text as the search index sees it."""

import re
from functools import lru_cache

from core.accents import unaccented

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_SPACED = bytes(code if code > 127 or chr(code).isalnum() else 32 for code in range(256))


def words(text: str) -> list[str]:
    """The words and numbers of a text, in lower case and without accents."""
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda found: _folded(found[0]), text)
    return text.lower().encode().translate(_SPACED).decode().split()


@lru_cache(maxsize=4096)
def _folded(char: str) -> str:
    """Only Latin letters lose their accents, as in the search index."""
    parts = unaccented(char)
    if not parts[:1].isascii():
        return char if char.isalnum() else " "
    return _NOT_ASCII.sub(" ", parts)

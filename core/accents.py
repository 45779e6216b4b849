"""Letters without their accents."""

import unicodedata


def unaccented(text: str) -> str:
    """`é` is `e`, and a ligature or a wide letter is its plain letters. `ß` and `ø` stay."""
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))

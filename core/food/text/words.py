"""Text as plain words, so that case, accents, hyphens and plurals do not matter."""

import re
import unicodedata
from functools import lru_cache

from core.accents import unaccented

STOP = ","  # stands for any punctuation that a name cannot run across

_PUNCTUATION = ",;:.!?()[]{}/\\|+=\n"
_ASCII = bytes(
    code if code > 127 or chr(code).isalpha() else ord(STOP if chr(code) in _PUNCTUATION else " ")
    for code in range(256)
)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_UNSPLIT = {
    "ß": "ss",
    "æ": "ae",
    "œ": "oe",
    "ø": "o",
    "ł": "l",
    "đ": "d",
    "ı": "i",
    "–": STOP,
    "—": STOP,
}
_PICTURES = re.compile("[🌭-🍼🐟🐠🥐-🥯🦀🦐🦑🦞🦪🧀-🧋🫐-🫛]")  # emoji that show food
_IRREGULAR = {
    "leaves": "leaf", "loaves": "loaf", "halves": "half", "calves": "calf", "knives": "knife",
    "geese": "goose", "feet": "foot", "octopi": "octopus", "cacti": "cactus",
    # Spellings of one word.
    **dict.fromkeys(("chili", "chile", "chilly", "chily", "chilis", "chiles"), "chilli"),
    **dict.fromkeys(("chilies", "chillies", "chillis"), "chilli"),
    **dict.fromkeys(("yogurt", "yogurts", "yogourt"), "yoghurt"),
    "flavor": "flavour", "flavors": "flavour", "flavorings": "flavouring",
    "colorings": "colouring", "flavored": "flavoured", "flavoring": "flavouring",
    "coloring": "colouring", "dhal": "dal", "daal": "dal", "dahl": "dal", "filet": "fillet",
    "filets": "fillet",
    # These foods are not the adjectives that they look like.
    "greens": "greens", "bitters": "bitters", "sweets": "sweets", "crisps": "crisps",
    "lights": "lights", "sprinkles": "sprinkles", "hops": "hops", "bourbons": "bourbons",
    "smokie": "smokie", "smokies": "smokie",
}  # fmt: skip


def words(text: str) -> list[str]:
    """The stems of the words of `text`, with STOP for punctuation. Digits are dropped."""
    text = text.lower()
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda found: _folded(found[0]), text)
    text = text.replace("'s", "s").replace("&", " and ").replace(" - ", STOP)
    spaced = text.encode().translate(_ASCII).decode().replace(STOP, " , ")
    return list(map(stem, spaced.split()))


def word_set(text: str) -> frozenset[str]:
    """The stems of a list of words."""
    return frozenset(words(text)) - {STOP}


@lru_cache(maxsize=32768)
def stem(word: str) -> str:
    """One form for singular and plural. It need not be a word: cookie and cookies are `cooky`."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    if len(word) > 4 and word.endswith(("oe", "che", "she", "sse", "xe", "use")):
        return stem(word[:-1])
    return word[:-2] + "y" if len(word) > 3 and word.endswith("ie") else word


@lru_cache(maxsize=1024)
def _folded(char: str) -> str:
    """Letters of other scripts are kept, so that they count as words that are not known."""
    if char in "’‘ʼ´":
        return "'"
    if char in _UNSPLIT:
        return _UNSPLIT[char]
    if unicodedata.category(char) in ("Mn", "Cf"):
        return ""
    if _PICTURES.match(char):
        return f" {unicodedata.name(char, '').lower()} "
    if not char.isalpha() or char in "ºª":
        return " "
    return "".join(c for c in unaccented(char) if c.isalpha()).lower()

"""Numbers as cooks write them: `1 1/2`, `1½`, `1,5`, `2/3rd`, `two and a half`."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_letters

WORDS = {
    "a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
    "eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "fourteen": 14, "fifteen": 15,
    "sixteen": 16, "eighteen": 18, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
    "couple": 2, "pair": 2, "dozen": 12,
}  # fmt: skip
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "eighth": 8}
RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_SET_LEVEL = str.maketrans(RAISED + _LOWERED, "0123456789" * 2)
_GLYPH = rf"[¼-¾⅐-⅞]|[{RAISED}]{{1,2}}[/⁄][\d{_LOWERED}]{{1,2}}"
_ORDINAL = r"(?:(?:rd|th)s?\b)?"  # `2/3rd cup`
_FRACTION = rf"(?:\d{{1,3}} ?[/⁄] ?\d{{1,2}}(?![\d.]){_ORDINAL}|{_GLYPH})"
PART = rf"(?:{'|'.join(_PARTS)})s?\b"
NUMBER = (
    rf"\d{{1,4}}(?:(?:\s{{1,3}}(?:and |& )?|-|(?!\d))(?:\d[/⁄]\d\d?(?!\d){_ORDINAL}|{_GLYPH})"
    rf"|[ -](?:and|&)[ -](?:(?:an?|one|two|three)[ -])?{PART})|{_FRACTION}"
    r"|[1-9]\d{0,2}(?:,\d{3})+(?!\d)|[1-9][ \u00a0\u202f]000(?!\d)"
    r"|\d{1,6}(?:[.,]\d+)?|\.\d+"
)
_BY_THE_THOUSAND = (None, "g", "mg", "ml")  # in any other unit, `1,250` is one and a quarter
_THREE_PLACES = re.compile(r"\d{1,3}[.,]\d{3}")


def in_unit(number: str, unit: str | None) -> float:
    decimal = unit not in _BY_THE_THOUSAND and _THREE_PLACES.fullmatch(number)
    return float(number.replace(",", ".")) if decimal else value_of(number)


def spelt_value(number: list[str]) -> float:
    """`one and a half`, `two thirds of a`, `half a dozen`, `twenty four`."""
    whole, value = 0.0, 0.0
    for word in number:
        if word == "and":
            whole, value = value, 0.0
        elif word.rstrip("s") in _PARTS:
            value = (value or 1) / _PARTS[word.rstrip("s")]
        elif word in WORDS:
            units = WORDS[word]
            value = value + units if value >= 20 and units < 10 else (value or 1) * units
    return whole + value


@lru_cache(maxsize=1024)
def value_of(number: str) -> float:
    if number.isdecimal():
        return float(number)
    if spelt := re.fullmatch(r"(\d+)[ -](?:and|&)[ -]([a-z -]+)", number.lower()):
        return int(spelt[1]) + spelt_value(spelt[2].replace("-", " ").split())
    number = re.sub(f"(?<=\\d)(?=[{RAISED}])", " ", number).translate(_SET_LEVEL)
    number = number.rstrip(ascii_letters)
    digits = [float(part) for part in re.findall(r"\d+", number)]
    if not number[-1].isdecimal():
        return sum(digits) + unicodedata.numeric(number[-1])
    if "/" in number or "⁄" in number:
        *whole, top, bottom = digits
        if not whole and top > 10 and top // 10 < 10 and 0 < top % 10 < bottom <= 8:
            return top // 10 + top % 10 / bottom  # `11/2` is 1½ that lost its space
        return sum(whole) + top / bottom if bottom else 0.0
    if re.fullmatch(r"[1-9]\d{0,2}(?:[,\s]\d{3})+|[1-9]\.000", number):
        return float(re.sub(r"\D", "", number))
    return float(number.replace(",", "."))

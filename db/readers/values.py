"""Single values as sources write them: text, numbers, times, yields and links."""

import datetime
import html
import re
import unicodedata
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

MAX_MINUTES = 60 * 24 * 365
MAX_SERVINGS = 1000

_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none", "character(0)", "-", "–", "—", "?"}
_YES, _NO = ("yes", "y", "x", "true", "1", "✓", "✔"), ("no", "n", "false", "0")
_ENTITY = re.compile(r"&(?:amp;)*(#?\w{1,10});")
_BREAK = re.compile(r"</?(?:br|p|li|ul|ol|div|tr|h\d)\b[^<>]{0,200}>", re.I)
_TAG = re.compile(
    r"<ref\b[^<>/]{0,200}>[^<]{0,5000}</ref>"  # a wiki's footnote
    r"|</?(?:a|b|i|u|em|strong|span|sup|sub|small|big|font|img|bdi|abbr|code|nowiki|ref)"
    r"(?:[\s/][^<>]{0,500})?>",
    re.I,
)
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_FRACTION = re.compile("[¼-¾⅐-⅞]")
_NUMBER = r"(?:\d+ +)?\d+/\d+|\d+(?:[.,]\d+)*(?:e[+-]?\d\d?)?|[.,]\d+"
_GROUPING = re.compile(r"(?<=\d)[ '’](?=\d{3}\b)")
_AMOUNT = re.compile(rf"(-?)({_NUMBER})(?: *(?:[-–—~]|to|or) *({_NUMBER}))?[ -]*([^\W\d]*)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_FORMATTED = re.compile(r"\d[\d .,．'’]*(?:e[+-]?\d+)?", re.I)
_SPELT = {
    "half an": "0.5", "an": "1", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5",
    "six": "6", "seven": "7", "eight": "8", "nine": "9", "ten": "10", "twelve": "12",
    "fifteen": "15", "twenty": "20", "thirty": "30", "forty": "40", "overnight": "8 hours",
}  # fmt: skip
_SPELT_NUMBER = re.compile(rf"\b(?:{'|'.join(_SPELT)})\b")
_MINUTES_IN = (
    (re.compile(r"m|mn|min\w*"), 1), (re.compile(r"h|hrs?|hours?|std"), 60),
    (re.compile(r"d|days?"), 1440), (re.compile(r"weeks?"), 10080),
    (re.compile(r"months?"), 43200), (re.compile(r"s|sec\w*"), 1 / 60),
)  # fmt: skip
_ISO_DURATION = re.compile(r"^p(?:0y)?(?:0m)?([\d.]+d)?t?(?=[\d.]|$)")
_CLOCK = re.compile(r"(\d{1,3}):(\d\d)(?::\d\d)?")
_NOT_PORTIONS = re.compile(
    r"(?:cup|c|quart|qt|pint|gallon|lit(?:re|er)|l|ml|g|gram|kg|lb|pound|oz|ounce|tbsp|tablespoon"
    r"|inch|cm|x|loaf|loave|jar|bottle|batch)(?:e?s)?"
)
_PORTIONS = re.compile(r"serv\w*|portion\w*|people|pers\w*")
_SHARED = re.compile(r"\b(?:cake|pie|tart|loaf|loave|crust|pan|tray|inch)(?:e?s)?\b")
_EACH = re.compile(r"(?:serv\w*|portions?|people) (?:each|apiece|per)\b")


def text(value: Any) -> str:
    """One line of plain text; empty for a value that is missing."""
    if not isinstance(value, str):
        return "" if value is None else _text_of_other(value)
    if "&" in value:
        value = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]};"), value)
    if "  " in value or not value.isprintable():
        value = " ".join(_UNSEEN.sub("", value).split())
    value = unicodedata.normalize("NFC", value.strip())
    return "" if len(value) < 13 and value.lower() in _MISSING else value


def answer(value: Any) -> bool | None:
    """The yes or no that a cell says to its column's name. None if it says anything else."""
    if isinstance(value, bool):
        return value
    word = text(value).lower() if isinstance(value, str | int) else ""
    return word in _YES if word in (*_YES, *_NO) else None


def without_html(value: str) -> str:
    """With HTML's line breaks made real and its inline tags dropped."""
    return _TAG.sub("", _BREAK.sub("\n", value)) if "<" in value else value


def amounts(value: Any) -> list[tuple[float, float, str]]:
    """Each number or range in a value, as (low, high, the word after it)."""
    if value is None:
        return []
    if type(value) in (int, float) and 0 <= value < 1e15:
        return [(float(value), float(value), "")]
    if type(value) is str and len(value) < 4 and value.isascii() and value.isdigit():
        return [(float(value), float(value), "")]
    plain = unicodedata.normalize("NFKC", _FRACTION.sub(r" \g<0>", text(value)[:200]))
    plain = _GROUPING.sub("", plain[:200].lower().replace("⁄", "/"))
    plain = _SPELT_NUMBER.sub(lambda word: _SPELT[word[0]], plain)
    return [
        (_number(found[2]), _number(found[3] or found[2]), found[4])
        for found in _AMOUNT.finditer(plain)
        if not (found[1] and found.start() == 0)
    ]


def plain_number(cell: str) -> str:
    """A number in a spreadsheet's format ("1 200", "5.0E-01") as a recipe writes it."""
    found = amounts(cell) if _FORMATTED.fullmatch(cell) else []
    return text(found[0][0]) if len(found) == 1 else cell


def minutes(value: Any) -> int | None:
    """The whole time: stages are added, and a range counts as its longer end."""
    if value is None:
        return None
    plain = without_html(text(value)[:400]).lower()
    if clock := _CLOCK.match(plain):
        return int(clock[1]) * 60 + int(clock[2]) or None
    found = amounts(re.sub(r"(?<=[a-z)])\s*\([^()]*\)", "", _ISO_DURATION.sub(r"\1 ", plain)))
    total = sum(high * _minutes_in(unit, alone=len(found) <= 2) for _, high, unit in found)
    return max(1, round(total)) if 0 < total <= MAX_MINUTES else None


def servings(value: Any) -> float | None:
    """How many a yield feeds: the lower end of a range, and None for "2 cups" or "1 cake"."""
    found, plain = amounts(value), text(value).lower()
    if len(found) > 1 and found[0] == (found[1][0], found[1][0], ""):  # ["2", "2 quarts"]
        del found[0]
    portions = [one for one in found if _PORTIONS.fullmatch(one[2])]
    if portions and portions[0] != found[0] and _EACH.search(plain):
        return min(found[0][0] * portions[0][0], MAX_SERVINGS) or None
    for count, most, unit in portions or found[:1]:
        shared = (most == 1 and unit not in ("", "dozen")) or (most < 4 and _SHARED.search(plain))
        whole = shared and not _PORTIONS.search(plain)
        if 0 < count <= MAX_SERVINGS and not whole and not _NOT_PORTIONS.fullmatch(unit):
            return count * 12 if unit == "dozen" else count
    return None


def link(value: Any) -> str | None:
    """An http(s) address, or None for anything else."""
    if not value:
        return None
    if isinstance(value, list):
        return link(value[0])
    if isinstance(value, Mapping):
        return link(value.get("url") or value.get("hostedLargeUrl") or value.get("@id"))
    address = text(value).replace(" ", "%20")
    address = f"http://{address}" if address.startswith("www.") else address
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    sound = parts.scheme in ("http", "https") and parts.hostname and "@" not in parts.netloc
    return address if sound and len(address) <= 2000 else None


def _text_of_other(value: Any) -> str:
    match value:
        case bool():
            return ""
        case int() | float():
            return f"{value:.10g}" if abs(value) < 1e15 else ""
        case datetime.timedelta():
            return f"{value.total_seconds() / 60:g} minutes"
        case datetime.time():
            return f"{value:%H:%M}"
        case Mapping():
            return text(value.get("name") or value.get("text") or value.get("value"))
        case list() | tuple():
            return ", ".join(filter(None, map(text, value)))
    return ""


def _number(written: str) -> float:
    if "/" in written:
        *whole, top, bottom = map(float, written.replace("/", " ").split())
        return sum(whole) + top / bottom if bottom else 0.0
    if _THOUSANDS.fullmatch(written):
        return float(written.replace(",", ""))
    *whole_part, last = re.split("[.,]", written)
    return float(f"{''.join(whole_part)}.{last}" if whole_part else last)


def _minutes_in(unit: str, alone: bool) -> float:
    if not unit:
        return float(alone)
    return next((size for name, size in _MINUTES_IN if name.fullmatch(unit)), 0.0)

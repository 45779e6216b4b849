"""A message as words, with the days, times, numbers, units, people and foods in it marked."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from core.accents import unaccented
from core.food.estimates.dishes import dishes
from core.food.estimates.origin import cuisine_named
from core.food.ingredients.units import SPELLINGS, UNITS
from core.food.text.english import is_english
from core.food.text.names import food_names
from core.food.text.words import stem, word_set
from core.language.days import DAY_NAMES, FULL_DAYS, MONTH_NAMES, PATTERNS
from core.language.limits import meaning
from core.language.spelling import own_words
from core.slips import near


class Kind(StrEnum):
    """In capitals, as no word is, because the classifier sees these in place of the words."""

    WORD = "WORD"
    JOINT = "JOINT"  # punctuation
    FOOD = "FOOD"  # or a dish. Its value is the name in the food table, if it has one
    CUISINE = "CUISINE"
    DAY = "DAY"
    CLOCK = "CLOCK"  # hour, minute, and whether the half of the day is settled
    MINUTES = "MINUTES"
    NUMBER = "NUMBER"
    MONEY = "MONEY"
    UNIT = "UNIT"
    NAME = "NAME"  # of someone in the household


@dataclass(frozen=True)
class Mark:
    kind: Kind
    said: str  # in lower case, with slips mended and numbers as digits
    start: int  # in the text
    end: int
    value: Any = None


_TOKEN = re.compile(r"[0-9]{1,6}(?:[:./,][0-9]{1,3}(?![0-9]))?|[^\W0-9_]+(?:['’][^\W\d_]+)?|\S|\n")
_LONGEST = 7  # words: “Thursday the 14 th of January 2027”
_JOINTS = ",.;:!?\n—–"
_COUNTS = "one two three four five six seven eight nine ten eleven twelve"
_SPELT = {
    **{word: str(n) for n, word in enumerate(_COUNTS.split(), 1)},
    "fifteen": "15", "twenty": "20", "thirty": "30", "forty": "40", "fifty": "50", "sixty": "60",
    "ninety": "90", "½": "1/2", "¼": "1/4", "¾": "3/4", "&": "and", "+": "and", "n": "and",
    "u": "you", "ur": "your", "r": "are", "pls": "please", "plz": "please", "ppl": "people",
    "w": "with", "wk": "week", "nxt": "next", "wat": "what", "wot": "what", "wats": "what",
    "teh": "the", "smth": "something", "everyday": "daily",
    "sth": "something", "nite": "night", "→": "to", ">": "to",
    "✅": "done", "✔": "done", "☑": "done", "✓": "done", "↔": "swapped", "🥵": "hot",
}  # fmt: skip
# Foods in the table that are far likelier to mean something else in a message.
_NOT_FOODS = word_set("meal starter leftover mix side green hot heat dish brazil game nan")
_BEFORE_A_PRONOUN = ("this", "that", "new", "different", "another", "other", "tomorrow", "tonight")
_SHORT_DISHES = ("spag", "bol", "stew", "casserole", "traybake", "toastie", "sarnie")
_NUMBER = r"(\d+(?:[.,]\d+|/[1-9])?)"
_HOUR = r"([01]?\d|2[0-3])"
_HALF = r"(?: (am|pm|a m|p m))"


def _number(said: str) -> float:
    top, _, bottom = re.sub(r",(?=\d{3})", "", said).replace(",", ".").partition("/")
    return float(top) / float(bottom or 1)


def _clock(hour: str, minute: str | int | None, half: str | None) -> tuple[int, int, bool]:
    if half and int(hour) <= 12:
        return int(hour) % 12 + 12 * half.startswith("p"), int(minute or 0), True
    return int(hour), int(minute or 0), hour.startswith("0") or int(hour) >= 12


def _before(gap: str, hour: str, half: str | None) -> tuple[int, int, bool]:
    on_the_hour, _, is_settled = _clock(hour, 0, half)
    return (on_the_hour - 1) % 24, 60 - _PAST[gap], is_settled


_PAST = {"half": 30, "quarter": 15, "5": 5, "10": 10, "20": 20}
_THINGS: tuple[tuple[str, Kind, Callable[..., object]], ...] = (
    *((pattern, Kind.DAY, day) for pattern, day in PATTERNS),
    (rf"[£$€] {_NUMBER}", Kind.MONEY, _number),
    (rf"{_NUMBER} (?:quid|dollars|bucks|euros?|[£$€])", Kind.MONEY, _number),
    (r"(?:an |1 )?hour and a half", Kind.MINUTES, lambda: 90),
    (r"half (?:an )?(?:hour|hr)", Kind.MINUTES, lambda: 30),
    (r"(3 )?quarters? of an hour", Kind.MINUTES, lambda three: 45 if three else 15),
    (r"an hour", Kind.MINUTES, lambda: 60),
    (r"([2-5]0) 5 min(?:ute)?s?", Kind.MINUTES, lambda tens: int(tens) + 5),
    (r"(\d+) (?:m|mins?|minutes?)", Kind.MINUTES, int),
    (rf"{_NUMBER} (?:hrs?|hours?|h(?! \d))", Kind.MINUTES, lambda n: round(60 * _number(n))),
    (r"noon|midday", Kind.CLOCK, lambda: (12, 0, True)),
    (rf"(half|quarter|(?:5|10|20)(?= past| after))(?: past| after)? {_HOUR}{_HALF}?",
     Kind.CLOCK, lambda gap, hour, half: _clock(hour, _PAST[gap], half)),
    (rf"(quarter) to {_HOUR}{_HALF}?", Kind.CLOCK, _before),
    (rf"{_HOUR}(?::|\.| h )([0-5]\d){_HALF}?(?! (?:kg|l|lb|cups?) )", Kind.CLOCK, _clock),
    (rf"{_HOUR} ?(15|30|45){_HALF}", Kind.CLOCK, _clock),
    (rf"{_HOUR} (15|30|45)()", Kind.CLOCK, _clock),
    (rf"{_HOUR}(){_HALF}", Kind.CLOCK, _clock),
    (rf"{_HOUR}() (?:oclock|o clock|ish)()", Kind.CLOCK, _clock),
    (_NUMBER, Kind.NUMBER, _number),
    (r"fl(?:uid)? (?:oz|ounces?)", Kind.UNIT, lambda: "fl oz"),
)  # fmt: skip
_RULES = [(re.compile(f"(?:{pattern}) "), kind, value) for pattern, kind, value in _THINGS]
_MEASURES = {
    **{said: name for said, name in SPELLINGS.items() if not UNITS[name].typical},
    **{said: name for name, spellings in {
        "cm": "cm centimetre centimetres centimeter centimeters", "inch": "inch inches",
        "mm": "mm millimetre millimetres millimeter millimeters", "foot": "foot feet ft",
        "metre": "metre metres meter meters", "yard": "yard yards",
        "°C": "celsius centigrade", "°F": "fahrenheit",
    }.items() for said in spellings.split()},
}  # fmt: skip


def marked(text: str, known: Collection[str] = (), names: Sequence[str] = ()) -> list[Mark]:
    """Slips are mended towards the `known` words. `names` are the household's nicknames."""
    nicknames = {tuple(mark.said for mark in _words(name)): name for name in names}
    own = {word for name in nicknames for word in name}
    words = [
        mark if mark.said in own else replace(mark, said=_mended(mark.said, known))
        for mark in _words(text)
    ]
    said = [mark.said for mark in words]
    foods, marks, at = _foods(said), [], 0
    while at < len(words):
        length, kind, value = _named(said, at, nicknames) or _thing(said, at, foods)
        whole = " ".join(said[at : at + length])
        marks.append(Mark(kind, whole, words[at].start, words[at + length - 1].end, value))
        at += length
    return marks


def _words(text: str) -> Iterator[Mark]:
    for found in _TOKEN.finditer(text):
        said = found[0].lower()
        said = _SPELT.get(said) or re.sub(r"['’]s$|['’]", "", unaccented(said))
        said = "add" if found[0] == "+" and not found.start() else said
        is_suffix = said == "less" and text[: found.start()].endswith(("-", "‐", "‑"))
        said = "free" if is_suffix else said  # “tomato-less”
        is_dash = said == "-" and text[found.start() - 1 : found.start()].isspace()
        if said and (is_dash or said in _JOINTS):
            yield Mark(Kind.JOINT, ",", *found.span())
        elif said[:1].isalnum() or said in ("£", "$", "€"):
            yield Mark(Kind.WORD, said, *found.span())


def _mended(word: str, known: Collection[str]) -> str:
    if len(word) < 4 or not word.isalpha() or stem(word) in known or is_english(word):
        return word
    if any(word in words for words in (DAY_NAMES, MONTH_NAMES, _MEASURES, own_words())):
        return word
    if food_names().get([stem(word)]):
        return word
    days = near(word, [*FULL_DAYS, "tomorrow", "tonight"], 2 if len(word) > 6 else 1)
    others = [other for other in (*known, *_MEASURES) if other[0] == word[0] and len(other) > 3]
    return next(iter(days or near(word, others) or near(stem(word), others)), word)


def _named(
    said: list[str], at: int, nicknames: dict[tuple[str, ...], str]
) -> tuple[int, Kind, object] | None:
    for words, name in nicknames.items():
        if words and tuple(said[at : at + len(words)]) == words:
            return len(words), Kind.NAME, name
    return None


def _thing(
    said: list[str], at: int, foods: dict[int, tuple[int, str | None]]
) -> tuple[int, Kind, object]:
    word, (length, food) = said[at], foods.get(at, (0, None))
    if length > 1:
        return length, Kind.FOOD, food
    if word == "1" and at and (said[at - 1] in _BEFORE_A_PRONOUN or said[at - 1] in FULL_DAYS):
        is_count = said[at + 1 : at + 2] in (["more"], ["extra"], ["person"], ["guest"], ["pm"])
        if not is_count:
            return 1, Kind.WORD, None
    ahead = " ".join(said[at : at + _LONGEST]) + " "
    for pattern, kind, value in _RULES:
        if found := pattern.match(ahead):
            return found[0].count(" "), kind, value(*found.groups())
    if word in _MEASURES and (len(word) > 1 or (at and said[at - 1][0].isdigit())):
        return 1, Kind.UNIT, _MEASURES[word]
    if length or word in _SHORT_DISHES or (meaning(word).allergens and word.isalpha()):
        return 1, Kind.FOOD, food
    if cuisine := cuisine_named(word):
        return 1, Kind.CUISINE, cuisine
    return 1, Kind.JOINT if word == "," else Kind.WORD, None


def _foods(said: list[str]) -> dict[int, tuple[int, str | None]]:
    """By where each starts: its length in words, and its name in the food table."""
    stems = ["0" if word == "," else stem(word) for word in said]
    found: dict[int, tuple[int, str | None]] = {
        start: (end - start, None) for start, end, _ in dishes().find(stems)
    }
    for start, end, food in food_names().find(stems):
        if food and end - start >= found.get(start, (0,))[0]:
            found[start] = end - start, food.name
    return {
        at: (length, food)
        for at, (length, food) in found.items()
        if (length > 1 or stems[at] not in _NOT_FOODS) and said[at] not in FULL_DAYS
        if said[max(at - 1, 0) : at + length] != ["my", "date"]
    }

"""The numbers in an ingredient line: which are amounts, and which only give a size."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.food.ingredients.numbers import (
    NUMBER,
    PART,
    RAISED,
    WORDS,
    in_unit,
    spelt_value,
    value_of,
)
from core.food.ingredients.units import CONTAINERS, UNITS, unit_named

_LONGEST = 400  # characters of a line that are searched for amounts

# A number before one of these gives a size, a strength or a time, or is part of a name.
_NOT_AMOUNTS = {
    "by", "carat", "centimeter", "centimeters", "centimetre", "centimetres", "cm", "count", "ct",
    "day", "days", "degree", "degrees", "f", "hour", "hours", "hr", "hrs", "in", "inch", "inches",
    "karat", "min", "mins", "minute", "minutes", "mm", "month", "months", "nd", "pct", "people",
    "percent", "person", "persons", "proof", "rd", "sec", "seconds", "spice", "st", "th", "times",
    "up", "week", "weeks", "year", "years",
}  # fmt: skip
_ADJECTIVES = (
    "small", "medium", "large", "big", "heaped", "heaping", "level", "rounded", "scant", "generous",
    "good", "thick", "thin", "fat", "full", "packed", "little", "tiny", "plump", "extra", "very",
    "size", "sized", "us", "imperial", "metric", "fresh",
)  # fmt: skip
_ADJECTIVE = "|".join(_ADJECTIVES)
# Two groups: fluid ounces, or else the word or sign after any adjectives.
_UNIT = (
    rf"(?:(?:{_ADJECTIVE})[ -]){{0,3}}"
    r"(?:(fl(?:uid)?\.? ?(?:oz|ounces?)\b)|([^\W\d¼-¾⅐-⅞]+|[%°º\"”″]))"
)
_RANGE = r"(?:-? ?(?:[-–—~]|to|or)[ -]?)"
_DIGITS = re.compile(rf"({NUMBER})(?:{_RANGE}({NUMBER}))?(?:[\s-]{{0,3}}{_UNIT})?", re.I)
_THOUSANDS = re.compile(r"[1-9]\.\d\d0")  # `1.200 g`, as much of Europe writes it
_TIMES_AFTER = re.compile(r"[ (][x×] ?([1-9]\d?)\)? *(?:,|$)", re.I)  # `carrot x3`
_FIRST_DIGIT = re.compile(rf"[\d.¼-¾⅐-⅞{RAISED}](?<![\w.]\.)")
_PLAIN = re.compile(r"([1-9]\d{0,3}|[1-9]?[¼-¾⅐-⅞]|[1-9]/[2-8]) ?([A-Za-z]+)(?:[ ,.][^\d¼-¾⅐-⅞]*)?")
_NEEDS_CARE = _NOT_AMOUNTS | {"c", "fl", "fluid", "x", "dozen", "and", "rds", "ths", *_ADJECTIVES}
_COUNT = "|".join(sorted(WORDS, key=len, reverse=True))
_SPELT = re.compile(
    r"(?:(?:about|approx\w{0,7}|around|roughly|optional|or|plus"
    r"|(?:[a-z]{1,9} ){0,4}(?:juice|zest|rind|peel|seeds|leaves) (?:of|from))[.:]? )?"
    rf"(?P<span>(?P<number>(?:(?:{_COUNT}|{PART})\b(?:[ -](?:and[ -]|& |of )?)?){{0,5}})"
    rf"(?:(?:to|or) (?P<upper>{_COUNT})\b )?(?P<few>few |several )?(?:{_UNIT})?)",
    re.I,
)
_LENGTH = re.compile(
    rf"[ /(]{{0,3}}({NUMBER})(?:{_RANGE}({NUMBER}))?[ -]?(cm\b|inch(?:es)?\b|in\b|[\"”″])", re.I
)
_SOLD_BY_LENGTH = re.compile("ginger|galangal|turmeric|cinnamon|cassia|piece|length|knob", re.I)
_NEXT_WORD = re.compile(
    rf"[\s).\]-]{{0,4}}(?:\([^()]{{0,40}}\) ?|\d\S{{0,20}} (?:inch |cm )?)?{_UNIT}", re.I
)
_OPENS_SIZE = re.compile(rf"(?:\s|[x×*(\[,-]|{_ADJECTIVE}|whole|about|approx\.?){{0,8}}", re.I)
_EACH = re.compile(r"[^,;(]{0,24}?\b(?:each|apiece|per)\b|\.? ?(?:cans?|tins?|jars?)\b", re.I)
_ADDS = re.compile(r"\.?,? ?\(?(?:plus|and|\+) ?", re.I)
_CUT_INTO = re.compile(r"\b(?:into|in|at|to|makes?|serves?|no|number|size|type|tipo|grade)\.? $|#$")


class Quantity(NamedTuple):
    """`text[start:end]` holds the number or range, and the unit if that comes straight after."""

    start: int
    end: int
    amount: float
    upper: float | None  # the top of a range
    unit: str | None  # a name in UNITS; None for a bare count

    @property
    def middle(self) -> float:
        return (self.amount + self.upper) / 2 if self.upper else self.amount

    @property
    def measured(self) -> bool:
        """Whether it is a weight or a volume rather than a count."""
        return self.unit is not None and UNITS[self.unit].typical is None


class Amounts(NamedTuple):
    """All that a line says of how much."""

    scaling: list[Quantity]  # the first is the line's amount; the rest restate it or add to it
    unit: str | None = None  # the first one's unit, wherever it stands: `2 (400 g) cans`
    sizes: Sequence[Quantity] = ()  # of each thing counted, said in one or more ways
    added: Quantity | None = None  # `1 cup plus 2 tbsp`
    implied: bool = False  # no number is written: `pinch of salt`


def read_amounts(text: str) -> Amounts:
    return _plain(text) or _any(text[:_LONGEST])


def _plain(text: str) -> Amounts | None:
    """A short cut for the usual line: one number, then a unit or the food."""
    match = _PLAIN.fullmatch(text)
    if not match or match[2].lower() in _NEEDS_CARE:
        return None
    unit, amount = unit_named(match[2]), value_of(match[1])
    return Amounts([Quantity(0, match.end(2 if unit else 1), amount, None, unit)], unit)


def _any(text: str) -> Amounts:
    found = _in_digits(text)
    if times := _times_after(text, found):
        return times
    implied = False
    if not found or found[0].start:
        if lengths := _lengths(text):
            return Amounts(lengths, lengths[0].unit)
        spelt, implied = _in_words(text)
        if spelt and not (found and _is_article(text, spelt, found[0])):
            found.insert(0, spelt)
        elif not found:
            return Amounts([])
        else:
            implied = False
    if len(found) > 1:
        return _sorted_out(text, _joined(text, found), implied)
    found[0] = _dozens(text, found[0])
    return Amounts(found, found[0].unit or _unit_after(text, found[0].end), implied=implied)


def _times_after(text: str, found: list[Quantity]) -> Amounts | None:
    """`carrot x3`, and `400 g tin of tomatoes x2`, whose weight is that of each."""
    times = _TIMES_AFTER.search(text)
    if not times or text[: times.start()].rstrip()[-1:].isdecimal():
        return None
    sizes = [q for q in found if q.end <= times.start()]
    if not all(size.measured for size in sizes):
        return None
    count = Quantity(*times.span(1), float(times[1]), None, None)
    return Amounts([count], _unit_after(text, sizes[-1].end) if sizes else None, sizes)


def _dozens(text: str, count: Quantity) -> Quantity:
    if not text.startswith(" dozen", count.end):
        return count
    upper = count.upper and count.upper * 12
    return count._replace(end=count.end + len(" dozen"), amount=count.amount * 12, upper=upper)


def _lengths(text: str) -> list[Quantity]:
    """The amount of `5 cm/2 in piece of ginger`."""
    found: list[Quantity] = []
    position = len(text) - len(text.removeprefix("a ").removeprefix("A "))
    while match := _LENGTH.match(text, position):
        unit, length = "cm" if match[3].lower() == "cm" else "inch", value_of(match[1])
        upper = _if_above(value_of(match[2] or "0"), length)
        found.append(Quantity(match.start(1), match.end(), length, upper, unit))
        position = match.end()
    return [q for q in found if q.amount] if found and _SOLD_BY_LENGTH.search(text) else []


def _is_article(text: str, spelt: Quantity, after: Quantity) -> bool:
    """The `a` of `a generous ½ tsp` counts nothing; that of `a 400 g can` does."""
    gap = text[spelt.end : after.start]
    article = text[spelt.start : spelt.end].lower() in ("a", "an") and _OPENS_SIZE.fullmatch(gap)
    return after.start < spelt.end or bool(article and not _unit_after(text, after.end))


def _in_digits(text: str) -> list[Quantity]:
    found = []
    for match in _numbers(text):
        low, high, fluid, word = match.groups()
        start = match.start()
        unit = "fl oz" if fluid else unit_named(word) if word else None
        if (unit is None and not _is_count(text, start, word)) or _is_cut_into(text, start, unit):
            continue
        amount, upper = in_unit(low, unit), in_unit(high, unit) if high else None
        if unit in ("g", "ml") and not high and amount < 10 and _THOUSANDS.fullmatch(low):
            amount = round(amount * 1000)
        if upper and upper < 1 <= amount and amount.is_integer():
            amount, upper = amount + upper, None  # `1 - 1/2 cups`
        elif upper and upper > 4 * amount > 0 and _unit_after(text, match.end()) in CONTAINERS:
            found.append(Quantity(start, match.end(1), amount, None, None))  # `1 - 14 oz can`
            start, amount, upper = match.start(2), upper, None
        if amount and not (unit == "cup" and len(word) == 1 and amount > 30):  # `180 C`
            end = match.end() if unit else match.end(2 if high else 1)
            found.append(Quantity(start, end, amount, _if_above(upper, amount), unit))
    return found


def _if_above(upper: float | None, amount: float) -> float | None:
    return upper if upper and upper > amount else None


def _numbers(text: str) -> Iterator[re.Match[str]]:
    position = 0
    while first := _FIRST_DIGIT.search(text, position):
        match = _DIGITS.match(text, first.start())
        position = match.end() if match else first.end()
        if match:
            yield match


def _is_count(text: str, start: int, word: str | None) -> bool:
    if word and (word.lower() in _NOT_AMOUNTS or not word.isalpha()):
        return False
    return start == 0 or not text[start - 1].isalpha()


def _is_cut_into(text: str, start: int, unit: str | None) -> bool:
    """`cut into 8 pieces` and `size 2` are no amounts; `soaked in 1 cup of water` is one."""
    counted = unit is None or UNITS[unit].typical is not None
    return start > 0 and counted and bool(_CUT_INTO.search(text, max(start - 8, 0), start))


def _in_words(text: str) -> tuple[Quantity | None, bool]:
    """An amount at the start that has no digits, and whether its number is only implied."""
    match = _SPELT.match(text, len(text) - len(text.lstrip(" -*•(")))
    assert match  # every part of the pattern is optional
    fluid, word = match.groups()[-2:]
    unit = "fl oz" if fluid else unit_named(word) if word and len(word) > 1 else None
    if unit == "loaf" and text.lower().startswith((" tin", " pan"), match.end()):
        unit = None
    number = match["number"].lower().replace("-", " ").split()
    start, end = match.span("span")
    loose = number in (["a"], ["an"]) and _is_loose(unit, word, match["span"])
    if not number or match["few"] or loose:
        amount, end = (3.0, end if unit else match.end("few")) if match["few"] else (1.0, end)
        return (Quantity(start, end, amount, None, unit) if unit or match["few"] else None), True
    if not unit and _is_name(number, (word or "").lower()):
        return None, False
    if not unit:
        end = match.end("upper") if match["upper"] else start + len(match["number"].rstrip(" -"))
    amount, upper = spelt_value(number), WORDS.get((match["upper"] or "").lower())
    return (Quantity(start, end, amount, _if_above(upper, amount), unit) if amount else None), False


def _is_loose(unit: str | None, word: str | None, span: str) -> bool:
    """`a pinch` and `a little oil` are not counts, as `an onion` is."""
    if unit:
        return UNITS[unit].typical is not None
    return word is None or "little" in span or word in ("bit", "lot")


def _is_name(number: list[str], word: str) -> bool:
    """`five-spice` and `half-and-half` are foods."""
    return word in _NOT_AMOUNTS or word in ("fat", "cream") or number.count("half") > 1


def _joined(text: str, found: list[Quantity]) -> list[Quantity]:
    """`1 lb 9 oz` as one weight, and `200 g to 250 g` as one range."""
    joined = found[:1]
    for this in found[1:]:
        last = joined[-1]
        gap = text[last.end : this.start].strip(" .")
        if not gap and (last.unit, this.unit) == ("lb", "oz"):
            joined[-1] = Quantity(last.start, this.end, last.amount + this.amount / 16, None, "lb")
        elif gap in ("-", "–", "to") and last.unit == this.unit and this.amount > last.amount:
            joined[-1] = last._replace(end=this.end, upper=this.amount)
        else:
            joined.append(this)
    return joined


def _sorted_out(text: str, found: list[Quantity], implied: bool) -> Amounts:
    """Tells a restated amount, which scales, from the size of each thing, which does not."""
    first, *others = found
    if others and first.unit is None and text[first.end : others[0].start] == "/":
        return Amounts(found, None, implied=implied)
    sizes = _sizes(text, first, others)
    others = [q for q in others if q not in sizes and (q.unit or _counts_things(text, q))]
    unit = first.unit or (_unit_after(text, (sizes or found)[-1 if sizes else 0].end))
    if unit and sizes and UNITS[unit].typical is None:  # `1½ (375 ml) cups`
        return Amounts([first, *sizes, *others], unit)
    adds = others and others[0].unit and _ADDS.fullmatch(text, first.end, others[0].start)
    return Amounts([first, *others], unit, sizes, others[0] if adds else None, implied)


def _sizes(text: str, first: Quantity, others: list[Quantity]) -> list[Quantity]:
    """The weights or volumes that describe one can, or one fillet."""
    measured = [q for q in others if q.measured]
    if first.measured or not measured:
        return [q for q in measured if _EACH.match(text, q.end)]
    run = measured[:1]
    for this in measured[1:]:
        if text[run[-1].end : this.start].strip(" ./(),;") in ("", "or"):
            run.append(this)
    before_name = first.unit is None and _OPENS_SIZE.fullmatch(text, first.end, run[0].start)
    packed = first.unit in CONTAINERS and "total" not in text
    each = _EACH.match(text, run[-1].end) or "each" in text[first.end : run[0].start].split()
    return run if before_name or packed or each else []


def _counts_things(text: str, count: Quantity) -> bool:
    """`(about 2 lemons)` does; the 2 of `2 x 3 cm` does not."""
    return re.match(r" (?![x×] )[^\W\d]", text[count.end : count.end + 3]) is not None


def _unit_after(text: str, position: int) -> str | None:
    match = _NEXT_WORD.match(text, position)
    return unit_named(match[2]) if match and len(match[2] or "") > 1 else None

"""Words that the vocabulary lacks, in places where they cannot stand for another food.

They are plain English in a remark, a maker or variety, or a second name in brackets.
"""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import takewhile

from core.food.allergens.hints import suggested
from core.food.ingredients.plain_foods import (
    BASICS,
    COME_IN_VARIETIES,
    COMES_IN_FLAVOURS,
    FLAVOURS,
    FLESH,
    GLOSSED,
    OPEN_KINDS,
    PLAIN_KINDS,
    PLAIN_SAUCES,
    RAW,
    with_kinds,
)
from core.food.ingredients.proper_names import PLACES
from core.food.ingredients.purposes import SAYS, WILL_DO
from core.food.table import food_table
from core.food.text.english import describes, is_english
from core.food.text.names import Found
from core.food.text.words import STOP, word_set, words

_WORD = re.compile(r"([^\W\d_]+(?:['’]s\b)?)( ?[®™])?")
_BRACKETED = re.compile(r"\(([^()]{1,60})\)")
# After one of these comes another thing to eat, or what the food is made of.
_ADDS = word_set(
    """or and with plus in into of like as substitute sub swap use using try add also instead from
    contain containing include including e g eg"""
)
_REMARKS = word_set(
    """for to if is are was be been will would can it this that they you i we not no see on at by so
    when until because but depending about per without than very too how which your my our"""
)
_OTHER = word_set("other another similar")
_FOR_EXAMPLE = word_set("such g eg like preferably ideally variety")
_DEFINES = word_set("type kind sort variety")
_OFFERS = (_ADDS - {"of", "in", "from"}) | WILL_DO | SAYS
_PARTICLES = word_set("de del della di da do du des la le les el al y und")
_JOINING = _ADDS | _REMARKS | {"the", "a"}
_MOST = 12  # unknown words in a line
_LEAVES_OUT = word_set("for see at per than not no without")
_GARNISHING = word_set("serving serve garnish topping filling")
_CALLED = re.compile(r"\b(?:(?:known|sold|labell?ed) as|called|aka)(?: \w+){0,2}$")
_EXAMPLES = word_set("like as g eg use used preferably from recommend love prefer brand")
_SWAPS = word_set("substitute sub swap replace replaced substituted swapped")
_ENDS_EXAMPLES = _SWAPS | word_set("with plus add instead you")


@dataclass(frozen=True)
class _Line:
    text: str
    stems: list[str]
    found: list[Found]

    @cached_property
    def written(self) -> dict[str, re.Match[str]]:
        """How each stem is spelt in the line."""
        return {stem: word for word in _WORD.finditer(self.text) for stem in words(word[1])}

    @cached_property
    def keeps_case(self) -> bool:
        """Whether a capital means anything: not in `2 Large Ripe Tomatoes`."""
        return any(word[1].islower() for word in self.written.values())

    def spelling(self, at: int) -> str:
        word = self.written.get(self.stems[at])
        return word[1] if word else self.stems[at]

    def clause_before(self, at: int) -> list[str]:
        before = self.stems[:at]
        return before[len(before) - before[::-1].index(STOP) :] if STOP in before else before


def are_asides(text: str, stems: list[str], found: list[Found], unknown: set[str]) -> bool:
    """Whether every unknown word is one, and none of them hints at a further allergen."""
    line = _Line(text, stems, found)
    places = [at for at, word in enumerate(stems) if word in unknown]
    places = (
        [at for at in places if not _is_not_in_it(line, at)] if len(places) <= _MOST else places
    )
    if len(places) > _MOST or not all(_is_aside(line, at) for at in places):
        return False
    foreign = {stems[at] for at in places if not is_english(line.spelling(at).lower())}
    hinted = [food_table()[name] for name in suggested(stems, places, foreign)]
    allergens = frozenset().union(*[food.allergens for _, _, food in found])
    diets = frozenset.intersection(*[food.diets for _, _, food in found])
    return all(food.allergens <= allergens and food.diets >= diets for food in hinted)


def _is_aside(line: _Line, at: int) -> bool:
    tests = (
        _is_prose,
        _is_in_a_sentence,
        _is_maker,
        _is_variety,
        _is_a_kind,
        _is_second_name,
        _is_a_particle,
    )
    return any(test(line, at) for test in tests)


def _is_in_a_sentence(line: _Line, at: int) -> bool:
    """`the starch affects the crunch`, `mine is from Zorblat`; not `I often add a bounty`."""
    word, before = line.spelling(at), line.clause_before(at)
    after = list(takewhile(STOP.__ne__, line.stems[at + 1 :]))
    later = STOP in line.stems[line.found[0][1] : at] and not word.istitle()
    if len(before) + len(after) < 3 or (SAYS.isdisjoint((*before, *after)) and not later):
        return False
    if _food_after(line, at, within=1) or any(end == at for _, end, _ in line.found):
        return False
    lead = _lead(before)
    if word.istitle() and before:
        return lead in ("from", "at", "by") and "made" not in before and _SWAPS.isdisjoint(before)
    governed = not _ADDS.isdisjoint(before[-3:]) and lead in _ADDS and lead not in ("of", "in")
    listed = lead is None and SAYS.isdisjoint(before) and "the" not in before
    listed = listed and not any(other.endswith("ed") for other in after)
    acts = describes(word.lower()) or word.endswith("ing")
    return is_english(word.lower()) and (acts or not (governed or listed))


def _is_a_particle(line: _Line, at: int) -> bool:
    """The `de` of `Côtes de Provence`, between words that must each pass in turn."""
    named = at + 1 < len(line.stems) and line.spelling(at + 1).istitle() and line.keeps_case
    return line.stems[at] in _PARTICLES and (STOP in line.stems[line.found[0][1] : at] or named)


def _is_prose(line: _Line, at: int) -> bool:
    """`for crunch`, `it keeps them moister`, `a tantalizing lemon`; not `or a bounty`."""
    word = line.spelling(at)
    if not is_english(word.lower()) or (
        word.istitle() and line.keeps_case and line.clause_before(at)
    ):
        return False
    thing, clause = not describes(word.lower()), line.clause_before(at)
    if following := _food_after(line, at):
        simple = following[2].role != "main" and not following[2].hides
        fitting = (simple or not thing) and not word.endswith("ed") and following[2].aisle != "Meat"
        fitting = fitting and (not thing or following[2].role != "base")
        return word.endswith("ly") or fitting or _is_plain(line, following)
    if at < line.found[0][0]:
        return not thing
    if any(end == at for _, end, _ in line.found):
        return not thing and word.endswith(("ly", "ed"))
    lead = _lead(clause)
    if lead in _REMARKS:
        return _SWAPS.isdisjoint(clause) or lead not in ("for", "to", "by")
    remark = not _REMARKS.isdisjoint(clause) or line.stems[at + 1 : at + 2] in (["is"], ["are"])
    if not thing:
        return lead is None or remark or not word.endswith("ed")
    if "such" in clause:
        return False
    shape = lead == "into" or "size" in clause or (lead in ("in", "from", "as") and "a" in clause)
    return shape or (remark and lead in ("of", "in", "as", "from"))


def _lead(clause: list[str]) -> str | None:
    return next((word for word in reversed(clause) if word in _ADDS or word in _REMARKS), None)


def _is_not_in_it(line: _Line, at: int) -> bool:
    """`for torrijas`, `see Jeff's tips`, `not Flora`: whatever it is, the line does not add it."""
    clause = line.clause_before(at)
    named = at > line.found[0][1] and not _food_after(line, at) and _SWAPS.isdisjoint(clause)
    return named and _lead(clause) in _LEAVES_OUT and _GARNISHING.isdisjoint(clause)


def _is_maker(line: _Line, at: int) -> bool:
    """`Shamrock Farms heavy cream`, `Hokkaido pumpkin`, `hot sauce, such as Tapatio`."""
    word = line.written.get(line.stems[at])
    if word is None or not word[1][0].isupper():
        return False
    following, first = _food_after(line, at, within=4), line.found[0][2]
    if following:
        owned = any(_is_owned(line.written.get(stem)) for stem in line.stems[at : following[0]])
        food = following[2]  # `General Tso's chicken` is a dish
        made = food.vague or (food.aisle in FLESH and not food.hides)
        names = sum(line.spelling(i).istitle() for i in range(max(at - 1, 0), following[0]))
        branded = names > 1 and line.keeps_case and food.name in with_kinds(BASICS)
        staple = food.category in ("grains", "pulses") and following[1] - following[0] > 1
        return _is_plain(line, following) or branded or ((owned or staple) and not made)
    example = not _EXAMPLES.isdisjoint((*line.clause_before(at), *line.stems[at + 1 : at + 2]))
    example = example or line.stems[max(at - 3, 0) : at] in (["e", STOP, "g"], [STOP, "g", STOP])
    alone = _SWAPS.isdisjoint(line.stems) and "instead" not in line.stems
    return example and alone and at >= line.found[0][1] and first.name not in OPEN_KINDS


def _is_owned(word: re.Match[str] | None) -> bool:
    return word is not None and bool(word[2] or word[1].endswith(("'s", "’s")))


def _is_variety(line: _Line, at: int) -> bool:
    """`costeño cheese` and `kuri squash`, which no cook would name a dish after."""
    following = _food_after(line, at, within=1)
    if following is None or line.stems[at].endswith("ed") or not _is_plain(line, following):
        return False
    return following[2].name in with_kinds(COME_IN_VARIETIES)


def _is_a_kind(line: _Line, at: int) -> bool:
    """`Kiefer or other hard pears`, `lettuce, such as mignonette`: the line says what it is."""
    first = line.found[0]
    known_in_full = _is_plain(line, first) or first[2].name in with_kinds(("potato", "white fish"))
    if not known_in_full or line.stems[at].endswith("ed") or line.stems[at - 1] == "a":
        return False
    if at < first[0]:
        between = line.stems[at : first[0]]
        return "or" in between and not _OTHER.isdisjoint(between[between.index("or") :])
    between = line.stems[first[1] : at]
    cue = next((i for i, word in enumerate(between) if word in _FOR_EXAMPLE), None)
    if cue is None or not _ENDS_EXAMPLES.isdisjoint(between):
        return False
    return all(start > first[1] + cue for start, _, _ in line.found[1:])


def _is_second_name(line: _Line, at: int) -> bool:
    """`kohlrabi (colinabo)`, `also called colinabo`, and `zheera (cumin)` for a raw food."""
    first = line.found[0]
    start, end, food = first
    if at > end and _CALLED.search(" ".join(line.clause_before(at))):
        return True
    if at > end and re.search(rf"\([^()]*''[^()']*{re.escape(line.spelling(at))}", line.text):
        return _ADDS.isdisjoint(line.clause_before(at))  # in italics, as foreign names are
    for bracket in _BRACKETED.findall(line.text):
        inside = words(bracket)
        if not _OFFERS.isdisjoint(inside) or len(inside) > 7:
            continue
        opens = line.stems.index(STOP, at) if STOP in line.stems[at:] else at
        if at < start and opens - at <= 3 and line.stems[opens + 1 :][: len(inside)] == inside:
            bare = not any(word.endswith("ed") and word != "dried" for word in inside)
            described = len(inside) > 1 and _is_plain(line, first) and food.name != "onion"
            described = described or (len(inside) > 1 and food.aisle in GLOSSED and bare)
            raw = food.name in with_kinds(RAW) or (described and not food.allergens)
            defined = not _DEFINES.isdisjoint(inside) or not _places().isdisjoint(inside)
            defined = defined and food.aisle != "Meat" and not food.vague
            glossed = defined or (raw and not food.hides)
            return start <= opens + len(inside) and len(line.found) == 1 and glossed
        before = [this for this in line.found if this[1] < at][-1:]
        if before and line.stems[at] in inside and STOP in line.stems[before[0][1] : at]:
            quoted = bracket.startswith(("''", '"', "“", "‘"))
            specific = before[0][1] - before[0][0] > 1 and before[0][2].aisle not in FLESH
            simple = before[0][2].aisle in GLOSSED[1:] and before[0][2].name not in OPEN_KINDS
            return quoted or specific or simple or _is_plain(line, before[0])
    return False


def _food_after(line: _Line, at: int, within: int = 2) -> Found | None:
    """The last food of the name that this word stands before."""
    last = None
    for this in line.found:
        gap = line.stems[last[1] if last else at : this[0]]
        if this[0] > at and len(gap) <= within and STOP not in gap and _JOINING.isdisjoint(gap):
            last = this
    return last


def _is_plain(line: _Line, found: Found) -> bool:
    start, end, food = found
    if line.stems[end - 1] in COMES_IN_FLAVOURS:
        return food.name in with_kinds(PLAIN_SAUCES)
    if line.stems[start:end] == ["flour"]:
        return False
    if end - start == 1 and food.name in with_kinds(FLAVOURS):
        return line.spelling(start).endswith("s")  # `Yoplait strawberry` is no fruit
    fresh = food.aisle == "Fruit and vegetables" and food.role != "base" and bool(food.parent)
    if fresh or food.name in with_kinds(PLAIN_KINDS):
        return True
    return end - start > 1 and food.role not in ("main", "base") and not food.vague


@cache
def _places() -> frozenset[str]:
    return word_set(PLACES)

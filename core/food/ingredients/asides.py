"""Words that the vocabulary lacks, in places where they cannot stand for another food.

They are plain English in a remark, a maker or variety, or a second name in brackets.
"""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from core.food.allergens.hints import suggested
from core.food.table import food_table
from core.food.text.english import describes, is_english
from core.food.text.names import Found
from core.food.text.words import STOP, word_set, words

_WORD = re.compile(r"([^\W\d_]+(?:['’]s\b)?)( ?[®™])?")
_BRACKETED = re.compile(r"\(([^()]{1,40})\)")
# After one of these comes another thing to eat, or what the food is made of.
_ADDS = word_set(
    """or and with plus in into of like as substitute sub swap use using try add also instead from
    contain containing include including e g eg"""
)
_REMARKS = word_set(
    """for to if is are was be been will would can it this that they you i we not no see on at by so
    when until because but depending about per without than very too how which your my our"""
)
_JOINING = _ADDS | _REMARKS | {"the", "a"}
_MOST = 8  # unknown words in a line
_EXAMPLES = word_set("like as g eg use used preferably from recommend love prefer brand")
_SWAPS = word_set("substitute sub swap replace replaced substituted swapped")
# Whatever the maker or variety, one of these is what it says. Not so rice, oil, sauce or chicken.
_PLAIN_KINDS = (
    "cheese", "wine", "beer", "whisky", "rum", "gin", "vodka", "brandy", "tequila", "sake", "fruit",
    "herb", "chilli", "onion", "garlic", "tomato", "leafy green", "cabbage", "squash", "radish",
    "cucumber", "honey", "salt", "sugar", "sweetener", "raising agent", "hops", "olive", "tea",
    "ham", "bacon", "yoghurt", "mayonnaise", "ketchup", "mustard", "hot sauce", "soy sauce", "nut",
    "cocoa powder", "vanilla", "paprika", "cumin", "cinnamon", "turmeric", "black pepper", "oat",
    "wine vinegar", "kitchen supplies", "dark chocolate", "corn syrup", "cornmeal", "plain flour",
    "margarine", "kefir", "soft drink", "fenugreek",
)  # fmt: skip
_FLAVOURS = ("berry", "peach", "cherry", "orange", "nut", "vanilla", "mint", "tomato", "coconut")
_COMES_IN_FLAVOURS = word_set("sauce soup mix paste seasoning dressing stock broth cube noodle")
_OPEN_KINDS = word_set("pasta noodle spice seed vegetable bean alcohol grain meat milk")
_RAW = ("herb", "spice", "leafy green", "gourd", "tamarind", "chilli")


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
    if len(places) > _MOST or not all(_is_aside(line, at) for at in places):
        return False
    foreign = {stems[at] for at in places if not is_english(line.spelling(at).lower())}
    hinted = [food_table()[name] for name in suggested(stems, places, foreign)]
    allergens = frozenset().union(*[food.allergens for _, _, food in found])
    diets = frozenset.intersection(*[food.diets for _, _, food in found])
    return all(food.allergens <= allergens and food.diets >= diets for food in hinted)


def _is_aside(line: _Line, at: int) -> bool:
    return _is_prose(line, at) or _is_maker(line, at) or _is_second_name(line, at)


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
        fitting = simple and not thing and not word.endswith("ed")
        return word.endswith("ly") or fitting or _is_plain(line, following)
    if at < line.found[0][0]:
        return not thing
    if any(end == at for _, end, _ in line.found):
        return not thing and word.endswith(("ly", "ed"))
    lead = next((w for w in reversed(clause) if w in _ADDS or w in _REMARKS), None)
    if lead in _REMARKS:
        return _SWAPS.isdisjoint(clause) or lead not in ("for", "to", "by")
    remark = not _REMARKS.isdisjoint(clause) or line.stems[at + 1 : at + 2] in (["is"], ["are"])
    return (not thing and (lead is None or remark)) or (remark and lead in ("of", "in", "as"))


def _is_maker(line: _Line, at: int) -> bool:
    """`Shamrock Farms heavy cream`, `Hokkaido pumpkin`, `hot sauce, such as Tapatio`."""
    word = line.written.get(line.stems[at])
    if word is None or not word[1][0].isupper():
        return False
    following, first = _food_after(line, at, within=4), line.found[0][2]
    if following:
        owned = any(_is_owned(line.written.get(stem)) for stem in line.stems[at : following[0]])
        food = following[2]  # `General Tso's chicken` is a dish
        made = food.vague or (food.aisle in ("Meat", "Fish") and not food.hides)
        return _is_plain(line, following) or (owned and not made)
    example = not _EXAMPLES.isdisjoint((*line.clause_before(at), *line.stems[at + 1 : at + 2]))
    example = example or line.stems[max(at - 3, 0) : at] in (["e", STOP, "g"], [STOP, "g", STOP])
    alone = _SWAPS.isdisjoint(line.stems) and "instead" not in line.stems
    return example and alone and at >= line.found[0][1] and first.name not in _OPEN_KINDS


def _is_owned(word: re.Match[str] | None) -> bool:
    return word is not None and bool(word[2] or word[1].endswith(("'s", "’s")))


def _is_second_name(line: _Line, at: int) -> bool:
    """`kohlrabi (colinabo)`, and `zheera (cumin)` where the brackets hold a herb or the like."""
    first = line.found[0]
    start, end, food = first
    for inside in map(words, _BRACKETED.findall(line.text)):
        if at < start and inside == line.stems[start:end] and start - at <= 3:
            return len(line.found) == 1 and food.name in _kinds(_RAW) and not food.hides
        if at > end and line.stems[at] in inside and len(inside) <= 3:
            named = line.stems[end + 1 : end + 1 + len(inside)] == inside
            return named and _ADDS.isdisjoint(inside) and _is_plain(line, first)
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
    if line.stems[end - 1] in _COMES_IN_FLAVOURS:
        return food.name in _kinds(("hot sauce", "soy sauce"))
    if line.stems[start:end] == ["flour"]:
        return False
    if end - start == 1 and food.name in _kinds(_FLAVOURS):
        return line.spelling(start).endswith("s")  # `Yoplait strawberry` is no fruit
    fresh = food.aisle == "Fruit and vegetables" and food.role != "base" and bool(food.parent)
    if fresh or food.name in _kinds(_PLAIN_KINDS):
        return True
    return end - start > 1 and food.role not in ("main", "base") and not food.vague


@cache
def _kinds(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*map(food_table().family, names))

"""Which foods an ingredient line names, which is the main one, and whether anything is unknown."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from core.food.allergens.hints import hinted, is_a_hint, respelt
from core.food.ingredients.ambiguity import is_doubtful, is_imitation
from core.food.ingredients.asides import are_asides
from core.food.ingredients.equipment import EQUIPMENT, KIT_WORDS, without_kit
from core.food.ingredients.purposes import (
    MAY_BE_NO_FOOD,
    PURPOSES,
    is_a_free_choice,
    is_left_to_the_cook,
    is_no_food,
    is_purpose,
    is_use,
    without_shapes,
)
from core.food.ingredients.tidying import mended, tidied
from core.food.ingredients.vocabulary import IMITATIONS, harmless, is_a_harmless_form
from core.food.table import Food, food_table
from core.food.text.names import Found, food_names, kinds_of
from core.food.text.words import STOP, word_set, words

_LINKS = frozenset((STOP, "or", "and", "of", "from"))
_JOINS = word_set("free flavored infused style based stuffed coated covered filled packed")
_KIND_FOLLOWS = word_set("stock broth oil flour vinegar milk noodle sugar wine rice bean sauce")
_TAKEN_FROM = word_set("juice zest rind peel seed")
_PARTS = ("seed", "grain", "fat", "fruit juice", "meat", "pork rib", "steak", "soup bone")
_CODE = re.compile(r"\b(?:e[ -]?\d{3,4}|[av]\.?\d)\b")  # an additive's number, A1 or V8
_ANOTHER_AMOUNT = re.compile(r"[a-z] ?[,+] ?[\d¼-¾]", re.I)  # `flour, 1 cup oats`
_MOST_REMEMBERED = 60  # words, so that the cache stays small
# What imitations of meat, milk and eggs are commonly made of.
_STAND_INS = ("soya bean", "cashew", "wheat")
# What a kind that the table does not know may be, or have.
_UNKNOWN_KIND = {"cheese": "rennet", "pepper": "chilli"}


class Naming(NamedTuple):
    food: Food | None  # the one that the amount measures
    named: frozenset[str]  # every food that may be in it
    known: bool  # nothing in the line is unknown or vague
    words: frozenset[str]
    heads: tuple[str, ...] = ()  # the last word of each name: `milk` of `coconut milk`
    cooked: bool = False  # it is measured after cooking: `cooked rice`, but not `rice, cooked`


class _Reading(NamedTuple):
    stems: list[str]
    found: list[Found]
    loose: set[int]  # the positions of the words that are no part of any name
    apart: list[tuple[str, Food]]
    unknown: set[str]


@lru_cache(maxsize=8192)
def read_names(text: str) -> Naming:
    """Reads a line whose leading amount has been taken off."""
    text = tidied(text)
    stems = tuple(words(text))
    itemised = ("," in text or "+" in text) and bool(_ANOTHER_AMOUNT.search(text))
    coded = ("e" in stems or "a" in stems or "v" in stems) and bool(_CODE.search(text.lower()))
    read = _by_words if len(stems) <= _MOST_REMEMBERED else _by_words.__wrapped__
    return (None if coded else read(stems, itemised)) or _by_text(text, stems, itemised, coded)


@lru_cache(maxsize=8192)
def _by_words(stems: tuple[str, ...], itemised: bool) -> Naming | None:
    """Most lines are settled by their words, whatever their case and figures."""
    kept, kit = _less_kit(stems)
    reading = _reading(kept)
    if kit and not reading.found and not reading.unknown:
        return Naming(food_table()[EQUIPMENT], frozenset(), True, frozenset(kept))
    naming = _naming(reading, itemised) if reading.found and not reading.unknown else None
    return naming if naming and naming.known else None


def _by_text(text: str, stems: tuple[str, ...], itemised: bool, coded: bool) -> Naming:
    """A line with a slip or an aside, or else one that is not understood."""
    reading = _reading(_less_kit(stems)[0])
    if right := {word: new for word in reading.unknown if (new := mended(word)) != [word]}:
        reading = _reading([new for word in reading.stems for new in right.get(word, [word])])
    kept, found, _, _, unknown = reading
    more: set[str] = set()
    if unknown and found and are_asides(text, kept, found, unknown):
        kinds = [kept[end - 1] for start, end, _ in found if start and kept[start - 1] in unknown]
        more.update(_UNKNOWN_KIND[kind] for kind in kinds if kind in _UNKNOWN_KIND)
        reading, unknown = reading._replace(unknown=set()), set()
    elif unknown:
        kept = [new for word in kept for new in (respelt(word) if word in unknown else (word,))]
        reading = _Reading(kept, *_split(kept), reading.apart, unknown)
    free = not unknown and not found and is_a_free_choice(kept)
    naming = Naming(None, frozenset(), free, frozenset(kept))
    naming = _naming(reading, itemised) if reading.found else naming
    if coded or not naming.known:
        more |= hinted(text.lower(), kept, unknown)
    return naming._replace(named=naming.named | more, known=naming.known and not coded)


def _less_kit(stems: tuple[str, ...]) -> tuple[list[str], bool]:
    return (list(stems), False) if KIT_WORDS.isdisjoint(stems) else without_kit(list(stems))


def _reading(stems: list[str]) -> _Reading:
    if stems[:2] in (["savory"], ["savory", STOP]):  # with nothing to describe, it is the herb
        stems = ["summer", *stems]
    stems = without_shapes(stems)
    found, loose = _split(stems)
    apart = [] if _LINKS.isdisjoint(stems) else _apart(frozenset(stems), stems, loose)
    unknown = _unknown(stems, found, loose) if loose else set()
    return _Reading(stems, found, loose, apart, unknown and unknown - _joined(apart))


def _naming(reading: _Reading, itemised: bool) -> Naming:
    stems, found, loose, apart, unknown = reading
    present, main = frozenset(stems), _main(stems, found)
    if len(found) == 1 or not itemised:
        main = _refined(main, stems, found)
    named = {main.name, *[food.name for _, _, food in found]}
    if apart:
        named.update(_adding_risk([food for _, food in apart], named))
    imitation = not present.isdisjoint(IMITATIONS) and is_imitation(stems, found, loose)
    if imitation:
        named.update(_STAND_INS)
    joined = _joined(apart) if apart else set()
    known = not (unknown or imitation or is_doubtful(stems, found, loose, joined))
    if known and "sauce" in named and len(named) > 1:  # the line has said which
        named.discard("sauce")
        main = next((f for _, _, f in found if not f.vague), main) if main.vague else main
    cooked = "cooked" in present and "cooked" in stems[: found[0][0]]
    heads = tuple([stems[end - 1] for _, end, _ in found])
    food = None if unknown and main.vague else main
    return Naming(food, frozenset(named), known, present, heads, cooked)


def _unknown(stems: list[str], found: list[Found], loose: set[int]) -> set[str]:
    """`stuffed` is unknown alone, and not in `anchovy-stuffed olives`."""
    unknown = {stems[i] for i in loose} - harmless()
    if unknown:
        unknown = {word for word in unknown if not is_a_harmless_form(word)}
        if found and "seasoned" not in stems[: found[0][0]]:
            unknown.discard("seasoned")  # by the cook, where it follows the food
        unknown -= PURPOSES - {
            word for at, word in enumerate(stems) if word in PURPOSES and not is_use(stems, at)
        }
        unknown -= _JOINS.intersection([stems[end] for _, end, _ in found[:-1] if end in loose])
        if "crumb" in unknown and _crumbles(stems, found):
            unknown.discard("crumb")
        if all(stems[at - 1].endswith("ly") for at in loose if stems[at] == "flavoured"):
            unknown.discard("flavoured")  # `delicately flavoured`
    return unknown


def _crumbles(stems: list[str], found: list[Found]) -> bool:
    """`pecan crumbs`, and `crackers, crushed to crumbs`; not `cheese or crumbs`."""
    baked = bool(found) and "gluten" in found[0][2].allergens and "topping" not in stems
    return baked or any(stems[end : end + 1] == ["crumb"] for _, end, f in found if f.allergens)


def _split(stems: list[str]) -> tuple[list[Found], set[int]]:
    """The foods named, and the positions of the words that are no part of any name."""
    found: list[Found] = []
    loose = set(range(len(stems)))
    for start, end, food in food_names().find(stems):
        loose.difference_update(range(start, end))
        doubtful = end - start == 1 and stems[start] in MAY_BE_NO_FOOD
        if food is None or (doubtful and is_no_food(stems, start, found)):
            continue
        if food.vague and (is_purpose(stems, start) or is_left_to_the_cook(stems, start, found)):
            continue
        if found and found[-1][1] == start and stems[start:end] == ["flour"] and _is_milled(found):
            start, _, food = found.pop()
        found.append((start, end, food))
    return found, loose


def _is_milled(found: list[Found]) -> bool:
    """`moong dal flour` is ground moong dal, with no wheat in it."""
    food = found[-1][2]
    return food.name in food_table().family("pulse") and not food.hides - {"pulse", "mung bean"}


def _main(stems: list[str], found: list[Found]) -> Food:
    """The last name of the first run of names, as in `walnut olive bread`."""
    _, reached, main = found[0]
    for start, end, food in found[1:]:
        if start > reached and not _JOINS.issuperset(stems[reached:start]):
            break
        if not _adds_nothing(food, main):
            main = food
        reached = end
    return main


def _adds_nothing(second: Food, first: Food) -> bool:
    """The second word of `brie cheese` or of `nigella seeds` is not what the line is about."""
    if second.name in food_table().ancestors(first.name):
        return not second.vague
    another_bird = first.role == "main" and first.name != "chicken"  # `goose wings`
    return second.name in _PARTS or (second.name.startswith("chicken ") and another_bird)


def _refined(main: Food, stems: list[str], found: list[Found]) -> Food:
    """Joins the halves of `oil (peanut)`, `juice of a lemon` and `beef or lamb stock`."""
    start, end, _ = found[0]
    name = stems[end - 1]
    if len(found) == 1 and name not in _KIND_FOLLOWS and _TAKEN_FROM.isdisjoint(stems):
        return main
    kinds = kinds_of()
    if end - start == 1 and name in _KIND_FOLLOWS and stems[end : end + 1] == [STOP]:
        kind = next((word for word in stems[end : end + 4] if word in kinds[name]), None)
        if kind and not kinds[name][kind].vague:
            return kinds[name][kind]
    heads = [word for word in stems[:start] if word in _TAKEN_FROM and "free" not in stems][-1:]
    for after, stop, food in found[1:2]:
        gap = stems[end:after]
        sauce = stems[stop - 1] == "sauce" and main.category == "dairy"  # `cream or apple sauce`
        if gap == ["or"] and stop - after > 1 and not sauce:
            heads.append(stems[stop - 1])
        elif (gap == [STOP] or main.vague) and main.name in food_table().ancestors(food.name):
            return food
    return next((kinds[head][name] for head in heads if name in kinds.get(head, ())), main)


def _apart(present: frozenset[str], stems: list[str], loose: set[int]) -> list[tuple[str, Food]]:
    """With their first word, foods whose two words may be apart, as in `noodles (egg or rice)`."""
    kinds = kinds_of()
    pairs = [
        (word, head, kinds[head][word])
        for head in kinds.keys() & present
        for word in kinds[head].keys() & present
        if not kinds[head][word].vague
    ]
    if not pairs:
        return []
    named = {word for at, word in enumerate(stems) if at not in loose}  # not `cold butter, cut up`
    return [(word, food) for word, head, food in pairs if word in named or head in named]


def _joined(apart: list[tuple[str, Food]]) -> set[str]:
    """Their first words, but for one that names a dish: a `thin sandwich` is no sandwich thin."""
    return {word for word, _ in apart if word in harmless() or not is_a_hint(word)}


def _adding_risk(foods: Iterable[Food], named: set[str]) -> list[str]:
    """Those that matter to an allergy or a diet. The rest would only be noise in `mentions`."""
    new = [food for food in foods if food.name not in named]
    if not new:
        return []
    listed = [food_table()[name] for name in named]
    allergens = frozenset().union(*[food.allergens for food in listed])
    diets = frozenset.intersection(*[food.diets for food in listed])
    return [f.name for f in new if not (f.allergens <= allergens and f.diets >= diets)]

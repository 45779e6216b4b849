"""Which foods an ingredient line names, which is the main one, and whether anything is unknown."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from core.food.allergens.hints import hinted, is_a_hint, respelt
from core.food.ingredients.ambiguity import is_doubtful, is_imitation
from core.food.ingredients.asides import are_asides
from core.food.ingredients.equipment import EQUIPMENT, KIT_WORDS, without_kit
from core.food.ingredients.tidying import misspelling_of, tidied
from core.food.ingredients.vocabulary import IMITATIONS, harmless, is_a_harmless_form
from core.food.table import Food, food_table
from core.food.text.names import Found, food_names, kinds_of
from core.food.text.words import STOP, word_set, words

_LINKS = frozenset((STOP, "or", "and", "of", "from"))
_JOINS = word_set("free flavored infused style based stuffed coated covered filled packed")
_KIND_FOLLOWS = word_set("stock broth oil flour vinegar milk noodle sugar wine rice bean sauce")
_TAKEN_FROM = word_set("juice zest rind peel seed")
_PARTS = ("seed", "grain", "fat", "fruit juice", "meat", "pork rib", "steak", "soup bone")
_VERBS_TOO = word_set("grease roll ice icing toast browning mash mince pulse")
# A line may say which part of the dish it is for: `water, to bind the dough`, `sugar (for glaze)`.
_MADE_OF_THE_LIST = word_set("dough batter frosting icing gravy stuffing pastry")
_PURPOSES = word_set(
    """pie glaze pizza taco burrito tart crumb streusel sandwich casserole marinade omelette omelet
    kebab fajita wrap spread drink barbecue bbq party"""
)
_LEADS = word_set("for to after or and with plus serve") | {STOP}
_SIZED = word_set("size sized")
_AMOUNTS_OF = word_set("any least percent milk butter") | {STOP}  # `any fat`, `30% milk fat`
_CODE = re.compile(r"\b(?:e[ -]?\d{3,4}|[av]\.?\d)\b")  # an additive's number, A1 or V8
_ANOTHER_AMOUNT = re.compile(r"[a-z] ?[,+] ?[\d¼-¾]")  # `2 cups flour, 1 cup oats` is no oat flour
# What imitations of meat, milk and eggs are commonly made of.
_STAND_INS = ("soya bean", "cashew", "wheat")


class Naming(NamedTuple):
    food: Food | None  # the one that the amount measures
    named: frozenset[str]  # every food that may be in it
    known: bool  # nothing in the line is unknown or vague
    words: frozenset[str]
    heads: tuple[str, ...] = ()  # the last word of each name: `milk` of `coconut milk`
    cooked: bool = False  # it is measured after cooking: `cooked rice`, but not `rice, cooked`


@lru_cache(maxsize=8192)
def read_names(text: str) -> Naming:
    """Reads a line whose leading amount has been taken off."""
    text = tidied(text)
    stems, kit = words(text), False
    if stems[:2] in (["savory"], ["savory", STOP]):  # with nothing to describe, it is the herb
        stems.insert(0, "summer")
    if not KIT_WORDS.isdisjoint(stems):
        stems, kit = without_kit(stems)
    present = frozenset(stems)
    found, loose = _split(stems)
    apart = [] if present.isdisjoint(_LINKS) else _apart(present, stems, loose)
    joined = _joined(apart)
    unknown = _unknown(stems, found, loose) - joined
    if unknown and (mended := {w: right for w in unknown if (right := misspelling_of(w))}):
        stems = [mended.get(word, word) for word in stems]
        present, (found, loose) = frozenset(stems), _split(stems)
        apart = _apart(present, stems, loose)
        joined = _joined(apart)
        unknown = _unknown(stems, found, loose) - joined
    if kit and not found and not unknown:
        return Naming(food_table()[EQUIPMENT], frozenset(), True, present)
    excused = bool(unknown and found) and are_asides(text, stems, found, unknown)
    if excused:
        unknown = set()
    elif unknown:
        stems = [new for word in stems for new in (respelt(word) if word in unknown else (word,))]
        found, loose = _split(stems)
    text = text.lower()
    if not found:
        return Naming(None, frozenset(hinted(text, stems, unknown)), False, present)
    main = _main(stems, found)
    if len(found) == 1 or not _ANOTHER_AMOUNT.search(text):
        main = _refined(main, stems, found)
    named = {main.name, *[food.name for _, _, food in found]}
    if excused and main.name == "cheese" and stems[found[0][0] - 1] not in harmless():
        named.add("rennet")  # a cheese that the table does not know
    if apart:
        named.update(_adding_risk([food for _, food in apart], named))
    imitation = not present.isdisjoint(IMITATIONS) and is_imitation(stems, found, loose)
    coded = ("e" in present or "a" in present or "v" in present) and _CODE.search(text)
    known = not (unknown or imitation or coded or is_doubtful(stems, found, loose, joined))
    if not known:
        named.update(hinted(text, stems, unknown), _STAND_INS if imitation else ())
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
        unknown -= _PURPOSES - {
            word for at, word in enumerate(stems) if word in _PURPOSES and not _is_use(stems, at)
        }
        unknown -= _JOINS.intersection([stems[end] for _, end, _ in found[:-1] if end in loose])
        if any(stems[end : end + 1] == ["crumb"] for _, end, f in found if f.allergens):
            unknown.discard("crumb")
    return unknown


def _is_use(stems: list[str], at: int) -> bool:
    """`taco-sized`, `for making an omelette`, `to sprinkle on top of the pie`."""
    lead = next((word for word in reversed(stems[:at]) if word in _LEADS), None)
    return not _SIZED.isdisjoint(stems[at + 1 : at + 2]) or lead in ("for", "to", "after")


def _split(stems: list[str]) -> tuple[list[Found], set[int]]:
    """The foods named, and the positions of the words that are no part of any name."""
    found: list[Found] = []
    loose = set(range(len(stems)))
    for start, end, food in food_names().find(stems):
        loose.difference_update(range(start, end))
        if food is None or (end - start == 1 and _is_no_food(stems, start, found)):
            continue
        label = food.name == "filling" and found and stems[start - 1] == "optional"
        if food.vague and (label or _is_purpose(stems, start)):
            continue
        if found and found[-1][1] == start and stems[start:end] == ["flour"] and _is_milled(found):
            start, _, food = found.pop()
        found.append((start, end, food))
    return found, loose


def _is_no_food(stems: list[str], at: int, earlier: list[Found]) -> bool:
    word, after = stems[at], stems[at + 1 : at + 2]
    if word in _VERBS_TOO and _is_purpose(stems, at):
        return True
    if not earlier:
        return False
    if word in _MADE_OF_THE_LIST:
        return _is_purpose(stems, at) and "in" not in stems[at - 2 : at]
    if word == "fat":  # `double cream (48% fat)`, whose digits are dropped
        dairy = earlier[0][2].category == "dairy" and earlier[0][2].name != "butter"
        return dairy and stems[at - 1] in _AMOUNTS_OF and "or" not in stems[earlier[0][1] :]
    if word == "kidney":  # `beans (kidney or black)`
        return earlier[0][2].category == "pulses" and stems[at - 1] in (STOP, "or", "as")
    return word == "grease" and after in (["pan"], ["the"], ["tin"], ["dish"])


def _is_milled(found: list[Found]) -> bool:
    """`moong dal flour` is ground moong dal, with no wheat in it."""
    food = found[-1][2]
    return food.name in food_table().family("pulse") and not food.hides - {"pulse", "mung bean"}


def _is_purpose(stems: list[str], start: int) -> bool:
    """`for the sauce` and `to glaze` say what a food is for."""
    before = stems[max(start - 2, 0) : start]
    if before[-1:] == ["the"]:
        return len(before) == 2 and before[0] not in (STOP, "or", "and")
    if before in (["as", "a"], ["as", "the"]) or before[-1:] in (["for"], ["to"], ["not"], ["as"]):
        return "such" not in before
    return before[:1] == ["for"] or (start > 2 and stems[start - 3 : start - 1] == ["for", "the"])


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
        for head in present
        if head in kinds
        for word in present
        if word in kinds[head] and not kinds[head][word].vague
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

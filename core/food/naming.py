"""Which foods an ingredient line names, which is the main one, and whether anything is unknown."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from core.food.names import Found, food_named, food_names, kinds_of
from core.food.table import Food, food_table
from core.food.vocabulary import CUTS, IMITATIONS, PRODUCTS, harmless
from core.food.words import STOP, word_set, words

_LINKS = frozenset((STOP, "or", "and", "of", "from"))
_KIND_FOLLOWS = word_set("stock broth oil flour vinegar milk noodle sugar wine rice bean sauce")
_TAKEN_FROM = word_set("juice zest rind peel seed")
_JOINS = word_set("free flavored infused style based stuffed coated covered filled")
_PARTS = ("seed", "grain", "fat", "fruit juice", "meat", "pork rib", "steak", "soup bone")
_VERBS_TOO = word_set("grease roll ice icing toast browning mash mince pulse")
_DISHES = word_set("salad curry masala")  # `potato salad` holds more than potato and leaves
_FORMS = word_set("paste mix rub dip powder liquid juice base shell wrap mixture")
_SERVING = word_set("serve served serving garnish top")
# What imitations of meat, milk and eggs are commonly made of.
_STAND_INS = ("soya bean", "cashew", "wheat")


class Naming(NamedTuple):
    food: Food | None  # the one that the amount measures
    named: frozenset[str]  # every food that may be in it
    known: bool  # nothing in the line is unknown or vague
    words: frozenset[str]
    cooked: bool = False  # it is measured after cooking: `cooked rice`, but not `rice, cooked`


@lru_cache(maxsize=16384)
def read_names(text: str) -> Naming:
    """Reads a line whose leading amount has been taken off."""
    stems = words(text)
    present = frozenset(stems)
    found, loose = _split(stems)
    unknown = {stems[i] for i in loose} - harmless()
    if unknown and not unknown.isdisjoint(_JOINS):
        unknown -= _JOINS.intersection(stems[e] for _, e, _ in found[:-1] if e < len(stems))
    apart = _apart(present) if not present.isdisjoint(_LINKS) else []
    if unknown:
        unknown -= {word for word, _ in apart}
    if unknown:
        stems = [new for word in stems for new in (_respelt(word) if word in unknown else (word,))]
        found, loose = _split(stems)
    if not found:
        return Naming(None, frozenset(), False, present)
    named = {food.name for _, _, food in found}
    main = _main(stems, found)
    if not present.isdisjoint(_LINKS):
        main = _refined(main, stems, found)
        named.update(_adding_risk([food for _, food in apart], named))
    imitation = not present.isdisjoint(IMITATIONS) and _is_imitation(stems, found, loose)
    if imitation and "vegan" not in main.diets:
        named.update(food.name for food in map(food_named, _STAND_INS) if food)
    named.add(main.name)
    known = not (unknown or imitation or _is_doubtful(stems, found, loose))
    cooked = "cooked" in present and "cooked" in stems[: found[0][0]]
    food = None if unknown and main.vague else main
    return Naming(food, frozenset(named), known, present, cooked)


def _split(stems: list[str]) -> tuple[list[Found], set[int]]:
    """The foods named, and the positions of the words that are no part of any name."""
    found, loose = [], set(range(len(stems)))
    for start, end, food in food_names().find(stems):
        loose.difference_update(range(start, end))
        plain = food and (food.vague or (end - start == 1 and stems[start] in _VERBS_TOO))
        if food and not (plain and _is_purpose(stems, start)):
            found.append((start, end, food))
    return found, loose


def _is_purpose(stems: list[str], start: int) -> bool:
    """`for the sauce` and `to glaze` say what a food is for."""
    before = stems[max(start - 2, 0) : start]
    if before[-1:] == ["the"]:
        return len(before) == 2 and before[0] not in _LINKS
    return before[-1:] in (["for"], ["to"]) or before[:1] == ["for"]


def _main(stems: list[str], found: list[Found]) -> Food:
    """The last name of the first run of names, as in `cinnamon raisin bread`."""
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
    return second.name in _PARTS or (second.name.startswith("chicken ") and first.role == "main")


def _refined(main: Food, stems: list[str], found: list[Found]) -> Food:
    """Joins the halves of `oil (peanut)`, `juice of a lemon` and `beef or lamb stock`."""
    kinds, (start, end, _) = kinds_of(), found[0]
    name = stems[end - 1]
    if end - start == 1 and name in _KIND_FOLLOWS and stems[end : end + 1] == [STOP]:
        kind = next((word for word in stems[end : end + 4] if word in kinds[name]), None)
        if kind and not kinds[name][kind].vague:
            return kinds[name][kind]
    heads = [word for word in stems[:start] if word in _TAKEN_FROM][-1:]
    for after, stop, food in found[1:2]:
        gap = stems[end:after]
        if gap == ["or"] and stop - after > 1:
            heads.append(stems[stop - 1])
        elif (gap == [STOP] or main.vague) and main.name in food_table().ancestors(food.name):
            return food
    return next((kinds[head][name] for head in heads if name in kinds.get(head, ())), main)


def _apart(present: frozenset[str]) -> list[tuple[str, Food]]:
    """With their first word, foods whose two words may be apart, as in `noodles (egg or rice)`."""
    kinds = kinds_of()
    return [
        (word, kinds[head][word])
        for head in present
        if head in kinds
        for word in present
        if word in kinds[head] and not kinds[head][word].vague
    ]


def _adding_risk(foods: Iterable[Food], named: set[str]) -> list[str]:
    """Those that matter to an allergy or a diet. The rest would only be noise in `mentions`."""
    new = [food for food in foods if food.name not in named]
    if not new:
        return []
    listed = [food_table()[name] for name in named]
    allergens = frozenset().union(*[food.allergens for food in listed])
    diets = frozenset.intersection(*[food.diets for food in listed])
    return [f.name for f in new if not (f.allergens <= allergens and f.diets >= diets)]


def _is_imitation(stems: list[str], found: list[Found], loose: set[int]) -> bool:
    """`vegan butter`, `egg substitute`, `nut-free pesto`; not `vegan sugar` or `free-range egg`."""
    for start, end, food in found:
        before = [i for i in range(max(start - 3, 0), start) if i in loose]
        marks = {stems[i] for i in before if STOP not in stems[i:start]} & IMITATIONS
        if "free" in marks and not any(stems[e : e + 1] == ["free"] for _, e, _ in found):
            marks.discard("free")
        marks -= {"substitute", "alternative"}
        if "substitute" in stems[max(start - 3, 0) : start]:  # `vegetarians may substitute`
            continue
        if end in loose and stems[end] in IMITATIONS and stems[end] != "free":
            return True
        if marks and (food.allergens or "vegan" not in food.diets):
            return True
    return False


def _is_doubtful(stems: list[str], found: list[Found], loose: set[int]) -> bool:
    """Whether known words still leave it open what the thing is."""
    others = {stems[i] for i in loose}
    for start, end, food in found:
        made = end in loose and stems[end] in PRODUCTS and stems[end + 1 : end + 2] != ["on"]
        if made and not _is_plain_shape(stems[end], food):
            return True
        if start and _is_a_dish(stems[start - 1], start - 1 in loose, stems[start], food):
            return True
        if food.vague and not _is_spelt_out(food, start, stems, found):
            return True
    if not others.isdisjoint(CUTS) and all("vegetarian" in f.diets for _, _, f in found):
        return True
    lead = stems[: found[0][0]]
    unnamed = any(word in _FORMS and after == STOP for word, after in pairwise(lead))
    return unnamed or ("with" in lead and _SERVING.isdisjoint(lead))


def _is_a_dish(before: str, plain: bool, word: str, food: Food) -> bool:
    """`egg salad` and `fried rice` are dishes, with more in them than they name."""
    if before == "fried":
        return food.category == "grains" or "vegetarian" not in food.diets
    return (
        not plain
        and word in _DISHES
        and food.name not in ("curry leaf", "curry paste", "salad dressing")
    )


def _is_plain_shape(word: str, food: Food) -> bool:
    """Pasta shells and dried apple rings are what they say; onion rings and fish balls are not."""
    if word == "paste":
        return "vegan" in food.diets and food.category != "pulses" and not food.hides
    if word in ("blend", "mix"):
        return food.category in ("dairy", "vegetables", "fruit") and food.role != "aromatic"
    if word in ("ring", "round", "ball", "shell", "twist", "cup", "split"):
        plain = food.category in ("fruit", "dairy") or "pasta" in food.name
        return plain or (food.category == "vegetables" and word in ("round", "cup", "split"))
    return False


def _is_spelt_out(vague: Food, start: int, stems: list[str], found: list[Found]) -> bool:
    """`seasoning (salt and pepper)` and `sauce, such as soy sauce` say what they mean."""
    family = food_table().family(vague.name)
    later = [food for at, _, food in found if at > start and not food.vague]
    return found[0][0] == start and bool(later) and later[0].name in family and "etc" not in stems


@lru_cache(maxsize=8192)
def _respelt(word: str) -> tuple[str, ...]:
    """The food that a slip such as `tumeric` or `peanutbutter` may be. The line stays unknown."""
    if not 6 <= len(word) <= 24:
        return (word,)
    names = food_names()
    for cut in range(3, len(word) - 2):
        halves = words(f"{word[:cut]} {word[cut:]}")
        if names.get(halves) or all(names.get([half]) for half in halves):
            return tuple(halves)
    near = _near_misses()
    return (next((near[key] for key in (word, *_shortened(word)) if key in near), word),)


@cache
def _near_misses() -> dict[str, str]:
    """One-word names, also by each way of dropping a letter, so that a slip costs a few lookups."""
    names = [word for word in food_names().singles() if len(word) >= 6]
    return {short: name for name in names for short in _shortened(name)} | {n: n for n in names}


def _shortened(word: str) -> list[str]:
    return [word[:i] + word[i + 1 :] for i in range(1, len(word))]

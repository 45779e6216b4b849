"""The foods that a title or steps bring in, beyond those of the ingredient list.

Sources drop ingredients, so any food named counts unless there is a plain reason why not.
"""

from collections.abc import Sequence
from itertools import pairwise

from core.food.allergens.context import BESIDE, FLOURS, Context
from core.food.allergens.hints import named_in_passing
from core.food.allergens.homemade import (
    MADE,
    is_a_part,
    is_being_made,
    is_made_here,
    is_the_result,
    may_be_no_ingredient,
)
from core.food.allergens.titled import made_by_the_list
from core.food.lines import Line
from core.food.table import Food, food_table
from core.food.text.names import food_names
from core.food.text.words import STOP, word_set, words

# Not foods here, though an ingredient line may use them as names.
_NEVER = word_set(
    """fat grease seasoning coating dough batter drippings dressing syrup curd bell loaf spirit
    browning broiler extract creamy creamed starch grain til pulse pluck nutty milky"""
)
# Foods only when they are served with something: `sprinkle with seeds`, not `scrape out the seeds`.
_SELDOM = word_set("seed mash chip")
# Verbs, unless the words around make them nouns: `serve on toast`.
_MOSTLY_VERBS = word_set("toast roll wrap mince chop stuffing sponge")
# Nouns, unless the words around make them verbs: `cream the sugar`, `fish out`.
_MOSTLY_NOUNS = word_set("cream fish")
_BEFORE_NOUN = word_set("with on onto over the a some of add in hot warm buttered each your")
_BEFORE_VERB = word_set("and then to or gently carefully") | {STOP}
_AFTER_VERB = word_set("the them it out")
_IDIOMS = frozenset(
    tuple(words(idiom))
    for idiom in (
        "maque choux", "bun cha", "bun bo", "dak galbi", "chestnut brown", "until crackling",
        "welsh rabbit", "cauliflower steak", "tofu steak", "aubergine caviar", "sous chef",
        "meat pounder", "to scallop", "long sausage", "thin sausage", "lobster pot", "terrine dish",
        "terrine mould", "before icing", "before frosting", "after icing", "after frosting",
        "when icing", "when frosting", "before stuffing",
    )
)  # fmt: skip
# A food that names a piece of kit: `cake tin`, `fish slice`.
_HAS_KIT = word_set(
    """cake cupcake cookie biscuit muffin pie pastry bread pizza waffle crepe pancake pudding candy
    doughnut donut brownie pasta rice potato meat fish stock soup salad gravy icing tortilla"""
)
_KIT = word_set(
    """pan tin sheet rack cutter mould mold maker machine cooker iron stone peel brush board bag
    thermometer tester case liner spatula mallet press wheel blender plate weight masher ricer like
    spinner slice dish pot scraper paddle"""
)
_KIT_OR_DISH = word_set("dish pot slice")  # `a pasta dish` and `bread slices` are food
_KIT_PAIRS = (("pie", "dish"), ("pudding", "dish"), ("fish", "slice"), ("soup", "pot"))
_BEFORE_A_POT = word_set("large big heavy deep tall")  # `a large stock pot` is no stock cube
_LIKENESS = word_set("size consistency texture thickness colour color")
_SHAPED = word_set("sized shaped shape")
_FILLER = word_set("of a an the fine coarse very thick thin small large wet soft heavy whole rough")
# The last word of a listed name can stand for it: `the milk` after `coconut milk`.
_ALWAYS_SHORT = word_set("stock broth bouillon noodle seed bean oil vinegar steak fillet")
_SHORT_FORMS = _ALWAYS_SHORT | word_set(
    """milk cream pasta flour tortilla yoghurt wine sausage mince nut cheese mayonnaise mayo
    chocolate wrapper wrap breadcrumb pastry bread bun roll cracker biscuit cookie chip margarine
    meat rib burger spaghetti macaroni vermicelli cake cereal ale beer liver chestnut"""
)
_IN_A_LIST = word_set("and the plus") | {STOP}
_BEFORE_MORE = word_set("with or some little extra more regular plain ordinary splash dash drop")
# A list with nothing to make these of has lost an ingredient.
_NAMED_FOR_FLOUR = word_set("sandwich pizza tart pie quiche tempura toast")
_MADE_OF_FLOUR = word_set("dough batter")
_ENDS_A_NAME = BESIDE | {STOP, "recipe"}
_NO_CRUST = word_set("crustless flourless topped cottage shepherds")
_NAMED_FOR_EGG = word_set("omelette omelet quiche frittata")


def mentioned(
    title: list[str], text: str, lines: Sequence[Line], listed: frozenset[str], whole: bool
) -> tuple[set[str], set[str]]:
    """The unlisted foods of the title's words and `text`: those in the dish, and those in doubt.

    `whole` says that the list is complete and understood.
    """
    stems = [STOP, STOP, *title, STOP, *words(text), STOP, STOP]
    context = Context(lines, listed, title, stems, whole=whole)
    found, doubtful = _named(context)
    return found | _taken_for_granted(context), doubtful


def remarked(
    title: list[str], text: str, lines: Sequence[Line], listed: frozenset[str]
) -> set[str]:
    """The unlisted foods of text that is no part of the method, such as `May contain nuts`."""
    if not text.strip():
        return set()
    stems = [STOP, STOP, *words(text), STOP, STOP]
    return set.union(*_named(Context(lines, listed, title, stems, remark=True)))


def _named(context: Context) -> tuple[set[str], set[str]]:
    stems, names = context.stems, food_names()
    spans = [(s, e, f) for s, e, f in names.find(stems) if f and f.name not in context.listed]
    made = {f.name for s, e, f in spans if is_a_part(f) and is_being_made(stems, s, e)}
    found: set[str] = set()
    doubtful: set[str] = set()
    ours = made_by_the_list(spans, context) if context.whole and spans else set()
    for start, end, food in spans:
        if start in ours:  # `crab cakes` made of cod have still lost their crab
            inside = names.find(stems[start : end - 1])
            found.update(f.name for _, _, f in inside if f and _is_lacking(f, context))
            continue
        if food.name in found:
            continue
        counts = food.name not in made and _counts(stems, start, end, food, context)
        if not counts and end - start == 1:
            continue
        unsure = may_be_no_ingredient(start, end, food, context)
        if counts:
            (doubtful if unsure else found).add(food.name)
        whole = food.name in made or unsure or _names_a_dish(stems, start, end)
        if whole and food.name not in found:
            inner = names.find(stems[start : end - 1])  # the peanuts of `peanut butter cookies`
            within = doubtful if unsure and not is_a_part(food) else found
            within.update(food.name for _, _, food in inner if food and not food.vague)
    return found | named_in_passing(stems, context.title), doubtful


def _is_lacking(food: Food, context: Context) -> bool:
    cocoa = "chocolate" in food.name and "cocoa powder" in context.listed
    return not (food.vague or cocoa or food.name in context.kinds or food.name == "ice")


def _names_a_dish(stems: list[str], start: int, end: int) -> bool:
    titled = stems[end - 1] == "sauce" and start == 2
    return (titled or stems[end - 1] in MADE) and not _is_likeness(stems, start, end)


def _taken_for_granted(context: Context) -> set[str]:
    """The pastry of a tart that lists only its filling, and the eggs of an omelette."""
    heads = [word for word, after in pairwise([*context.title, STOP]) if after in _ENDS_A_NAME]
    floury, eggy = not _NAMED_FOR_FLOUR.isdisjoint(heads), not _NAMED_FOR_EGG.isdisjoint(heads)
    floury = floury and _NO_CRUST.isdisjoint(context.title)
    doughy = not _MADE_OF_FLOUR.isdisjoint(context.stems)
    if not (floury or eggy or doughy):
        return set()
    foods = [food_table()[name] for name in context.listed]
    has = {food.category for food in foods} | {food.role for food in foods}
    starchy = not has.isdisjoint(("grains", "base")) or not context.spoken.isdisjoint(FLOURS)
    starchy = starchy or any("gluten" in food.allergens for food in foods)
    sets = not has.isdisjoint(("eggs", "pulses"))
    floury = floury or (doughy and not sets and "nut" not in context.kinds)  # flourless batters
    lost = {"pastry": floury and not starchy, "egg": eggy and not sets}
    return {name for name, missing in lost.items() if missing}


def _counts(stems: list[str], start: int, end: int, food: Food, context: Context) -> bool:
    word, before, after = stems[end - 1], stems[start - 1], stems[end]
    if end - start == 1 and (_is_no_food(word, before, after) or _is_idiom(word, before, after)):
        return False
    vague = food.vague and (context.remark or not food.allergens)
    if vague or after == "free" or _is_likeness(stems, start, end):
        return False
    if after in _KIT and _is_kit(word, after, food):
        return False
    if word == "pot" and not _BEFORE_A_POT.isdisjoint(stems[start - 2 : start]):
        return False
    if context.remark and before != "the" and word not in _ALWAYS_SHORT and word not in MADE:
        return True
    if food.name in context.kinds and (word in _ALWAYS_SHORT or before not in _BEFORE_MORE):
        return False
    if food.parent == "spice mix" and end <= len(context.title) + 2 and context.spices >= 3:
        return False  # `Chana masala` is the dish, and the list has its spices
    if is_the_result(stems[start:end], food, context):
        return False
    if word in MADE and is_made_here(stems, start, end, food, context):
        return False
    return not (end - start == 1 and _is_short_form(stems, start, context))


def _is_no_food(word: str, before: str, after: str) -> bool:
    if word in _MOSTLY_VERBS:
        listed_last = before in ("or", "and") and after == STOP and word == "toast"
        return not (before in _BEFORE_NOUN or listed_last)
    if word in _MOSTLY_NOUNS:
        return before in _BEFORE_VERB and after in _AFTER_VERB
    return word in _NEVER or (word in _SELDOM and before not in ("with", "a"))


def _is_idiom(word: str, before: str, after: str) -> bool:
    return (before, word) in _IDIOMS or (word, after) in _IDIOMS


def _is_kit(word: str, after: str, food: Food) -> bool:
    if after in _KIT_OR_DISH:
        return (word, after) in _KIT_PAIRS
    return word in _HAS_KIT or (food.name, after) in (("ice cream", "maker"), ("milk", "pan"))


def _is_likeness(stems: list[str], start: int, end: int) -> bool:
    """`resembles fine breadcrumbs`, `the size of a walnut`; but not `a cheese like cheddar`."""
    at = start - 1
    while stems[at] in _FILLER:
        at -= 1
    if stems[at] == "like":
        return stems[at - 1] in ("look", "feel", "texture", "consistency", "shaped")
    if stems[at] == "as":
        return stems[at - 1] in ("thick", "big", "large", "smooth") and stems[at - 2] == "as"
    compared = stems[at] in _LIKENESS and stems[at + 1] == "of" and stems[start - 1] != "the"
    return compared or stems[at].startswith("resembl") or stems[end] in _SHAPED


def _is_short_form(stems: list[str], at: int, context: Context) -> bool:
    word, before = stems[at], stems[at - 1]
    if word not in _SHORT_FORMS or not any(word in line.naming.heads for line in context.lines):
        return False
    if word in _ALWAYS_SHORT:
        return True
    # `the coconut milk and the milk` are two things.
    near = [other for other in stems[max(at - 4, 0) : at] if other not in _IN_A_LIST][-1:]
    near += stems[at + 2 : at + 5] if stems[at + 1] in _IN_A_LIST else []
    another = before in _BEFORE_MORE or (before == "of" and stems[at - 2] in _BEFORE_MORE)
    return not another and word not in near

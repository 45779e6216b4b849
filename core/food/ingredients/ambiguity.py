"""Ways in which a line of known words can still leave it open what the food is."""

from itertools import pairwise

from core.food.ingredients.purposes import is_only_talked_of
from core.food.ingredients.units import SPELLINGS
from core.food.ingredients.vocabulary import CUTS, IMITATIONS, PRODUCTS
from core.food.table import Food, food_table
from core.food.text.names import Found
from core.food.text.words import STOP, word_set, words

_DISHES = word_set("salad curry masala ice")  # `potato salad` holds more than potato and leaves
_NOT_DISHES = ("curry leaf", "curry paste", "salad dressing", "ice cream", "water")
_OF_A_CURRY = word_set("red green yellow thai japanese cooked prepared homemade")  # not powder
_STOCK_FORMS = word_set("cube granule flavour powder")
# With no food beside it, each of these is short for one: `1 cup skim or water`.
_FORMS = word_set("paste mix rub dip base shell wrap crust mixture")
_SHORT_FOR_A_FOOD = _FORMS | word_set(
    """powder liquid skim skimmed purpose raising rising unsalted heavy blue heart carcass tail fin
    fortified trimming tendon joint medallion range scrambled separated mature"""
)
# `12 queens, fried in oil`: what follows one of these is not what the line measures.
_PREPOSITIONS = word_set("in on over plus")
_NAME_NOTHING = frozenset((STOP, *words(" ".join(SPELLINGS)))) | word_set(
    "a an and or about all heaped heaping level optional just cm mm x us fl"
)
_SORTS = {
    "flour": word_set("purpose raising rising"), "milk": word_set("skim skimmed"),
    "cream": word_set("heavy"), "butter": word_set("unsalted"), "egg": word_set("range"),
}  # fmt: skip
_OF_A_NUMBER = ("flour", "milk")  # digits are dropped: `plain or 00 flour`, `whole or 2% milk`
# Ending an item, after a food that is no grain or meat: `lemon drizzle`, `spinach nests`.
_BAKED = word_set("danish drizzle thin roast spiral nest sheet cluster charlotte grill sour fry")
# Words that make another thing of these foods and their kinds: `hard lemonade`, `Thai tea`.
_CHANGED_BY = {
    word: kinds
    for said, kinds in {
        "fermented": ("pulse", "rice", "chilli sauce"),
        "condensed": ("vegetable", "chicken"),
        "hard": ("soft drink", "sparkling water", "apple juice"),
        "dry": ("apple juice",),
        "welsh": ("rabbit",),
        "asian chinese indonesian japanese korean malaysian oriental sichuan thai vietnamese": (
            "chilli sauce", "red pepper paste", "tea", "coffee", "cracker", "seaweed",
        ),
        "irish": ("coffee",),
        "greek russian": ("salad leaves",),
        "leftover": ("chilli", "spice mix"),
        "seeded": ("bread", "cracker"),
        "spanish potato": ("flour tortilla",),
        "savoury savory": ("rice",),
        "bean texas": ("chilli",),
        "bitter": ("flavouring",),
        "creamy": ("vinaigrette",),
        "instant": ("miso",),
    }.items()
    for word in word_set(said)
}  # fmt: skip
# In these units each is another thing: a can of chilli is a stew, and a packet of jelly sets.
_SOLD_AS_ANOTHER = {
    "can": ("chilli", "curry powder", "onion", "split pea"),
    "jar": ("curry powder",),
    "scoop": ("vanilla", "strawberry", "raspberry", "coffee", "mint", "mango", "coconut"),
    "pint": ("vanilla",),
    "package": ("jam", "strawberry jam", "raspberry jam", "sage"),
    "cup": ("chilli",),
    "bowl": ("chilli", "curry powder"),
    "lb": ("adobo seasoning",),
    "slice": ("almond", "pecan", "walnut", "date", "cherry", "chocolate", "dulce de leche"),
    "mug": ("cocoa powder",),
    "tbsp": ("marrow",),
}
_CUT_TO_SHAPE = (
    "brownie", "rye bread", "banana leaf", "tamarind", "stem ginger", "puff pastry", "pitta",
    "dark chocolate", "unsweetened chocolate", "wonton wrapper", "pizza dough", "digestive biscuit",
)  # fmt: skip
_SAUCES_ALREADY = (
    "chilli sauce", "salsa", "pesto", "gochujang", "tzatziki", "chimichurri", "hollandaise",
    "aioli", "chutney", "ponzu", "tamari", "pasta sauce", "passata", "mole", "gravy", "kecap manis",
)  # fmt: skip
_FREE_OF = {"gluten": "gluten", "wheat": "gluten", "dairy": "milk"}
_SERVING = word_set("serve served serving garnish top season finish")


def is_imitation(stems: list[str], found: list[Found], loose: set[int]) -> bool:
    """`vegan butter`, `egg substitute`, `nut-free pesto`; not `vegan sugar` or `free-range egg`."""
    free_of_a_food = (
        "gluten" in stems
        or "dairy" in stems
        or any(stems[end : end + 1] == ["free"] for _, end, _ in found)
    )
    for start, end, food in found:
        if end in loose and stems[end] in IMITATIONS and stems[end] != "free":
            return True
        near = [
            stems[i] for i in range(max(start - 3, 0), start) if _reaches(stems, i, start, loose)
        ]
        marks = IMITATIONS.intersection(near) - {"alternative", "" if free_of_a_food else "free"}
        offered = "substitute" in marks  # `vegetarians may substitute vegetable stock`
        if marks and not offered and _is_changed_by(marks, food, stems):
            return True
    return False


def _is_changed_by(marks: frozenset[str], food: Food, stems: list[str]) -> bool:
    """`gluten-free stock` and `vegetarian cheddar` are still stock and cheddar."""
    if marks == {"free"}:
        lacking = {word for word, after in pairwise(stems) if after == "free"}
        absent = {word for word, name in _FREE_OF.items() if name not in food.allergens}
        if lacking <= absent:
            return False
    elif (marks == {"vegetarian"} and food.category == "dairy") or marks <= food.diets:
        return False
    return bool(food.allergens) or "vegan" not in food.diets


def _reaches(stems: list[str], at: int, start: int, loose: set[int]) -> bool:
    """The `veggie` of `veggie stock or chicken stock` is spent on the first name."""
    between = stems[at:start]
    return STOP not in between and (at in loose or "or" not in between)


def is_doubtful(stems: list[str], found: list[Found], loose: set[int], joined: set[str]) -> bool:
    """`loose` holds the positions outside any name, and `joined` the words that belong to one."""
    previous: Found | None = None
    changing = not _CHANGED_BY.keys().isdisjoint(stems)
    for this in found:
        start, end, food = this
        purpose = previous is not None and (
            "for" in stems[max(start - 2, 0) : start] or is_only_talked_of(stems, start)
        )
        if end in loose and not purpose and _is_product(food, stems[end], stems[end + 1 : end + 2]):
            return True
        if start and _is_dish(stems, this, previous):
            return True
        if changing and _is_changed(stems, this, loose):
            return True
        if food.vague and not (
            _is_spelt_out(stems, this, found) or _is_its_own(stems, this, found)
        ):
            return True
        previous = this
    if _is_cut_of_nothing(stems, found, loose) or _lists_a_form(stems, found[0][2], loose):
        return True
    return found[0][0] > 1 and _leads_with_another(stems, found[0], joined)


def is_another_in(unit: str | None, food: Food | None) -> bool:
    """Whether nobody measures the food in this unit, so that its name must mean something else."""
    return food is not None and food.name in _SOLD_AS_ANOTHER.get(unit or "", ())


def _is_changed(stems: list[str], this: Found, loose: set[int]) -> bool:
    start, _, food = this
    if food.name == "sweet chilli sauce":
        return False
    near = [i for i in (*loose, start - 1) if i >= 0]
    kinds = [kind for i in near for kind in _CHANGED_BY.get(stems[i], ())]
    return food.name in food_table().families(kinds)


def _is_product(food: Food, word: str, then: list[str]) -> bool:
    """Onion rings and rice balls are made things; pasta shells and apple rings are not."""
    if word in _STOCK_FORMS:
        return food.name in ("chicken", "beef", "pork", "lamb", "fish", "vegetable") or (
            word == "cube" and food.name in food_table().family("jam")
        )
    if word in _BAKED and then in ([], [STOP]):
        return "vegetarian" in food.diets and food.category != "grains" and food.parent != "coffee"
    if word not in PRODUCTS or then == ["on"]:  # `prawns shell on`
        return False
    if word == "crumble" and food.parent in ("cheese", "blue cheese"):
        return False
    if word in ("square", "round", "ball", "ring") and food.name in _CUT_TO_SHAPE:
        return False
    mixed = food.name in food_table().family("spice mix") or food.name in ("herb", "dried herb")
    if word in ("blend", "mix", "mixture") and mixed:
        return False
    if word == "paste":
        return "vegan" not in food.diets or food.category == "pulses" or bool(food.hides)
    fresh = food.category in ("dairy", "fruit", "vegetables") and food.role != "aromatic"
    if word in ("blend", "mix", "ring", "round", "ball", "cup"):
        return not fresh or (food.category == "vegetables" and word == "ball")
    return not (word in ("shell", "twist") and "pasta" in (food.name, food.parent))


def _is_dish(stems: list[str], this: Found, previous: Found | None) -> bool:
    """`fried rice`, `cream of leek` and `egg salad` have more in them than they name."""
    start, _, food = this
    flesh = "vegetarian" not in food.diets and food.role == "main"
    if stems[start - 1] in ("fried", "crispy", "sour"):
        cured = food.category == "pork" and stems[start - 1] != "sour"
        return (flesh and not cured) or (food.category == "grains" and stems[start - 1] == "fried")
    if stems[max(start - 2, 0) : start] == ["cream", "of"]:
        return True
    if stems[start : this[1]] == ["curry"] and stems[start - 1] in _OF_A_CURRY:
        return True
    if previous is None or previous[1] != start:
        return False
    if stems[start] in _DISHES:
        return food.name not in _NOT_DISHES
    whole_animal = food.name in ("chicken", "beef", "pork", "duck", "prawn", "egg")
    return whole_animal and (previous[2].category == "fruit" or previous[2].role != "main")


def _is_spelt_out(stems: list[str], vague: Found, found: list[Found]) -> bool:
    """`sauce (soy sauce or fish sauce)` and `topping: walnuts` say what they mean."""
    family, label = food_table().family(vague[2].name), vague[2].name == "filling"
    later = [f for _, _, f in found[1:2] if not f.vague and (label or f.name in family)]
    return found[0] is vague and bool(later) and "etc" not in stems


def _is_its_own(stems: list[str], vague: Found, found: list[Found]) -> bool:
    """`chipotles in adobo, with their sauce`, `harissa, or more for a hotter sauce`."""
    start, end, food = vague
    if food.name != "sauce" or end - start > 1 or found[0] is vague:
        return False
    if before := [f.name for _, stop, f in found if stop == start]:  # `sambal oelek sauce`
        return before[0] in food_table().families(_SAUCES_ALREADY)
    tinned = any(f.name.startswith("chipotle") for _, _, f in found)
    return (
        tinned or stems[start - 1] in ("their", "its") or "for" in stems[max(start - 4, 0) : start]
    )


def _is_cut_of_nothing(stems: list[str], found: list[Found], loose: set[int]) -> bool:
    """`4 cutlets, dusted in flour` does not say whose they are."""
    if CUTS.isdisjoint(stems) or CUTS.isdisjoint([stems[i] for i in loose]):
        return False
    return all("vegetarian" in food.diets for _, _, food in found)


def _lists_a_form(stems: list[str], first: Food, loose: set[int]) -> bool:
    """`cheese and crust`, `rice or wraps`: an item that gives only the form of some food."""
    if _FORMS.isdisjoint(stems):
        return False
    shelled = first.category == "shellfish" or "pasta" in (first.name, first.parent)
    return any(
        stems[i] in (_FORMS - {"shell"} if shelled else _FORMS)
        and stems[i - 1] in ("and", "or")
        and stems[i + 1 : i + 2] in ([], [STOP])
        for i in loose
    )


def _leads_with_another(stems: list[str], first: Found, joined: set[str]) -> bool:
    """Whether the words before the first food are about something else: `1 pint mild or cider`."""
    start, end, _ = first
    lead = stems[:start]
    if _SERVING.isdisjoint(lead):
        if "with" in lead:
            return True
        done_to_it = lead[-1] in (STOP, "and") and stems[start].endswith("ed") and end - start == 1
        instead = lead[-1] == "or" and stems[start + 1 : start + 2] in ([], [STOP])
        other = start - 1 if done_to_it or (instead and stems[start] not in _OF_A_NUMBER) else 0
        other = next((i for i, word in enumerate(lead) if word in _PREPOSITIONS), other)
        if not _NAME_NOTHING.issuperset(lead[:other]) and not _is_compound(lead, other):
            return True
    ends = {word for word, after in pairwise(lead) if after in (STOP, "or", "and")}
    if "salted" in lead or "sodium" in lead:
        ends.discard("unsalted")
    return not _SHORT_FOR_A_FOOD.isdisjoint(ends - joined - _SORTS.get(stems[end - 1], set()))


def _is_compound(lead: list[str], at: int) -> bool:
    """`large skin-on`, `thick bone-in` and `5cm/2in` describe the food that follows."""
    parts = ("bone", "skin", "shell", "tail", "head")
    measures = not {"cm", "diameter", "length", "half", "size", "total"}.isdisjoint(lead)
    return lead[at] in ("in", "on") and (lead[at - 1] in parts or measures)

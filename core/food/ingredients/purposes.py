"""Words that say what a food is for, and so name no further food: `oil, for the sauce`."""

from core.food.text.names import Found
from core.food.text.words import STOP, word_set

_VERBS_TOO = word_set("grease roll ice icing toast browning mash mince pulse")
# A line may say which part of the dish it is for: `water, to bind the dough`, `sugar (for glaze)`.
_MADE_OF_THE_LIST = word_set("dough batter frosting icing gravy stuffing pastry")
PURPOSES = word_set(
    """pie glaze pizza taco burrito tart crumb streusel sandwich casserole marinade omelette omelet
    kebab fajita wrap spread drink barbecue bbq party scone enchilada fritter patty quiche risotto
    cheesecake meatloaf marinate marinating coat dress fill frost smoothie sushi gratin souffle"""
)
_LEADS = word_set("for to after or and with plus serve") | {STOP}
_SIZED = word_set("size sized oven quality grade")
_AMOUNTS_OF = word_set("any least percent milk butter") | {STOP}  # `any fat`, `30% milk fat`
SAYS = word_set(
    """is are was were be will would can should may might must it they you i we my your don doesn
    because when if make makes give gives help helps"""
)
_BRINGS_IN = word_set(
    """or and with plus use used using add added substitute sub swap replace try like prefer
    recommend buy bought also instead serve served stir sprinkle top drizzle pour dip need put"""
)
WILL_DO = word_set("work fine good great ok okay too do best have find get option alternative")
_SHAPES = word_set("wedge cube chip fries steak noodle nugget finger goujon crouton spaghetti")
_CUTTING = word_set("cut sliced chopped diced spiralised spiralized shaved lengthways lengthwise")
_OF_A_SHAPE = word_set("thin thick small large long chunky fat even bite size sized cm inch mm x")
_CHOSEN = word_set("desired favourite favorite choice preferred liking like want wish choosing")
_EXTRAS = word_set("topping filling condiment garnish accompaniment anything whatever")
_OPEN = word_set("optional any other additional extra various assorted such g eg etc")
_ABOUT_A_CHOICE = _CHOSEN | _EXTRAS | _OPEN | {STOP} | word_set(
    """a and as at else for if more of on or own serve serving side taste that the to top with you
    your all dipping sauce needed"""
)  # fmt: skip
_CHOSEN_THINGS = _EXTRAS | {"sauce"}
MAY_BE_NO_FOOD = _VERBS_TOO | _MADE_OF_THE_LIST | {"fat", "kidney"}


def is_use(stems: list[str], at: int) -> bool:
    """`taco-sized`, `for making an omelette`, `to sprinkle on top of the pie`."""
    lead = next((word for word in reversed(stems[:at]) if word in _LEADS), None)
    sized = not _SIZED.isdisjoint(stems[at + 1 : at + 2])
    return sized or lead in ("for", "to", "after") or is_only_talked_of(stems, at)


def without_shapes(stems: list[str]) -> list[str]:
    """`potatoes, cut into chips` are cut into pieces, and come from no shop's freezer."""
    if _SHAPES.isdisjoint(stems):
        return stems
    return ["piece" if _is_a_shape(stems, at) else word for at, word in enumerate(stems)]


def _is_a_shape(stems: list[str], at: int) -> bool:
    if stems[at] not in _SHAPES or not (at + 1 == len(stems) or stems[at + 1] in _LEADS):
        return False
    while at and stems[at - 1] in _OF_A_SHAPE:
        at -= 1
    link, verb = stems[at - 1] if at else "", stems[at - 2] if at > 1 else ""
    plain = verb == STOP and not {"wedge", "cube"}.isdisjoint(stems[at:])
    return link in ("into", "in") and (verb in _CUTTING or plain)


def is_only_talked_of(stems: list[str], at: int) -> bool:
    """In a later sentence that brings nothing in: `cream (if it boils, the sauce will split)`."""
    if STOP not in stems[:at]:
        return False
    start = at - stems[:at][::-1].index(STOP)
    start = max([start, *[i for i in range(start, at) if stems[i] in ("if", "when", "because")]])
    end = stems.index(STOP, at) if STOP in stems[at:] else len(stems)
    clause = stems[start:end]
    offered = not _BRINGS_IN.isdisjoint(stems[start:at]) or not WILL_DO.isdisjoint(clause)
    meant = not {"the", "a"}.isdisjoint(stems[max(at - 2, start) : at])
    return meant and not offered and not SAYS.isdisjoint(stems[start:at])


def is_left_to_the_cook(stems: list[str], at: int, earlier: list[Found]) -> bool:
    """`toppings, such as nuts` and `a sauce of your choice` bring only what the cook picks."""
    before, after = stems[at - 1] if at else STOP, stems[at + 1 : at + 5]
    if earlier and earlier[-1][1] == at and not earlier[-1][2].vague:
        return False  # `poppy seed filling`
    if earlier and (after[:1] in (["removed"], ["discarded"]) or is_only_talked_of(stems, at)):
        return True
    chosen = before in _CHOSEN or (before in _ABOUT_A_CHOICE and not _CHOSEN.isdisjoint(after))
    if stems[at] in ("topping", "condiment") and before in _ABOUT_A_CHOICE:
        return chosen or before in _OPEN or not _OPEN.isdisjoint((*after, *stems[-3:]))
    return chosen and stems[at] in ("filling", "sauce", "dipping")


def is_a_free_choice(stems: list[str]) -> bool:
    """`any toppings you like`, `anything else to taste`."""
    open_ended = _CHOSEN if "sauce" in stems or "filling" in stems else _CHOSEN | _OPEN | {"else"}
    chosen = not open_ended.isdisjoint(stems)
    return chosen and _ABOUT_A_CHOICE.issuperset(stems) and not _CHOSEN_THINGS.isdisjoint(stems)


def is_no_food(stems: list[str], at: int, earlier: list[Found]) -> bool:
    word, after = stems[at], stems[at + 1 : at + 2]
    if word in _VERBS_TOO and is_purpose(stems, at):
        return True
    if not earlier:
        return False
    if word in _MADE_OF_THE_LIST:
        return is_purpose(stems, at) and "in" not in stems[at - 2 : at]
    if word == "fat":  # `double cream (48% fat)`, whose digits are dropped
        dairy = earlier[0][2].category == "dairy" and earlier[0][2].name != "butter"
        return dairy and stems[at - 1] in _AMOUNTS_OF and "or" not in stems[earlier[0][1] :]
    if word == "kidney":  # `beans (kidney or black)`
        return earlier[0][2].category == "pulses" and stems[at - 1] in (STOP, "or", "as")
    return word == "grease" and after in (["pan"], ["the"], ["tin"], ["dish"])


def is_purpose(stems: list[str], start: int) -> bool:
    """`for the sauce` and `to glaze` say what a food is for."""
    before = stems[max(start - 2, 0) : start]
    if before[-1:] == ["from"] and start > 1:
        return stems[start] in ("topping", "filling", "sauce", "marinade")
    if before[-1:] == ["the"]:
        return len(before) == 2 and before[0] not in (STOP, "or", "and")
    if before in (["as", "a"], ["as", "the"]) or before[-1:] in (["for"], ["to"], ["not"], ["as"]):
        return "such" not in before
    if start > 3 and "the" in stems[start - 3 : start] and is_use(stems, start):
        return True  # `for finishing the crumb topping`
    return before[:1] == ["for"] or (start > 2 and stems[start - 3 : start - 1] == ["for", "the"])

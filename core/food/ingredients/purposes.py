"""Words that say what a food is for, and so name no further food: `oil, for the sauce`."""

from core.food.text.names import Found
from core.food.text.words import STOP, word_set

_VERBS_TOO = word_set("grease roll ice icing toast browning mash mince pulse")
# A line may say which part of the dish it is for: `water, to bind the dough`, `sugar (for glaze)`.
_MADE_OF_THE_LIST = word_set("dough batter frosting icing gravy stuffing pastry")
PURPOSES = word_set(
    """pie glaze pizza taco burrito tart crumb streusel sandwich casserole marinade omelette omelet
    kebab fajita wrap spread drink barbecue bbq party"""
)
_LEADS = word_set("for to after or and with plus serve") | {STOP}
_SIZED = word_set("size sized")
_AMOUNTS_OF = word_set("any least percent milk butter") | {STOP}  # `any fat`, `30% milk fat`
MAY_BE_NO_FOOD = _VERBS_TOO | _MADE_OF_THE_LIST | {"fat", "kidney"}


def is_use(stems: list[str], at: int) -> bool:
    """`taco-sized`, `for making an omelette`, `to sprinkle on top of the pie`."""
    lead = next((word for word in reversed(stems[:at]) if word in _LEADS), None)
    return not _SIZED.isdisjoint(stems[at + 1 : at + 2]) or lead in ("for", "to", "after")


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
    if before[-1:] == ["the"]:
        return len(before) == 2 and before[0] not in (STOP, "or", "and")
    if before in (["as", "a"], ["as", "the"]) or before[-1:] in (["for"], ["to"], ["not"], ["as"]):
        return "such" not in before
    return before[:1] == ["for"] or (start > 2 and stems[start - 3 : start - 1] == ["for", "the"])

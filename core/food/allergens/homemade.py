"""Names for what a recipe makes, which holds only what its list holds: `the gravy`."""

from functools import cache

from core.food.allergens.context import BESIDE, FLOURS, Context
from core.food.table import Food, food_table
from core.food.text.words import STOP, word_set

# What a recipe makes. Such a word, in the dish's own name, is no further ingredient.
_ALWAYS_MADE = word_set(
    "cake pancake pie fritter patty burger meatball kofta dumpling curry soup salad pudding sponge"
)
MADE = _ALWAYS_MADE | word_set(
    """cupcake crepe waffle pastry bread flatbread roll bun biscuit cookie cracker muffin scone
    brownie doughnut donut noodle pasta tortilla wrap shortbread cornbread roti chapati naan pitta
    pita injera gnocchi bagel pretzel pierogi samosa steak icing frosting fudge candy caramel toffee
    stock broth chips crisps jam jelly chutney pickle relish salsa sambal slaw falafel sorbet
    gravy truffle buttercream stuffing masala flapjack madeleine shortcake lamington lefse"""
)
# A shop sells these and their kinds, and a cook may make them as a part of a dish.
_PARTS = ("sauce", "icing", "pastry", "stuffing", "custard", "dulce de leche", "jam", "meringue")
_MAKING = word_set("make prepare")
_FROM_A_SHOP = word_set("package packet box instruction direction according")
_POURING = word_set("pour spoon ladle drizzle heat warm reheat")
_IMITATED = word_set("vegan vegetarian veggie meatless mock")
_GOES_ON = word_set("rub seasoning marinade")


def is_a_part(food: Food) -> bool:
    return food.name in _parts()


@cache
def _parts() -> frozenset[str]:
    return food_table().families(_PARTS)


def is_being_made(stems: list[str], start: int, end: int) -> bool:
    """`To make the pastry` and `For the icing,`; not `make the gravy according to the packet`."""
    if stems[start - 1] != "the" or not _FROM_A_SHOP.isdisjoint(stems[end : end + 8]):
        return False
    opens = stems[start - 2] == "for" and stems[start - 3] == stems[end] == STOP
    return opens or stems[start - 2] == "make"


def may_be_no_ingredient(start: int, end: int, food: Food, context: Context) -> bool:
    """Whether it is likely the cook's own, or only what the dish imitates or goes on.

    Such a food still counts for allergies.
    """
    stems = context.stems
    if end > len(context.title) + 2:
        ours = stems[start - 1] in _MAKING or stems[start - 2] in _MAKING
        floury = stems[start - 1 : end] == ["the", "pastry"] and "plain flour" in context.listed
        return floury or (ours and food.name == "icing")
    before = stems[max(start - 2, 0) : start]
    if not _IMITATED.isdisjoint(before) and before[-1] not in (STOP, "or", "and"):
        return True
    last = stems[end] in (STOP, "i", "ii", "iii", "recipe")
    goes_on = stems[end] in _GOES_ON and stems[end + 1] == STOP and stems[start] in context.dish
    ours = last and stems[start] in context.dish and is_a_part(food) and len(context.lines) > 2
    return ours or goes_on


def is_the_result(name: list[str], food: Food, context: Context) -> bool:
    """`Peanut sauce` as a title, and `the pancake batter` after flour, are not from a shop."""
    if len(name) > 1 and name[-1] in ("dough", "batter"):
        return food.name in ("biscuit", "baking mix") and not context.spoken.isdisjoint(FLOURS)
    whole = len(name) > 1 and name[-1] == "sauce" and context.title[: len(name)] == name
    return whole and context.title[len(name) : len(name) + 1] in ([], [STOP])


def is_made_here(stems: list[str], start: int, end: int, food: Food, context: Context) -> bool:
    """Whether the word is the thing being cooked, which holds only what the list holds."""
    word, before = stems[end - 1], stems[start - 1]
    if (
        word in ("broth", "gravy")
        and not _is_added(stems[max(start - 3, 0) : start])
        and (end - start == 1 or word in context.dish)
    ):
        served = word == "gravy" and before == "with"
        thickens = word == "gravy" and _POURING.isdisjoint(stems[max(start - 3, 0) : start])
        served = served or not _FROM_A_SHOP.isdisjoint(stems[end : end + 8])
        return not served and (word in context.dish or context.wet or thickens)
    if food.name == "icing" and "icing sugar" in context.listed:
        return True
    if end - start == 1 and before == "for" and word in ("soup", "stock"):
        return True  # `keep the water for soup`
    if word == "masala":
        return end - start == 1 and word in context.dish
    if word == "stuffing":
        return before == "the" and end - start == 1 and "stuffed" in context.title
    if before in BESIDE and before != "in":
        return False
    if word == "roll" and context.rolled:
        return True
    if word in _ALWAYS_MADE:
        bought = word in ("cake", "sponge", "dumpling") and context.spoken.isdisjoint(FLOURS)
        return word in context.dish or (before in ("the", "each", "a") and not bought)
    # `Garlic bread` with no flour in its list has lost its bread.
    baked = food.category == "grains"
    return word in context.dish and (not baked or not context.spoken.isdisjoint(FLOURS))


def _is_added(before: list[str]) -> bool:
    added = ("add" in before or "or" in before) and "to" not in before and "for" not in before
    return added or before[:2] in (["pour", "in"], ["stir", "in"])

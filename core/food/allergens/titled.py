"""Foods that a shop sells and a title may name, where the list plainly makes them."""

from functools import cache

from core.food.allergens.context import BESIDE, Context
from core.food.table import Food
from core.food.text.words import STOP, word_set

_FLOUR = "plain flour, wholemeal flour, strong flour, self-raising flour"
_SWEET = "sugar, syrup, honey, maple syrup, condensed milk, banana"
_CRUMBS = f"breadcrumbs, cornflakes, cornflour, {_FLOUR}"
# The list must have a food of each group. Groups are parted by `;`.
# These count as made only where the name is that of the whole dish.
_DISHES = {
    "ice cream": f"cream, milk, yoghurt, coconut milk, banana; {_SWEET}",
    "sorbet": f"fruit; {_SWEET}",
    "fish cake": "fish, crab, prawn; potato, breadcrumbs, egg, bean",
    "fish finger": f"fish; {_CRUMBS}",
    "breaded chicken": f"chicken; {_CRUMBS}",
    "granola": f"oat; {_SWEET}",
    "granola bar": f"oat; {_SWEET}",
    "amaretti": f"egg; {_SWEET}; nut, coconut, desiccated coconut, {_FLOUR}",
    "ginger biscuit": f"ginger; {_FLOUR}",
    "hash brown": "potato; oil, butter, fat",
    "oven chips": "potato, sweet potato; oil, fat",
    "challah": f"{_FLOUR}; egg",
    "tea bread": f"{_FLOUR}; dried fruit",
    "pie crust": f"{_FLOUR}; butter, fat, oil",
    "shortcrust pastry": f"{_FLOUR}; butter, fat",
    "baked beans": "bean; tomato, black treacle",
    "sauerkraut": "cabbage; salt",
    "hummus": "chickpea; lemon juice, lemon, garlic; oil, tahini",
    "baba ganoush": "aubergine; tahini",
    "char siu": "pork; soy sauce, hoisin sauce",
    "frankfurter": "sausage",
    "fufu flour": "yam, cassava, plantain",
    "barbecue rub": "paprika; salt",
    "salad dressing": "oil, mayonnaise, yoghurt; vinegar, lemon juice",
    "vinaigrette": "oil; vinegar, lemon juice",
}
# These may also be what the dish is cooked in, or served with.
_SAUCES = {
    "pesto": "herb, leafy green; nut, seed; oil; garlic",
    "bolognese sauce": "meat, lentil, soya mince, mushroom; tomato; onion",
    "tomato sauce": "tomato; onion, garlic",
    "pasta sauce": "tomato; onion, garlic",
    "satay sauce": "peanut, peanut butter; coconut milk, soy sauce, chilli, tomato",
    "sesame sauce": "tahini; lemon juice, lemon, yoghurt, vinegar",
    "alfredo sauce": "cheese; cream, butter",
    "cheese sauce": f"cheese; milk, cream; butter, cornflour, {_FLOUR}",
    "white sauce": f"milk, cream; butter; cornflour, {_FLOUR}",
    "barbecue sauce": f"ketchup, tomato; vinegar; {_SWEET}",
    "teriyaki sauce": f"soy sauce; mirin, {_SWEET}",
    "honey mustard": "honey, maple syrup; mustard",
    "aioli": "garlic; egg, mayonnaise; oil, mayonnaise",
    "chimichurri": "garlic; oil; vinegar, citrus fruit; herb, oregano",
    "chermoula": "coriander; cumin; garlic",
    "salsa verde": "tomatillo, parsley; garlic, onion, caper",
    "zhoug": "coriander; chilli; garlic",
    "mint sauce": "mint; vinegar",
    "romesco sauce": "nut; sweet pepper; garlic",
    "tandoori masala": "garam masala, cumin; ginger; paprika, chilli, turmeric",
    "chana masala": "chickpea; cumin, garam masala",
    "mince": "beef mince, lamb mince, pork mince, chicken mince, turkey mince, soya mince",
    "chocolate": "cocoa powder",
    "vegan chocolate": "cocoa powder",
}
_ENDS_A_NAME = BESIDE | word_set("recipe i ii iii iv and") | {STOP}
_BROUGHT_IN = BESIDE | word_set("add some of bought prepared jarred")


def made_by_the_list(spans: list[tuple[int, int, Food]], context: Context) -> set[int]:
    """Where the title names what the list makes, and where the steps speak of that again."""
    stems, last = context.stems, len(context.title) + 2
    made = {
        _kind(food)
        for start, end, food in spans
        if end <= last and _is_made(start, end, food, context)
    }
    if not made:
        return set()
    again = made - {"chocolate", "vegan chocolate"}  # cocoa is not `the chocolate` that is melted
    return {
        start
        for start, end, food in spans
        if (_kind(food) in made and end <= last)
        or (_kind(food) in again and _BROUGHT_IN.isdisjoint(stems[start - 1 : start]))
    }


def _kind(food: Food) -> str:
    return "ice cream" if food.parent == "ice cream" else food.name


def _is_made(start: int, end: int, food: Food, context: Context) -> bool:
    name = _kind(food)
    groups = _needs().get(name)
    if groups is None:
        return False
    stems = context.stems
    whole = stems[start] in context.dish and stems[end] in _ENDS_A_NAME
    if (name in _DISHES and not whole) or (name == "chocolate" and stems[end] in _ENDS_A_NAME):
        return False
    has = context.listed | context.kinds
    return all(not group.isdisjoint(has) for group in groups)


@cache
def _needs() -> dict[str, list[frozenset[str]]]:
    """By food, the groups of foods that make it."""
    return {
        name: [frozenset(group.split(", ")) for group in groups.split("; ")]
        for name, groups in (_DISHES | _SAUCES).items()
    }

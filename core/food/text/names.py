"""Finding the names of foods in text."""

from collections.abc import Iterator, Mapping
from functools import cache

from core.food.table import Food, food_table
from core.food.text.phrases import Phrases
from core.food.text.words import words

Found = tuple[int, int, Food]  # where a food's name starts and ends in a list of words

# Words that bring a food with them without being a name for it.
_IMPLIED = {
    "butter": "buttered, buttery", "breadcrumbs": "breaded, crumbed, breading",
    "plain flour": "floured, flouring, pillsbury", "cream": "creamed, creamy",
    "cheese": "cheesy, au gratin", "biscuit": "bourbons",
    "egg": "eggy, egged", "honey": "honeyed", "oil": "oiled, oiling", "sugar": "sugared",
    "black pepper": "peppered", "garlic": "garlicky", "lemon": "lemony", "batter": "battered",
    "brandy": "brandied", "malt": "malted", "curry powder": "curried", "lard": "larded",
    "wheat gluten": "gluten", "soft drink": "soda",
    "gelatine": "jellied", "chocolate": "hersheys, lindt, valrhona, ghirardelli, callebaut",
    "soy sauce": "kikkoman, bragg", "pasta": "barilla, de cecco, ronzoni, rummo, garofalo",
    "dairy": "kerrygold, land o lakes, lurpak, breakstones, sargento, tillamook, cabot, galbani,"
    " belgioioso, fage, chobani, carnation",
    "mint": "minted, minty", "nut": "nutty", "milk": "milky", "herb": "herbed", "spice": "spiced",
}  # fmt: skip
# Phrases that hold a food's name and are no food.
_IDIOMS = """
    low fat, lower fat, full fat, half fat, reduced fat, non fat, no fat, fat free, high fat,
    percent fat, fat content, fat removed, fat trimmed, excess fat, visible fat, trimmed of fat,
    trimmed of all fat, deep fat, sugar free, no sugar, no added sugar, low sugar, reduced sugar,
    without sugar, salt free, no salt, no added salt, low salt, reduced salt, oil free, high
    protein, against the grain, across the grain, with the grain, along the grain, long grain, short
    grain, medium grain, fine grain, coarse grain, grain fed, corn fed, food processor, cheese
    cloth, ribs removed, seeds and ribs, stems and ribs, ribs and seeds, ribs and stems, center rib,
    centre rib, tough rib, pea sized, pea size, walnut sized, walnut size, egg sized, egg size,
    olive sized, almond sized, hazelnut sized, egg shaped, nut brown, butter knife, bread knife,
    oyster knife, steak knife, palette knife, egg cup, egg beater, egg timer, egg slicer, egg whisk,
    turkey baster, coffee filter, coffee grinder, spice grinder, tea towel, tea cup, tea spoon, soup
    spoon, dessert spoon, wine glass, wine bottle, bain marie, water bath, kidney shaped, angel food
    pan, seasoned with, marinated in, stuffed with, filled with, flavored with, coated in, coated
    with, infused with, glazed with, studded with, full flavored, strongly flavored, mild flavored,
    strong flavored, neutral flavored, well flavored, to season, to glaze, for glazing, to coat, to
    fill, to spread, for spreading, in season, for seasoning, crusts removed, crusts cut off, crusts
    trimmed, crust removed, without crust, seeds removed, seeds scraped, stem and seeds, skin and
    seeds, bones removed, bone in, on the bone, off the bone, pin bones, free range, gluten free,
    dairy free, hickory flavored, smoke flavored, mesquite flavored, soaking liquor, cooking liquor,
    sous vide, lactose free, grain free, refined sugar free, glass jar, no additives, without
    additives, additive free, butter soft, fat percentage, fat side, fat cap, fat on, rice cooker
    cup, ice bath, ice water bath, ice cream scoop, cookie scoop, melon baller, melon ball scoop,
    sugar content, water content, starch content, salt content, waffle iron, pepper grinder, pepper
    mill, dough hook, sushi grade, sashimi grade, sashimi quality,
    al dente
"""
_ADJECTIVES = ("green", "bitter", "sweet", "crisp")


def foods_in(text: str) -> tuple[str, ...]:
    """The table's names for the foods that `text` names, in order. The longest name wins."""
    kept: list[tuple[int, int, Food | None]] = []
    for start, end, food in food_names().find(words(text)):
        if not kept or start >= kept[-1][1]:
            kept.append((start, end, food))
        elif end - start >= kept[-1][1] - kept[-1][0]:  # `canned chicken broth` is a broth
            kept[-1] = (start, end, food)
    return tuple(dict.fromkeys(food.name for _, _, food in kept if food))


def food_named(name: str) -> Food | None:
    """The food that goes by exactly this name."""
    return food_names().get(words(name))


@cache
def food_names() -> Phrases[Food | None]:
    """Every name of every food. A phrase that only looks like one has the value None."""
    names: Phrases[Food | None] = Phrases((idiom, None) for idiom in _IDIOMS.split(","))
    names.update(_table_names())
    for name, forms in _IMPLIED.items():
        food = names.get(words(name))
        names.update((form, food) for form in forms.split(",") if food and form not in names)
    return names


@cache
def kinds_of() -> Mapping[str, Mapping[str, Food]]:
    """Foods with two-word names, by the second word and then the first: oil → peanut → food."""
    kinds: dict[str, dict[str, Food]] = {}
    for first, second, food in food_names().pairs():
        if food:
            kinds.setdefault(second, {})[first] = food
    return kinds


def _table_names() -> Iterator[tuple[str, Food]]:
    """Synonyms first, so that a food's own name is never taken by another."""
    foods = food_table().foods
    others = [(name, food) for food in foods for name in (*food.synonyms, food.plural)]
    for name, food in (*others, *((food.name, food) for food in foods)):
        yield name, food
        if " " in name and name.removesuffix("s").endswith(_ADJECTIVES):
            yield name.removesuffix("s") if name.endswith("s") else name + "s", food

"""What avoiding a food rules out. Where a name can be read two ways, it is the wider."""

from functools import cache, lru_cache

from core.food.table import Food, food_table
from core.food.text.names import food_named
from core.limits import Limits
from core.recipe import ALLERGENS, DIETS

# Words that reach further than the food of that name, or that name none: the ways to say each,
# and the allergens, diets and foods that it stands for.
MEANINGS = {
    **{name.replace("_", " "): name for name in ALLERGENS},
    "nut": "tree_nuts, peanuts",
    "treenut": "tree_nuts",
    "groundnut, monkey nut": "peanuts",
    "dairy, lactose, casein, cows milk, cow milk, df, cmpa": "milk",
    "wheat, wheat flour, coeliac, celiac, gf": "gluten",
    "soya, soybean, soya bean, soy bean": "soy",
    "sesame seed": "sesame",
    "lupin bean": "lupin",
    "sulfite, sulphur dioxide, sulfur dioxide": "sulphites",
    "mollusk": "molluscs",
    "shellfish, shell fish": "crustaceans, molluscs",
    "seafood, sea food": "crustaceans, molluscs, fish",
    "vegetarian, veggie, meat, meatless": "vegetarian",
    "vegan, veganuary, plant based, animal product, animal": "vegan",
    "pescatarian, pescetarian": "pescatarian",
    "pork, pig": "no_pork",
    "beef, cow, hindu": "no_beef",
    "alcohol, teetotal": "no_alcohol",
    "red meat": "no_beef, no_pork, lamb, goat, game, offal",
    "white meat": "poultry",
    "processed meat": "cured meat, sausage, bacon, ham, corned beef, pastrami",
    "oily fish": "salmon, mackerel, sardine, herring, trout, tuna, anchovy",
    "halal, muslim": "no_pork, no_alcohol, gelatine, black pudding",
    "kosher": "kosher",
    "chocolate, cocoa, cacao": "chocolate, cocoa powder",
    "sprout": "brussels sprout, beansprout",
    "corn, maize": "sweetcorn",
    "grain, cereal": "grain, sweetcorn",
    "leafy greens, greens": "leafy green",
    "pepper": "sweet pepper, black pepper",
    "peppers": "sweet pepper, chilli",
    "spicy, spice, hot, heat, fiery": "mild",
    "allium, onion family": "onion, garlic, leek, chives",
    "nightshade": """tomato, potato, aubergine, sweet pepper, chilli, tomatillo, goji berry,
        physalis""",
    "brassica, cruciferous, cruciferous vegetable, cabbage family": """cabbage, broccoli,
        cauliflower, brussels sprout, kale, spring greens, pak choi, kohlrabi, turnip, swede,
        radish, rocket, watercress, mustard greens, turnip greens, broccoli rabe, choy sum""",
    "cucurbit, gourd family": "squash, courgette, marrow, gourd, bottle gourd, cucumber, melon",
    "stone fruit": "peach, plum, cherry, apricot",
    "tropical fruit": """mango, pineapple, papaya, passion fruit, guava, lychee, banana,
        kiwi fruit, coconut, jackfruit""",
    "caffeine": "coffee, tea, cola, cocoa powder",
}
# An allergy to one food with gluten or sulphites, such as oats, is seldom an allergy to the rest.
_SHARED_BY_KIN = frozenset(ALLERGENS) - {"gluten", "sulphites"}


@lru_cache(maxsize=1024)
def limits_named(name: str, *, allergy: bool = False) -> Limits:
    """For an allergy, a food brings its allergen: prawns, all crustaceans."""
    if meant := meaning(name):
        return meant
    food = food_named(name)
    if food is None:
        return Limits()
    if meant := meaning(food.name):
        return meant
    allergens = meaning(name.split()[0]).allergens | _own_allergen(food)
    if food.name == "pulse":  # these reach the lecithin in chocolate and the soya flour in bread
        allergens |= {"peanuts", "soy", "lupin"}
    return Limits(allergens if allergy else frozenset(), foods=frozenset([food.name]))


def rules_out(limits: Limits, food: Food) -> bool:
    by_name = food.name in food_table().families(limits.foods)
    return bool(by_name or limits.allergens & food.allergens or limits.diets - food.diets)


def meaning(phrase: str) -> Limits:
    """What a phrase of MEANINGS stands for. Empty for any other."""
    forms = (phrase, phrase.removesuffix("s"), phrase + "s")
    return next(filter(None, map(_meanings().get, forms)), Limits())


def _own_allergen(food: Food) -> frozenset[str]:
    """None for a mixture such as pesto, where there is no telling which part is meant."""
    return food.allergens & _SHARED_BY_KIN if len(food.allergens) == 1 else frozenset()


@cache
def _meanings() -> dict[str, Limits]:
    meanings: dict[str, Limits] = {}
    for phrases, listed in MEANINGS.items():
        names = frozenset(map(str.strip, listed.split(",")))
        limits = Limits(names & {*ALLERGENS}, names & {*DIETS}, names - {*ALLERGENS, *DIETS})
        meanings |= dict.fromkeys(phrases.split(", "), limits)
    return meanings

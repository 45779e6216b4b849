"""Which foods are what they say, whatever maker, variety or second name stands beside them."""

from functools import cache

from core.food.table import food_table
from core.food.text.words import word_set

# Whatever the maker or variety, one of these is what it says. Not so rice, oil, sauce or chicken.
PLAIN_KINDS = (
    "cheese", "wine", "beer", "whisky", "rum", "gin", "vodka", "brandy", "tequila", "sake", "fruit",
    "herb", "chilli", "onion", "garlic", "tomato", "leafy green", "cabbage", "squash", "radish",
    "cucumber", "honey", "salt", "sugar", "sweetener", "raising agent", "hops", "olive", "tea",
    "ham", "bacon", "yoghurt", "mayonnaise", "ketchup", "mustard", "hot sauce", "soy sauce", "nut",
    "cocoa powder", "vanilla", "paprika", "cumin", "cinnamon", "turmeric", "black pepper", "oat",
    "wine vinegar", "kitchen supplies", "dark chocolate", "corn syrup", "cornmeal", "plain flour",
    "margarine", "kefir", "soft drink", "fenugreek", "yeast", "date", "coffee", "maple syrup",
    "vinegar", "stock cube", "pesto", "barbecue sauce", "fish sauce", "miso", "tahini", "jam",
    "curry paste", "peanut butter", "coconut milk", "tofu", "liqueur", "cured meat", "spice",
)  # fmt: skip
FLAVOURS = ("berry", "peach", "cherry", "orange", "nut", "vanilla", "mint", "tomato", "coconut")
COMES_IN_FLAVOURS = word_set("sauce soup mix paste seasoning dressing stock broth cube noodle")
OPEN_KINDS = word_set("pasta noodle spice seed vegetable bean alcohol grain meat milk")
COME_IN_VARIETIES = (
    "cheese", "wine", "beer", "chilli", "apple", "pear", "banana", "mango", "grape", "melon",
    "lettuce", "squash", "radish", "herb", "salt", "sugar", "honey", "tea", "hops", "olive",
    "mushroom", "citrus fruit", "berry", "plum", "peach", "fig", "date",
    "gourd", "yam", "plantain", "sweet pepper", "black pepper", "yeast", "wine vinegar",
    "whisky", "rum", "gin", "tequila", "sake", "kitchen supplies",
)  # fmt: skip
PLAIN_SAUCES = (
    "hot sauce", "soy sauce", "fish sauce", "oyster sauce", "worcestershire sauce", "tomato purée",
    "barbecue sauce", "hoisin sauce", "stock cube", "curry paste",
)  # fmt: skip
GLOSSED = ("Fruit and vegetables", "Herbs and spices", "Beer, wine and spirits")
BASICS = ("plain flour", "oil", "milk", "butter", "cream", "chocolate", "egg")
FLESH = ("Meat", "Fish")
RAW = ("herb", "spice", "leafy green", "gourd", "tamarind", "chilli")


@cache
def with_kinds(names: tuple[str, ...]) -> frozenset[str]:
    return food_table().families(names)

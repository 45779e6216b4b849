"""What part of a meal a dish is, and what it is mainly made of."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from core.food.nutrition import Totals
from core.food.phrases import Phrases
from core.food.portions import Portion
from core.food.table import food_table
from core.food.words import STOP, word_set, words
from core.recipe import COURSES, NOT_DISHES

# Words for a dish. "a/b" is `a` when the dish is sweet and `b` when it is not; "?" leaves it open.
_DISH_WORDS = {
    "drink": """drink, beverage, cocktail, mocktail, smoothie, milkshake, shake, juice, tea, coffee,
        latte, cappuccino, mocha, espresso, chai, lassi, lemonade, limeade, cordial, punch, soda,
        cola, wine, beer, ale, mead, cider, liqueur, sangria, margarita, martini, mojito, daiquiri,
        colada, negroni, spritz, spritzer, fizz, julep, toddy, eggnog, egg nog, nog, horchata, hot
        chocolate, hot cocoa, kombucha, kvass, milk, water, cooler, frappe, slush, slushie, agua
        fresca, bloody mary, mimosa, mai tai, highball, shot, tonic, infusion, glogg, gluhwein, zobo,
        kunu, atole, ayran, limoncello, vodka, whiskey, gin, rum, caipirinha, old fashioned""",
    "sauce": """sauce, gravy, dressing, vinaigrette, marinade, dip, spread, salsa, pesto, chutney,
        relish, jam, jelly, marmalade, preserves, conserve, curd, compote, coulis, syrup, glaze, icing,
        frosting, buttercream, ganache, fondant, filling, topping, mayonnaise, mayo, aioli, ketchup,
        catsup, mustard, paste, stock, brine, butter, ghee, oil, vinegar, pickle, condiment, raita,
        tzatziki, chimichurri, sambal, hollandaise, bearnaise, bechamel, veloute, roux, beurre, tahini,
        tapenade, remoulade, gremolata, zhug, pico de gallo, anglaise, whipped cream, pastry cream,
        sour cream, clotted cream, creme fraiche, extract, jus, glace, achar, sauerkraut, kimchi,
        duxelles, sofrito, mirepoix, marinara, dashi, dulce de leche, marzipan, substitute, toum,
        nuoc cham, egg wash, margarine, lard, schmaltz, streusel, caramel""",
    "seasoning": """seasoning, rub, spice, spices, spice mix, spice blend, powder, salt, sugar, blend,
        garam masala, berbere, ras el hanout, baharat, zaatar, dukkah, bouquet garni, herbes de
        provence, flour, breadcrumbs, bread crumbs, breading, cake mix, baking mix, cocoa mix,
        pancake mix, seasoning mix, soup mix, sourdough starter, bouillon, yeast""",
    "bread": """bread, dough, batter, crust, pastry dough, puff pastry, shortcrust, choux, filo, phyllo,
        flatbread, cornbread, baguette, brioche, ciabatta, focaccia, challah, bagel, naan, roti,
        chapati, paratha, puri, pita, pitta, tortillas, injera, bannock, damper, scone, muffin,
        crumpet, croissant, breadsticks, pretzel, sourdough, popover, yorkshire pudding, wrappers,
        pie shell, matzo, lavash, dinner rolls, pizza base, croutons""",
    "dessert": """dessert, sweets, cookie, brownie, blondie, cupcake, cheesecake, ice cream, sorbet,
        sherbet, gelato, granita, sundae, fudge, candy, toffee, brittle, praline, meringue, macaron,
        macaroon, pavlova, tiramisu, trifle, panna cotta, brulee, baklava, halwa, halva, kheer, ladoo,
        barfi, kulfi, shortbread, gingerbread, biscotti, doughnut, donut, churro, eclair, torte,
        gateau, parfait, popsicle, snickerdoodle, lamington, cannoli, clafoutis, marshmallow, nougat,
        baking, confectionery, confection, treats, fool, syllabub, profiteroles, mochi""",
    "dessert/main": "pie, tart, galette, pudding, cobbler, crumble, souffle, strudel, turnover, flan, dumpling, casserole, bake",
    "dessert/?": "cake, mousse, custard, crisp, balls, squares, slice, cream, pastry, truffle, roll, loaf, sponge",
    "dessert/bread": "biscuit, bun",
    "dessert/snack": "bar, fritter, puffs, bites, wafer",
    "breakfast/?": "pancake, crepe, porridge, toast",
    "breakfast": """breakfast, brunch, waffle, french toast, granola, muesli, musli, oatmeal, oats, cereal,
        omelette, omelet, scrambled eggs, fried eggs, poached eggs, boiled eggs, benedict, hash browns""",
    "soup": "soup, chowder, bisque, broth, consomme, gazpacho, borscht, minestrone, potage, vichyssoise, sopa, caldo, zuppa, shorba",
    "salad": "salad, slaw, coleslaw, tabbouleh, fattoush, ensalada, panzanella",
    "snack": "snack, popcorn, crackers, crisps, chips, jerky, trail mix, nuts, almonds, peanuts, groundnuts, seeds, puff puff, chin chin, cheese straws",
    "starter": """starter, appetizer, appetiser, hors doeuvre, canape, bruschetta, crostini, hummus,
        guacamole, baba ganoush, pate, terrine, samosa, pakora, bhaji, spring roll, egg roll, deviled
        eggs, devilled eggs, ceviche, tapas, antipasto, prawn cocktail, shrimp cocktail, croquette, poppers""",
    "side": """side, side dish, accompaniment, stuffing, fries, mash, wedges, fufu, ugali, swallow, sadza,
        nshima, banku, eba, amala, onion rings, puree, baked beans, refried beans""",
    "main": """main, main course, main dish, entree, dinner, supper, lunch, curry, stew, stir fry, tagine,
        lasagne, lasagna, risotto, paella, biryani, pizza, burger, hamburger, cheeseburger, sandwich,
        taco, burrito, enchilada, fajita, quesadilla, wrap, kebab, kabob, meatloaf, meat loaf,
        meatballs, goulash, chili, chilli con carne, gumbo, jambalaya, quiche, frittata, hotpot, dal,
        dhal, daal, fried rice, jollof, pot pie, fish and chips, mac and cheese, macaroni and cheese,
        macaroni cheese, ramen, pho, laksa, falafel, shakshuka, fish cake, crab cake, hot dog, sushi,
        gnocchi, ravioli, pierogi, moussaka, wat, masala, korma, bowl, grilled cheese""",
    "?": """pasta, noodles, spaghetti, macaroni, rice, chicken, beef, pork, lamb, fish, steak, salmon,
        shrimp, prawns, ribs, chops, wings, turkey, ham, duck, tofu, eggs, potatoes, beans, vegetables,
        carrots, mushrooms, roast, squash, cabbage, onions, greens, tuna, cod, sausage, scallops""",
}  # fmt: skip
_AFTER_THE_NAME = word_set("with in on for over a la au aux al alla con from served without")
_FLESH = ("beef", "pork", "lamb", "chicken", "other meat", "fish", "shellfish")
_PROTEIN = (*_FLESH, "eggs", "pulses")
_SAVOURY_AT, _SWEET_AT = 0.015, 6  # share of onions, meat and the like; g of sugar in 100 g


class _Makeup(NamedTuple):
    """Shares of the weight of a dish."""

    flesh: float = 0
    protein: float = 0  # flesh, eggs, pulses and cheese
    starch: float = 0  # rice, pasta and potatoes
    flour: float = 0
    produce: float = 0
    liquid: float = 0
    alcohol: float = 0
    spice: float = 0
    savoury: float = 0


def course_named(label: str) -> list[str]:
    """The courses that a source's own label may mean, such as `Desserts & Sweets`."""
    return list(_courses_named(label))


@lru_cache(maxsize=4096)
def _courses_named(label: str) -> tuple[str, ...]:
    kinds = [kind for _, _, kind in _dish_words().find(words(label))]
    return tuple(
        "dessert" if kind in ("dessert/?",) else kind
        for kind in kinds
        if kind in COURSES or kind == "dessert/?"
    )


def choose_course(
    stated: Sequence[str], title: list[str], dish: Sequence[Portion], totals: Totals
) -> str:
    """The source's word is taken, unless it would make a dinner of a sauce or a dessert."""
    if len(set(stated)) == 1 and stated[0] != "main":
        return stated[0]
    makeup = _makeup(dish, totals.grams)
    sweet = totals.in_100_grams("sugar") >= _SWEET_AT and makeup.savoury < _SAVOURY_AT
    named = _by_title(title, makeup, sweet)
    ours = named or _by_makeup(makeup, sweet, totals)
    if not stated or ours in stated:
        return ours
    if "main" not in stated:
        return stated[0]
    no_dinner = (named in (*NOT_DISHES, "bread") and makeup.protein < 0.1) or (
        sweet and ours in ("dessert", "drink")
    )
    return ours if no_dinner else "main"


def _by_title(title: list[str], makeup: _Makeup, sweet: bool) -> str | None:
    """By the last word for a dish in the name. A gloss in brackets speaks after the name."""
    kind, beside, reached = None, False, 0
    for start, end, found in _dish_words().find(title):
        for word in title[reached:start]:
            beside = word != STOP and (beside or (word in _AFTER_THE_NAME and start > 1))
        aside = found == "?" and kind and STOP in title[reached:start]
        kind, reached = kind if beside or aside else found, end
    if kind and "/" in kind:
        kind = kind.split("/")[0 if sweet else 1]
    return None if kind in (None, "?") else _if_plausible(str(kind), makeup, sweet)


def _if_plausible(course: str, makeup: _Makeup, sweet: bool) -> str | None:
    """`Beef tea cake` and `chicken cider` are not what their last word says."""
    if course == "drink":
        return (
            course if makeup.flour < 0.15 and makeup.flesh < 0.05 and makeup.starch < 0.3 else None
        )
    if course == "seasoning":
        return course if makeup.flesh + makeup.produce < 0.3 else None
    if course in ("dessert", "snack", "bread") and makeup.flesh > 0.2:
        return None
    if course == "main" and sweet and makeup.starch < 0.1:
        return None
    if course == "salad" and makeup.flesh > 0.25:
        return "main"
    return course


def _by_makeup(makeup: _Makeup, sweet: bool, totals: Totals) -> str:
    plain = makeup.savoury < _SAVOURY_AT
    if makeup.spice > 0.45:
        return "seasoning"
    if (
        plain
        and makeup.flour + makeup.starch < 0.04
        and (makeup.liquid > 0.7 or makeup.alcohol > 0.2)
    ):
        return "drink" if makeup.protein < 0.1 else "dessert" if sweet else "side"
    if sweet:
        return "dessert"
    if makeup.flesh > 0.1:
        return "main"
    if makeup.flour > 0.3 and plain:
        return "bread"
    if makeup.protein + makeup.starch + makeup.flour + makeup.produce < 0.3:
        return "soup" if makeup.liquid > 0.6 and makeup.produce > 0.15 else "sauce"
    filling = makeup.protein > 0.18 or (
        makeup.starch > 0.15 and makeup.protein + makeup.produce > 0.3
    )
    return "main" if filling and not plain else "side"


def _makeup(dish: Sequence[Portion], grams: float) -> _Makeup:
    shares = [0.0] * len(_Makeup._fields)
    for food, weight, _ in dish if grams else ():
        for field in _counts_as(food.name):
            shares[field] += weight / grams
    return _Makeup(*shares)


@cache
def _counts_as(name: str) -> tuple[int, ...]:
    food, kinds = food_table()[name], {name, *food_table().ancestors(name)}
    solid = food.role in ("main", "base")
    flesh = food.category in _FLESH and food.role == "main"
    flour = any(word in name for word in ("flour", "meal", "semolina", "masa"))
    pungent = not kinds.isdisjoint(("onion", "garlic", "stock", "soy sauce", "tomato", "mushroom"))
    counts = _Makeup(
        flesh=flesh,
        protein=food.role == "main" and (food.category in _PROTEIN or "cheese" in kinds),
        starch=food.role == "base" and not flour,
        flour=flour,
        produce=food.category in ("vegetables", "fruit")
        and (food.role == "main" or "onion" in kinds),
        liquid=food.role == "liquid" or food.aisle == "Drinks" or name.endswith("juice"),
        alcohol="alcohol" in kinds,
        spice=food.aisle == "Herbs and spices",
        savoury=flesh
        or pungent
        or (
            solid
            and food.tastes[5] >= 3
            and food.category not in ("eggs", "other")
            and food.tastes[2] < 2
        ),
    )
    return tuple(field for field, counted in enumerate(counts) if counted)


def category(dish: Sequence[Portion], course: str) -> str:
    """What a person would say that the dish is: a little meat outweighs a lot of onion."""
    weights: dict[str, float] = defaultdict(float)
    for food, grams, _ in dish:
        weights[food.category] += grams * _prominence(food.name, course in ("dessert", "bread"))
    best = max(weights, key=weights.__getitem__, default="other")
    return best if weights[best] else "other"


@cache
def _prominence(name: str, baked: bool) -> float:
    food = food_table()[name]
    if food.category == "other":
        return 0
    if food.role not in ("main", "base"):
        return 1 if "flour" in name else 0 if food.category in _FLESH else 0.25
    if baked:
        return {"fruit": 1.5, "eggs": 0.5}.get(food.category, 1)
    if food.category in _FLESH:
        return 7
    return {"pulses": 4, "eggs": 2.5, "grains": 2, "dairy": 1.5}.get(food.category, 1)


@cache
def _dish_words() -> Phrases[str]:
    return Phrases((word, kind) for kind, names in _DISH_WORDS.items() for word in names.split(","))

"""What part of a meal a dish is, and what it is mainly made of."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from core.food.estimates.nutrition import Totals
from core.food.estimates.portions import Portion
from core.food.table import food_table
from core.food.text.phrases import Phrases
from core.food.text.words import STOP, word_set, words
from core.recipe import COURSES, FLESH, NOT_DISHES, PROTEINS

# Words for a dish. "a/b" is `a` when the dish is sweet and `b` when it is not; "?" leaves it open,
# and "?side" leaves it open unless the dish has next to no protein.
_DISH_WORDS = {
    "drink": """drink, beverage, cocktail, mocktail, smoothie, milkshake, shake, juice, tea, coffee,
        latte, cappuccino, mocha, espresso, chai, lassi, lemonade, limeade, cordial, punch, soda,
        cola, wine, beer, ale, mead, cider, liqueur, sangria, margarita, martini, mojito, daiquiri,
        colada, negroni, spritz, spritzer, fizz, julep, toddy, eggnog, egg nog, nog, horchata, hot
        chocolate, hot cocoa, kombucha, kvass, milk, water, cooler, frappe, slush, slushie, agua
        fresca, bloody mary, mimosa, mai tai, highball, shot, tonic, infusion, glogg, gluhwein,
        zobo, kunu, atole, ayran, limoncello, vodka, whiskey, gin, rum, caipirinha, old
        fashioned""",
    "sauce": """sauce, gravy, dressing, vinaigrette, marinade, dip, spread, salsa, pesto, chutney,
        relish, jam, jelly, marmalade, preserves, conserve, curd, compote, coulis, syrup, glaze,
        icing, frosting, buttercream, ganache, fondant, filling, topping, mayonnaise, mayo, aioli,
        ketchup, catsup, mustard, paste, stock, brine, butter, ghee, oil, vinegar, pickle,
        condiment, raita, tzatziki, chimichurri, sambal, hollandaise, bearnaise, bechamel, veloute,
        roux, beurre, tahini, tapenade, remoulade, gremolata, zhug, pico de gallo, anglaise, whipped
        cream, pastry cream, sour cream, clotted cream, creme fraiche, extract, jus, glace, achar,
        sauerkraut, kimchi, duxelles, sofrito, mirepoix, marinara, dashi, dulce de leche, marzipan,
        substitute, toum, nuoc cham, egg wash, margarine, lard, schmaltz, streusel, caramel,
        aquafaba, concasse, pachadi""",
    "seasoning": """seasoning, masala, rub, spice, spices, spice mix, spice blend, powder, salt,
    sugar, blend, garam masala, berbere, ras el hanout, baharat, zaatar, dukkah, bouquet garni,
    herbes de provence, flour, breadcrumbs, bread crumbs, breading, cake mix, baking mix, cocoa mix,
        pancake mix, seasoning mix, soup mix, sourdough starter, bouillon, yeast, food
        colouring""",
    "bread": """bread, dough, batter, crust, pastry dough, puff pastry, shortcrust, choux, filo,
        phyllo, flatbread, cornbread, baguette, brioche, ciabatta, focaccia, challah, bagel, naan,
        roti, chapati, paratha, puri, pita, pitta, tortillas, injera, bannock, damper, scone,
        muffin, crumpet, croissant, breadsticks, pretzel, sourdough, popover, yorkshire pudding,
        wrappers, pie shell, quiche shell, tart shell, matzo, lavash, dinner rolls, pizza base,
        croutons""",
    "dessert": """dessert, sweets, cookie, brownie, blondie, cupcake, cheesecake, ice cream, sorbet,
        sherbet, gelato, granita, sundae, fudge, candy, toffee, brittle, praline, meringue, macaron,
        macaroon, pavlova, tiramisu, trifle, panna cotta, brulee, baklava, halwa, halva, kheer,
        ladoo, barfi, kulfi, shortbread, gingerbread, biscotti, doughnut, donut, churro, eclair,
        torte, gateau, parfait, popsicle, snickerdoodle, lamington, cannoli, clafoutis, marshmallow,
        nougat, baking, confectionery, confection, treats, fool, syllabub, profiteroles, mochi,
        mille feuille, kuih""",
    "dessert/main": """pie, tart, galette, pudding, cobbler, crumble, souffle, strudel, turnover,
        flan, dumpling, casserole, bake""",
    "dessert/?": """cake, mousse, custard, crisp, balls, squares, slice, cream, pastry, truffle,
        roll, loaf, sponge""",
    "dessert/bread": "biscuit, bun",
    "dessert/snack": "bar, fritter, puffs, bites, wafer",
    "breakfast/?": "pancake, crepe, porridge, toast",
    "breakfast": """breakfast, brunch, waffle, french toast, granola, muesli, musli, oatmeal, oats,
        cereal, omelette, omelet, scrambled eggs, fried eggs, poached eggs, boiled eggs, benedict,
        hash browns, oat porridge, basted egg, tofu scramble, dosa""",
    "soup": """soup, chowder, bisque, broth, consomme, gazpacho, borscht, minestrone, potage,
        vichyssoise, sopa, caldo, zuppa, shorba""",
    "salad": "salad, slaw, coleslaw, tabbouleh, fattoush, ensalada, panzanella",
    "snack": """snack, popcorn, crackers, crisps, chips, jerky, trail mix, nuts, almonds, peanuts,
        groundnuts, seeds, puff puff, chin chin, cheese straws, biltong, kilishi, tea eggs,
        century egg, fruit skewer""",
    "starter": """starter, appetizer, appetiser, hors doeuvre, canape, bruschetta, crostini, hummus,
        guacamole, baba ganoush, pate, terrine, samosa, pakora, bhaji, spring roll, egg roll,
        deviled eggs, devilled eggs, ceviche, tapas, antipasto, prawn cocktail, shrimp cocktail,
        croquette, poppers, carpaccio, potato skins, stuffed mushrooms, pickled herring, summer
        roll, dough balls""",
    "side": """side, side dish, accompaniment, stuffing, fries, mash, wedges, fufu, ugali, swallow,
        sadza, nshima, banku, eba, amala, onion rings, puree, baked beans, refried beans, colcannon,
        hush puppies, succotash, spoonbread, farofa, pease pudding, green bean casserole, collard
        greens, twice baked potatoes, bread dumplings, napkin dumpling, rice and peas""",
    "main": """main, main course, main dish, entree, dinner, supper, lunch, curry, stew, stir fry,
        tagine, lasagne, lasagna, risotto, paella, biryani, pizza, burger, hamburger, cheeseburger,
        sandwich, taco, burrito, enchilada, fajita, quesadilla, wrap, kebab, kabob, meatloaf, meat
        loaf, meatballs, goulash, chilli con carne, gumbo, jambalaya, quiche, frittata, hotpot, dal,
        dhal, daal, fried rice, jollof, pot pie, fish and chips, mac and cheese, macaroni and
        cheese, macaroni cheese, ramen, pho, laksa, falafel, shakshuka, fish cake, crab cake, hot
        dog, sushi, gnocchi, ravioli, pierogi, moussaka, wat, tikka masala, chana masala, korma,
        bowl, grilled cheese, calzone, parmigiana, stuffed peppers, stuffed zucchini, stuffed
        eggplant, stuffed aubergine, mahshi, khichdi, kofta, menemen, poutine, pozole, pot au feu,
        pasty""",
    "?/main": """chicken, beef, pork, lamb, fish, steak, salmon, shrimp, prawns, ribs, chops, wings,
        turkey, ham, duck, tuna, cod, spaghetti, rigatoni, penne, linguine""",
    "?side": "rice, potatoes, greens, grits, bulgur, couscous, pilaf, corn",
    "?": """pasta, noodles, macaroni, tofu, eggs, beans, vegetables, carrots, mushrooms, roast,
        squash, cabbage, onions, sausage, scallops, chilli""",
}
_AFTER_THE_NAME = word_set("with in on for over a la au aux al alla con en from served without")
_PASTRIES = word_set("pie tart")  # with only a crust listed, these are taken as sweet
_SAUCY = word_set("gravy sauce")  # these name curries and stews too
_MELTING = ("tomato", "onion", "mushroom", "sweet pepper", "chilli")
_SAVOURY = (
    "onion", "garlic", "stock", "stock cube", "soy sauce", "tomato", "mushroom", "chilli",
    "sweet pepper", "leafy green", "green plantain", "aubergine", "cabbage", "olive", "tofu",
)  # fmt: skip


class _Makeup(NamedTuple):
    """Shares of the weight of a dish's solids, but for the last three."""

    flesh: float
    protein: float  # flesh, eggs, pulses and cheese
    starch: float  # rice, pasta, bread and potatoes
    pasta: float
    flour: float
    produce: float
    body: float  # vegetables that are eaten in pieces, and not cooked down to a sauce
    spice: float
    savoury: float  # what no dessert has
    liquid: float  # of the whole weight
    alcohol: float  # of the whole weight
    sugar: float  # grams in 100 g

    @property
    def plain(self) -> bool:
        return self.savoury < 0.008

    @property
    def sweet(self) -> bool:
        return self.sugar >= 6.5 if self.plain else self.sugar >= 18 and self.savoury < 0.1


@lru_cache(maxsize=4096)
def courses_named(label: str) -> tuple[str, ...]:
    """The courses that a source's own label may mean, such as `Desserts & Sweets`."""
    kinds = [kind.removesuffix("/?") for _, _, kind in _dish_words().find(words(label))]
    return tuple(kind for kind in kinds if kind in COURSES)


def choose_course(
    stated: Sequence[str], title: list[str], dish: Sequence[Portion], totals: Totals, known: bool
) -> str:
    """The source's word is taken, unless it would make a dinner of a sauce or a dessert.

    A dish whose foods are mostly not `known`, and whose title says nothing, is put down as a side.
    """
    if len(set(stated)) == 1 and stated[0] != "main":
        return stated[0]
    makeup = _makeup(dish, totals)
    named = _by_title(title, makeup)
    ours = named or (_by_makeup(makeup) if known else "side")
    if not stated or ours in stated:
        return ours
    if "main" not in stated:
        return stated[0]
    filling = makeup.protein + makeup.starch + makeup.body * (not _SAUCY.isdisjoint(title))
    no_dinner = (named in NOT_DISHES or "dough" in title) and filling < 0.15
    return ours if no_dinner or (makeup.sweet and ours in ("dessert", "drink")) else "main"


def _by_title(title: list[str], makeup: _Makeup) -> str | None:
    """By the last word for a dish in the name. A gloss in brackets speaks after the name."""
    if "breakfast" in title and makeup.liquid < 0.7 and makeup.spice < 0.45:
        return "breakfast"
    kind, beside, reached, hearty = "?", False, 0, makeup.flesh + makeup.starch > 0.4
    for start, end, found in _dish_words().find(title):
        for at in range(reached, start):
            beside = title[at] != STOP and (beside or (title[at] in _AFTER_THE_NAME and at > 0))
        gap = title[reached:start]
        aside = (found[0] == "?" and STOP in gap) or (found == "sauce" and "and" in gap and hearty)
        kind, reached = kind if beside or aside else found, end
    if "/" in kind:
        when_sweet, otherwise = kind.split("/")
        unsalted = makeup.plain and kind in ("dessert/main", "breakfast/?")
        filled = makeup.starch < 0.5 or (_PASTRIES & {*title} and not makeup.produce)
        kind = when_sweet if makeup.sweet or (unsalted and filled) else otherwise
    if kind == "sauce" and "gravy" in title and not makeup.flour:
        kind = "main" if makeup.protein + makeup.body > 0.4 else kind
    if kind == "?side":
        bare = makeup.protein < 0.06 and not makeup.sweet and "with" not in title
        kind = "side" if bare else "?"
    return kind if kind != "?" and _is_plausible(kind, makeup) else None


def _is_plausible(course: str, makeup: _Makeup) -> bool:
    """`Crab cocktail`, `chicken salad` and `tandoori masala` are not what their last word says."""
    if course == "drink":
        return makeup.flesh < 0.05 and (makeup.liquid > 0.5 or makeup.flour + makeup.starch < 0.15)
    if course == "seasoning":
        return makeup.protein + makeup.produce < 0.3
    if course == "main":
        return makeup.spice < 0.45 and not (makeup.sweet and makeup.starch < 0.1)
    if course == "snack" and makeup.flesh > 0.8:  # jerky
        return True
    return course not in ("dessert", "snack", "bread", "salad") or makeup.flesh < 0.25


def _by_makeup(makeup: _Makeup) -> str:
    if makeup.spice > 0.45:
        return "seasoning"
    thin = makeup.liquid > 0.7 or makeup.alcohol > 0.2
    if thin and makeup.plain and makeup.flour + makeup.starch + makeup.protein < 0.15:
        return "drink"
    if makeup.sweet:
        return "dessert"
    if makeup.flesh > 0.12:
        return "main"
    if makeup.flour > 0.45 and makeup.plain:
        return "bread"
    if makeup.protein + makeup.starch + makeup.flour + makeup.produce < 0.4:
        return "sauce"
    mixed = makeup.starch > 0.2 and makeup.protein + makeup.produce > 0.3
    filling = makeup.protein > 0.22 or mixed or makeup.pasta > 0.2
    return "main" if filling and not makeup.plain else "side"


def _makeup(dish: Sequence[Portion], totals: Totals) -> _Makeup:
    grams = [0.0] * len(_Makeup._fields)
    for food, weight, _ in dish:
        for field in _counts_as(food.name):
            grams[field] += weight
    *solid, liquid, alcohol, _ = grams
    solids, total = totals.grams - liquid or 1, totals.grams or 1
    shares = [weight / solids for weight in solid]
    return _Makeup._make([*shares, liquid / total, alcohol / total, totals.in_100_grams("sugar")])


@cache
def _counts_as(name: str) -> tuple[int, ...]:
    food, kinds = food_table()[name], {name, *food_table().ancestors(name)}
    flesh = food.category in FLESH and food.role == "main"
    flour = any(word in name for word in ("flour", "meal", "semolina", "masa"))
    salty_cheese = "cheese" in kinds and food.tastes[0] >= 3
    counts = _Makeup(
        flesh=flesh,
        protein=food.role == "main" and (food.category in PROTEINS or "cheese" in kinds),
        starch=food.role == "base" and not flour,
        pasta=not kinds.isdisjoint(("pasta", "noodle")),
        flour=flour,
        produce=food.category in ("vegetables", "fruit") and food.role in ("main", "aromatic"),
        body=food.category == "vegetables" and food.role == "main" and kinds.isdisjoint(_MELTING),
        spice=food.aisle == "Herbs and spices",
        savoury=flesh or salty_cheese or not kinds.isdisjoint(_SAVOURY),
        liquid=food.role == "liquid" or food.aisle == "Drinks" or name.endswith("juice"),
        alcohol="alcohol" in kinds,
        sugar=0,
    )
    return tuple(field for field, counted in enumerate(counts) if counted)


def category(dish: Sequence[Portion], course: str) -> str:
    """What a person would say that the dish is: a little meat outweighs a lot of onion."""
    weights, baked = {"other": 0.0}, course in ("dessert", "bread")
    for food, grams, _ in dish:
        if prominence := _prominence(food.name, baked):
            weights[food.category] = weights.get(food.category, 0) + grams * prominence
    return max(weights, key=weights.__getitem__)


@cache
def _prominence(name: str, baked: bool) -> float:
    food = food_table()[name]
    if food.category == "other":
        return 0
    if food.role not in ("main", "base"):
        return 1 if "flour" in name else 0 if food.category in FLESH else 0.25
    if baked:
        return {"fruit": 1.5, "eggs": 0.5}.get(food.category, 1)
    if food.category in FLESH:
        return 7
    return {"pulses": 4, "eggs": 2.5, "grains": 2, "dairy": 1.5}.get(food.category, 1)


@cache
def _dish_words() -> Phrases[str]:
    return Phrases((word, kind) for kind, names in _DISH_WORDS.items() for word in names.split(","))

import csv
from collections import defaultdict

import pytest

from core.food.table import AISLES, FOLDER, ROLES, SOLD, build_table, food_table, read_rows
from core.food.text.words import words
from core.recipe import CATEGORIES, DIETS, FLAVOURS, NUTRIENTS

TABLE = food_table()
FOODS = TABLE.foods
BY_ANY_NAME = {name: food for food in FOODS for name in (food.name, food.plural, *food.synonyms)}
ROWS = list(read_rows())
USDA_COLUMNS = (
    "kcal", "fat_g", "satfat_g", "transfat_g", "carb_g",
    "sugar_g", "fibre_g", "cholesterol_mg", "sodium_mg", "protein_g",
)  # fmt: skip


def figures(food):
    return dict(zip(NUTRIENTS, food.nutrients, strict=True))


def failing(check):
    return [food.name for food in FOODS if not check(food)]


def made_up(*rows):
    return build_table(dict.fromkeys(ROWS[0], "") | row for row in rows)


def test_every_row_of_every_file_is_one_food():
    assert len(list(FOLDER.glob("*.csv"))) == len(AISLES)
    assert len(ROWS) == len(FOODS) >= 1200


def test_no_name_belongs_to_two_foods():
    owners = defaultdict(set)
    for food in FOODS:
        for name in (food.name, food.plural, *food.synonyms):
            owners[" ".join(words(name))].add(food.name)
    assert {name: foods for name, foods in owners.items() if len(foods) > 1} == {}


def test_names_are_lower_case_words():
    assert [n for n in BY_ANY_NAME if n != n.strip().lower() or any(map(str.isdigit, n))] == []


def test_labels_come_from_the_fixed_lists():
    assert failing(lambda f: f.category in CATEGORIES and f.role in ROLES and f.sold in SOLD) == []
    assert {row["flag"] for row in ROWS} == {"", "staple", "vague"}
    tastes = {taste.split()[0] for row in ROWS for taste in row["tastes"].split(";") if taste}
    assert tastes == {*FLAVOURS, "none"}


def test_ancestors_and_families_agree():
    assert TABLE.ancestors("cheddar") == ("cheese", "dairy")
    assert TABLE.ancestors("bacon") == ("pork", "meat")
    assert TABLE.ancestors("prawn") == ("shellfish", "seafood")
    assert TABLE.family("cheddar") == {"cheddar"}
    assert failing(lambda f: all(f.name in TABLE.family(a) for a in TABLE.ancestors(f.name))) == []


def test_the_tree_has_no_cycles():
    reached = {food.name for food in FOODS if food.parent is None}
    while kinds := {food.name for food in FOODS if food.parent in reached} - reached:
        reached |= kinds
    assert reached == set(TABLE.index)


def test_a_misspelt_allergen_stops_the_table_loading():
    with pytest.raises(KeyError, match="glutten"):
        made_up({"name": "a", "contains": "glutten"})


def test_blank_cells_inherit_and_figures_are_never_mixed():
    table = made_up(
        {"name": "a", "ndb": "1", "calories": "5", "fat": "2", "weights": "piece 3"},
        {"name": "b", "parent": "a"},
        {"name": "c", "parent": "b", "ndb": "2", "calories": "7", "weights": "none"},
    )
    assert (table["b"].nutrients[:2], table["b"].weights) == ((5, 2), {"piece": 3})
    assert (table["c"].nutrients[:2], table["c"].weights) == ((7, None), {})


def test_allergens_add_up_unless_withheld_or_taken_away():
    table = made_up(
        {"name": "a", "contains": "milk; soy?; gluten"},
        {"name": "b", "parent": "a", "contains": "eggs; -gluten"},
    )
    assert table["a"].allergens == {"milk", "soy", "gluten"}
    assert table["b"].allergens == {"milk", "eggs"}


def test_hidden_foods_bring_all_that_they_hide_and_contain():
    table = made_up(
        {"name": "a", "hides": "b"},
        {"name": "b", "hides": "c"},
        {"name": "c", "hides": "a", "contains": "fish"},
    )
    assert (table["a"].hides, table["a"].allergens) == ({"b", "c"}, {"fish"})
    assert table["a"].diets == set(DIETS) - {"vegetarian", "vegan"}


@pytest.mark.parametrize(
    ("allergen", "names"),
    {
        "gluten": "worcestershire sauce, soy sauce, stock cube, sausage, oats, beer, couscous,"
        " seitan, miso, malt vinegar, spelt, semolina, hoisin, asafoetida, noodles, soba, suet",
        "crustaceans": "red curry paste, kimchi, belacan, shellfish, seafood, surimi, xo sauce",
        "molluscs": "oyster sauce, squid ink, clam juice, shellfish, seafood, snail",
        "eggs": "mayonnaise, aioli, meringue, brioche, tagliatelle, custard, quorn, lemon curd",
        "fish": "worcestershire sauce, caesar dressing, dashi, nam pla, tapenade, caviar, seafood",
        "peanuts": "nuts, satay sauce, groundnut oil, suya spice, mole, massaman curry paste",
        "tree_nuts": "nuts, pesto, marzipan, nutella, amaretto, mortadella, praline, almond milk",
        "soy": "soy sauce, tamari, tofu, edamame, miso, chocolate, tempeh, gochujang",
        "milk": "pesto, chocolate, ghee, paneer, whey, naan, margarine, baileys, white sauce",
        "celery": "stock, chicken stock, vegetable stock cube, celeriac, celery salt, mirepoix",
        "mustard": "curry powder, mayonnaise, vinaigrette, piccalilli, panch phoron",
        "sesame": "tahini, hummus, za'atar, halva, sesame oil, dukkah, furikake",
        "sulphites": "wine, sherry, red wine vinegar, dried apricot, raisin, sausage, cider",
        "lupin": "lupini, lupin flour",
    }.items(),
)
def test_foods_carry_their_allergens(allergen, names):
    assert [n for n in names.split(", ") if allergen not in BY_ANY_NAME[n].allergens] == []


@pytest.mark.parametrize(
    "name",
    [
        "coconut milk", "coconut cream", "butter bean", "cream of tartar", "nutmeg", "eggplant",
        "buckwheat", "water chestnut", "oyster mushroom", "rice flour", "rice noodle", "cornflour",
        "corn tortilla", "ginger beer", "ginger ale", "kidney bean", "beef tomato", "cocoa butter",
        "butternut squash", "glutinous rice", "gluten-free oats", "gluten-free flour", "crab apple",
        "lamb's lettuce", "custard apple", "pigeon pea", "chestnut mushroom", "rice milk",
    ],
)  # fmt: skip
def test_look_alikes_carry_nothing(name):
    assert (BY_ANY_NAME[name].allergens, BY_ANY_NAME[name].diets) == (set(), set(DIETS))


def test_substitutes_lose_only_what_they_are_free_of():
    assert TABLE["tamari"].allergens == {"soy"}
    assert TABLE["peanut butter"].allergens == {"peanuts"}
    assert TABLE["almond"].allergens == {"tree_nuts"}
    assert failing(lambda f: "gluten-free" not in f.name or "gluten" not in f.allergens) == []
    for diet in ("vegan", "vegetarian"):
        assert [f.name for f in FOODS if f.name.startswith(diet) and diet not in f.diets] == []


@pytest.mark.parametrize(
    ("diet", "names"),
    {
        "vegetarian": "parmesan, gruyère, pesto, worcestershire sauce, kimchi, oyster sauce, dashi",
        "vegan": "honey, egg noodle, ghee, mayonnaise, dark chocolate, quorn",
        "pescatarian": "gelatine, lard, suet, marshmallow, stock, stock cube, meat, gravy, jello",
        "no_pork": "sausage, chorizo, lard, gelatine, pancetta, meat, mince, stock, marshmallow",
        "no_beef": "suet, gelatine, veal, oxtail, beef stock, meat, stock, pepperoni, dripping",
        "no_alcohol": "wine, mirin, shaoxing wine, beer, kirsch, teriyaki sauce, vanilla extract",
    }.items(),
)
def test_foods_that_break_a_diet(diet, names):
    assert [n for n in names.split(", ") if diet in BY_ANY_NAME[n].diets] == []


def test_diets_are_no_stricter_than_they_need_be():
    assert TABLE["vegetable stock"].diets == TABLE["red wine vinegar"].diets == set(DIETS)
    assert TABLE["chicken stock"].diets == set(DIETS) - {"vegetarian", "vegan", "pescatarian"}
    assert TABLE["salmon"].diets == set(DIETS) - {"vegetarian", "vegan"}


def test_whole_families_keep_to_their_limits():
    def family(name):
        return [TABLE[kind] for kind in TABLE.family(name)]

    assert not any("pescatarian" in food.diets for food in family("meat"))
    assert not any("vegetarian" in food.diets for food in family("seafood"))
    assert not any("no_pork" in food.diets for food in family("pork"))
    assert not any("no_alcohol" in food.diets for food in family("alcohol"))
    assert all(food.allergens & {"tree_nuts", "peanuts"} for food in family("nut"))
    assert all(food.allergens & {"crustaceans", "molluscs"} for food in family("shellfish"))
    for name, allergen in {"dairy": "milk", "wheat": "gluten", "bread": "gluten"}.items():
        assert all(allergen in food.allergens for food in family(name))
    assert failing(lambda food: not (food.vague and food.diets)) == []


def test_only_animals_have_cholesterol():
    # These borrow the figures of the food that they imitate.
    stand_ins = {"vegan pesto", "toum", "gluten-free pastry"}
    vegan = [food for food in FOODS if "vegan" in food.diets and food.name not in stand_ins]
    assert [food.name for food in vegan if (figures(food)["cholesterol"] or 0) > 5] == []


@pytest.mark.parametrize(
    ("disliked", "names"),
    {
        "mushroom": "shiitake, porcini, cream of mushroom soup, truffle oil, mushroom stock",
        "coriander": "cilantro, ground coriander, salsa, guacamole, green curry paste",
        "onion": "shallot, scallion, onion powder, chives, salsa, onion soup mix",
        "tomato": "passata, ketchup, tomato paste, baked beans, barbecue sauce, red pesto",
        "chilli": "jalapeño, cayenne, sriracha, harissa, gochujang, curry powder, chorizo, kimchi",
        "olive": "kalamata, green olive, tapenade",
        "coconut": "coconut milk, desiccated coconut, coconut oil, satay sauce, malibu, kaya",
        "pulse": "pea, mangetout, peanut butter, groundnut oil, green bean, tofu, soy sauce,"
        " beansprout, lupin, hummus, poppadom, satay sauce, lentil pasta, glass noodle",
        "bean": "runner bean, edamame, baked beans, black bean sauce, beansprout, doubanjiang",
        "pea": "split pea, sugar snap, mushy peas, pea shoot, black-eyed pea, mixed vegetable",
        "oat": "oat milk, granola, oatcake, haggis, oat flour, cereal",
        "citrus fruit": "lime, marmalade, limoncello, ponzu, cointreau, lemon pepper, lime leaf",
        "sweetcorn": "cornflour, polenta, popcorn, corn syrup, nacho, custard powder, canned corn",
        "barley": "malt vinegar, lager, malt extract",
        "rice": "sake, rice vinegar, rice noodle, rice milk, gluten-free flour",
        "strawberry": "mixed berry, strawberry yoghurt, jam",
        "garlic": "garlic powder, garlic salt, aioli, pesto, hummus, ginger-garlic paste",
    }.items(),
)
def test_a_dislike_reaches_every_form(disliked, names):
    family = TABLE.family(disliked)
    foods = [BY_ANY_NAME[name] for name in names.split(", ")]
    assert [food.name for food in foods if family.isdisjoint({food.name, *food.hides})] == []


def test_bare_names_mean_what_a_cook_means():
    meant = {"pepper": "black pepper", "flour": "plain flour", "cilantro": "coriander"}
    assert {name: BY_ANY_NAME[name].name for name in meant} == meant
    assert "olive oil" not in TABLE.family("olive")


@pytest.mark.parametrize(
    ("dry", "wet"),
    [
        ("rice", "cooked rice"), ("pasta", "cooked pasta"), ("lentil", "cooked lentil"),
        ("dried chickpea", "chickpea"), ("dried kidney bean", "kidney bean"), ("prune", "plum"),
    ],
)  # fmt: skip
def test_dry_foods_are_far_richer_than_wet_ones(dry, wet):
    assert figures(TABLE[dry])["calories"] > 2 * figures(TABLE[wet])["calories"]


def test_calories_follow_from_the_macronutrients():
    def plausible(food):
        n = figures(food)
        most = 9 * n["fat"] + 4 * (n["protein"] + n["carbohydrate"])
        least = most - 4 * (n["fibre"] or 0)
        has_alcohol = "no_alcohol" not in food.diets
        return 0.75 * least - 15 <= n["calories"] and (
            has_alcohol or n["calories"] <= most * 1.1 + 20
        )

    # SR28 works these out otherwise: most hold acid, mineral or alcohol.
    exceptions = (
        TABLE.family("raising agent")
        | TABLE.family("vanilla")
        | {"sweetener", "citric acid", "taco seasoning"}
    )
    assert failing(lambda f: f.vague or f.name in exceptions or plausible(f)) == []


def test_measures_are_plausible():
    assert failing(lambda f: f.vague or 0.02 <= f.density <= 1.5) == []
    assert failing(lambda f: f.sold != "volume" or 0.9 <= f.density <= 1.4) == []
    assert failing(lambda f: 0.2 <= f.edible <= 1 and all(0 <= t <= 10 for t in f.tastes)) == []
    assert failing(lambda f: all(0 < grams <= 4000 for grams in f.weights.values())) == []
    sizes = [[f.weights.get(size) for size in ("small", "piece", "large")] for f in FOODS]
    assert [s for s in sizes if all(s) and s != sorted(s)] == []


@pytest.mark.parametrize(
    ("name", "unit", "low", "high"),
    [
        ("carrot", "piece", 50, 90), ("onion", "piece", 100, 160), ("egg", "piece", 44, 60),
        ("garlic", "clove", 3, 5), ("butter", "stick", 113, 113), ("spinach", "piece", 1, 10),
        ("chickpea", "can", 230, 260), ("lettuce leaf", "piece", 5, 25),
    ],
)  # fmt: skip
def test_everyday_weights(name, unit, low, high):
    assert low <= TABLE[name].weights[unit] <= high


def test_a_shopping_list_can_count_what_it_buys():
    counted = ("piece", "can", "bunch", "head")
    assert failing(lambda f: f.sold not in counted or f.sold in f.weights) == []
    assert failing(lambda f: not f.bought_as or not TABLE[f.bought_as[0]].bought_as) == []
    lemon, grams = TABLE["lemon juice"].bought_as
    lemons = TABLE["lemon juice"].weights["piece"] * grams / TABLE[lemon].weights["piece"]
    assert lemons == pytest.approx(1, abs=0.05)


def test_figures_are_those_of_sr28(data):
    with (data / "usda" / "nutrients_per_100g.csv").open(encoding="utf-8") as file:
        usda = {row["ndb"]: row for row in csv.DictReader(file)}

    def agrees(food):
        cells = [usda[food.ndb][column] for column in USDA_COLUMNS]
        pairs = zip(food.nutrients, cells, strict=True)
        return all(ours == float(cell) if cell else not ours for ours, cell in pairs)

    assert failing(lambda food: agrees(food) if food.ndb else food.vague) == []

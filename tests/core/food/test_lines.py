import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.food.analysis import analyse
from core.food.ingredients.units import UNITS, unit_named
from core.food.lines import parse_line, quantities, read_line
from core.food.table import food_table
from core.recipe import Draft
from core.shopping.plausibility import is_absurd


@pytest.mark.parametrize(
    ("text", "amount", "unit", "food"),
    [
        ("2 eggs", 2, None, "egg"),
        ("¼ c oil", 0.25, "cup", "oil"),
        ("1 1/2 cups milk", 1.5, "cup", "milk"),
        ("1-1/2 cups milk", 1.5, "cup", "milk"),
        ("1 - 1/2 cups milk", 1.5, "cup", "milk"),
        ("1 and 1/2 cups milk", 1.5, "cup", "milk"),
        ("11/2 cups milk", 1.5, "cup", "milk"),
        ("1½ Tbsp. sugar", 1.5, "tbsp", "sugar"),
        ("1 ⁄ 2 tsp salt", 0.5, "tsp", "salt"),
        ("1 T butter", 1, "tbsp", "butter"),
        ("1 t salt", 1, "tsp", "salt"),
        (".5 lb beef", 0.5, "lb", "beef"),
        ("1,5 kg potatoes", 1.5, "kg", "potato"),
        ("0,250 kg potatoes", 0.25, "kg", "potato"),
        ("1,500 g potatoes", 1500, "g", "potato"),
        ("1 000 ml water", 1000, "ml", "water"),
        ("0.33333334 cup sugar", 0.33333334, "cup", "sugar"),
        ("2-3 carrots", 2, None, "carrot"),
        ("2 to 3 tbsp honey", 2, "tbsp", "honey"),
        ("10g/½oz fresh tarragon", 10, "g", "tarragon"),
        ("500ml/18fl oz milk", 500, "ml", "milk"),
        ("4 fl. oz. milk", 4, "fl oz", "milk"),
        ("1 lb 8 oz beef", 1.5, "lb", "beef"),
        ("milk 0.5 l", 0.5, "l", "milk"),
        ("shallots: 2", 2, None, "shallot"),
        ("juice of 1 lemon", 1, None, "lemon juice"),
        ("Juice of half a lime", 0.5, None, "lime juice"),
        ("two onions", 2, None, "onion"),
        ("an onion", 1, None, "onion"),
        ("one and a half cups rice", 1.5, "cup", "rice"),
        ("two-thirds of a cup of rice", 2 / 3, "cup", "rice"),
        ("half a dozen eggs", 6, None, "egg"),
        ("2 dozen oysters", 24, None, "oyster"),
        ("A generous ½ teaspoon salt", 0.5, "tsp", "salt"),
        ("2 heaped tbsp flour", 2, "tbsp", "plain flour"),
        ("1 (16 ounce) package lentils", 1, "package", "lentil"),
        ("One 28-ounce can tomatoes", 1, "can", "tinned tomato"),
        ("2 x 400g/14oz tins kidney beans", 2, "can", "kidney bean"),
        ("3 garlic cloves", 3, "clove", "garlic"),
        ("3 cloves garlic", 3, "clove", "garlic"),
        ("4 cloves", 4, None, "clove"),
        ("2 rib eye steaks", 2, None, "rib-eye steak"),
        ("100 gram flour", 100, "g", "plain flour"),
        ("100 g gram flour", 100, "g", "gram flour"),
        ("5cm/2in piece ginger", 5, "cm", "ginger"),
        ("8 6-inch corn tortillas", 8, None, "corn tortilla"),
        ("a pinch of salt", None, "pinch", "salt"),
        ("salt, to taste", None, None, "salt"),
        ("a little butter", None, None, "butter"),
        ("A few basil leaves", None, None, "basil"),
        ("half-and-half", None, None, "half-and-half"),
        ("five-spice powder", None, None, "five-spice"),
        ("2% milk", None, None, "milk"),
        ("200 g 00 flour", 200, "g", "plain flour"),
        ("0.66666668653488 cup milk", 0.66666668653488, "cup", "milk"),
        (".3333333333333 cup milk", 1 / 3, "cup", "milk"),
        ("1,125 kg beef", 1.125, "kg", "beef"),
        ("1.000 l milk", 1, "l", "milk"),
        ("2 and a half cups flour", 2.5, "cup", "plain flour"),
        ("1 and three-quarters cups sugar", 1.75, "cup", "sugar"),
        ("2/3rd cup oats", 2 / 3, "cup", "oat"),
        ("1 3/4ths teaspoon salt", 1.75, "tsp", "salt"),
        ("1 ¹/₂ cup milk", 1.5, "cup", "milk"),
        ("10¹⁄₄ oz rice", 10.25, "oz", "rice"),
        ("³/₄ cup milk", 0.75, "cup", "milk"),
        ("Carrot x3", 3, None, "carrot"),
        ("Red onion (× 2)", 2, None, "red onion"),
        ("400g tin tomatoes x2", 2, "can", "tinned tomato"),
        ("400 puff pastry", 400, "g", "puff pastry"),
        ("500 potatoes", 500, "g", "potato"),
        ("250 milk", 250, "ml", "milk"),
        ("50 mussels", 50, None, "mussel"),
        ("Loaf tin", None, None, "equipment"),
        ("1 x 2 lb loaf tin", None, None, "equipment"),
        ("Meat thermometer", None, None, "equipment"),
        ("1 pizza stone or baking sheet", None, None, "equipment"),
    ],
)
def test_amount_unit_and_food(text, amount, unit, food):
    line = parse_line(text)
    assert (line.amount, line.unit, line.food) == (pytest.approx(amount), unit, food)


@pytest.mark.parametrize(
    ("text", "food"),
    [
        ("1 l chicken or vegetable stock", "chicken stock"),
        ("1 lb cherry or grape tomatoes", "cherry tomato"),
        ("oil (peanut or sesame)", "groundnut oil"),
        ("2 cups canned chicken broth", "chicken stock"),
        ("1 cup walnut olive bread", "bread"),
        ("100 g brie cheese", "brie"),
        ("1 cup fat-free milk", "skimmed milk"),
        ("1 can green lentils", "cooked lentil"),
        ("200 g cannellini beans, soaked", "dried white bean"),
        ("280 g dried mung beans", "mung bean"),
        ("2 cups cooked penne", "cooked pasta"),
        ("2 cups penne, cooked", "penne"),
        ("1 tsp cardamum", "cardamom"),
        ("3 eggs + 2 yolks", "egg"),
        ("Dry: 2 cups flour, 1 cup oats", "plain flour"),
        ("2 tbsp mustard (sarson) oil", "mustard oil"),
        ("200 ml coconut (thick) milk", "coconut milk"),
        ("50 g yoghurt or cranberry sauce", "yoghurt"),
        ("2 tbsp cream or apple sauce", "cream"),
        ("1 cup moong dal flour", "moong dal flour"),
        ("1 cup chana dal flour", "gram flour"),
        ("1 cup toor dal flour", "toor dal"),
        ("1 cup kodo millet flour", "millet flour"),
        ("1 jar peel-free Seville orange marmalade", "marmalade"),
        ("Season with salt", "salt"),
        ("1 can water-packed tuna", "tinned tuna"),
        ("200 g grated gajjar", "carrot"),
        ("1 x 198g can sweetcorn", "tinned sweetcorn"),
        ("2 tbsp zzyx sauce", None),
        ("1 cup frobnitz", None),
    ],
)
def test_the_main_food(text, food):
    assert parse_line(text).food == food


@pytest.mark.parametrize(
    ("text", "grams"),
    [
        ("1 lb beef", 454),
        ("1 cup water", 237),
        ("2 cups (280 g) flour", 280),
        ("1 cup plus 2 tbsp water", 267),
        ("200-300 g rice", 250),
        ("2 eggs", 100),
        ("1 cup (133.33333333333 g) frozen peas", 133),
        ("2 garlic bulbs, halved", 80),
        ("1 bulb garlic", 40),
        ("200 butter", 200),
        ("2 cans (400 g each) tomatoes", 800),
        ("1 14-ounce can tomatoes", 397),
        ("1 - 14 oz can tomatoes", 397),
        ("4 (150 g) salmon fillets", 600),
        ("4 salmon fillets, about 150 g each", 600),
        ("4 salmon fillets (about 600 g)", 600),
        ("3 (150 g) eggs", 150),
        ("1 egg, fried in 5 g butter", 50),
    ],
)
def test_grams(text, grams):
    assert parse_line(text).grams == pytest.approx(grams, rel=0.01)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10g/½oz butter", [("10g", 10, None, "g"), ("½oz", 0.5, None, "oz")]),
        ("milk 0.5 l", [("0.5 l", 0.5, None, "l")]),
        ("juice of 1 lemon", [("1", 1, None, None)]),
        ("2-3 tbsp oil", [("2-3 tbsp", 2, 3, "tbsp")]),
        ("two onions", [("two", 2, None, None)]),
        ("4 cloves", [("4", 4, None, None)]),
        ("2 cans (400 g each) chickpeas", [("2 cans", 2, None, "can")]),
        ("1 (16 ounce) package lentils", [("1", 1, None, None)]),
        ("500 g beef, cut into 2 cm pieces", [("500 g", 500, None, "g")]),
        ("1 chicken, cut into 8 pieces", [("1", 1, None, None)]),
        ("1 cup water at 40°C", [("1 cup", 1, None, "cup")]),
        ("3 (150 g) eggs", [("3", 3, None, None), ("150 g", 150, None, "g")]),
        ("700g/1lb 8oz beef", [("700g", 700, None, "g"), ("1lb 8oz", 1.5, None, "lb")]),
        ("pinch of salt", []),
        ("For the sauce:", []),
    ],
)
def test_only_quantities_that_grow_with_the_recipe_are_given(text, expected):
    found = [(text[q.start : q.end], q.amount, q.upper, q.unit) for q in quantities(text)]
    assert found == expected


@pytest.mark.parametrize("text", ["For the sauce:", "For the sauce", "Topping:", "## Filling"])
def test_headings(text):
    assert parse_line(text).heading


@pytest.mark.parametrize("text", ["Sauce", "For frying oil", "Optional: walnuts", "2 cups flour:"])
def test_not_headings(text):
    assert not parse_line(text).heading


def test_every_unit_is_one_kind_of_measure_and_knows_its_own_name():
    for name, unit in UNITS.items():
        assert [unit.grams, unit.millilitres, unit.typical].count(None) == 2
        assert unit_named(unit.plural) == name or name in ("cm", "inch")


PIECES = [
    *"012¹₂½⅓/⁄-–.,()x%°:٣²İſ\ud800\x00", *" " * 12, "12", "400", "999999", "a", "an", "one",
    "half", "dozen", "and", "to", "or", "of", "plus", "each", "few", "cup", "g", "oz", "lb", "fl",
    "can", "clove", "cm", "piece", "egg", "milk", "sauce", "free", "vegan", "juice",
    "garlic", "for",
]  # fmt: skip


@settings(max_examples=600)
@given(st.one_of(st.text(max_size=40), st.lists(st.sampled_from(PIECES), max_size=14).map("".join)))
def test_any_text_gives_a_sane_line(text):
    line = parse_line(text)
    assert line.text == text
    assert line.food is None or line.food in food_table().index
    assert line.unit is None or line.unit in UNITS
    assert all(n is None or 0 < n < math.inf for n in (line.amount, line.grams))
    ends = [0]
    for quantity in quantities(text):
        assert ends[-1] <= quantity.start < quantity.end <= len(text)
        assert quantity.upper is None or quantity.upper > quantity.amount
        ends.append(quantity.end)


@given(st.integers(1, 999), st.sampled_from(["g", "kg", "ml", "tsp", "tbsp", "oz", "lb", "fl oz"]))
def test_an_amount_is_read_the_same_wherever_it_stands(amount, unit):
    forms = (f"{amount} {unit} rice", f"{amount}{unit.upper()} of rice", f"rice, {amount} {unit}")
    assert {(i.amount, i.unit, i.food) for i in map(parse_line, forms)} == {(amount, unit, "rice")}


def test_an_allergen_at_the_end_of_a_very_long_line_is_found():
    assert "peanut" in read_line("1 cup rice, " + "rinsed, " * 5000 + "or peanuts").naming.named


def test_a_weight_that_lost_its_unit_is_not_absurd():
    recipe = analyse(Draft("Dish", ("200 butter", "90000 butter"), servings=4))
    assert [is_absurd(line, recipe) for line in recipe.ingredients] == [False, True]

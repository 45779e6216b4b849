import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.food.analysis import analyse
from core.food.lines import parse_line
from core.recipe import Draft
from core.scaling import measures
from core.scaling.lines import batch, scale
from core.scaling.temperatures import with_temperatures
from tests.support.ingredient_lines import LINES


def scaled(text, factor, units="metric"):
    return scale(parse_line(text), factor, units)


@pytest.mark.parametrize(
    ("text", "factor", "units", "expected"),
    [
        ("1 1/2 oz butter", 2, "us", "3 oz butter"),
        ("1 1/2 oz butter", 2, "metric", "85 g (3 oz) butter"),
        ("1/4 cup sugar", 3 / 12, "us", "1 tbsp sugar"),
        ("1/4 cup sugar", 3 / 12, "metric", "1 tbsp sugar"),
        ("1 tablespoon honey", 1 / 3, "metric", "1 tsp honey"),
        ("1 tsp salt", 3, "metric", "1 tbsp salt"),
        ("¼ tsp salt", 1 / 4, "metric", "1 pinch salt"),
        ("2 heaped tbsp flour", 2, "metric", "4 heaped tbsp flour"),
        ("600 g lamb", 2, "metric", "1.2 kg lamb"),
        ("1.1 litres water", 1 / 2, "metric", "550 ml water"),
        ("1 lb 8 oz beef", 2, "us", "3 lb beef"),
        # Counts and plurals
        ("7 eggs", 1 / 3, "metric", "2 eggs"),
        ("1 egg, beaten", 1 / 2, "metric", "1 egg, beaten (use about half)"),
        ("1 large tomato, diced", 2, "metric", "2 large tomatoes, diced"),
        ("1 large, ripe tomato", 2, "metric", "2 large, ripe tomatoes"),
        ("2 cups flour, 1 cup oats", 2, "metric", "500 g (4 cups) flour, 170 g (2 cups) oats"),
        ("2 and a half cups flour", 2, "us", "5 cups flour"),
        ("1/4th teaspoon salt", 2, "metric", "1/2 tsp salt"),
        ("Carrot x3", 2, "metric", "Carrot x6"),
        ("Loaf tin", 2, "metric", "Loaf tin"),
        ("2 bay leaves", 1 / 2, "metric", "1 bay leaf"),
        ("1 garlic clove, crushed", 3, "metric", "3 garlic cloves, crushed"),
        ("2 large cloves garlic", 1 / 2, "metric", "1 large clove garlic"),
        ("1 onion", 1 / 2, "metric", "1/2 onion"),
        ("3 salmon fillets", 1 / 2, "metric", "2 salmon fillets"),
        ("1 lemon or lime", 2, "metric", "2 lemons or limes"),
        ("Juice of 1 lemon", 2, "metric", "Juice of 2 lemons"),
        ("two onions", 2, "metric", "4 onions"),
        ("1 star anise", 2, "metric", "2 star anise"),
        # Sizes stay
        ("1 can (400 g) chickpeas", 2, "us", "2 cans (400 g each) chickpeas"),
        ("2 cans (400 g each) chickpeas", 1 / 2, "metric", "1 can (400 g) chickpeas"),
        ("1 tin (400 g) tomatoes", 1 / 2, "metric", "1/2 tin (400 g size) tomatoes"),
        ("1 (14 oz) can tomatoes", 2, "metric", "2 (14 oz) cans tomatoes"),
        ("a can of beans", 2, "metric", "2 cans of beans"),
        ("400 g potatoes, in 2 cm pieces", 2, "metric", "800 g potatoes, in 2 cm pieces"),
        ("a pinch of salt", 2, "metric", "a pinch of salt"),
        ("For the sauce:", 2, "metric", "For the sauce:"),
        # Ranges and dual units
        ("2-3 tbsp oil", 2, "metric", "4–6 tbsp oil"),
        ("1–2 carrots", 2, "metric", "2–4 carrots"),
        ("1 cup (240 ml) milk", 2, "metric", "2 cups (480 ml) milk"),
        ("100 g / 3.5 oz cheddar", 2, "us", "200 g / 7 oz cheddar"),
        # The cook's own units
        ("1 cup flour", 1, "metric", "125 g (1 cup) flour"),
        ("2 cups milk", 1, "metric", "480 ml (2 cups) milk"),
        ("450 g beef", 1, "us", "1 lb (450 g) beef"),
        ("250 g plain flour", 1, "us", "2 cups (250 g) plain flour"),
        ("120 ml milk", 1, "us", "1/2 cup (120 ml) milk"),
        ("1 lb blorp", 1, "metric", "450 g (1 lb) blorp"),
        ("333 g rice", 1, "metric", "333 g rice"),
    ],
)
def test_a_line_is_scaled_to_what_a_cook_can_measure(text, factor, units, expected):
    assert scaled(text, factor, units) == expected


@given(st.floats(5, 5000), st.sampled_from(["metric", "us"]))
def test_rounding_stays_near_the_true_amount(size, units):
    for measure in (measures.weight(size + 25, units), measures.volume(size + 25, units)):
        assert measure.amount * measures.size_of(measure.unit) == pytest.approx(size + 25, rel=0.13)


@given(LINES, st.sampled_from([0.01, 0.5, 1, 3, 100]), st.sampled_from(["metric", "us"]))
def test_any_line_can_be_scaled_and_keeps_its_words(text, factor, units):
    assert scaled(f"{text} blorp", factor, units).count("blorp") == 1


@pytest.mark.parametrize(
    ("title", "course", "eaters", "made"),
    [
        ("Stew", "main", 2, 2),
        ("Chocolate cake", "dessert", 2, 8),
        ("Chocolate cake", "dessert", 10, 16),
        ("Leek quiche", "main", 2, 8),
        ("Tomato sauce", "sauce", 10, 8),
    ],
)
def test_a_cake_or_a_sauce_is_made_whole(title, course, eaters, made):
    assert batch(analyse(Draft(title, ("2 eggs",), servings=8, course=course)), eaters) == made


@pytest.mark.parametrize(
    ("step", "units", "expected"),
    [
        ("Bake at 180°C.", "us", "Bake at 180°C / 350°F."),
        ("Cook to 74°C.", "us", "Cook to 74°C / 165°F."),
        ("Bake at 400 °F.", "metric", "Bake at 400 °F / 200°C."),
        ("Bake at 350°F (180°C).", "metric", "Bake at 350°F (180°C)."),
        ("Bake at 180°C.", "metric", "Bake at 180°C."),
    ],
)
def test_temperatures_come_in_the_cooks_scale(step, units, expected):
    assert with_temperatures(step, units) == expected

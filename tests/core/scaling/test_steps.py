import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.food.analysis import analyse
from core.recipe import Draft
from core.scaling.steps import names_a_tin, scale_steps

LINES = ("200 g breadcrumbs", "3 eggs", "2 onions", "2 cups flour", "4 tbsp oil", "1 lb potatoes")


def scaled(step, factor=0.5, units="metric"):
    (new,) = scale_steps(analyse(Draft("Rissoles", LINES, (step,), servings=4)), factor, units)
    return new


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("Mix with 140 g of the breadcrumbs.", "Mix with 70 g of the breadcrumbs."),
        ("Add 1 1/2 tsp salt and 250-300ml water.", "Add 3/4 tsp salt and 125–150 ml water."),
        ("Add 1,000 ml stock.", "Add 500 ml stock."),
        ("Add 1 cup of the flour.", "Add 65 g (1/2 cup) of the flour."),
        ("Keep 1 cup potato water.", "Keep 120 ml (1/2 cup) potato water."),
        ("Add 1 cup (240 ml) milk.", "Add 1/2 cup (120 ml) milk."),
        ("Add 2 tbsp each of oil and vinegar.", "Add 1 tbsp each of oil and vinegar."),
        ("Fry in 2 tbsp oil for 3 minutes per side.", "Fry in 1 tbsp oil for 3 minutes per side."),
        ("Put 100 g butter in a pan.", "Put 50 g butter in a pan."),
        ("Beat 2 eggs.", "Beat 1 egg."),
        ("Boil two of the eggs.", "Boil 1 of the eggs."),
        ("Slice one of the onions.", "Slice half of the onions."),
        ("Divide into 8 patties.", "Divide into 4 patties."),
        ("Divide into six and flatten each.", "Divide into 3 and flatten each."),
        ("Cut the dough into twelve 10 cm rounds.", "Cut the dough into six 10 cm rounds."),
        ("Roll 20 balls of 30 g each.", "Roll 10 balls of 30 g each."),
        ("Drop the dough in ten small pieces.", "Drop the dough in 5 small pieces."),
        ("Spoon into four small cups, then chill.", "Spoon into 2 small cups, then chill."),
        ("Pour in 4 cups water.", "Pour in 480 ml (2 cups) water."),
        ("Press three into each of six holes.", "Press three into each of 3 holes."),
        ("Fill one. Shape the other three.", "Fill one. Shape the rest."),
    ],
)
def test_shares_of_the_whole_are_halved(step, expected):
    assert scaled(step) == expected


@pytest.mark.parametrize(
    "step",
    [
        "Bake at 180°C for 1 1/2 hours, then 5 more, or at 160 C fan, gas 4.",
        "Cut into 2 cm pieces, 1/2 inch thick, and roll to 30 by 45 cm.",
        "Cut the dough into 4 in squares, or shape it into 6 in rounds.",
        "Line a 900 g loaf tin, a 2-quart dish and 4 small (about 200ml) ramekins.",
        "Put 1 tbsp of the filling on each.",
        "Fry each in 1 tbsp of the oil.",
        "For each round, heat 1 tbsp oil.",
        "Pour 60 ml batter into the pan.",
        "Roll into 50 g balls.",
        "Add the sugar, 1 tbsp at a time, and one egg at a time.",
        "Roast for 20 minutes per 500 g.",
        "Fry in two batches, turning three times, with two thirds of the onions.",
        "Divide the dough into two pieces and cut each into six.",
        "Cut the onions into 8 wedges.",
        "Add butter (2 tbsp for 4 servings).",
        "3 Sauté the onions as in step 2.",
        "Top each with 1 tbsp chips, 1 tbsp cream and one-third of an onion.",
        "Pack two onions and some sauce into each bun.",
        "Enjoy with a cup of coffee.",
    ],
)
def test_times_sizes_and_amounts_for_each_piece_stay(step):
    assert scaled(step) == scaled(step, 3) == step


def test_steps_are_in_the_cooks_units_at_any_size():
    assert scaled("Add 450 g of the potatoes at 200°C.", 1, "us") == (
        "Add 1 lb (450 g) of the potatoes at 200°C / 400°F."
    )
    assert scaled("Shape four patties.", 0.25) == "Shape 1 patty."


def test_a_tin_is_noticed():
    assert names_a_tin("Line a 20 by 30 cm tin.") and not names_a_tin("Cut 2 cm cubes.")


WORDS = "2 1/2 ½ 0 1,5 two of the eggs g cup ( ) / - into balls each , . a half 99999999 to x"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=12), st.sampled_from((0.1, 1, 7)))
def test_no_text_is_lost_and_no_time_changes(words, factor):
    new = scaled(f"Stir {' '.join(words)}; wait 25 minutes.", factor)
    assert re.fullmatch(r"Stir .*; wait 25 minutes\.", new)

"""Awkward lines, model-written and model-labelled, most without sight of the food table.

Each row is a line, the allergens in it and the diets that it breaks. The rules have since been
improved with these rows in view, so they guard against slipping back and measure nothing.
"""

from pathlib import Path

from core.food.allergens.hint_words import HOLDS
from core.food.analysis import analyse
from core.food.table import food_table
from core.recipe import Draft

TEXT = Path(__file__).with_name("awkward_lines.tsv").read_text(encoding="utf-8")
ROWS = [row.split("\t") for row in TEXT.splitlines()]


def dish(line):
    return analyse(Draft("Dish", ("1 carrot", line, "1 tsp salt")))


def test_no_allergen_is_missed():
    missed = {line: set(held.split()) - dish(line).allergens for line, held, _ in ROWS}
    assert {line: allergens for line, allergens in missed.items() if allergens} == {}


def test_no_line_suits_a_diet_that_it_breaks():
    assert [line for line, _, broken in ROWS if dish(line).diets & set(broken.split())] == []


def test_every_hint_points_to_a_food_with_an_allergen():
    assert all(food_table()[name].allergens for names in HOLDS for name in names.split(", "))

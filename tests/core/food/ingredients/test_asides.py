import pytest

from core.food.lines import read_line
from core.food.text.english import is_english


@pytest.mark.parametrize(
    "line",
    [
        "2 tsp cornstarch, stirred into a slurry", "1 red chilli, unseeded", "1 cup dosa rice",
        "1 tsp aluminium-free baking powder", "2 tbsp rice flour, the secret to lasting crunch",
        "3 eggs, depending on appetite", "1 tantalizing lemon", "1 cup Shamrock Farms heavy cream",
        "1 tsp hot sauce, such as Zorblat", "1 kohlrabi (zorblat)", "1 tsp zorblat (cumin)",
        "1 seperated egg", "100 g mozarella", "50 g sugar (for glaze)", "2 burrito-sized tortillas",
        "<bdi>3 cups</bdi> rice", "2 chillies, de-stemmed", "1 l gluten-free chicken stock",
        "1 cup feta cheese crumbles", "1 l veggie stock or chicken stock", "Roasting pan",
        "2 cups milk, for zorblats", "1 cup rice, also known as zorblat", "1 zorblat squash",
        "400 g pork belly (''zorblat'')", "1 tsp savory", "2 cups Zorblat Farms milk",
    ],
)  # fmt: skip
def test_a_word_that_cannot_be_another_food_is_understood(line):
    assert read_line(line).naming.known


@pytest.mark.parametrize(
    "line",
    [
        "1 cup Zorblat flour", "2 Zorblat chicken breasts", "500 g Zorblat potatoes",
        "1 jar Zorblat pasta sauce", "1 pot Zorblat strawberry", "General Zorblat's chicken",
        "1 cup oil (zorblat)", "1 onion (or zorblat)", "2 zorblat (onion)", "2 Waldorf apples",
        "pasta, such as Zorblat", "ice cream with a bounty", "2 beef sliders", "loaded potatoes",
        "chicken, marinated", "1 jam roly-poly", "1 tipsy cake", "pumpkin pie", "2 lb steamers",
        "1 pan de ajo", "2 veal parmigiana", "butter, or swap for Zorblat", "gluten-free pancakes",
        "rice, for serving zorblat", "2 chicken thighs (zorblat)", "zorblat (minced lamb)",
        "2 zorblat onions", "1 cup rice, topped with zorblat", "1 muhammara (red pepper)",
    ],
)  # fmt: skip
def test_a_word_that_may_be_another_food_is_not(line):
    assert not read_line(line).naming.known


def test_a_cheese_of_an_unknown_kind_may_have_rennet():
    assert "rennet" in read_line("100 g Zorblat cheese").naming.named


def test_an_offer_in_brackets_keeps_both_foods():
    assert "milk" in read_line("1 cup coconut (or whole) milk").naming.named
    assert "milk" not in read_line("1 cup coconut (thick) milk").naming.named


def test_foods_do_not_pass_for_plain_english():
    assert all(map(is_english, ("appetites", "tougher", "frequently", "developed")))
    assert not any(map(is_english, ("barberry", "paneer", "sparling", "blintzes", "nutty", "eels")))

import pytest

from bot import cards, describing
from bot.screen import first_few
from core.food.analysis import analyse
from core.recipe import Draft
from db.decks import Deck


@pytest.mark.parametrize(
    ("critique", "wish"),
    [
        ("spicy-", "milder"),
        ("sweet-", "less sweet"),
        ("minutes-", "quicker"),
        ("fat-", "with less fat"),
        ("ingredients-", "with fewer ingredients"),
    ],
)
def test_a_heading_reads_as_english(critique, wish):
    deck = Deck([], "Like Dal", 0, "discover", critique=critique)
    assert cards.heading(deck) == f"Like Dal, but {wish}"


def test_a_food_is_plural_only_when_there_are_several():
    recipe = analyse(Draft("Stew", ("1/2 savoy cabbage", "3 carrots", "1 onion", "200 g lentils")))
    named = set(describing.main_foods(recipe).split(", "))
    assert named == {"savoy cabbage", "carrots", "onion", "lentils"}


def test_a_long_list_of_titles_counts_the_rest():
    assert first_few(["Dal", "Mac & cheese"]) == "Dal, Mac &amp; cheese"
    assert first_few(["Dal", "Pho", "Laksa", "Tinga"], 2) == "Dal, Pho and 2 more"

import pytest

from bot.features.discover import cards
from db.people.decks import Deck


@pytest.mark.parametrize(
    ("critique", "wish"),
    [
        ("spicy-", "milder"),
        ("sweet-", "less sweet"),
        ("minutes-", "quicker"),
        ("minutes-|price-", "quicker and cheaper"),
        ("vegetarian+", "vegetarian"),
        ("child_friendly+", "for children"),
        ("main_protein!", "with another protein"),
        ("with chicken+", "with chicken"),
        ("fat-", "with less fat"),
        ("ingredients-", "with fewer ingredients"),
    ],
)
def test_a_heading_reads_as_english(critique, wish):
    deck = Deck([], "Like Dal", 0, "discover", critique=critique)
    assert cards.heading(deck) == f"Like Dal, but {wish}"

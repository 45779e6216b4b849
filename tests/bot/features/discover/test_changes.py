import pytest

from bot.features.discover.changes import change
from bot.features.discover.decks import asked
from core.explore.critique import CRITIQUES
from tests.support.catalogues import dish

BEFORE = dish("Before", ["beef", "rice"], category="beef", minutes=120, calories=632, price=2)
AFTER = dish("After", category="fish", minutes=40, calories=528, price=1.2, spicy=0.8, protein=41.2)


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("calories-", "630 → 530 kcal"),
        ("minutes-|price-", "2 h → 40 min · About 40% cheaper"),
        ("protein+", "25 → 41 g protein"),
        ("spicy+", "Spicy ●●○○○ → ●●●●○"),
        ("main_protein!", "beef → fish"),
        ("effort-", "2 → 1 ingredients"),
        ("vegetarian+", ""),
        (None, ""),
    ],
)
def test_a_change_is_shown_as_the_card_would_show_it(keys, text):
    assert change(asked(keys), BEFORE, AFTER) == text


def test_an_unknown_figure_shows_no_change():
    unknown = dish("Unknown", minutes=None, calories=None)
    assert change(asked("minutes-|calories-|price-"), unknown, AFTER) == ""
    assert change(list(CRITIQUES.values()), unknown, unknown) == ""

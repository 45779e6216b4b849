import random

import pytest

from core.catalogue import Catalogue
from core.food.analysis import analyse
from core.food.substitutes import all_substitutes, substitutes
from core.food.table import food_table
from core.food.text.names import food_names
from core.food.text.words import words
from core.limits import Limits
from core.recipe import ALLERGENS, DIETS, Draft

SWAPS = [swap for swaps in all_substitutes().values() for swap in swaps]


def limits(allergens=(), diets=(), foods=()):
    return Limits(frozenset(allergens), frozenset(diets), frozenset(foods))


def offered(food, **named):
    return {part.food for swap in substitutes(food, limits(**named)) for part in swap.parts}


def test_a_food_has_one_to_three_different_swaps():
    assert len(all_substitutes()) >= 250
    for food, swaps in all_substitutes().items():
        assert len({swap.parts for swap in swaps}) == len(swaps) <= 3, food


def test_every_part_is_another_food_whose_contents_are_known():
    table = food_table()
    for swap in SWAPS:
        assert swap.missing.food in table.index
        for part in swap.parts:
            assert not table[part.food].vague, swap
            assert part.food != swap.missing.food


def test_amounts_are_on_both_sides_or_the_swap_is_one_for_one():
    for swap in SWAPS:
        assert all(bool(part.amount) == bool(swap.missing.amount) for part in swap.parts), swap
        assert swap.missing.amount or len(swap.parts) == 1, swap


def test_no_note_names_a_food_which_limits_would_miss():
    for note in {swap.note for swap in SWAPS}:
        assert not [food for _, _, food in food_names().find(words(note)) if food], note


@pytest.mark.parametrize(
    ("food", "text"),
    [
        ("thyme", "For 1 tbsp thyme: 1 tsp dried thyme."),
        ("onion", "For 1 onion: 3 shallots."),
        ("garlic", "For 1 clove garlic: 1/4 tsp garlic powder."),
        ("cod", "The same amount of haddock."),
        (
            "buttermilk",
            "For 250 ml buttermilk: 235 ml milk and 1 tbsp lemon juice. "
            "Stir and leave for 10 minutes.",
        ),
    ],
)
def test_a_swap_reads_as_a_sentence(food, text):
    assert str(substitutes(food, Limits())[0]) == text


def test_a_food_without_swaps_has_none():
    assert substitutes("water", Limits()) == ()


def test_one_unsuitable_part_rules_out_the_swap():
    assert offered("buttermilk", allergens=["milk"]) == {"soya milk", "lemon juice"}
    assert offered("buttermilk", allergens=["milk", "soy"]) == set()


def test_an_avoided_food_covers_its_kinds_and_whatever_hides_it():
    assert offered("beef mince", foods=["poultry"]) == {"lamb mince", "cooked lentil"}
    assert "red pesto" in offered("pesto") - offered("pesto", foods=["parmesan"])


def test_a_kosher_dish_gains_neither_milk_nor_meat():
    assert "double cream" in offered("coconut cream") - offered("coconut cream", diets=["kosher"])
    assert "chicken stock" not in offered("vegetable stock", diets=["kosher"])
    assert "chicken stock" in offered("beef stock", diets=["kosher"])


def test_a_mild_dish_gets_no_hotter():
    assert offered("paprika", diets=["mild"]) == {"smoked paprika"}


def test_whatever_is_offered_would_be_allowed_in_a_recipe():
    foods = sorted({part.food for swap in SWAPS for part in swap.parts})
    drafts = [Draft("Dish", ("1 kg water", f"1 g {food}"), servings=4) for food in foods]
    catalogue = Catalogue.of([analyse(draft) for draft in drafts])
    rng = random.Random(0)
    cases = [limits(allergens=[name]) for name in ALLERGENS]
    cases += [limits(diets=[name]) for name in DIETS]
    cases += [limits(foods=rng.sample(foods, 20)) for _ in range(5)]
    for case in cases:
        allowed = {food for food, ok in zip(foods, catalogue.allowed(case), strict=True) if ok}
        swaps = [swap for food in all_substitutes() for swap in substitutes(food, case)]
        assert swaps
        assert {part.food for swap in swaps for part in swap.parts} <= allowed, case

"""What a dish is made of, in the terms that tell its form."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from core.food.estimates.portions import Portion
from core.food.table import food_table
from core.recipe import FLESH


class Shares(NamedTuple):
    """Of the weight of the whole dish."""

    flesh: float
    mince: float
    cuts: float  # chops, steaks and fillets
    pulses: float
    eggs: float
    cheese: float
    produce: float
    pasta: float
    noodles: float
    rice: float
    bread: float
    tortillas: float
    pastry: float
    flour: float
    crumbs: float
    sugar: float
    liquid: float  # with tomatoes, which cook down to a sauce
    soy: float
    yeast: float


def shares_of(dish: Sequence[Portion]) -> Shares:
    shares, total = [0.0] * len(Shares._fields), sum([grams for _, grams, _ in dish]) or 1
    for food, grams, _ in dish:
        for field in _counts_as(food.name):
            shares[field] += grams / total
    return Shares(*shares)


@cache
def _counts_as(name: str) -> tuple[int, ...]:
    food, kinds = food_table()[name], {name, *food_table().ancestors(name)}
    flesh = food.category in FLESH and food.role == "main"
    crumbs = "crumb" in name or "panko" in name
    tortillas = any("tortilla" in kind or "taco" in kind for kind in kinds)
    counts = Shares(
        flesh=flesh,
        mince=flesh and "mince" in name,
        cuts=flesh and (food.category == "fish" or name.endswith(("chop", "steak", "breast"))),
        pulses=food.category == "pulses" and food.role == "main",
        eggs="egg" in kinds,
        cheese="cheese" in kinds,
        produce=food.category in ("vegetables", "fruit") and food.role != "seasoning",
        pasta="pasta" in kinds,
        noodles="noodle" in kinds,
        rice=not (kinds.isdisjoint(("rice", "couscous", "bulgur", "quinoa")) or "flour" in name),
        bread="bread" in kinds and not (crumbs or tortillas),
        tortillas=tortillas,
        pastry="pastry" in kinds,
        flour=name.endswith("flour"),
        crumbs=crumbs,
        sugar=food.tastes[2] >= 8,
        liquid=food.role == "liquid" or "tomato" in kinds,
        soy=not kinds.isdisjoint(("soy sauce", "oyster sauce", "hoisin sauce")),
        yeast="yeast" in kinds,
    )
    return tuple(field for field, counted in enumerate(counts) if counted)

"""Finding the names of foods in text."""

from functools import cache

from core.food.phrases import Phrases
from core.food.table import food_table
from core.food.words import words


def foods_in(text: str) -> tuple[str, ...]:
    """The table's names for the foods that `text` names, in order. The longest name wins."""
    return tuple(dict.fromkeys(name for _, _, name in food_names().find(words(text))))


@cache
def food_names() -> Phrases[str]:
    foods = food_table().foods
    synonyms = {name: food.name for food in foods for name in (*food.synonyms, food.plural)}
    return Phrases([*synonyms.items(), *((food.name, food.name) for food in foods)])

"""Made-up catalogues, with every figure under the test's control."""

import numpy as np

from core.catalogue import Catalogue
from core.explore.space import Space
from core.explore.view import View
from core.recipe import FLAVOURS, NUTRIENTS, Ingredient, Recipe

TYPICAL = dict(zip(NUTRIENTS, (500, 20, 6, 0.3, 50, 10, 6, 80, 700, 25), strict=True))
PLACES = [("Thai", "Asia"), ("Indian", "Asia"), ("French", "Europe"), ("Kenyan", "Africa")]
PANTRY = (
    "salt", "onion", "garlic", "olive oil", "tomato", "butter", "egg", "lemon", "rice", "carrot",
    "cumin", "ginger", "potato", "chicken", "milk", "parsley", "soy sauce", "beef", "chickpea",
    "lime", "paprika", "celery", "spinach", "mushroom", "yoghurt", "parmesan", "pork", "basil",
    "thyme", "cabbage", "lentil", "prawn", "coconut milk", "cinnamon", "spaghetti", "bacon",
    "leek", "aubergine", "courgette", "tofu", "lamb", "cod", "salmon", "cheddar", "feta", "mint",
    "dill", "honey", "almond", "apple", "cucumber", "pea", "broccoli", "cauliflower", "turmeric",
    "oregano", "avocado", "walnut", "olive", "caper",
)  # fmt: skip
FACTS = ("active_minutes", "ahead", "cost", "price", "appeal")
NONE = np.array([], np.intp)


def dish(title, foods=("onion",), *, place=PLACES[0], course="main", category="other", **measures):
    """`foods` may map each to its grams in the whole dish."""
    grams = foods if isinstance(foods, dict) else {}
    return Recipe(
        title=title,
        ingredients=tuple(Ingredient(food, food, grams=grams.get(food)) for food in foods),
        steps=("Cook.",),
        servings=measures.get("servings", 4),
        minutes=measures.get("minutes", 30),
        cuisine=place[0],
        region=place[1],
        course=course,
        category=category,
        nutrition={name: measures.get(name, TYPICAL[name]) for name in NUTRIENTS},
        flavours={name: measures.get(name, 0.3) for name in FLAVOURS},
        allergens=frozenset(),
        diets=frozenset(measures.get("diets", ())),
        mentions=frozenset(foods),
        understood=True,
        form=measures.get("form"),
        equipment=frozenset(measures.get("equipment", ())),
        traits=frozenset(measures.get("traits", ())),
        **{name: measures.get(name) for name in FACTS},
    )


def random_dishes(count, seed=0):
    """Mains from four cuisines. A few foods are common, and some figures are unknown."""
    rng = np.random.default_rng(seed)
    odds = 1 / np.arange(2, len(PANTRY) + 2)
    dishes = []
    for i in range(count):
        measures = {name: rng.random() for name in FLAVOURS}
        for name, typical in {**TYPICAL, "minutes": 40}.items():
            measures[name] = None if rng.random() < 0.05 else typical * rng.lognormal(0, 0.5)
        own = rng.choice(PANTRY, rng.integers(4, 12), replace=False, p=odds / odds.sum())
        dishes.append(dish(f"Dish {i}", own.tolist(), place=PLACES[i % 4], **measures))
    return dishes


def space_of(dishes):
    return Space(Catalogue.of(dishes))


def view_of(space, **fields):
    size = len(space.catalogue)
    plain = {"mask": np.ones(size, bool), "liking": np.full(size, 3.0), "planned": NONE}
    return View(space, **{**plain, "seen": NONE, **fields})

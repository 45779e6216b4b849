"""The starter cookbook is large and varied, wholly understood, and plausible as food."""

import re
from collections import Counter
from functools import cache

import pytest

from core.food.analysis import analyse, analyse_all
from core.food.cuisine import CUISINES
from core.food.ingredients.vocabulary import harmless
from core.food.lines import read_line
from core.food.table import food_table
from core.food.text.names import foods_in
from core.food.text.words import words
from core.recipe import NOT_DISHES, REGIONS, Draft
from db.importing import cookbook
from db.readers.text import read_text

PHOTO = r"https://commons\.wikimedia\.org/wiki/Special:FilePath/[\w%.~-]+\?width=800"
CALORIES = {"main": (280, 1000)}
OTHER_CALORIES = (20, 800)
MOST_SODIUM = 1700  # mg a serving, which is about 4 g of salt
LEAST_SODIUM_IN_A_MAIN = 200


@cache
def drafts():
    return list(cookbook.drafts())


@cache
def recipes():
    return analyse_all(drafts())


def unused(recipe):
    """Lines whose food the steps name neither by a word of the line nor by a wider name."""
    steps = "\n".join(recipe.steps)
    said, named = set(words(steps)), set(foods_in(steps))
    return [
        line.text
        for line in recipe.ingredients
        if said.isdisjoint(read_line(line.text).naming.words - harmless())
        and words(line.food)[-1] not in said
        and named.isdisjoint((line.food, *food_table().ancestors(line.food)[:1]))
    ]


def test_an_import_would_read_the_files_as_a_first_start_does():
    texts = (file.read_text(encoding="utf-8") for file in cookbook.files())
    assert [draft for text in texts for draft in read_text(text)] == drafts()


def test_a_recipe_is_analysed_alone_as_it_is_among_others():
    assert [analyse(draft) for draft in drafts()[::25]] == recipes()[::25]


def test_there_are_1100_recipes_each_with_a_title_of_its_own():
    titles = Counter(recipe.title.partition(" (")[0].casefold() for recipe in recipes())
    assert len(titles) >= 1100
    assert [title for title, count in titles.items() if count > 1] == []


def test_every_region_and_over_40_cuisines_are_covered():
    regions = Counter(recipe.region for recipe in recipes())
    assert set(regions) == set(REGIONS)
    assert min(regions.values()) >= 35
    assert len({recipe.cuisine for recipe in recipes()}) > 40
    assert {draft.cuisine for draft in drafts()} <= set(CUISINES)


def test_most_are_mains_and_many_are_familiar():
    mains = [recipe for recipe in recipes() if recipe.course == "main"]
    assert len(mains) >= 0.6 * len(recipes())
    assert len(recipes()) - len(mains) >= 200
    assert sum(recipe.well_known for recipe in recipes()) >= 100
    assert not any(recipe.course in NOT_DISHES for recipe in recipes())


@pytest.mark.parametrize(
    ("least", "wanted"),
    [
        (400, lambda r: True),
        (120, lambda r: r.minutes <= 20),
        (160, lambda r: "vegetarian" in r.diets),
        (90, lambda r: "vegan" in r.diets),
        (110, lambda r: not r.allergens & {"gluten", "milk"}),
        (45, lambda r: "vegan" in r.diets and "gluten" not in r.allergens),
        (120, lambda r: "child_friendly" in r.traits),
    ],
)
def test_everyone_has_many_dinners_that_take_half_an_hour(least, wanted):
    quick = [r for r in recipes() if r.course == "main" and r.minutes <= 30]
    assert sum(map(wanted, quick)) >= least


def test_the_stated_facts_are_all_taken_and_agree_with_each_other():
    def sound(draft, recipe):
        return (
            (recipe.equipment, recipe.traits) == (set(draft.equipment), set(draft.traits))
            and not {"hot_weather", "cold_weather"} <= recipe.traits
            and not ("no_cook" in recipe.traits and recipe.equipment - {"blender", "mixer"})
        )

    assert [r.title for d, r in zip(drafts(), recipes(), strict=True) if not sound(d, r)] == []


def test_each_has_an_appeal_and_many_have_a_photo_of_their_own():
    assert [recipe.title for recipe in recipes() if recipe.appeal is None] == []
    photos = [recipe.photo for recipe in recipes() if recipe.photo]
    assert len(set(photos)) == len(photos) >= 150
    assert all(re.fullmatch(PHOTO, photo) for photo in photos)


def test_cheap_middling_and_dear_dinners_are_all_common():
    costs = Counter(recipe.cost for recipe in recipes() if recipe.course == "main")
    assert set(costs) == {1, 2, 3}
    assert min(costs.values()) >= 0.2 * costs.total()


def test_a_vegan_who_avoids_gluten_and_nuts_has_40_dinners():
    avoided = {"gluten", "peanuts", "tree_nuts"}
    suited = [r for r in recipes() if "vegan" in r.diets and not r.allergens & avoided]
    assert sum(recipe.course == "main" for recipe in suited) >= 40


def test_every_line_is_understood_and_weighed():
    lines = [read_line(text) for draft in drafts() for text in draft.lines]
    assert [line.ingredient.text for line in lines if not line.naming.known] == []
    assert [line.ingredient.text for line in lines if not line.ingredient.grams] == []
    assert all(recipe.understood for recipe in recipes())


def test_each_gives_its_own_facts_and_steps():
    silent = [r.title for r in recipes() if r.estimated != {"nutrition", "flavours", "cost"}]
    assert silent == []
    assert [recipe.title for recipe in recipes() if len(recipe.steps) < 2] == []


def test_no_two_recipes_share_their_steps():
    steps = Counter(recipe.steps for recipe in recipes())
    assert max(steps.values()) == 1


def test_calories_are_plausible():
    def plausible(recipe):
        low, high = CALORIES.get(recipe.course, OTHER_CALORIES)
        return low <= recipe.nutrition["calories"] <= high

    assert {r.title: r.nutrition["calories"] for r in recipes() if not plausible(r)} == {}


def test_salt_is_plausible():
    def plausible(recipe):
        least = LEAST_SODIUM_IN_A_MAIN if recipe.course == "main" else 0
        return least <= recipe.nutrition["sodium"] <= MOST_SODIUM

    assert {r.title: r.nutrition["sodium"] for r in recipes() if not plausible(r)} == {}


def test_the_steps_use_every_ingredient():
    assert {recipe.title: unused(recipe) for recipe in recipes() if unused(recipe)} == {}


@pytest.mark.parametrize("forgotten", ["1 tsp ground cumin", "2 large carrots, chopped"])
def test_an_ingredient_that_the_steps_forget_is_noticed(forgotten):
    draft = Draft("Rice", ("200 g rice", forgotten), ("Boil the rice in a large pan.",))
    assert unused(analyse(draft)) == [forgotten]

from dataclasses import replace

from bot.screens import recipe_text
from core.food.analysis import analyse
from core.recipe import Draft
from tests.support.catalogues import dish


def test_a_food_is_plural_only_when_there_are_several():
    recipe = analyse(Draft("Stew", ("1/2 savoy cabbage", "3 carrots", "1 onion", "200 g lentils")))
    named = set(recipe_text.main_foods(recipe).split(", "))
    assert named == {"savoy cabbage", "carrots", "onion", "lentils"}


def test_a_commons_photo_is_credited_only_where_it_shows():
    commons = "https://commons.wikimedia.org/wiki/"
    pictured = replace(dish("Dal"), photo=f"{commons}Special:FilePath/Dal_%26_rice.jpg?width=800")
    link = f'<a href="{commons}File:Dal_%26_rice.jpg">Photo credit</a>'
    assert recipe_text.credit(pictured, with_photo=True) == f"<i>{link}</i>"
    assert recipe_text.credit(pictured) is None
    other = replace(pictured, photo="https://example.org/dal.jpg", source="Gran")
    assert recipe_text.credit(other, with_photo=True) == "<i>From Gran</i>"

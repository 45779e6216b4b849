import pytest

from core.food.table import food_table
from core.food.text.names import foods_in


@pytest.mark.parametrize(
    ("text", "foods"),
    [
        ("no MUSHROOMS or Jalapenos, please", ("mushroom", "jalapeño")),
        ("coconut milk", ("coconut milk",)),
        ("coconut, milk", ("coconut", "milk")),
        ("sun dried tomatoes and creme-fraiche", ("sun-dried tomato", "crème fraîche")),
        ("zucchini, eggplant and garbanzo beans", ("courgette", "aubergine", "chickpea")),
        ("chiles, chilies and chillies", ("chilli",)),
        ("something light, green and smoky", ()),
        ("low-fat", ()),
        ("🥜", ("peanut",)),
        ("", ()),
    ],
)
def test_foods_in(text, foods):
    assert foods_in(text) == foods


def test_every_food_is_found_by_each_of_its_names():
    lost = [
        name
        for food in food_table().foods
        for name in (food.name, food.plural, *food.synonyms)
        if foods_in(name.upper()) != (food.name,)
    ]
    assert lost == []

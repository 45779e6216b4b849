import csv
import json

import numpy as np
import pytest

from core.food import table as food_rows
from core.food.groceries import PLACES, build_groceries, groceries, read_rows
from core.food.table import AISLES, SOLD, build_table, food_table

DAYS = {"Days": 1, "Weeks": 7, "Months": 30, "Year": 365, "Years": 365}
POUNDS_A_DOLLAR = 0.75
KILOS_A_POUND = 0.45359


def test_each_row_names_a_default_or_a_food_that_is_bought_as_itself():
    names = [row["name"] for row in read_rows()]
    bought = {food.name for food in food_table().foods if not food.bought_as}
    assert len(names) == len(set(names))
    assert set(names) - bought <= {f"[{name}]" for name in (*AISLES, *SOLD)}


def test_every_aisle_has_a_whole_default():
    rows = {row["name"]: row for row in read_rows()}
    facts = {"kept", "days", "opened", "freezes", "pack", "grams", "price", "supermarket"}
    for aisle in AISLES:
        assert facts <= rows[f"[{aisle}]"].keys()


def test_answers_are_yes_or_no():
    columns = ("freezes", "supermarket")
    assert {row[key] for row in read_rows() for key in columns if key in row} == {"yes", "no"}


def test_every_food_has_plausible_facts():
    for food in groceries().foods:
        assert food.kept in PLACES, food
        assert 1 <= food.opened <= food.days <= 1825, food
        assert list(food.packs) == sorted(set(food.packs)), food
        assert 0 < food.packs[0] <= food.packs[-1] <= 6000, food
        assert 0 < food.usable <= 1, food
        assert food.pack == "tap" or 0.02 < food.packs[0] * food.price / 1000 < 80, food


def test_fresh_fish_mince_and_poultry_keep_for_days():
    for name in ("cod", "salmon", "mussel", "beef mince", "chicken breast", "whole chicken"):
        assert (groceries()[name].kept, groceries()[name].days) == ("fridge", 2)


def test_a_tin_keeps_until_it_is_opened_and_its_brine_is_not_food():
    beans = groceries()["kidney bean"]
    assert beans.days > 365
    assert beans.perishable
    assert beans.packs[0] * beans.usable == food_table()["kidney bean"].weights["can"]


def test_a_loose_food_is_bought_by_the_piece():
    onion = groceries()["onion"]
    assert onion.loose
    assert onion.packs[0] * onion.usable == pytest.approx(food_table()["onion"].weights["piece"])


def test_juice_is_bought_and_priced_as_its_fruit():
    assert groceries()["lemon juice"] == groceries()["lemon"]
    factor = food_table()["lemon juice"].bought_as[1]
    assert groceries().cost("lemon juice", 30) == pytest.approx(
        groceries().cost("lemon", 30 * factor)
    )


def test_peel_is_paid_for():
    banana = groceries()["banana"]
    assert groceries().cost("banana", 1000 * banana.usable) == pytest.approx(banana.price)


def test_a_new_food_takes_after_a_parent_in_its_aisle_or_else_a_default():
    rows = list(food_rows.read_rows())
    blank = dict.fromkeys(rows[0], "")
    rows += [
        blank | {"name": "new basil", "parent": "basil", "aisle": "Fruit and vegetables"},
        blank | {"name": "new dried basil", "parent": "basil", "aisle": "Herbs and spices"},
        blank | {"name": "new tin", "parent": "cod", "aisle": "Tins and jars", "sold": "can"},
    ]
    new = build_groceries(read_rows(), build_table(rows))
    assert new["new basil"].days == new["basil"].days < 10
    assert new["new dried basil"].days > 365
    assert (new["new tin"].pack, new["new tin"].opened) == ("tin", 4)


def test_the_arrays_say_what_the_foods_say():
    arrays, table = groceries().arrays, food_table()
    for i, food in enumerate(groceries().foods):
        assert table.foods[arrays.bought_as[i]].name == food.name
        assert PLACES[arrays.kept[i]] == food.kept
        for fact in ("days", "opened", "freezes", "perishable", "loose", "supermarket"):
            assert getattr(arrays, fact)[i] == getattr(food, fact)
        assert set(arrays.packs[i]) == {grams * food.usable for grams in food.packs}
    costs = [groceries().cost(food.name, 1) for food in table.foods]
    assert np.allclose(arrays.factor * arrays.price, costs)


def longest(entry, *spans):
    known = (span for span in spans if entry.get(f"{span}_Metric") in DAYS)
    return next((entry[f"{span}_Max"] * DAYS[entry[f"{span}_Metric"]] for span in known), None)


def test_figures_credited_to_foodkeeper_are_its_own(data):
    lines = (data / "kitchen" / "foodkeeper.jsonl").read_text(encoding="utf-8").splitlines()
    entries = {str(entry["ID"]): entry for entry in map(json.loads, lines)}
    credited = [row for row in read_rows() if "foodkeeper" in row]
    assert credited
    for row in credited:
        number, *columns = row["foodkeeper"].split()
        entry, place = entries[number], "Refrigerate" if row["kept"] == "fridge" else "Pantry"
        theirs = {
            "days": longest(entry, f"DOP_{place}", place),
            "opened": longest(entry, f"{place}_After_Opening", "Refrigerate_After_Opening"),
            "freezes": "yes" if longest(entry, "DOP_Freeze", "Freeze") else "no",
        }
        assert [row[key] for key in columns] == [str(theirs[key]) for key in columns], row


def published_prices(data):
    """Pounds a kilogram by `price_source`, or None for what is priced by the piece."""
    with (data / "kitchen" / "prices-ons.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            size, _, unit = row["size"].partition(" ")
            price = 1000 * float(row["gbp_2026_07"]) / float(size) if unit in ("g", "ml") else None
            yield f"ONS {row['item']}", price
    with (data / "kitchen" / "prices-ers.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            price = float(row["RetailPrice"]) * POUNDS_A_DOLLAR / KILOS_A_POUND
            yield f"ERS {row['Food']}/{row['Form']}", price


def test_credited_prices_are_those_of_their_sources(data):
    prices = dict(published_prices(data))
    credited = [row for row in read_rows() if "price_source" in row]
    assert credited
    for row in credited:
        if price := prices[row["price_source"]]:
            assert float(row["price"]) == pytest.approx(price, abs=0.011), row

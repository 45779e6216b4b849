from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.limits import Limits
from core.recipe import Draft
from db.database import connect, transaction
from db.recipes import store
from db.recipes.search import search
from tests.support.databases import DAL, bring_in, write_lines

DISHES = {
    "Chicken and leek pilaf": ("500 g chicken thighs, 300 g rice, 2 leeks", "Turkish", 40),
    "Cock-a-leekie": ("1 chicken, 50 g rice, 4 leeks, 8 prunes, 2 carrots", "Scottish", 90),
    "Roast chicken": ("1 chicken, 1 lemon", "French", 90),
    "Chicken satay": ("400 g chicken breast, 100 g peanut butter", "Thai", 25),
    "Pad see ew": ("200 g rice noodles, 2 eggs, 1 broccoli", "Thai", 20),
    "Boat noodles": ("200 g rice noodles, 500 g beef", "Thai", 180),
    "Shepherd's pie": ("500 g lamb mince, 1 kg potatoes", "British", 70),
    "Mac & cheese": ("300 g macaroni, 200 g cheddar", "American", 35),
    "Aubergine stir-fry": ("2 aubergines, 1 jalapeño", "Chinese", 15),
    "Quick chocolate mousse": ("200 g dark chocolate, 4 eggs", "French", 240),
}
OWNER = 4


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    records = (
        {"title": title, "ingredients": lines, "cuisine": cuisine, "minutes": minutes}
        for title, (lines, cuisine, minutes) in DISHES.items()
    )
    with closing(connect(folder / "tastebud.db")) as db:
        bring_in(db, write_lines(folder / "dishes.jsonl", *records))
        with transaction(db):
            store.add_private(db, Draft("Grandma Wilhelmina hash", ("2 turnips",)), OWNER)
        yield db, store.catalogue(db)


def ask(shelf, text, person=0):
    db, catalogue = shelf
    found = search(db, catalogue, text, catalogue.allowed(Limits(), person), 10)
    return found, [catalogue.titles[row] for row in catalogue.rows(found.ids)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("quick thai noodles", ["Pad see ew"]),
        ("thai under 20 minutes", ["Pad see ew"]),
        ("mac & cheese", ["Mac & cheese"]),
        ("stir-fry", ["Aubergine stir-fry"]),
        ("stirfry", ["Aubergine stir-fry"]),
        ("eggplant", ["Aubergine stir-fry"]),
        ("JALAPENO", ["Aubergine stir-fry"]),
        ("shepherd's", ["Shepherd's pie"]),
        ("shepherds pie", ["Shepherd's pie"]),
        ("vegan", ["Aubergine stir-fry"]),
        ("dessert", ["Quick chocolate mousse"]),
        ("quick chocolate mousse", ["Quick chocolate mousse"]),
        ("choc", ["Quick chocolate mousse"]),
        ("asian chicken", ["Chicken satay"]),
        ("british chicken", ["Cock-a-leekie"]),
        ("noodles without eggs", ["Boat noodles"]),
        ("thai, no beef, eggs or leeks", ["Chicken satay"]),
        ("nut and egg free thai", ["Boat noodles"]),
        ("french, no chiken", ["Quick chocolate mousse"]),
        ("lemon, not french", []),
        ("🍕", []),
        ("\0", []),
        ("", []),
    ],
)
def test_finds(shelf, text, expected):
    assert ask(shelf, text)[1] == expected


def test_titles_come_before_ingredients(shelf):
    titles = ask(shelf, "chicken")[1]
    assert (titles[0], titles[-1], len(titles)) == ("Roast chicken", "Cock-a-leekie", 4)


def test_foods_on_hand_put_most_used_then_fewest_others_first(shelf):
    found, titles = ask(shelf, "chicken, rice, leek")
    assert found.on_hand
    assert titles[:2] == ["Chicken and leek pilaf", "Cock-a-leekie"]
    assert set(titles[2:]) == {"Roast chicken", "Chicken satay"}


def test_says_what_it_met_and_what_it_could_not_find(shelf):
    found, titles = ask(shelf, "quick chiken xqzvk")
    assert titles == ["Chicken satay"]
    assert (found.met, found.rules) == (("chicken",), ("30 min or less",))
    assert found.missing == ("xqzvk",)


def test_private_words_are_found_by_their_owner_and_suggested_to_nobody(shelf):
    assert ask(shelf, "wilhelmina", OWNER)[1] == ["Grandma Wilhelmina hash"]
    for text in ("wilhelmina", "wilhelmena", "wilhel"):
        found, titles = ask(shelf, text, OWNER + 1)
        assert (titles, found.missing) == ([], (text,))


def test_an_edited_recipe_is_found_by_its_new_words_only(empty, tmp_path):
    for title in ("Zorblax dal", "Quuxian dal"):
        bring_in(empty, write_lines(tmp_path / "a.jsonl", DAL | {"title": title}))
    shelf = empty, store.catalogue(empty)
    assert ask(shelf, "quuxian")[1] == ["Quuxian dal"]
    assert ask(shelf, "zorblax")[1] == []
    assert ask(shelf, "zorblex")[0].missing == ("zorblex",)


def test_an_empty_catalogue_finds_nothing(empty):
    assert ask((empty, store.catalogue(empty)), "quick chiken, rice")[1] == []


PIECES = st.sampled_from(
    ["chicken", "rice", "no", "or", "free", ",", "quick", "thai", '"', "*", "NEAR(", "title:",
     "-", "have", "grandma", "5 min", "½", "ß", "\ud800", "x" * 4000, "roast chicken"]
)  # fmt: skip


@given(
    st.lists(PIECES | st.text(), max_size=8),
    st.lists(st.booleans(), min_size=len(DISHES) + 1, max_size=len(DISHES) + 1),
)
def test_any_text_gives_only_allowed_recipes(shelf, pieces, allowed):
    db, catalogue = shelf
    found = search(db, catalogue, " ".join(pieces), np.array(allowed), 3)
    assert len(set(found.ids)) == len(found.ids) <= 3
    assert set(found.ids) <= set(catalogue.ids[allowed])


def test_liking_orders_a_kind_of_dish_but_not_a_name(shelf):
    db, catalogue = shelf
    allowed = catalogue.allowed(Limits())

    def first(text, liked):
        liking = 1.0 + 4 * (np.array(catalogue.titles) == liked)
        found = search(db, catalogue, text, allowed, 1, lambda: liking)
        return catalogue.titles[catalogue.rows(found.ids)[0]]

    for liked in ("Boat noodles", "Chicken satay"):
        assert first("thai", liked) == liked
    assert first("chicken", "Chicken and leek pilaf") == "Roast chicken"

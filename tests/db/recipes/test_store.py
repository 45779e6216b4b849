from dataclasses import replace

import pytest

from core.catalogue import Catalogue
from core.errors import Refusal
from core.food.analysis import analyse
from core.recipe import Draft
from db.database import transaction
from db.readers.records import to_draft
from db.recipes import catalogue, store
from tests.support.databases import DAL, OMELETTE, bring_in, titles, write_lines

SECRET = Draft("Quixotical stew", ("2 carrots", "1 zyzzyva"), ("Boil.",))


def add(db, draft, owner):
    with transaction(db):
        return store.add_private(db, draft, owner)


def test_a_recipe_comes_back_as_it_was_analysed(empty):
    draft = replace(to_draft(DAL), title="dal", source="Gran", nutrition={"calories": 300.0})
    assert store.get(empty, add(empty, draft, 7), 7) == analyse(draft)
    assert store.get(empty, 99) is None


@pytest.mark.parametrize("rows", [1, 2, 3])
def test_the_stored_catalogue_is_the_one_made_in_memory(empty, tmp_path, monkeypatch, rows):
    monkeypatch.setattr(catalogue, "_ROWS", rows)
    records = DAL | {"cuisine": "Nepali"}, DAL | {"title": "Mush"}, OMELETTE | {"cuisine": "French"}
    bring_in(empty, write_lines(tmp_path / "a.jsonl", *records))
    stored = store.catalogue(empty)
    made = Catalogue.of(analyse(to_draft(record)) for record in records)
    assert stored.titles == made.titles
    assert stored.allergens.tolist() == made.allergens.tolist()
    assert stored.measures.tobytes() == made.measures.tobytes()
    assert [stored.cuisine[row] for row in range(3)] == [made.cuisine[row] for row in range(3)]
    assert (stored.foods.format, stored.mentions.format) == ("csr", "csc")
    assert (stored.mentions != made.mentions).nnz == 0
    assert (stored.grams != made.grams).nnz == 0 < stored.grams.nnz
    assert stored.grams.indices.tolist() == stored.foods.indices.tolist()
    assert [stored.form[row] for row in range(3)] == [made.form[row] for row in range(3)]


def test_a_private_recipe_is_its_owners_alone_and_stored_once(empty):
    mine, theirs = add(empty, SECRET, 1), add(empty, SECRET, 2)
    assert add(empty, SECRET, 1) == mine != theirs
    assert store.owned(empty, 1) == [mine]
    assert titles(empty) == {}


def test_private_recipes_are_capped(empty, monkeypatch):
    monkeypatch.setattr(store, "MAX_PRIVATE", 1)
    add(empty, SECRET, 1)
    with pytest.raises(Refusal, match="Nothing was saved: I can keep"):
        add(empty, to_draft(DAL), 1)
    assert add(empty, to_draft(DAL), 2)


def test_erasing_leaves_no_trace_in_the_file(empty, tmp_path):
    def contents():
        empty.execute("pragma wal_checkpoint(truncate)")
        return (tmp_path / "empty.db").read_bytes().lower()

    kept, _ = add(empty, to_draft(DAL), 2), add(empty, SECRET, 1)
    assert b"zyzzyva" in contents()
    with transaction(empty):
        store.erase_owned(empty, 1)
    assert b"zyzzyva" not in contents()
    assert b"uixot" not in contents()
    assert store.catalogue(empty).ids.tolist() == [kept]


def test_tools_that_walk_every_table_can(empty):
    add(empty, SECRET, 1)
    assert any("Quixotical" in statement for statement in empty.conn.iterdump())


def test_only_the_owner_erases_and_never_a_public_recipe(empty, tmp_path):
    bring_in(empty, write_lines(tmp_path / "a.jsonl", DAL))
    first, second = add(empty, SECRET, 1), add(empty, to_draft(DAL), 1)
    with transaction(empty):
        store.erase_owned(empty, 0)
        store.erase_owned(empty, 2, only=first)
        store.erase_owned(empty, 1, only=second)
    assert store.catalogue(empty).ids.tolist() == [1, first]


def test_ids_are_not_reused_and_every_change_moves_the_revision(empty):
    seen = [store.revision(empty)]
    first = add(empty, SECRET, 1)
    seen.append(store.revision(empty))
    with transaction(empty):
        store.erase_owned(empty, 1)
    assert len({*seen, store.revision(empty)}) == 3
    assert add(empty, SECRET, 1) > first

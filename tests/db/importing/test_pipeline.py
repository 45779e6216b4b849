import json
from contextlib import closing
from dataclasses import replace

import pytest

from core.errors import Refusal
from core.food.analysis import analyse
from db.database import connect, transaction
from db.importing import pipeline
from db.importing.batches import BATCH
from db.importing.cookbook import files as cookbook_files
from db.readers.records import to_draft
from db.recipes import rows, store
from tests.support.databases import DAL, OMELETTE, bring_in, titles, write_lines

OTHER_DAL = {
    "title": "Dal",
    "ingredients": ["250 g chana dal", "2 tbsp ghee", "3 tomatoes"],
    "steps": ["Pressure-cook for ten minutes, then temper."],
}
TOAST = "# Toast\n\n## Ingredients\n\n- 2 slices bread\n- 10 g {}\n\n## Steps\n\n1. Toast.\n"


def with_line(record, at, line):
    lines = list(record["ingredients"])
    lines[at : at + 1] = [line]
    return record | {"ingredients": lines}


def counts(outcome):
    return outcome.added, outcome.updated, outcome.unchanged


@pytest.fixture
def file(empty, tmp_path):
    """A file of two recipes that has been imported."""
    path = write_lines(tmp_path / "mine.jsonl", DAL, OMELETTE)
    assert counts(bring_in(empty, path)) == (2, 0, 0)
    return path


def test_repeating_changes_nothing_even_from_a_resaved_file(empty, file, tmp_path):
    revision = store.revision(empty)
    copy = tmp_path / "copy.json"
    copy.write_text(json.dumps([OMELETTE, DAL, DAL], indent=2), encoding="utf-16")
    assert counts(bring_in(empty, file, copy)) == (0, 0, 5)
    assert store.revision(empty) == revision


@pytest.mark.parametrize(
    "edited",
    [
        DAL | {"servings": 6},
        DAL | {"title": "Red lentil dal"},
        DAL | {"steps": ["Cook."]},
        with_line(DAL, 1, "2 leeks"),
        with_line(DAL, 4, "50 g peanuts"),
    ],
)
@pytest.mark.parametrize("name", ["mine.jsonl", "renamed.jsonl"])
def test_an_edit_keeps_the_id(empty, file, edited, name):
    assert counts(bring_in(empty, write_lines(file.with_name(name), OMELETTE, edited))) == (0, 1, 1)
    assert store.get(empty, 1) == analyse(to_draft(edited))


def test_a_small_edit_is_followed_into_a_file_of_its_own(empty, file):
    edited = with_line(DAL, 0, "250 g red lentils")
    assert counts(bring_in(empty, write_lines(file.with_name("dal.jsonl"), edited))) == (0, 1, 0)


@pytest.mark.parametrize(
    "other",
    [OTHER_DAL, with_line(DAL, 1, "1 leek, chopped"), with_line(DAL, 4, "salt") | {"source": "Bo"}],
)
def test_another_dish_of_the_same_title_is_added(empty, tmp_path, other):
    bring_in(empty, write_lines(tmp_path / "a.jsonl", DAL | {"source": "Al"}))
    assert counts(bring_in(empty, write_lines(tmp_path / "b.jsonl", other))) == (1, 0, 0)


def test_a_recipe_that_is_still_there_is_not_replaced_by_its_variation(empty, file):
    write_lines(file, with_line(DAL, 4, "salt"), DAL)
    assert counts(bring_in(empty, file)) == (1, 0, 1)
    assert len(store.get(empty, 1).ingredients) == 4


def test_edits_to_dishes_of_one_title_each_find_their_own(empty, tmp_path):
    path = write_lines(tmp_path / "a.jsonl", DAL, OTHER_DAL)
    bring_in(empty, path)
    bring_in(empty, write_lines(path, with_line(OTHER_DAL, 3, "salt"), with_line(DAL, 4, "salt")))
    assert [len(recipe.ingredients) for _, recipe in store.public(empty)] == [5, 4]


def test_credit_is_given_and_outlasts_an_import_without_it(empty, file):
    assert counts(bring_in(empty, file, source="Gran", licence="CC0")) == (0, 2, 0)
    bring_in(empty, write_lines(file, DAL | {"servings": 3}))
    dal = store.get(empty, 1)
    assert (dal.source, dal.licence, dal.servings) == ("Gran", "CC0", 3)


def test_an_import_never_touches_a_private_recipe(empty, tmp_path):
    with transaction(empty):
        mine = store.add_private(empty, to_draft(DAL), 5)
    assert counts(bring_in(empty, write_lines(tmp_path / "a.jsonl", DAL))) == (1, 0, 0)
    assert store.owned(empty, 5) == [mine]


def test_a_file_that_goes_bad_part_of_the_way_changes_nothing(empty, tmp_path):
    bad = tmp_path / "bad.csv"
    bad.write_text('title,ingredients\nToast,bread\nTea,"tea\n')
    bring_in(empty, bad, write_lines(tmp_path / "good.jsonl", DAL))
    assert titles(empty) == {1: "Dal"}


def test_writes_come_in_short_transactions(empty, tmp_path, monkeypatch):
    monkeypatch.setattr("db.importing.batches.BATCH", 2)
    statements = []
    empty.conn.set_trace_callback(statements.append)
    dals = (DAL | {"title": f"Dal {number}"} for number in range(5))
    assert bring_in(empty, write_lines(tmp_path / "a.jsonl", *dals)).added == 5
    assert statements.count("begin immediate") == 3


def test_unknown_foods_are_counted_together(empty, tmp_path):
    odd = DAL | {"ingredients": ["2 cups zorblax, diced", "1 tsp Zorblax", "1 onion"]}
    outcome = bring_in(empty, write_lines(tmp_path / "a.jsonl", odd))
    assert (outcome.not_understood, outcome.unknown) == (1, {"zorblax": 2})


@pytest.fixture
def cookbook(tmp_path):
    (tmp_path / "cookbook").mkdir()
    (tmp_path / "cookbook" / "british.md").write_text(TOAST.format("butter"))
    return tmp_path / "cookbook"


def test_the_cookbook_is_filled_once_and_updated_in_place(empty, cookbook):
    pipeline.prepare(empty, cookbook)
    changes = empty.conn.total_changes
    pipeline.prepare(empty, cookbook)
    assert empty.conn.total_changes == changes
    (cookbook / "british.md").write_text(TOAST.format("peanut butter"))
    pipeline.prepare(empty, cookbook)
    assert titles(empty) == {1: "Toast"}
    assert "peanuts" in store.get(empty, 1).allergens
    assert store.get(empty, 1).source is None


def test_a_starter_recipe_keeps_its_id_as_it_gains_facts_a_side_and_neighbours(empty, cookbook):
    pipeline.prepare(empty, cookbook)
    toast = TOAST.format("butter\n- 2 tomatoes").replace("\n", "\n\nForm: bread\nAppeal: 3.5\n", 1)
    (cookbook / "british.md").write_text(toast)
    (cookbook / "american.md").write_text(TOAST.format("jam").replace("Toast", "Jam toast", 1))
    pipeline.prepare(empty, cookbook)
    assert titles(empty) == {1: "Toast", 2: "Jam toast"}
    assert store.get(empty, 1).appeal == 3.5 and "tomato" in store.get(empty, 1).foods


def test_an_import_neither_repeats_nor_replaces_a_starter_recipe(empty, cookbook, tmp_path):
    pipeline.prepare(empty, cookbook)
    assert counts(bring_in(empty, cookbook, source="Me")) == (0, 0, 1)
    (tmp_path / "toast.md").write_text(TOAST.format("soft butter"))
    assert counts(bring_in(empty, tmp_path / "toast.md")) == (1, 0, 0)


def test_new_knowledge_reaches_every_stored_recipe(empty, file, cookbook, monkeypatch):
    pipeline.prepare(empty, cookbook)
    with transaction(empty):
        mine = store.add_private(empty, to_draft(DAL), 5)
    lupin = frozenset({"lupin"})
    monkeypatch.setattr(store, "analyser", lambda: 1)
    monkeypatch.setattr(rows, "analyser", lambda: 1)
    monkeypatch.setattr(
        rows, "analyse_all", lambda drafts: [replace(analyse(d), allergens=lupin) for d in drafts]
    )
    with pytest.raises(Refusal, match="Another version"):
        store.catalogue(empty)
    pipeline.prepare(empty, cookbook)
    assert len(set(store.catalogue(empty).allergens)) == 1
    assert store.get(empty, mine, 5).allergens == lupin
    assert store.owned(empty, 5) == [mine]


def test_several_processes_store_the_same_rows(tmp_path, monkeypatch):
    def stored(name):
        with closing(connect(tmp_path / name)) as db:
            bring_in(db, *cookbook_files()[:12])
            return db.execute("select * from recipes join recipe_texts using (id)").fetchall()

    alone = stored("alone.db")
    monkeypatch.setattr("db.importing.batches.LARGE", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)  # one core would start no process
    assert stored("helped.db") == alone and len(alone) > BATCH

import zipfile
from contextlib import closing

import pytest

from core.errors import Refusal
from core.recipe import Draft
from db.database import connect, transaction
from db.importing import removal
from db.recipes import store
from tests.support.databases import DAL, OMELETTE, bring_in, titles, write_lines


@pytest.fixture
def db(tmp_path):
    with closing(connect(tmp_path / "empty.db")) as db:
        yield db


def test_only_the_files_own_recipes_go(db, tmp_path):
    good = write_lines(tmp_path / "bad.jsonl.jsonl", DAL)
    bad = write_lines(tmp_path / "bad.jsonl", DAL, OMELETTE)
    bring_in(db, good)
    before = titles(db)
    bring_in(db, bad)
    with transaction(db):
        own = store.add_private(db, Draft("Omelette", ("3 eggs",)), 7)
    bad.unlink()
    found = removal.brought_by(db, [bad])
    assert list(found.values()) == ["Omelette"]
    removal.remove(db, list(found))
    assert titles(db) == before and store.owned(db, 7) == [own]
    assert not db.conn.execute("SELECT * FROM public_words('omelette')").fetchall()


def test_a_folder_or_archive_stands_for_all_inside_it(db, tmp_path):
    with zipfile.ZipFile(packed := tmp_path / "a.zip", "w") as archive:
        archive.write(write_lines(tmp_path / "dal.jsonl", DAL), "in/dal.jsonl")
    bring_in(db, packed, write_lines(tmp_path / "eggs.jsonl", OMELETTE))
    assert list(removal.brought_by(db, [packed]).values()) == ["Dal"]
    assert list(removal.brought_by(db, [tmp_path]).values()) == ["Dal", "Omelette"]


def test_a_file_that_brought_nothing_is_refused_with_those_that_did(db, tmp_path):
    bring_in(db, write_lines(tmp_path / "dal.jsonl", DAL))
    with pytest.raises(Refusal, match=r"No recipe came from .*da\. .*dal\.jsonl"):
        removal.brought_by(db, [tmp_path / "da"])

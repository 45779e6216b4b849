import zipfile

import pytest

from core.errors import Refusal
from core.recipe import Draft
from db.database import transaction
from db.importing import removal
from db.recipes import store
from tests.support.databases import DAL, OMELETTE, bring_in, titles, write_lines


def test_only_the_files_own_recipes_go(empty, tmp_path):
    good = write_lines(tmp_path / "bad.jsonl.jsonl", DAL)
    bad = write_lines(tmp_path / "bad.jsonl", DAL, OMELETTE)
    bring_in(empty, good)
    before = titles(empty)
    bring_in(empty, bad)
    with transaction(empty):
        own = store.add_private(empty, Draft("Omelette", ("3 eggs",)), 7)
    bad.unlink()
    found = removal.brought_by(empty, [bad])
    assert list(found.values()) == ["Omelette"]
    removal.remove(empty, list(found))
    assert titles(empty) == before and store.owned(empty, 7) == [own]
    assert not empty.conn.execute("SELECT * FROM public_words('omelette')").fetchall()


def test_a_folder_or_archive_stands_for_all_inside_it(empty, tmp_path):
    with zipfile.ZipFile(packed := tmp_path / "a.zip", "w") as archive:
        archive.write(write_lines(tmp_path / "dal.jsonl", DAL), "in/dal.jsonl")
    bring_in(empty, packed, write_lines(tmp_path / "eggs.jsonl", OMELETTE))
    assert list(removal.brought_by(empty, [packed]).values()) == ["Dal"]
    assert list(removal.brought_by(empty, [tmp_path]).values()) == ["Dal", "Omelette"]


def test_a_file_that_brought_nothing_is_refused_with_those_that_did(empty, tmp_path):
    bring_in(empty, write_lines(tmp_path / "dal.jsonl", DAL))
    with pytest.raises(Refusal, match=r"No recipe came from .*da\. .*dal\.jsonl"):
        removal.brought_by(empty, [tmp_path / "da"])

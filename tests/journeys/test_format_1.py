"""A database made by the first release, and the buttons that it sent, in today's bot.

Four simulated people used it: 1 finished a study, 2 tried every button, 3 planned and shopped,
and 4 stopped in the middle of a survey.
"""

import json
import lzma
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.conversation.responding import EXPIRED
from db.database import connect
from db.importing.pipeline import prepare

FOLDER = Path(__file__).parents[1] / "support" / "format1"
MOVED = ("meals", "ticks", "cupboards", "extras")


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """The file as it was, and upgraded."""
    old, new = (tmp_path_factory.mktemp("format1") / name for name in ("old.db", "new.db"))
    old.write_bytes(lzma.decompress((FOLDER / "tastebud.db.xz").read_bytes()))
    with closing(connect(shutil.copy(old, new))) as db:
        prepare(db)
    return old, new


@pytest.fixture
def database(files, tmp_path):
    return shutil.copy(files[1], tmp_path / "tastebud.db")


def test_every_row_survives(files):
    with closing(sqlite3.connect(files[0])) as old, closing(sqlite3.connect(files[1])) as new:

        def same(table, source=None):
            names = ", ".join(row[1] for row in old.execute(f"pragma table_info({table})"))
            before = sorted(old.execute(f"select {names} from {table}"), key=repr)
            after = sorted(new.execute(f"select {names} from {source or table}"), key=repr)
            assert before and before == after, table

        kept = "participants accounts limits states opinions decks events reminders enrolments"
        for table in (*kept.split(), "task_opinions"):
            same(table)
        for table in MOVED:
            same(
                table, f"(select {table}.*, participant from {table} join diners using (household))"
            )
        titles = "select id, title from recipes"
        assert set(old.execute(titles)) < set(new.execute(titles))
        assert not new.execute("pragma foreign_key_check").fetchall()


def test_people_carry_on_where_they_were(world):
    cook = world.chat(3)
    settings = cook.say("/settings").text
    assert "4 people" in settings and "Sun" not in settings and "Europe/Berlin" in settings
    assert "Zzyzx" in cook.say("/plan").text and "mushroom" in cook.say("/diet").text
    assert "Sundays at 18:00" in cook.say("/remind").text
    assert "soap" in world.chat(3).say("/shopping").tap("More").tap("As text").text
    assert "Question 2" in world.chat(4).say("/discover").text


def test_every_kind_of_button_still_works(world, blank_charts):
    chat = world.chat(2).say("/help")
    buttons = json.loads((FOLDER / "buttons.json").read_text("utf-8"))
    assert len(buttons) > 60
    for verb, data in buttons.items():
        if verb != "privacy.erase":
            assert chat.press(data).toast != EXPIRED, verb

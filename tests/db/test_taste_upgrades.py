from contextlib import closing
from dataclasses import replace

import pytest
from sqlite_utils import Database

from core.study.study_file import read_study
from db.migrations import migrations
from tests.support.participants import example

TOP = '''name = "old"
title = "Old"
design = "between"
consent = """Ça va.
[[arms]]
learner = "default"
"""  # a remark
'''
TABLES = """[task]
ratings = 5
[[arms]]
name = "said"
learner = ' Default'  # ours
[[arms]]
name = "implied"

[[arms]]
name = "other"
learner = "entropy"
"""
INLINE = """task.ratings = 5
arms = [{name = "said", "learner" = "default"}, {name = "implied"}, {name="o", learner="entropy"}]
"""
SCATTERED = TABLES.replace(
    '[[arms]]\nname = "other"', '[[reflection]]\nkey = "k"\ntext = "t"\n[[arms]]\nname = "other"'
)


@pytest.fixture
def old():
    with closing(Database(memory=True)) as db:
        migrations.apply(db, stop_before="unknown_dishes")
        yield db


@pytest.mark.parametrize(
    "source",
    [
        TOP + TABLES,
        TOP + INLINE,
        TOP + SCATTERED,
        (TOP + TABLES).replace("\n", "\r\n"),
        TOP + '[[arms]]\nname = "last"',
        example("critiques"),
    ],
)
def test_a_stored_study_keeps_its_learner_and_all_else(old, source):
    old.execute("insert into studies values ('old', ?, '2026', null)", [source])
    migrations.apply(old)
    after, before = old["studies"].get("old")["source"], read_study(source)
    arms = {
        name: replace(arm, learner=arm.learner.replace("default", "bayesian"))
        for name, arm in before.arms.items()
    }
    assert read_study(after) == replace(before, arms=arms) != before
    assert after.count("#") == source.count("#")


def test_opinions_outlast_their_new_kind(old):
    rows = [(1, 2, "rating", 4, "2026"), (1, 3, "skip", None, "2026")]
    old.conn.executemany("insert into opinions values (?, ?, ?, ?, ?)", rows)
    old.conn.commit()
    keys = old.execute("pragma foreign_key_list(opinions)").fetchall()
    migrations.apply(old)
    assert old.execute("select * from opinions").fetchall() == rows
    assert old.execute("pragma foreign_key_list(opinions)").fetchall() == keys
    old.execute("insert into opinions values (1, 4, 'unknown', null, '2027')")

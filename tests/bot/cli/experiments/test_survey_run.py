import csv
import json
from contextlib import closing
from datetime import UTC, datetime

import numpy as np
import pytest
from click.testing import CliRunner

from bot.cli.main import cli
from bot.screens.rating import SCALE
from db.database import connect, transaction
from db.people import accounts, opinions


def tastebud(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)))


@pytest.fixture
def rated(database):
    """Four people have each rated 16 dishes through the bot."""
    rng, now = np.random.default_rng(0), datetime(2027, 1, 1, tzinfo=UTC)
    with closing(connect(database)) as db, transaction(db):
        for person in (accounts.join(db, id, now) for id in range(1, 5)):
            for id in rng.choice(np.arange(1, 300, 10), 16, replace=False).tolist():
                opinions.record(db, person.id, opinions.Opinion(id, "rating", id % 7 % 5 + 1), now)


@pytest.fixture
def exported(world, tmp_path):
    """Three people have each rated ten dishes in the chat."""
    for person in range(3):
        chat = world.chat(5_000_000_001 + person).say("/rate")
        for place in range(10):
            chat.tap(SCALE[(person + place) % 5])
    assert tastebud("export", "--out", tmp_path / "export").exit_code == 0
    return tmp_path / "export"


def test_with_no_source_the_people_are_simulated_and_labelled_so(database):
    result = tastebud("experiment", "cold-start", "--people=2", "--repeats=1", "--json")
    document = json.loads(result.stdout)
    assert document["data"]["simulated"]
    for system in "default", "paper":
        assert list(document["mae"][system]) == [str(k) for k in range(5, 51, 5)]
        bounds = document["intervals"]["mae"][system]["10"]
        assert bounds["low"] <= document["mae"][system]["10"] <= bounds["high"]
    assert "100%" in result.stderr


@pytest.mark.parametrize(
    ("name", "words", "table", "figure"),
    [
        ("cold-start", "shrunk to 5 test ratings", "mae", "cold-start-groups"),
        ("reasoning", "the curves take 15", "predictors", "reasoning-precision-recall"),
    ],
)
def test_the_bots_own_few_ratings(rated, tmp_path, name, words, table, figure):
    result = tastebud("experiment", name, "--database", "--repeats=1", "--out", tmp_path / "out")
    assert "the bot's database (4 people" in result.stdout
    assert words in result.stdout
    assert (tmp_path / "out" / f"{figure}.png").read_bytes().startswith(b"\x89PNG")
    with (tmp_path / "out" / f"{name}-{table}.csv").open(encoding="utf-8-sig") as file:
        assert {row["source"] for row in csv.DictReader(file)} == {"the bot's database"}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--database"], "needs at least 2 people with 10 ratings each"),
        (["--ratings", __file__], "Give both --ratings and --items"),
        (["--out", f"{__file__}/out"], "Cannot write to"),
    ],
)
def test_refusals(database, options, words):
    result = tastebud("experiment", "cold-start", *options)
    assert result.exit_code in (1, 2)
    assert words in result.stderr


@pytest.mark.parametrize("name", ["cold-start", "reasoning"])
def test_an_export_feeds_the_experiments_unchanged(exported, name):
    files = (f"--{table}={exported / table}.csv" for table in ("ratings", "items"))
    document = json.loads(tastebud("experiment", name, *files, "--repeats=1", "--json").stdout)
    assert (document["data"]["people"], document["data"]["simulated"]) == (3, False)
    assert "category" in document["data"]["features"]
    assert document["note"]

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli.main import cli
from bot.config import database_path
from core.recipe import FLAVOURS, NUTRIENTS
from tests.support.databases import DAL, OMELETTE, write_lines


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def file(tmp_path):
    odd = OMELETTE | {"title": "Crème omelette", "ingredients": ["3 eggs", "1 tsp zorblax"]}
    return write_lines(tmp_path / "mine.jsonl", odd, {"title": "Air"}, DAL, DAL)


def test_import_ends_with_counts_reasons_and_unknown_foods(database, file):
    result = run("import", file, "--source", "Gran", "--licence", "CC0")
    assert result.exit_code == 0
    assert "2 added, 0 updated, 1 already there, 1 skipped" in result.stdout
    assert "zorblax (1)" in result.stdout
    assert "line 2: “Air” has no ingredients" in result.stderr
    last = json.loads(run("recipes", "--json").stdout.splitlines()[-1])
    assert (last["title"], last["source"], last["licence"]) == ("Dal", "Gran", "CC0")
    assert run("recipes").stdout.splitlines()[-1].split()[:2] == [str(last["id"]), "Dal"]


def test_a_bad_file_fails_the_command_but_not_the_other_files(database, file, tmp_path):
    result = run("import", tmp_path / "missing.csv", file)
    assert result.exit_code == 1
    assert "missing.csv: it cannot be read" in result.stderr
    assert "2 added" in result.stdout


def test_analyse_prints_every_recipe_in_order_and_stores_nothing(file):
    first, *rest = map(json.loads, run("analyse", file, "--json").stdout.splitlines())
    assert [recipe["title"] for recipe in rest] == ["Dal", "Dal"]
    assert [line["food"] for line in first["ingredients"]] == ["egg", None]
    assert "eggs" in first["allergens"]
    assert first["diets"] == []
    assert (set(first["nutrition"]), set(first["flavours"])) == (set(NUTRIENTS), set(FLAVOURS))
    assert not database_path().exists()


def test_analyse_shows_what_it_does_not_know(file):
    assert "1 tsp zorblax (unknown)" in " ".join(run("analyse", file).stdout.split())


def test_a_closed_pipe_and_an_ascii_locale_are_no_error(database):
    command = [sys.executable, "-c", "from bot.cli.main import main; main()", "recipes", "--json"]
    settings = os.environ | {"PYTHONIOENCODING": "ascii"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=settings, **pipes) as child:
        assert json.loads(child.stdout.readline())["id"] == 1
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)

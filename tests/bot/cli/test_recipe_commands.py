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


def test_declared_allergens_reach_the_screen_and_unused_columns_are_named(world, chat, tmp_path):
    columns = ["allergy advice", "may contain", "serve with", "description", "notes", "Shelf"]
    rows = [f"Zingy rice {at},200 g rice,{',' * at}peanuts" for at in range(len(columns))]
    (path := tmp_path / "a.csv").write_text(
        "\n".join([f"title,ingredients,{','.join(columns)}", *rows])
    )
    assert "Columns not used: Shelf." in run("import", path).stdout
    world.restart()
    for at in range(len(columns)):
        chat.say(f"zingy rice {at}").tap("1").tap("Recipe")
        assert f"Zingy rice {at}" in chat.text and "Allergens: peanuts" in chat.text
    chat.say("/add Pilaf\nAllergens: peanuts\n200 g rice\n1 onion").tap("Recipe")
    assert "Allergens: peanuts" in chat.text


def test_removing_a_file_says_what_it_costs_and_asks_first(world, chat, tmp_path):
    before = run("recipes").stdout
    path = write_lines(tmp_path / "bad.jsonl", DAL | {"title": "Zingy dal"})
    run("import", path)
    world.restart()
    card = chat.say("zingy dal").tap("1").screen
    assert "Zingy" in chat.tap("Add to plan").say("/plan").text
    refused = CliRunner().invoke(cli, ["import", "--remove", str(path)], input="n\n")
    assert refused.exit_code == 1 and "Zingy" in run("recipes").stdout
    assert "1 (Zingy dal)" in refused.stdout and "plans: 1." in refused.stdout
    assert "1 removed" in run("import", "--remove", "--yes", path).stdout
    assert run("recipes").stdout == before
    for text in ("/plan", "zingy dal"):  # before the bot has noticed
        assert "Zingy" not in chat.say(text).text
    assert "Zingy" not in chat.tap("Recipe", on=card).text


def test_an_encoding_can_be_named(database, tmp_path):
    (path := tmp_path / "a.csv").write_text("Title,Ingredients\nŻurek łódzki,1 egg", "cp1250")
    assert run("import", path, "--encoding", "nonsense").exit_code == 2
    assert "Żurek łódzki" in run("analyse", path, "--encoding", "cp1250").stdout
    run("import", path, "--encoding", "cp1250")
    assert "Żurek łódzki" in run("recipes").stdout

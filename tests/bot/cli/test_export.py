import csv
import json
import re
import shutil
import sqlite3
from contextlib import closing
from itertools import pairwise, permutations
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from bot.cli.main import cli
from db.recipes import store
from db.research.export import FORMATS
from db.research.rating_files import read_survey
from tests.support.participants import example, join, open_study, take_part
from tests.support.tour import SECRETS, confide


@pytest.fixture(autouse=True)
def in_a_scratch_folder(monkeypatch, tmp_path, database):
    monkeypatch.chdir(tmp_path)


def run(*args):
    return CliRunner().invoke(cli, args, catch_exceptions=False)


def table(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_nothing_private_is_in_any_export_or_report(world, chat):
    confide(chat)
    (private,) = store.owned(world.db, chat.participant)
    absent = world.chat(5_000_000_002).onboard().say("/privacy").tap("Opt out")
    for format in FORMATS:
        assert run("export", "--out", f"out/{format}", "--format", format).exit_code == 0
    assert run("report", "--out", "out/report.html").exit_code == 0
    files = [file for file in Path("out").rglob("*") if file.is_file()]
    for file in files:
        held = re.sub(rb"base64,[^\"]*", b"", file.read_bytes()).lower()
        for secret in (*SECRETS, "lupin", str(chat.id), str(absent.participant)):
            assert secret.encode() not in held, (file, secret)
        assert chat.id.to_bytes(5, "big") not in held and file.stat().st_mode & 0o777 == 0o600
    events = list(map(json.loads, Path("out/jsonl/events.jsonl").read_text().splitlines()))
    assert {event["participant"] for event in events} == {chat.participant}
    assert all(a["id"] < b["id"] for a, b in pairwise(events))
    assert world.events("diet") and "diet" not in {event["kind"] for event in events}
    assert [None] in [event["data"].get("recipes") for event in events]
    for event in events:
        values = [event["recipe_id"], *event["data"].values(), *event["data"].get("recipes", [])]
        assert private not in values, event
    assert len(table("out/csv/dishes.csv")) == world.db["recipes"].count - 1


def test_the_toolkits_get_each_persons_latest_rating_of_a_dish(world, chat):
    first = chat.say("/rate").screen
    chat.tap("A lot").tap("Neutral").tap("Not really", on=first)
    run("export", "--out", "out", "--format", "jsonl")
    _, *latest = world.events("rating")
    given = [[str(e[key]) for key in ("participant", "recipe_id", "value")] for e in latest]
    rows = table("out/interactions.csv")
    assert list(rows[0]) == ["user_id", "item_id", "rating", "timestamp"]
    assert [list(row.values())[:3] for row in rows] == given
    assert int(rows[-1]["timestamp"]) == world.now.timestamp()
    header, *atomic = Path("out/tastebud.inter").read_text().splitlines()
    assert header == "user_id:token\titem_id:token\trating:float\ttimestamp:float"
    assert [line.split("\t") for line in atomic] == [list(row.values()) for row in rows]
    items = Path("out/tastebud.item").read_text().splitlines()[1:]
    assert {line.split("\t")[0] for line in items} == {row["item_id"] for row in rows}
    shown = map(json.loads, Path("out/impressions.jsonl").read_text().splitlines())
    assert [row["followed"] for row in shown] == [["rated_5", "rated_2"], ["rated_3"], []]


def test_every_format_feeds_the_experiments(world):
    for id in (1, 2):
        world.chat(id).onboard()
    for format in FORMATS:
        run("export", "--out", format, "--format", format)
        survey = read_survey(Path(format, "ratings.csv"), Path(format, "items.csv"))
        assert sorted(survey.ratings) == sorted(event["value"] for event in world.events("rating"))
        assert len(set(survey.people)) == 2 and len(survey.items.paper) == 6


@pytest.mark.parametrize(("first", "second"), list(permutations(FORMATS, 2)))
def test_no_file_of_an_earlier_export_outlives_the_next(chat, first, second):
    chat.say("/rate").tap("A lot")
    run("export", "--out", "out", "--format", first)
    shutil.copytree("out", "killed")
    Path("killed").rename("out/.tastebud-killed")
    run("export", "--out", "fresh", "--format", second)
    assert run("export", "--out", "out", "--format", second).exit_code == 1
    assert "Removed" in run("export", "--out", "out", "--format", second, "--force").stdout
    left = {file.name for file in Path("out").iterdir()} - {"metadata.json"}
    assert left == {file.name for file in Path("fresh").iterdir()} - {"metadata.json"}


def test_other_files_with_an_exports_names_are_kept(world):
    Path("out").mkdir()
    Path("out/tasks.csv").write_text("who,what\n", encoding="utf-8")
    world.db.execute("vacuum into 'out/research.db'")
    assert run("export", "--out", "out", "--format", "jsonl", "--force").exit_code == 0
    assert Path("out/tasks.csv").exists() and Path("out/research.db").exists()


def test_a_study_is_exported_alone_with_its_file_and_formulas_stay_text(world, chat):
    source = example("learners").replace('"Most days"', '"=1+1"')
    open_study(world, source)
    world.chat(2).onboard().say("/diet sesame")
    chat.say("/diet celery").say("/start learners").tap("I agree").tap("=1+1")
    take_part(chat, Random(0)).say("/diet mustard")
    run("export", "--out", "out", "--study", "learners")
    assert "'=1+1" in [row["answer"] for row in table("out/surveys.csv")]
    assert [row["allergens"] for row in table("out/consents.csv")] == ['["celery"]']
    changed = "select distinct participant from research_events where kind = 'diet'"
    assert world.db.execute(changed).fetchall() == [(chat.participant,)]
    for name in ("people", "events", "ratings"):
        assert {row["participant"] for row in table(f"out/{name}.csv")} == {str(chat.participant)}
    assert Path("out/study-learners.toml").read_text(encoding="utf-8") == source
    assert "no study called nope" in run("export", "--out", "x", "--study", "nope").output


def test_canned_queries_agree_on_the_snapshot_and_the_live_file(world, chat):
    open_study(world, example("critiques").replace("= 7", "= 2"))
    take_part(join(chat, "critiques"), Random(0)).say("/rate").tap("A lot")
    run("export", "--out", "out", "--format", "sqlite")
    databases = json.loads(Path("out/metadata.json").read_text())["databases"]
    given, empty = {"participant": str(chat.participant)}, []
    with closing(sqlite3.connect("out/research.db")) as snapshot:
        for name, query in databases["research"]["queries"].items():
            rows = snapshot.execute(query["sql"], given).fetchall()
            assert sorted(rows, key=str) == sorted(world.db.execute(query["sql"], given), key=str)
            empty += [] if rows else [name]
    assert empty == ["best_liked"]
    live = databases["tastebud"]
    assert live["allow"] is False and live["allow_sql"] is False
    assert set(live["tables"]) <= set(world.db.view_names()) - {"recipe_words"}


def test_the_canned_count_of_answers_keeps_typed_ones_apart(world):
    typed = '\n[[pre_survey]]\nkey = "why"\ntext = "Why?"\nfree_text = true\n'
    open_study(world, example("field") + typed)
    for id, said in enumerate(["hunger", "thrift", "hunger"], 1):
        join(world.chat(id), "field").tap("Skip").say(said)
    run("export", "--out", "out", "--format", "sqlite")
    queries = json.loads(Path("out/metadata.json").read_text())["databases"]["research"]["queries"]
    counts = {row["answer"]: row["people"] for row in world.db.query(queries["answers"]["sql"])}
    assert counts == {None: 3, "hunger": 2, "thrift": 1}


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_database_exports_and_nothing_is_replaced_unasked(format):
    Path("out").mkdir()
    Path("out/ratings.csv").write_text("mine")
    assert "--force" in run("export", "--out", "out", "--format", format).output
    assert [file.read_text() for file in Path("out").iterdir()] == ["mine"]
    assert run("export", "--out", "out", "--format", format, "--force").exit_code == 0
    assert Path("out/ratings.csv").read_text().startswith("event,at,participant")


def test_the_database_is_never_written_over(database):
    assert "own database" in run("report", "--out", "tastebud.db", "--force").output
    assert "Cannot write" in run("export", "--out", "tastebud.db/out").output
    assert database.read_bytes().startswith(b"SQLite")


def test_studies_are_created_listed_and_closed(world, chat):
    assert "No studies" in run("study", "list").output
    toml = run("study", "example", "critiques").output
    Path("s.toml").write_text(toml.replace("dgf", "dfg"), encoding="utf-8")
    assert "s.toml: arms[3].strategy" in run("study", "create", "s.toml").output
    Path("s.toml").write_text(toml, encoding="utf-16", newline="\r\n")  # as PowerShell's > does
    created = run("study", "create", "s.toml", "--bot", "@my_bot").output
    assert "https://t.me/my_bot?start=critiques" in created
    assert "taken" in run("study", "create", "s.toml").output
    join(chat, "critiques")
    assert "1 active" in run("study", "list").output
    assert "1 still midway" in run("study", "close", "critiques").output
    assert "critiques (closed)" in run("study", "list").output

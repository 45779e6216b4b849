import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli.main import cli
from core.explore.strategies import STRATEGIES
from db.importing.cookbook import COOKBOOK

FEW = [f"--recipes={COOKBOOK / name}.md" for name in ("indian", "chinese", "japanese", "thai")]


def experiment(*arguments):
    return CliRunner().invoke(cli, ["experiment", "diversity", *map(str, arguments)])


def test_the_default_strategy_is_more_varied_than_the_papers_and_more_alike_than_chance(database):
    results = json.loads(experiment("--json", "--profiles=10", "--rounds=7").stdout)
    means = results["strategies"]
    assert list(means) == [*STRATEGIES, "mmr", "random"]
    for key in "list_diversity", "plan_diversity":
        assert max(STRATEGIES, key=lambda name: means[name][key]) == "default"
    assert means["default"]["similarity"] > 1.2 * means["random"]["similarity"]
    nearest, ours = results["buttons"]["nearest"], results["buttons"]["default"]
    assert (nearest["dgf"], ours["default"]) == (means["dgf"], means["default"])
    assert nearest["default"]["similarity"] > ours["default"]["similarity"]
    for own in results["strategies"].values():
        assert min(own[key] for key in ("list_diversity", "plan_diversity", "similarity", "ms")) > 0
    assert results["strategies"]["default"]["noticeable"] == 1
    assert results["strategies"]["similarity"]["noticeable"] is None
    assert len(results["by_round"]["adg"]) == 7
    assert results["tests"]["list_diversity"]["anova"]["df"] == [6, 54]
    assert len(results["representations"]) == 5


def test_a_run_on_given_recipes_repeats_exactly_and_leaves_the_database_alone(tmp_path):
    small = [*FEW, "--profiles=3", "--rounds=2", "--parameters=simulation"]
    printed = experiment(*small, "--out", tmp_path / "new" / "out").stdout
    saved = json.loads((tmp_path / "new" / "out" / "diversity.json").read_text())
    again = json.loads(experiment(*small, "--json").stdout)
    assert saved["goal"] == {"size": 100, "draws": 100, "strongest": 3}
    assert saved["by_round"] == again["by_round"]
    assert f"{saved['strategies']['dgf']['list_diversity']:.3f}" in printed
    assert len(list((tmp_path / "new" / "out").glob("diversity-*.png"))) == 3
    assert not Path(os.environ["TASTEBUD_DB"]).exists()


@pytest.mark.parametrize(
    ("option", "name", "cause"),
    [
        ("--recipes", "toast.jsonl", "at least 30 dishes and found 1"),
        ("--recipes", "broken.json", "broken.json"),
        ("--recipes", "absent.json", "does not exist"),
        ("--out", "broken.json/out", "Cannot write to"),
    ],
)
def test_bad_input_is_refused_by_name(tmp_path, option, name, cause):
    (tmp_path / "toast.jsonl").write_text('{"title": "Toast", "ingredients": ["1 slice bread"]}')
    (tmp_path / "broken.json").write_text("[{")
    result = experiment(option, tmp_path / name)
    assert result.exit_code
    assert cause in result.stderr

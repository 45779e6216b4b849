"""The examples of docs/plugins.md work as they stand."""

import re
import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from bot.cli.main import cli
from bot.conversation.turn import Turn
from core.limits import Limits
from core.study.arm import Arm
from tests.support.participants import join

PAGE = (Path(__file__).parents[2] / "docs/plugins.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def saved(database, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("mine.py").write_text(blocks("python")[0])
    Path("study.toml").write_text(blocks("toml")[0])


@pytest.mark.parametrize("command", blocks("sh")[0].splitlines(), ids=lambda line: line.split()[2])
def test_each_experiment_has_a_row_for_the_plug_in(saved, command):
    result = CliRunner().invoke(cli, command.split()[1:], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    for name in re.findall(r"mine:\w+", command):
        assert re.search(rf"{name} .*\d\.\d", result.stdout)


def test_the_study_runs_on_its_own_methods(saved, world):
    assert CliRunner().invoke(cli, ["study", "create", "study.toml"]).exit_code == 0
    for id in (1, 2):
        chat = join(world.chat(id), "mine").say("/rate")
        for label in ["A lot", "Not really", "Neutral"] * 2:
            chat.tap(label)
        chat.say("/discover").tap(chat.labels[0]).say("/plan").tap("Fill")
    served = {
        (event["arm"], event[key])
        for kind, key in [("batch", "learner"), ("round", "predictor"), ("round", "strategy")]
        for event in world.events(kind)
    }
    mine = {("mine", f"mine:{name}") for name in ("famous", "ridge", "Practical")}
    assert served == mine | {("usual", "default")}
    assert len(world.events("plan_add")) == 14
    assert not world.db.execute(blocks("sql")[0]).fetchall()


def test_inverse_propensities_recover_the_value_of_another_policy(world, chat, monkeypatch):
    """The person is tired of what the logging policy favours, so the plain mean is far too low."""
    catalogue = world.service.conversation.library.catalogue
    chat.say("/start").say("I am vegan")
    monkeypatch.setattr(Turn, "arm", Arm(strategy="similarity"))
    chat.say("/discover")
    tired_of, lists = world.events("round")[0]["recipes"][:3], 400
    monkeypatch.setattr(Turn, "arm", Arm(strategy="similarity", explore=0.5))

    def opens(id):
        return id not in tired_of and id % 5 > 0

    for _ in range(lists):
        chat.say("/discover")
        sql = "select recipe_id from events order by id desc limit 1"
        if opens(world.db.execute(sql).fetchone()[0]):
            chat.tap("Recipe")
    mains = catalogue.allowed(Limits(diets=frozenset({"vegan"}))) & catalogue.course.among(["main"])
    sql = "select probability, followed like '%opened%' from impressions where probability"
    chances, rewards = np.array(world.db.execute(sql).fetchall()).T
    assert len(chances) == lists

    # The other policy shows any vegan main, all as often.
    truth, terms = np.mean([*map(opens, catalogue.ids[mains])]), rewards / chances / mains.sum()
    error = terms.std() / np.sqrt(lists)
    assert abs(terms.mean() - truth) < 3 * error < abs(rewards.mean() - truth)
    pulses = catalogue.ids[mains & catalogue.category.among(["pulses"])]
    (estimate,) = world.db.execute(blocks("sql")[1]).fetchone()
    assert estimate == pytest.approx(np.mean([*map(opens, pulses)]), abs=0.15)

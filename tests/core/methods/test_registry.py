import sys

import numpy as np
import pytest

from core.errors import Refusal
from core.explore.critique import CRITIQUES
from core.explore.strategies import STRATEGIES
from core.methods.calls import checked
from core.methods.registry import TABLES, missing, resolve
from core.study.study_file import read_study, stored_study
from tests.support.catalogues import random_dishes, space_of, view_of
from tests.support.plugins import HERE, OneCritique, study_of


@pytest.mark.parametrize("kind", TABLES)
def test_a_built_in_method_is_called_as_it_is(kind):
    for name, method in TABLES[kind].items():
        assert resolve(kind, name) is checked(kind, name) is method


@pytest.mark.parametrize(
    ("kind", "name", "cause"),
    [
        ("learner", "best", "one of default, bayesian"),
        ("learner", "../mine.py:best", "module:name"),
        ("learner", "no_such.module:best", "no module no_such.module"),
        ("learner", f"{HERE}:worst", "has no worst"),
        ("learner", f"{HERE}:ridge", "is no learner"),
        ("planner", f"{HERE}:first_rows", "must take brief, batches, rng"),
        ("strategy", f"{HERE}:first_rows", "lacks start"),
    ],
)
def test_a_wrong_name_is_refused_with_its_cause(kind, name, cause):
    with pytest.raises(Refusal, match=cause):
        resolve(kind, name)


def test_only_creating_a_study_runs_its_module(tmp_path, monkeypatch):
    package = tmp_path / "brittle"
    package.mkdir()
    (package / "__init__.py").write_text("raise SystemExit('no licence')")
    (package / "inner.py").write_text("def Ask(): ...")
    monkeypatch.syspath_prepend(tmp_path)
    toml = study_of(learner="Ask").replace(HERE, "brittle.inner")
    assert stored_study(toml).arms["a"].learner == "brittle.inner:Ask"
    assert not stored_study(toml).fault and "brittle" not in sys.modules
    with pytest.raises(Refusal, match="no licence"):
        read_study(toml)
    (package / "inner.py").unlink()
    assert "no module" in missing("learner", "brittle.inner:Ask")


def test_a_strategy_of_one_critique_answers_none_one_or_several(monkeypatch):
    monkeypatch.setitem(STRATEGIES, "listed", OneCritique())
    view = view_of(space_of(random_dishes(200)))
    both = [CRITIQUES["calories-"], CRITIQUES["protein+"]]
    for name in ("listed", f"{HERE}:OneCritique"):
        for count in range(3):
            ours = checked("strategy", name).apply(view, 0, both[:count], ())
            expected = STRATEGIES["static"].apply(view, 0, both[:count], ())
            assert len(ours.rows) and ours.rows.tolist() == expected.rows.tolist()
            assert ours.bounds == expected.bounds


@pytest.mark.parametrize(
    ("name", "said"), [("raises", "a fault of the plug-in"), ("allows_itself_all", "not among")]
)
def test_an_experiment_stops_at_a_fault(name, said):
    with pytest.raises(Refusal, match=said):
        checked("learner", f"{HERE}:{name}")(None, None, None, np.arange(9) < 3, None, 5)


@pytest.mark.parametrize("strategy", STRATEGIES.values(), ids=STRATEGIES)
def test_a_built_in_strategy_takes_one_critique_or_none_too(strategy):
    view, critique = view_of(space_of(random_dishes(200))), CRITIQUES["calories-"]
    bounds = (CRITIQUES["protein+"].beyond(1),)
    for one, several in [(None, []), (critique, [critique])]:
        ours, expected = (strategy.apply(view, 0, given, bounds) for given in (one, several))
        assert len(ours.rows) and ours.rows.tolist() == expected.rows.tolist()

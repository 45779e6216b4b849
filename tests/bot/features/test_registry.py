import re
from pathlib import Path

import pytest

from bot import features
from bot.conversation.routes import Routes
from bot.features.registry import FEATURES

SOURCE = "".join(p.read_text("utf-8") for p in Path(features.__file__).parent.rglob("*.py"))


def test_every_feature_with_routes_is_listed():
    for kind in ("command", "action", "answer", "job"):
        declared = re.findall(rf'(?:routes|for_anyone)\.{kind}\("([^"]+)"\)', SOURCE)
        assert sorted(declared) == sorted(getattr(FEATURES.routes, f"{kind}s"))


def test_every_button_names_an_action():
    verbs = set(re.findall(r'Button\(\s*f?"[^"]*",\s*"([^"]+)"', SOURCE))
    assert len(verbs) > 50 and verbs <= FEATURES.routes.actions.keys()


def test_a_name_cannot_be_routed_twice():
    with pytest.raises(ValueError, match="routed twice"):
        Routes.joined(Routes(actions={"menu": print}), Routes(actions={"menu": repr}))

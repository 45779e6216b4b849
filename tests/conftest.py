import logging
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from db.database import connect
from db.importing.pipeline import prepare
from tests.support.fake_telegram import World

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of real recipes and ratings, which is not part of the project."""
    if not os.environ.get("TASTEBUD_DATA"):
        pytest.skip("TASTEBUD_DATA is not set")
    return Path(os.environ["TASTEBUD_DATA"])


@pytest.fixture(autouse=True)
def scratch_settings(monkeypatch, tmp_path):
    """No test can reach the developer's own database or bot."""
    for name in list(os.environ):
        if name.startswith(("TELEGRAM_", "TASTEBUD_")) and name != "TASTEBUD_DATA":
            monkeypatch.delenv(name)
    monkeypatch.setenv("TASTEBUD_DB", str(tmp_path / "tastebud.db"))


@pytest.fixture(scope="session")
def starter_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("starter") / "tastebud.db"
    with closing(connect(path)) as db:
        prepare(db)
    return path


@pytest.fixture
def database(starter_database, tmp_path):
    """The file that TASTEBUD_DB names, holding the starter cookbook."""
    return shutil.copy(starter_database, tmp_path / "tastebud.db")


@pytest.fixture
def world(database, caplog, request):
    """The running bot. A test fails if the bot logs an error, unless it is marked as expected."""
    with closing(World(database)) as world:
        yield world
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_an_error")), errors


@pytest.fixture
def blank_charts(monkeypatch):
    """For tours of the bot, which would otherwise wait for a process to load matplotlib."""

    async def blank(*_):
        return b"png"

    monkeypatch.setattr("bot.features.taste.portrait.aside", blank)


@pytest.fixture
def chat(world):
    return world.chat()

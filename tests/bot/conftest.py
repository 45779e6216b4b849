import logging
import shutil
from contextlib import closing

import pytest

from db.database import connect
from db.importing import prepare
from tests.telegram import World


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

    monkeypatch.setattr("bot.features.taste.aside", blank)


@pytest.fixture
def chat(world):
    return world.chat()

from threading import Event

import pytest


@pytest.fixture
def slow_disk(world, monkeypatch):
    """No flush ends until this is set."""
    done = Event()
    monkeypatch.setattr(world.service.inbox, "_flush", lambda: done.wait(30))
    yield done
    done.set()

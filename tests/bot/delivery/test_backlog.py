import os
from contextlib import closing
from itertools import count
from types import SimpleNamespace

import pytest

from bot.delivery.admission import Door
from bot.delivery.backlog import KEPT_SECONDS, Backlog
from tests.support.fake_telegram import World


class Killed(BaseException):
    pass


def burst(world, size, text="/help"):
    for _ in range(size):
        world.telegram.say(1, text=text)
    world.telegram.say(2, text="/help")


def drain(world):
    while world.telegram.updates or world.service.inbox.waiting:
        world.settle()


@pytest.mark.parametrize("size", [100, 450])
def test_a_chat_behind_a_burst_waits_for_one_update_a_batch(database, size):
    with closing(World(database, door=Door())) as world:
        burst(world, size)
        drain(world)
        answers = [m.chat for m in world.telegram.shown if "What I can do" in m.html]
        assert answers.index(2) <= size // 100 + 1


@pytest.mark.parametrize("nth", [1, 2, 3, 110])
@pytest.mark.parametrize("when", ["before", "after"])
def test_a_kill_in_a_burst_loses_and_doubles_nothing(world, nth, when):
    conversation, calls = world.service.conversation, count(1)
    handle = conversation.handle

    def dying(update):
        if next(calls) != nth:
            return handle(update)
        if when == "after":
            handle(update)
        raise Killed

    conversation.handle = dying
    burst(world, 130, "/help zebra")
    with pytest.raises(Killed):
        drain(world)
    world.restart()
    drain(world)
    assert world.db["handled"].count == 131
    assert len(world.chat(1).received) == 130 and len(world.chat(2).received) == 1
    assert not any(b"zebra" in file.read_bytes() for file in world.path.parent.glob("*.db*"))


def test_an_ordinary_tap_writes_no_file_and_a_burst_outlasts_a_full_disk(world, chat, monkeypatch):
    tries = []

    def full(self, content):
        tries.append(content)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Backlog, "_write", full)
    chat.say("/rate").tap("A lot")
    assert not tries
    burst(world, 105)
    drain(world)
    assert tries and len(world.chat(1).received) == 105


def test_the_file_is_private_and_lasts_no_longer_than_telegram_would_keep_it(tmp_path):
    Backlog(tmp_path / "bot.db").add([{"update_id": 7}])
    (file,) = tmp_path.glob("bot.db*")
    assert list(Backlog(tmp_path / "bot.db").held) == [7] and not file.stat().st_mode & 0o077
    os.utime(file, (0, file.stat().st_mtime - KEPT_SECONDS))
    assert not Backlog(tmp_path / "bot.db").held and not file.exists()


def test_handled_updates_leave_the_file_while_others_keep_coming(tmp_path, monkeypatch):
    held, clock = Backlog(tmp_path / "bot.db"), SimpleNamespace(monotonic=lambda: 10 + id / 2)
    monkeypatch.setattr("bot.delivery.backlog.time", clock)
    for id in range(20):
        held.add([{"update_id": id}])
        held.keep_only([id])
        assert len(held.held) <= 3

import asyncio
import multiprocessing

import pytest

from bot.conversation.turn import Turn
from core.limits import Limits
from core.study.arm import Arm
from tests.support.participants import join, open_study
from tests.support.plugins import HERE, study_of


@pytest.fixture
def serve(monkeypatch):
    """Everyday use under these plug-ins."""

    def serve(**methods):
        arm = Arm(**{kind: f"{HERE}:{name}" for kind, name in methods.items()})
        monkeypatch.setattr(Turn, "arm", arm)

    return serve


def fallbacks(world):
    return [(event["method"], event["cause"]) for event in world.events("fallback")]


def offered(world):
    ids = [id for kind in ("batch", "round") for e in world.events(kind) for id in e["recipes"]]
    return ids + [event["recipe_id"] for event in world.events("plan_add")]


def test_each_kind_of_plug_in_serves(world, chat, serve):
    serve(learner="first_rows", predictor="ridge", strategy="OneCritique", planner="first_fitting")
    chat.onboard().say("/discover")
    chat.tap(chat.labels[0]).tap("More like this").say("/plan").tap("Fill")
    batch, first = world.events("batch")[0], world.events("round")[0]
    assert batch["learner"] == f"{HERE}:first_rows" and batch["recipes"] == sorted(batch["recipes"])
    assert first["recipes"] == sorted(first["recipes"]) and len(set(first["scores"])) > 1
    assert len(world.events("round")) == 3 and len(world.events("plan_add")) == 7
    assert len(world.events("rating")) == 10 and not fallbacks(world)


@pytest.mark.parametrize(
    ("kind", "name", "cause"),
    [
        ("learner", "raises", "error"),
        ("learner", "exits", "error"),
        ("learner", "gone", "error"),
        ("learner", "holds_the_lock", "slow"),
        ("learner", "nothing", "invalid"),
        ("learner", "out_of_range", "invalid"),
        ("learner", "repeats", "invalid"),
        ("learner", "allows_itself_all", "invalid"),
        ("predictor", "not_a_number", "invalid"),
        ("strategy", "Forbidden", "invalid"),
        ("planner", "forbidden_week", "invalid"),
        ("planner", "same_all_week", "invalid"),
    ],
)
def test_the_default_serves_for_one_that_fails(world, chat, serve, monkeypatch, kind, name, cause):
    if cause == "slow":
        monkeypatch.setattr("bot.plugins.pool.CALL_SECONDS", 0.1)
    chat.say("/start").say("I am vegan")
    serve(**{kind: name})
    chat.say("/rate").say("/discover").say("/plan").tap("Fill")
    assert set(fallbacks(world)) == {(kind, cause)}
    assert world.events("batch")[-1]["learner"] == "default"
    assert {world.events("round")[0][key] for key in ("strategy", "predictor")} == {"default"}
    catalogue = world.service.conversation.library.catalogue
    vegan = catalogue.allowed(Limits(diets=frozenset({"vegan"})))
    assert len(offered(world)) >= 22 and vegan[catalogue.rows(offered(world))].all()


def test_a_task_logs_its_fallback_with_the_arm(world, chat):
    open_study(world, study_of(learner="raises"))
    assert "appeal" in join(chat, "own").tap("▶ Start").text
    (event,) = world.events("fallback")
    assert (event["study"], event["arm"], event["task"]) == ("own", "a", True)


def test_others_are_served_while_one_chat_waits_in_order(world, monkeypatch, tmp_path):
    monkeypatch.setenv("GO_FILE", str(tmp_path / "go"))
    open_study(world, study_of(learner="when_told"))
    waiter, other = join(world.chat(1), "own"), world.chat(2)
    start = next(b["callback_data"] for b in waiter.screen.buttons if "Start" in b["text"])
    before = len(waiter.received)

    async def meanwhile():
        world.telegram.press(waiter.screen, start)
        world.telegram.say(1, text="/help")
        polling = asyncio.create_task(world.poller.poll())
        await asyncio.sleep(0.1)
        world.telegram.say(2, text="/start")
        while not other.received:
            await asyncio.sleep(0.01)
        assert len(waiter.received) == before
        asyncio.get_running_loop().call_soon((turned := asyncio.Event()).set)
        await world.service.inbox.work(briefly=True)
        assert turned.is_set(), "with nothing to do, it must let the loop run"
        (tmp_path / "go").touch()
        await polling

    world.run(meanwhile())
    assert ["appeal" in shown.html for shown in waiter.received[before:]] == [True, False]
    assert len(world.events("batch")) == len(world.events("task_start")) == 1
    assert not fallbacks(world)


def test_one_that_is_always_slow_is_rested(world, chat, serve, monkeypatch, caplog):
    monkeypatch.setattr("bot.plugins.pool.CALL_SECONDS", 0.05)
    serve(planner="holds_the_lock")
    chat.say("/plan").tap("Fill")
    for _ in range(4):
        chat.tap("Reshuffle")
    assert fallbacks(world) == [("planner", "slow")] * 5
    assert caplog.text.count("no answer in") == 3


def test_a_reminder_waits_for_the_planner(world, chat, serve):
    chat.say("/remind sun 18:00 London")
    serve(planner="first_fitting")
    world.wait(days=6, hours=9)
    world.run(world.upkeep.remind())
    assert len(world.events("plan_add")) == 7 and len(world.events("reminder")) == 1
    assert not fallbacks(world)


def test_only_plug_ins_get_a_process_and_it_ends_with_the_bot(world, chat, serve):
    before = set(multiprocessing.active_children())
    chat.onboard().say("/discover").say("/plan").tap("Fill")
    assert set(multiprocessing.active_children()) == before
    serve(learner="first_rows")
    chat.say("/rate")
    assert len(set(multiprocessing.active_children()) - before) == 1
    world.restart()
    assert set(multiprocessing.active_children()) == before

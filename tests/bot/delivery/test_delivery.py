"""Every update takes effect once and is answered, whatever goes wrong on the way."""

import asyncio
import sqlite3
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from bot.conversation import button_data
from bot.conversation.replies import Named
from bot.conversation.responding import APOLOGY, EXPIRED
from bot.delivery import inbox, sending
from bot.delivery.admission import BURST, TOO_FAST, Door
from bot.delivery.arrival import Arrival
from bot.features.registry import FEATURES
from bot.screens.screen import Button, Screen
from core.errors import Refusal
from db.people import accounts
from tests.support.fake_telegram import Refused, World, flood, outages
from tests.support.loopback import until


def dump(world):
    personal = [table for table in world.db.tables if "participant" in table.columns_dict]
    return {table.name: list(table.rows) for table in personal}


def test_an_update_that_comes_again_after_a_restart_counts_once(world, chat):
    chat.say("/rate").tap("A lot")
    world.restart()  # the tap was never confirmed, so Telegram sends it again
    assert world.telegram.updates
    world.settle()
    assert len(world.events("rating")) == 1
    assert "2 of 10" in chat.text


def test_a_reply_does_not_wait_for_the_disk_but_confirming_its_update_does(world, slow_disk):
    async def scene():
        world.telegram.say(1, text="/help")
        polling = asyncio.create_task(world.poller.poll())
        await until(lambda: world.telegram.shown)
        assert not (await asyncio.wait([polling], timeout=0.05))[0]
        slow_disk.set()
        assert await polling and world.telegram.updates
        assert await world.poller.poll() and not world.telegram.updates

    world.run(scene())


def test_an_update_that_could_not_be_flushed_stays_with_telegram(world, monkeypatch):
    monkeypatch.setattr(world.service.inbox, "_flush", Mock(side_effect=Refusal("No disk.")))
    world.telegram.say(1, text="/help")
    for _ in range(2):
        with pytest.raises(Refusal):
            world.settle()
    assert world.telegram.updates


def test_a_reply_that_a_stop_cut_off_is_sent_at_the_next_start(world, chat):
    world.telegram.say(chat.id, text="/help")
    (update,) = world.run(world.service.bot.get_updates())
    world.service.conversation.handle(update)
    assert not chat.received
    world.restart()
    world.settle()
    assert len(chat.received) == 1 and "/discover" in chat.text
    assert world.db["outbox"].count == 0


def test_a_restart_between_any_two_taps_is_invisible(database, tmp_path):
    def transcript(path, restarting):
        with closing(World(path)) as world:
            chat = world.chat().say("/start")
            for label in ["Vegetarian", "That's all", *["A lot", "Not really"] * 5, "Show me", "▶"]:
                if restarting:
                    world.restart()
                yield chat.tap(label).text, chat.labels

    twin = tmp_path / "twin.db"
    twin.write_bytes(database.read_bytes())
    assert list(transcript(database, True)) == list(transcript(twin, False))


def test_replies_outlast_rate_limits_and_outages_in_order(world, chat):
    world.telegram.mishaps = [flood(), *outages()]
    world.telegram.say(chat.id, text="/help")
    chat.say("/rate")
    first, second = (message.html for message in chat.received)
    assert "What I can do" in first and "appeal" in second


def test_a_slow_job_holds_up_no_reply(world, chat, monkeypatch):
    other, released = world.chat(2), asyncio.Event()

    async def slow():
        await released.wait()
        return lambda turn: Screen("done")

    monkeypatch.setitem(FEATURES.routes.jobs, "slow", slow)
    monkeypatch.setitem(
        FEATURES.routes.commands, "slow", lambda turn, words: turn.later(Named("slow"))
    )

    async def scene():
        world.telegram.say(chat.id, text="/slow")
        for person in (chat, other):
            world.telegram.say(person.id, text="/help")
        await world.poller.poll()
        while not (chat.received and other.received):
            await asyncio.sleep(0)
        released.set()

    world.run(asyncio.wait_for(scene(), 10))
    assert chat.text == "done"


@pytest.mark.logs_an_error
def test_a_handler_that_raises_is_undone_and_apologised_for(world, chat, monkeypatch):
    def broken(turn, words):
        turn.log("dislike", 1)
        raise RuntimeError

    monkeypatch.setitem(FEATURES.routes.commands, "broken", broken)
    assert chat.say("/broken").text == APOLOGY
    assert world.events("dislike") == []
    assert "What I can do" in chat.say("/help").text


@pytest.mark.logs_an_error
@pytest.mark.parametrize("cause", ["write lock", "disk is full"])
def test_updates_wait_for_a_database_that_cannot_be_written(
    world, chat, cause, monkeypatch, caplog
):
    monkeypatch.setattr(inbox, "QUIET_TROUBLE_SECONDS", 0)
    with closing(sqlite3.connect(world.path)) as other:
        if cause == "write lock":
            other.execute("begin immediate")
        else:
            world.db.vacuum()
            world.db.execute("pragma max_page_count = 1")
        recipe = "Rice\n1 cup rice\n2 cups water\n1 tsp salt\n" + "Boil it well. " * 280
        world.telegram.say(chat.id, text=f"/add {recipe}")
        assert not world.run(world.poller.poll()) and not world.run(world.poller.poll())
    assert [message.html for message in chat.received] == [inbox.DELAYED.replace("'", "&#x27;")]
    assert cause in caplog.text
    world.db.execute("pragma max_page_count = 1000000")
    world.settle()
    assert "Saved" in chat.text and len(world.events("recipe_add")) == 1


def test_a_double_tap_counts_once(world, chat):
    question = chat.say("/rate").screen
    chat.tap("Skip", on=question).tap("Skip", on=question)
    assert "2 of 10" in chat.text and len(world.events("skip")) == 1
    card = chat.say("/discover").screen
    chat.tap(card.buttons[0]["text"], on=card).tap(card.buttons[0]["text"], on=card)
    assert len(world.events("critique")) == 1


def test_forged_borrowed_and_outdated_buttons_change_nothing(world, chat):
    theirs = world.chat(2).say("/rate").screen.buttons[0]["callback_data"]
    chat.say("/rate")
    secret = accounts.by_telegram_id(world.db, chat.id).secret
    outdated = [
        button_data.encode(b, secret) for b in (Button("", "gone"), Button("", "rate.answer"))
    ]
    before = dump(world)
    for data in [theirs, 'AAAAAAAA"rate.answer",1,5', "", "🍕", *outdated]:
        assert chat.press(data).toast == EXPIRED
    assert dump(world) == before


def test_a_deleted_or_inaccessible_message_is_replaced_by_a_new_one(world, chat):
    old = chat.say("/help").screen
    del world.telegram.messages[old.id]
    assert "appeal" in chat.tap("Rate").text and chat.screen.id != old.id
    old = chat.screen
    world.telegram.press(old, old.buttons[0]["callback_data"])
    query = world.telegram.updates[-1]["callback_query"]
    query["message"] = {"message_id": old.id, "date": 0, "chat": query["message"]["chat"]}
    world.settle()
    assert "2 of 10" in chat.text and chat.screen.id != old.id


def test_a_reply_that_telegram_refuses_becomes_an_apology(world, chat):
    world.telegram.mishaps = [Refused("Bad Request: can't parse entities")]
    assert "would not show" in chat.say("/help").text


def test_an_edited_command_is_not_run_again(world, chat):
    world.telegram.say(chat.id, text="/rate")
    update = world.telegram.updates[-1]
    update["edited_message"] = update.pop("message")
    world.settle()
    assert len(chat.received) == 1 and "changed nothing" in chat.text


def test_a_command_in_a_new_group_gets_an_offer_to_join(world):
    group = world.chat(-100).say("/plan@other_bot").say("/plan@Tastebud_bot")
    assert len(group.received) == 1 and group.labels == ["🙋 Join"]
    assert world.db["participants"].count == 0


@pytest.mark.parametrize(
    ("batches", "answered", "ahead"),
    [([BURST - 2], BURST - 2, 2), ([40] * 4, BURST, 2), ([300], BURST, BURST + 2)],
    ids=["a backlog", "a long flood", "a flood that hides others"],
)
def test_a_flood_is_cut_short_and_others_go_first(database, monkeypatch, batches, answered, ahead):
    monkeypatch.setattr(inbox, "time", SimpleNamespace(monotonic=lambda: 1))
    with closing(World(database, door=Door())) as world:
        noisy, quiet = world.chat(1), world.chat(2)
        for size in batches:
            before = len(world.telegram.shown)
            for _ in range(size):
                world.telegram.say(noisy.id, text="/help")
            world.telegram.say(quiet.id, text="/help")
            while world.telegram.updates:
                world.settle()
            assert world.telegram.shown.index(quiet.screen) - before <= ahead
        texts = [message.html for message in noisy.received]
        assert texts.count(TOO_FAST) == (answered < sum(batches))
        assert len(texts) - texts.count(TOO_FAST) in (answered, answered + 1)


def test_updates_that_a_fetch_repeats_are_no_flood(database):
    with closing(World(database, door=Door())) as world:
        for _ in range(65):
            world.telegram.say(1, text="/help")
        repeated = list(world.telegram.updates)
        world.settle()
        world.service.inbox.admit(repeated)
        world.settle()
        assert len(world.chat(1).received) == 65


def test_a_crowd_of_backlogs_after_an_outage_is_no_flood(database):
    with closing(World(database, door=Door())) as world:
        chats = [world.chat(id) for id in (1, 2, 3)]
        for chat in chats:
            for _ in range(45):
                world.telegram.say(chat.id, text="/help")
        while world.telegram.updates:
            world.settle()
        for chat in chats:
            assert ["What I can do" in message.html for message in chat.received] == [True] * 45


def test_replies_that_telegram_holds_back_do_not_pile_up(database, monkeypatch):
    monkeypatch.setattr(inbox, "UNSENT_LIMIT", 3)
    with closing(World(database, door=Door())) as world:
        world.telegram.mishaps = [flood(1)]

        async def scene():
            for _ in range(10):
                world.telegram.say(1, text="/help")
                await world.poller.poll()

        world.run(scene())
        assert [message.html for message in world.chat(1).received][4:] == [TOO_FAST]


def test_a_private_bot_stores_nothing_of_strangers(database):
    with closing(World(database, door=Door(frozenset([7])))) as world:
        assert "private" in world.chat(8).say("/start").text
        assert world.db["participants"].count == 0
        assert "don't eat" in world.chat(7).say("/start").text


@pytest.mark.logs_an_error
def test_an_update_that_cannot_be_read_blocks_nothing(world, chat):
    world.telegram.push(message={"message_id": 1, "date": "soon"})
    assert "What I can do" in chat.say("/help").text
    world.settle()
    assert not world.telegram.updates


def test_someone_who_writes_during_anothers_backlog_does_not_wait_for_it(world, monkeypatch):
    monkeypatch.setattr(inbox, "SHARE_SECONDS", 0)
    noisy, quiet = world.chat(1), world.chat(2)

    def first(turn, words):
        world.telegram.say(quiet.id, text="/help")

    monkeypatch.setitem(FEATURES.routes.commands, "first", first)
    for text in ["/first", *["/help"] * 20]:
        world.telegram.say(noisy.id, text=text)
    world.settle()
    assert len(noisy.received) == 20 and world.telegram.shown.index(quiet.screen) <= 1


def test_costly_updates_reach_the_flood_limit_sooner_and_a_pause_lifts_it(world):
    world.telegram.say(1, text="/plan")
    update, door = Arrival(world.telegram.updates[0]), Door()
    admitted = 0
    while door.turn_away(update, now=0) is None:
        door.charge(1, seconds=0.25)
        admitted += 1
    assert admitted == 17
    assert all(door.turn_away(update, now=tenth / 10) is not None for tenth in range(100))
    assert door.turn_away(update, now=11) is None


def test_a_reply_that_alone_keeps_failing_does_not_block_its_chat(world, chat, monkeypatch):
    monkeypatch.setattr(sending, "FIRST_PAUSE", 0)
    world.telegram.mishaps = [Refused("Internal Server Error", 500)] * (sending.TRIES + 1)
    assert "would not show" in chat.say("/help").text


def test_a_reply_outlasts_an_outage_of_any_length(world, chat, monkeypatch):
    monkeypatch.setattr(sending, "FIRST_PAUSE", 0)
    call, left = world.telegram.call, iter(range(5 * sending.TRIES, 0, -1))

    def down(method, given, file):
        if method != "getUpdates" and next(left, 0):
            raise Refused("Bad Gateway", 502)
        return call(method, given, file)

    monkeypatch.setattr(world.telegram, "call", down)
    assert "What I can do" in chat.say("/help").text


@pytest.mark.logs_an_error
def test_a_reminder_that_cannot_be_worked_out_is_put_off_quietly(world, chat):
    chat.say("/remind sun 18:00 Europe/Berlin")
    world.db.execute("update participants set zone = 'Atlantis/Lost'")
    world.wait(days=7)
    world.run(asyncio.wait_for(world.upkeep.remind(), 5))
    assert len(chat.received) == 1


def test_a_start_that_must_analyse_recipes_again_says_so(world, caplog):
    world.restart()
    assert not caplog.text
    world.db.execute("update recipes set analyser = 0 where id = 1")
    world.restart()
    assert "analysing the recipes again" in caplog.text


def test_the_library_follows_the_recipes_but_not_at_every_change(world, chat, monkeypatch):
    def size_after_adding(title):
        chat.say(f"/add {title}\n1 cup rice\n2 cups water\n1 tsp salt\nBoil it.")
        for _ in range(2):
            world.run(world.upkeep.notice_recipes())
        return len(world.service.conversation.library.catalogue)

    monkeypatch.setattr("bot.runtime.scheduler.RELOAD_SHARE", 1e-6)
    size = len(world.service.conversation.library.catalogue)
    assert size_after_adding("Rice") == size_after_adding("More rice") == size + 1

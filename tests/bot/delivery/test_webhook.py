import asyncio
import gc
import socket
import sqlite3
from contextlib import closing, suppress
from unittest.mock import Mock

import httpx
import pytest

from bot.config import Hook
from bot.delivery import webhook
from bot.delivery.webhook import BODY_LIMIT, SECRET_HEADER, Webhook
from core.errors import Refusal
from tests.support.fake_telegram import Refused
from tests.support.loopback import free_port, until

URL = "https://bot.example.org/tastebud"


@pytest.fixture
def told(world, monkeypatch):
    """What Telegram holds of the webhook."""
    held, call = {}, world.telegram.call

    def noting(method, given, file):
        if method == "setWebhook":
            if "refusal" in held:
                raise held["refusal"]
            held.update(given)
        if method == "getWebhookInfo":
            return {"url": held["url"], "has_custom_certificate": False, "pending_update_count": 0}
        return call(method, given, file)

    monkeypatch.setattr(world.telegram, "call", noting)
    return held


@pytest.fixture
def play(world, told):
    """Runs a scene, giving it a client that knows the secret."""

    async def served(scene):
        port = free_port()
        task = asyncio.create_task(
            Webhook(world.service.bot, world.service.inbox, Hook(URL, "127.0.0.1", port)).run()
        )
        await until(lambda: told)
        root, headers = f"http://127.0.0.1:{port}", {SECRET_HEADER: told["secret_token"]}
        try:
            async with httpx.AsyncClient(base_url=root, headers=headers, verify=False) as client:
                await scene(client)
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    return lambda scene: world.run(served(scene))


def said(world, text, chat=1):
    world.telegram.say(chat, text=text)
    return world.telegram.updates.pop()


def test_an_update_has_taken_effect_once_when_it_is_confirmed(world, play):
    async def scene(client):
        update = said(world, "/start")
        for _ in range(2):
            assert (await client.post("/tastebud", json=update)).status_code == 200
            assert len(world.events("start")) == 1

    play(scene)
    assert len(world.chat(1).received) == 1


def test_no_update_is_confirmed_before_it_is_on_the_disk(world, play, slow_disk):
    async def scene(client):
        posts = [client.post("/", json=said(world, "/help", chat)) for chat in (1, 2, 3)]
        posts = [*map(asyncio.create_task, posts)]
        await until(lambda: len(world.telegram.shown) == 3)
        assert not (await asyncio.wait(posts, timeout=0.05))[0]
        slow_disk.set()
        assert [response.status_code for response in await asyncio.gather(*posts)] == [200] * 3

    play(scene)


def test_nothing_gets_in_without_the_secret(world, play, told):
    async def scene(client):
        secret = client.headers.pop(SECRET_HEADER)
        assert len(secret) >= 32
        for wrong in (None, "", secret[:-1], secret + "x", "é".encode("latin-1")):
            headers = {} if wrong is None else {SECRET_HEADER: wrong}
            response = await client.post("/", json=said(world, "/start"), headers=headers)
            assert response.status_code == 403
        assert (await client.post("/", content="{")).status_code == 403

    play(scene)
    assert world.db["participants"].count == 0 and not world.telegram.shown


def test_a_bad_body_is_refused_and_blocks_nothing(world, play):
    async def scene(client):
        for body in ("", "{", "[]", "7", "{}", '{"update_id": "x"}', '{"update_id": null}'):
            assert (await client.post("/", content=body)).status_code == 400
        with suppress(httpx.TransportError):  # the server may hang up while it is being sent
            huge = said(world, "/start " + "x" * BODY_LIMIT)
            assert (await client.post("/", json=huge)).status_code == 400
        assert (await client.post("/", json=said(world, "/help"))).status_code == 200

    play(scene)
    assert len(world.chat(1).received) == 1 and not world.events("start")


def test_updates_that_cannot_be_saved_are_not_confirmed_and_keep_their_order(
    world, play, monkeypatch
):
    monkeypatch.setattr(webhook, "HOLD_SECONDS", 0)
    first, second = said(world, "/help"), said(world, "/rate")

    async def scene(client):
        with closing(sqlite3.connect(world.path)) as other:
            other.execute("begin immediate")
            assert (await client.post("/", json=first)).status_code == 503
        for update in (second, first):
            while (await client.post("/", json=update)).status_code != 200:
                pass

    play(scene)
    one, two = (message.html for message in world.chat(1).received)
    assert "What I can do" in one and "appeal" in two


@pytest.mark.filterwarnings("ignore::ResourceWarning")  # Tornado drops a socket that fails to bind
def test_a_port_in_use_and_a_refused_address_are_named(world, told):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        hook = Hook(URL, *taken.getsockname())
        with pytest.raises(Refusal, match="Cannot listen on 127"):
            world.run(Webhook(world.service.bot, world.service.inbox, hook).run())
    gc.collect()
    assert not told
    told["refusal"] = Refused("Bad Request: bad webhook: Failed to resolve host")
    with pytest.raises(Refusal, match=r"TASTEBUD_WEBHOOK_URL.*resolve host"):
        world.run(Webhook(world.service.bot, world.service.inbox, hook).run())


def test_it_stops_when_another_program_takes_the_updates(world, play, told, monkeypatch):
    monkeypatch.setattr(webhook, "CHECK_SECONDS", 0.001)

    async def scene(client):
        told["url"] = ""
        await asyncio.sleep(0.2)

    with pytest.raises(Refusal, match="taken over"):
        play(scene)


def test_a_disk_that_has_failed_once_confirms_nothing_more_and_stops_the_bot(world, told):
    inbox, port = world.service.inbox, free_port()
    inbox._flush = Mock(side_effect=[Refusal("No disk."), None])

    async def scene():
        task = asyncio.create_task(
            Webhook(world.service.bot, inbox, Hook(URL, "127.0.0.1", port)).run()
        )
        await until(lambda: told)
        async with httpx.AsyncClient(
            headers={SECRET_HEADER: told["secret_token"]}, verify=False
        ) as client:
            with suppress(httpx.TransportError):  # it may stop before it answers
                sent = await client.post(f"http://127.0.0.1:{port}", json=said(world, "/help"))
                assert sent.status_code == 503
        for work in (asyncio.wait_for(task, 10), inbox.flush()):
            with pytest.raises(Refusal, match="No disk"):
                await work

    world.run(scene())

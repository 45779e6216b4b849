import asyncio
from contextlib import asynccontextmanager

import pytest
from telegram import Bot
from telegram.error import NetworkError, TimedOut

from bot.delivery import http_pool
from bot.delivery.http_pool import Connections
from tests.support.loopback import TOKEN, Loopback, free_port


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    for name in ("http_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    http_pool._proxy.cache_clear()


@asynccontextmanager
async def bot_at(root):
    request = Connections()
    try:
        yield Bot(TOKEN, f"{root}/bot", request=request, get_updates_request=request)
    finally:
        await request.shutdown()


@asynccontextmanager
async def answering(answer, heard):
    """A server that gives these bytes and hangs up, or with None never answers."""

    async def serve(reader, writer):
        try:
            heard.append((await reader.readuntil(b"\r\n\r\n")).split()[1].decode())
            await (reader.read() if answer is None else asyncio.sleep(0, writer.write(answer)))
        finally:
            writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"


def test_text_and_files_arrive_as_they_were_sent():
    async def scene():
        async with Loopback().serving() as telegram, bot_at(telegram.url) as bot:
            await bot.send_message(7, "crème + 50% 🍮 a=b")
            await bot.send_document(7, b"\0\r\n--\xff", "für dich", filename="my week.ics")
            return telegram.shown

    text, file = asyncio.run(scene())
    assert text.html == "crème + 50% 🍮 a=b"
    assert (file.html, file.file) == ("für dich", ("my week.ics", b"\0\r\n--\xff"))


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (None, TimedOut),
        (b"", NetworkError),
        (b"no HTTP\r\n\r\n", NetworkError),
        (b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{", NetworkError),
        (b"HTTP/1.1 307 Go\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n", NetworkError),
    ],
)
def test_a_broken_answer_is_an_outage_that_does_not_quote_the_token(answer, error):
    heard = []

    async def scene():
        async with answering(answer, heard) as root, bot_at(root) as bot:
            await bot.get_me(read_timeout=0.05 if answer is None else 10)

    with pytest.raises(error) as raised:
        asyncio.run(scene())
    assert TOKEN not in repr(raised.value) and len(heard) == 1


def test_a_refused_connection_names_the_host():
    async def scene():
        async with bot_at(f"http://127.0.0.1:{free_port()}") as bot:
            await bot.get_me()

    with pytest.raises(NetworkError, match=r"(?i)no connection to 127\.0\.0\.1"):
        asyncio.run(scene())


@pytest.mark.parametrize(
    ("name", "exempt"), [("http_proxy", ""), ("all_proxy", ""), ("all_proxy", "127.0.0.1")]
)
def test_calls_go_through_the_hosts_proxy(monkeypatch, name, exempt):
    direct, proxied = [], []

    async def scene():
        async with answering(b"", direct) as root, answering(b"", proxied) as proxy:
            monkeypatch.setenv(name, proxy.removeprefix("http://"))
            monkeypatch.setenv("no_proxy", exempt)
            async with bot_at(root) as bot:
                with pytest.raises(NetworkError):
                    await bot.get_me()

    asyncio.run(scene())
    assert (len(direct), len(proxied)) == ((1, 0) if exempt else (0, 1))


def test_a_socks_proxy_is_named_as_the_cause(monkeypatch):
    monkeypatch.setenv("all_proxy", f"socks5://127.0.0.1:{free_port()}")

    async def scene():
        async with bot_at(f"http://127.0.0.1:{free_port()}") as bot:
            await bot.get_me()

    with pytest.raises(NetworkError, match=r"(?i)not a SOCKS one"):
        asyncio.run(scene())

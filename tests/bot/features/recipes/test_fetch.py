"""No test here can reach another machine: each has a fake transport or a server on loopback."""

import asyncio
import gzip
from contextlib import closing, suppress
from ipaddress import ip_address

import httpx
import pytest

from bot.features.recipes import fetch as fetching
from bot.features.recipes.fetch import fetch, is_public
from core.errors import Refusal

PUBLIC = "93.184.216.34"


class Web:
    """A fake resolver and transport that answer from lists, and record what was asked."""

    def __init__(self, *responses, names=None):
        self.responses, self.requests = list(responses), []
        self.names = {"recipes.test": [PUBLIC]} | (names or {})

    async def resolve(self, host):
        if host not in self.names:
            raise OSError("no such name")
        return self.names[host]

    async def answer(self, request):
        self.requests.append(request)
        if isinstance(response := self.responses.pop(0), Exception):
            raise response
        return response

    def fetch(self, url="https://recipes.test/dal"):
        def transport():
            return httpx.MockTransport(self.answer)

        return asyncio.run(fetch(url, resolver=self.resolve, transport=transport))


def reply(content=b"page", status=200, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return httpx.Response(status, headers=named, stream=httpx.ByteStream(content))


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1",
        "100.64.0.1", "192.0.0.100", "198.18.0.1", "224.0.0.1", "255.255.255.255", "::", "::1",
        "fe80::1", "fd00::1", "ff02::1", "::ffff:127.0.0.1", "64:ff9b::7f00:1", "2002:7f00:1::",
    ],
)  # fmt: skip
def test_special_addresses_are_not_public(address):
    assert not is_public(ip_address(address), 443)


def test_public_addresses_are_open_on_the_webs_ports_alone():
    assert is_public(ip_address(PUBLIC), 80)
    assert is_public(ip_address("2606:2800::1"), 443)
    assert not is_public(ip_address(PUBLIC), 22)


def test_the_connection_goes_to_the_checked_address_under_the_sites_name():
    web = Web(reply())
    assert web.fetch() == b"page"
    [request] = web.requests
    assert str(request.url) == f"https://{PUBLIC}/dal"
    assert request.headers["Host"] == request.extensions["sni_hostname"] == "recipes.test"


@pytest.mark.parametrize(
    "url",
    [
        "http://127.0.0.1/", "http://[::1]/", "http://inside.test/", "http://both.test/",
        "http://2130706433/", "http://recipes.test:22/", "http://me:pw@recipes.test/",
        "ftp://recipes.test/", "file:///recipe", "http://nowhere.test/", "http://[", "http://xn--/",
    ],
)  # fmt: skip
@pytest.mark.parametrize("redirected", [False, True])
def test_nothing_is_sent_to_a_refused_address(url, redirected):
    names = {
        "inside.test": ["10.0.0.5"],
        "both.test": [PUBLIC, "127.0.0.1"],
        "2130706433": ["127.0.0.1"],
    }
    web = Web(reply(status=302, location=url), reply(), names=names)
    with pytest.raises(Refusal):
        web.fetch() if redirected else web.fetch(url)
    assert len(web.requests) == redirected


def test_redirects_are_followed_up_to_a_limit():
    web = Web(reply(status=301, location="../new"), reply())
    assert web.fetch() == b"page"
    assert web.requests[1].url.path == "/new"
    with pytest.raises(Refusal, match="redirects more than"):
        Web(*(reply(status=302, location="/again") for _ in range(9))).fetch()


def test_the_next_address_is_tried_when_one_is_down():
    web = Web(httpx.ConnectError("down"), reply(), names={"recipes.test": ["2606:2800::1", PUBLIC]})
    assert web.fetch() == b"page"
    assert [request.url.host for request in web.requests] == ["2606:2800::1", PUBLIC]


def test_a_compressed_page_is_unpacked():
    assert Web(reply(gzip.compress(b"page"), content_encoding="gzip")).fetch() == b"page"


@pytest.mark.parametrize(
    ("response", "reason"),
    [
        (reply(status=403), "error 403"),
        (reply(content_type="video/mp4"), "not a web page"),
        (reply(b" " * 1001), "is over"),
        (reply(gzip.compress(b" " * 1001), content_encoding="gzip"), "is over"),
        (reply(b"junk", content_encoding="gzip"), "could not load"),
        (reply(gzip.compress(b"page")[:-9], content_encoding="gzip"), "could not load"),
        (httpx.RemoteProtocolError("junk"), "could not load"),
    ],
)
def test_a_bad_answer_is_refused(monkeypatch, response, reason):
    monkeypatch.setattr(fetching, "MAX_BYTES", 1000)
    with pytest.raises(Refusal, match=reason):
        Web(response).fetch()


def on_loopback(answer, monkeypatch, **options):
    """Fetches from a real server, which is also named as the proxy. Returns what it was sent."""
    heard = []

    async def serve(reader, writer):
        heard.append(await reader.readuntil(b"\r\n\r\n"))
        writer.write(answer)
        with closing(writer), suppress(asyncio.CancelledError):
            await reader.read()

    async def resolver(host):
        return ["127.0.0.1"]

    async def run():
        async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
            port = server.sockets[0].getsockname()[1]
            monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{port}")
            try:
                return await fetch(f"http://127.0.0.1:{port}/dal", resolver=resolver, **options)
            except Refusal as refusal:
                return str(refusal)

    return asyncio.run(run()), heard


def loopback_only(address, port):
    return address.is_loopback


def test_a_real_server_is_read_without_a_proxy(monkeypatch):
    answer = b"HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\npage"
    page, [request] = on_loopback(answer, monkeypatch, policy=loopback_only)
    assert page == b"page"
    assert request.startswith(b"GET /dal ")


def test_by_default_a_server_on_loopback_hears_nothing(monkeypatch):
    assert on_loopback(b"", monkeypatch) == ("I can only open pages on the public web.", [])


def test_a_page_that_never_ends_is_given_up(monkeypatch):
    answer = b"HTTP/1.1 200 OK\r\n\r\npa"
    refusal, _ = on_loopback(answer, monkeypatch, policy=loopback_only, seconds=0.2)
    assert "took too long" in refusal

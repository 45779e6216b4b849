"""Fetching a page that a stranger names, without letting them reach anything private.

A name is resolved once, every address is checked, and the connection is made to a checked
address, so a name that changes its answer gains nothing. Each redirect starts again.
"""

import asyncio
import socket
import ssl
import zlib
from collections.abc import Awaitable, Callable, Sequence
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from core.errors import Refusal

MAX_BYTES = 5_000_000  # as sent, and again once decompressed
MAX_SECONDS = 15.0
MAX_REDIRECTS = 5

Address = IPv4Address | IPv6Address
Resolver = Callable[[str], Awaitable[Sequence[str]]]
Policy = Callable[[Address, int], bool]
Transport = Callable[[], httpx.AsyncBaseTransport]

_PORTS = {"http": 80, "https": 443}
_CONNECT_SECONDS = 4.0
_UNICAST_V6 = ip_network("2000::/3")
# Tunnels to IPv4, protocol assignments and a cloud's host agent, which can all pass as global.
_NOT_PUBLIC = tuple(
    map(ip_network, ("2001::/23", "2002::/16", "192.0.0.0/24", "192.88.99.0/24", "168.63.129.16"))
)
_HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; Tastebud recipe reader)",
    "Accept": "text/html,application/xhtml+xml",
    "Accept-Encoding": "gzip",
}
_PASTE = "You can paste the recipe's text instead."
_TOO_BIG = f"That page is over {MAX_BYTES // 1_000_000} MB. {_PASTE}"


def is_public(address: Address, port: int) -> bool:
    """Whether this is an ordinary web server's place on the open internet."""
    if address.version == 6 and address not in _UNICAST_V6:
        return False
    special = address.is_multicast or any(address in network for network in _NOT_PUBLIC)
    return address.is_global and not special and port in _PORTS.values()


async def resolve(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(place[0]) for *_, place in found]


def direct() -> httpx.AsyncBaseTransport:
    """A bare transport has no proxy, cookies or redirects of its own."""
    return httpx.AsyncHTTPTransport(verify=_certificates())


async def fetch(
    url: str,
    *,
    resolver: Resolver = resolve,
    policy: Policy = is_public,
    transport: Transport = direct,
    seconds: float = MAX_SECONDS,
) -> bytes:
    """The page at a public http(s) address. Raises Refusal, in words for the chat, otherwise."""
    try:
        async with asyncio.timeout(seconds):
            page = httpx.URL(url.strip())
            for _ in range(MAX_REDIRECTS + 1):
                addresses = await _checked(page, resolver, policy)
                # A new pool each time: it knows hosts by address, and a certificate is for a name.
                async with transport() as connection:
                    response = await _get(connection, page, addresses)
                    if not response.has_redirect_location:
                        return await _body(response)
                page = page.join(response.headers["Location"])
    except (TimeoutError, httpx.TimeoutException):
        raise Refusal(f"That page took too long to load. {_PASTE}") from None
    except (httpx.InvalidURL, ValueError):
        raise Refusal("That is not a web address that I can open.") from None
    except (httpx.HTTPError, OSError, zlib.error):
        raise Refusal(f"I could not load that page. Check the link. {_PASTE}") from None
    raise Refusal(f"That link redirects more than {MAX_REDIRECTS} times. {_PASTE}")


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


async def _checked(page: httpx.URL, resolver: Resolver, policy: Policy) -> list[Address]:
    if page.scheme not in _PORTS or not page.host or page.userinfo:
        raise Refusal("I can only open http and https links that have no password in them.")
    try:
        addresses = [ip_address(page.host)]
    except ValueError:
        addresses = list(map(ip_address, await resolver(page.raw_host.decode())))
    port = _PORTS[page.scheme] if page.port is None else page.port
    if not addresses or not all(policy(address, port) for address in addresses):
        raise Refusal("I can only open pages on the public web.")
    return addresses


async def _get(
    connection: httpx.AsyncBaseTransport, page: httpx.URL, addresses: list[Address]
) -> httpx.Response:
    request = httpx.Request(
        "GET",
        page.copy_with(host=str(addresses[0])),
        headers={"Host": page.netloc.decode(), **_HEADERS},
        extensions={
            "sni_hostname": page.raw_host.decode(),
            "timeout": {"connect": _CONNECT_SECONDS},
        },
    )
    try:
        return await connection.handle_async_request(request)
    except (httpx.ConnectError, httpx.ConnectTimeout):
        if len(addresses) == 1:
            raise
        return await _get(connection, page, addresses[1:8])


async def _body(response: httpx.Response) -> bytes:
    if response.status_code != httpx.codes.OK:
        raise Refusal(f"That site answered with error {response.status_code}. {_PASTE}")
    kind = response.headers.get("Content-Type", "text/html").lower()
    if not kind.startswith(("text/", "application/xhtml")):
        raise Refusal(f"That link is not a web page. {_PASTE}")
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += chunk
        if len(body) > MAX_BYTES:
            raise Refusal(_TOO_BIG)
    if response.headers.get("Content-Encoding", "").lower() in ("gzip", "x-gzip", "deflate"):
        return _inflated(bytes(body))
    return bytes(body)


def _inflated(packed: bytes) -> bytes:
    """httpx would decompress without a bound."""
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
    page = inflater.decompress(packed, MAX_BYTES + 1)
    if len(page) > MAX_BYTES:
        raise Refusal(_TOO_BIG)
    if not inflater.eof:  # half a page could give half the ingredients
        raise zlib.error("cut short")
    return page

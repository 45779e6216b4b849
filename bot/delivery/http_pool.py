"""The HTTP connections to Telegram."""

import asyncio
from typing import Any

import httpx
from telegram.request import BaseRequest, HTTPXRequest

MOST = 128
READ_SECONDS = 15
KEEP_SECONDS = 50  # httpx's five would put a TLS handshake in front of most replies


class Connections(BaseRequest):
    """A client for each connection, the latest used first.

    One client's pool looks over all its connections for each waiting call, which under load costs
    more than working out the replies.
    """

    def __init__(self) -> None:
        self._tls = httpx.create_ssl_context()
        self._room = asyncio.Semaphore(MOST)
        self._free: list[HTTPXRequest] = []

    async def do_request(self, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        async with self._room:
            client = self._free.pop() if self._free else self._open()
            try:
                return await client.do_request(*args, **kwargs)
            finally:
                self._free.append(client)

    def _open(self) -> HTTPXRequest:
        limits = httpx.Limits(max_connections=1, keepalive_expiry=KEEP_SECONDS)
        return HTTPXRequest(
            connect_timeout=10,
            read_timeout=READ_SECONDS,
            write_timeout=15,
            httpx_kwargs={"verify": self._tls, "limits": limits},
        )

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        """Each is opened when it is first needed."""

    async def shutdown(self) -> None:
        while self._free:
            await self._free.pop().shutdown()

"""The HTTP connections to Telegram."""

from functools import cache, cached_property
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

MOST = 128
CONNECT_SECONDS, READ_SECONDS = 10, 15
UPLOAD_SECONDS = 30  # beyond those two, for a whole call
KEEP_SECONDS = 50  # a shorter time would put a TLS handshake in front of most replies


class Connections(BaseRequest):
    """On aiohttp: the library's own httpx takes longer over a tap's calls than the tap does."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        *_: Any,
        **__: Any,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else READ_SECONDS
        limits = aiohttp.ClientTimeout(
            total=CONNECT_SECONDS + seconds + UPLOAD_SECONDS,
            sock_connect=CONNECT_SECONDS,
            sock_read=seconds,
        )
        try:
            async with self._session.request(
                method,
                url,
                data=_form(request_data) if request_data else None,
                timeout=limits,
                proxy=_proxy(*urlsplit(url)[:2]),
                allow_redirects=False,
            ) as response:
                return response.status, await response.read()
        # Most of aiohttp's errors quote the address, which holds the token.
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientConnectorError as error:
            raise NetworkError(f"no connection to {error.host}: {error.os_error}") from None
        except aiohttp.ClientHttpProxyError as error:
            raise NetworkError(f"the proxy answered {error.status}") from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        trusted = httpx.create_ssl_context()  # Python on macOS comes without certificates
        pool = aiohttp.TCPConnector(limit=MOST, keepalive_timeout=KEEP_SECONDS, ssl=trusted)
        return aiohttp.ClientSession(connector=pool, cookie_jar=aiohttp.DummyCookieJar())

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        """The first call opens the session."""

    async def shutdown(self) -> None:
        if session := vars(self).pop("_session", None):
            await session.close()


def _form(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form


@cache
def _proxy(scheme: str, host: str) -> str | None:
    """That of HTTPS_PROXY and its kin. aiohttp would look it up in a thread for every call."""
    proxies = {} if proxy_bypass(host) else getproxies()
    if not (proxy := proxies.get(scheme) or proxies.get("all")):
        return None
    if proxy.lower().startswith("socks"):
        raise NetworkError("HTTPS_PROXY or ALL_PROXY must name an HTTP proxy, not a SOCKS one")
    return proxy if "://" in proxy else f"http://{proxy}"

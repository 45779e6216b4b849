"""A webhook that answers 200 only once the update has taken effect.

python-telegram-bot's own answers first, so a kill would lose whatever it had queued.
"""

import asyncio
import hmac
import logging
import secrets
import time
from contextlib import suppress
from http import HTTPStatus

import orjson
from telegram import Bot
from telegram.error import BadRequest
from tornado.httpserver import HTTPServer
from tornado.web import Application, HTTPError, RequestHandler, stream_request_body

from bot.config import Hook
from bot.delivery.inbox import UPDATE_KINDS, Inbox
from bot.delivery.sending import persistently
from core.errors import Refusal

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
BODY_LIMIT = 1 << 20
HOLD_SECONDS = 5.0  # for the database, before Telegram is told to come back later
CHECK_SECONDS = 60

log = logging.getLogger(__name__)


class Webhook:
    def __init__(self, bot: Bot, inbox: Inbox, hook: Hook) -> None:
        self._bot, self._inbox, self._hook = bot, inbox, hook
        # New at every start and told only to Telegram, so it cannot be unset, weak or left around.
        self._secret = secrets.token_urlsafe(32)

    async def run(self) -> None:
        server = self._listen()
        try:
            await persistently(self._register)
            await self._watch()
        finally:
            server.stop()
            await server.close_all_connections()

    def _listen(self) -> HTTPServer:
        routes = [(".*", _Receiver, {"inbox": self._inbox, "secret": self._secret.encode()})]
        application = Application(routes, log_function=lambda _: None)
        server = HTTPServer(
            application, max_body_size=BODY_LIMIT, body_timeout=30, idle_connection_timeout=120
        )
        host, port = self._hook.host, self._hook.port
        try:
            server.listen(port, host)
        except OSError as error:
            raise Refusal(
                f"Cannot listen on {host}:{port}: {error.strerror}. Set TASTEBUD_WEBHOOK_LISTEN."
            ) from error
        return server

    async def _register(self) -> None:
        try:
            await self._bot.set_webhook(
                self._hook.url, allowed_updates=UPDATE_KINDS, secret_token=self._secret
            )
        except BadRequest as error:
            raise Refusal(f"Telegram refused TASTEBUD_WEBHOOK_URL: {error}") from error

    async def _watch(self) -> None:
        """Only Telegram knows of a revoked token, a broken proxy or a webhook that was replaced."""
        reported = None
        while True:
            while await self._inbox.work() and self._inbox.waiting:
                pass  # what polling set aside, or Telegram has given up resending
            with suppress(TimeoutError):
                await asyncio.wait_for(self._inbox.disk_failed.wait(), CHECK_SECONDS)
            await self._inbox.flush()  # which then stops the bot
            info = await persistently(self._bot.get_webhook_info)
            if info.url != self._hook.url:
                raise Refusal("Another program has taken over this bot's updates; stop one.")
            if info.pending_update_count and info.last_error_date != reported:
                reported = info.last_error_date
                log.warning("Telegram cannot reach the webhook: %s", info.last_error_message)


@stream_request_body
class _Receiver(RequestHandler):
    """Streamed, so that a caller without the secret is refused before any of its body is kept."""

    def initialize(self, inbox: Inbox, secret: bytes) -> None:
        self._inbox, self._secret, self._body = inbox, secret, bytearray()

    def prepare(self) -> None:
        given = self.request.headers.get(SECRET_HEADER, "").encode()
        if not hmac.compare_digest(given, self._secret):
            raise HTTPError(HTTPStatus.FORBIDDEN)

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    async def post(self) -> None:
        try:
            update = orjson.loads(self._body)
            id = update["update_id"] = int(update["update_id"])
        except (ValueError, TypeError, KeyError):
            raise HTTPError(HTTPStatus.BAD_REQUEST) from None
        self._inbox.admit([update])
        with suppress(Refusal):  # `_watch` reports it
            if await self._takes_effect(id):
                return
        raise HTTPError(HTTPStatus.SERVICE_UNAVAILABLE)

    async def _takes_effect(self, id: int) -> bool:
        deadline = time.monotonic() + HOLD_SECONDS
        while True:
            saving = await self._inbox.work()
            if id not in self._inbox.waiting:
                await self._inbox.flush()  # another request may only just have handled it
                return True
            if time.monotonic() > deadline:
                return False
            if not saving:
                await self._inbox.rest()

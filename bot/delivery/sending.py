"""Calls to Telegram, through rate limits and outages."""

import asyncio
import logging
import os
import re
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any, TypeVar

from telegram import Bot
from telegram.constants import ParseMode
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
)

from bot.delivery.raw_api import post
from db.outbox import Parcel

FIRST_PAUSE, LONGEST_PAUSE = 0.1, 30.0
TRIES = 30  # about ten minutes' worth
_Result = TypeVar("_Result")
UNSENDABLE = "Sorry, Telegram would not show my reply. Send /start to carry on."
# What the library says of an answer that lacks the Bot API's `description`: "Forbidden (403)".
_BARE_STATUS = re.compile(r"[A-Za-z ]+ \(\d{3}\)")

log = logging.getLogger(__name__)

os.environ.setdefault("PTB_TIMEDELTA", "true")  # or reading a 429's pause logs a warning


async def persistently(call: Callable[[], Awaitable[_Result]]) -> _Result:
    """Repeat a call until it works, unless the token is refused."""
    failures = 0
    while True:
        try:
            return await _from_telegram(call())
        except InvalidToken:
            raise
        except TelegramError as error:
            if isinstance(error, Conflict):
                log.warning("Another program is using this bot's token; stop one. (%s)", error)
            elif failures % 20 == 2:
                log.warning("Cannot reach Telegram, and will keep trying: %s", error)
            await asyncio.sleep(_pause_after(error, failures))
            failures += 1


async def send(bot: Bot, parcel: Parcel) -> int | None:
    """Deliver a parcel if it ever can be, and give a text's message id. Forbidden if blocked."""
    next_try: Parcel | None = parcel
    while next_try:
        try:
            return await _insist(bot, next_try)
        except ChatMigrated as moved:
            next_try = next_try._replace(
                chat=moved.new_chat_id, body=next_try.body | {"edit": None}
            )
        except Forbidden:
            raise
        except TelegramError as error:
            if "not modified" in error.message.lower():
                return next_try.body.get("edit")
            next_try = _instead(next_try, error.message.lower())
    return None


async def _insist(bot: Bot, parcel: Parcel) -> int | None:
    """Resend for as long as the fault is not the parcel's own."""
    failures = 0
    while True:
        try:
            return await _from_telegram(_call(bot, parcel))
        except (BadRequest, ChatMigrated, Forbidden):  # BadRequest is a NetworkError, but lasting
            raise
        except TelegramError as error:
            if failures >= TRIES and not isinstance(error, RetryAfter) and await _is_up(bot):
                raise
            if failures == 5 and not isinstance(error, InvalidToken):  # that stops the bot
                log.warning("A reply is held up, and will be sent again: %s", error)
            await asyncio.sleep(_pause_after(error, failures))
            failures += not isinstance(error, RetryAfter)


async def _from_telegram(call: Awaitable[_Result]) -> _Result:
    """A refusal by a proxy on the way is an outage, and says nothing of the person or the token."""
    try:
        return await call
    except (BadRequest, Forbidden, InvalidToken) as error:
        # `Bot.initialize` wraps the first complaint about the token in one of its own.
        cause = error.__cause__ if isinstance(error.__cause__, InvalidToken) else error
        if status := _BARE_STATUS.match(cause.message):
            raise NetworkError(f"something else answered {status[0]}") from None
        if isinstance(error, Forbidden) and not error.message.startswith("Forbidden: "):
            raise NetworkError(error.message) from None
        raise


async def _is_up(bot: Bot) -> bool:
    try:
        return bool(await bot.get_me())
    except TelegramError:
        return False


def _pause_after(error: TelegramError, failures: int) -> float:
    """Seconds to wait before trying again: what Telegram asks for, or a growing pause."""
    if isinstance(error, RetryAfter):
        wait = error.retry_after
        return wait.total_seconds() if isinstance(wait, timedelta) else wait
    return float(min(FIRST_PAUSE * 2 ** min(failures, 16), LONGEST_PAUSE))


def _instead(parcel: Parcel, complaint: str) -> Parcel | None:
    """The next best thing to a parcel that Telegram refused."""
    if parcel.kind == "answer" or parcel.body.get("unasked"):
        return None
    gone = "edit" in complaint or "message_id" in complaint  # or else a bad picture address
    for optional in ("edit", "photo", "thread") if gone else ("photo", "edit", "thread"):
        if parcel.body.get(optional):
            return parcel._replace(body=parcel.body | {optional: None})
    log.warning("Telegram refused a reply: %s", complaint)
    apology = Parcel(parcel.chat, "text", {"text": UNSENDABLE})
    return None if parcel == apology else apology


async def _call(bot: Bot, parcel: Parcel) -> int | None:
    chat, kind, body, file, _ = parcel
    thread = body.get("thread")
    if kind == "answer":
        # A toast shows for a moment only; anything long stays until it is dismissed.
        alert = len(body["text"]) > 60 or None
        await bot.answer_callback_query(body["query"], body["text"] or None, alert)
    elif kind == "photo" and file:
        await bot.send_photo(
            chat, file, body["caption"], filename="chart.png", message_thread_id=thread
        )
    elif kind == "document" and file:
        await bot.send_document(
            chat, file, body["caption"], filename=body["name"], message_thread_id=thread
        )
    else:
        method = "editMessageText" if body.get("edit") else "sendMessage"
        sent = await post(bot, method, {"chat_id": chat, **_content(body)})
        return int(sent["message_id"])
    return None


def _content(body: dict[str, Any]) -> dict[str, Any]:
    rows = [
        [{"text": label, "callback_data": data} for label, data in row]
        for row in body.get("rows", ())
    ]
    photo = body.get("photo")
    preview = {"url": photo, "show_above_text": True} if photo else {"is_disabled": True}
    return {
        "message_id": body.get("edit"),
        "message_thread_id": None if body.get("edit") else body.get("thread"),
        "text": body["text"],
        "parse_mode": ParseMode.HTML,
        "reply_markup": {"inline_keyboard": rows} if rows else None,
        "link_preview_options": preview,
    }

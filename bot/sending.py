"""One parcel's way to Telegram, through rate limits and outages."""

import asyncio
import logging
from datetime import timedelta
from typing import Any

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.constants import ParseMode
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from db.delivery import Parcel

FIRST_PAUSE, LONGEST_PAUSE = 0.1, 30.0
UNSENDABLE = "Sorry, Telegram would not show my reply. Send /start to carry on."

log = logging.getLogger(__name__)


def pause_after(error: TelegramError, failures: int) -> float:
    """Seconds to wait before trying again: what Telegram asks for, or a growing pause."""
    if isinstance(error, RetryAfter):
        wait = error.retry_after
        return wait.total_seconds() if isinstance(wait, timedelta) else wait
    return float(min(FIRST_PAUSE * 2 ** min(failures, 16), LONGEST_PAUSE))


async def send(bot: Bot, parcel: Parcel) -> None:
    """Return once the parcel is delivered or never can be. Raises Forbidden if we are blocked."""
    failures = 0
    next_try: Parcel | None = parcel
    while next_try:
        try:
            return await _call(bot, next_try)
        except (BadRequest, ChatMigrated) as error:  # BadRequest is a NetworkError, but lasting
            next_try = _instead(next_try, error.message.lower())
        except (Forbidden, InvalidToken):
            raise
        except TelegramError as error:
            log.log(logging.WARNING if failures == 3 else logging.DEBUG, "Will resend: %s", error)
            await asyncio.sleep(pause_after(error, failures))
            failures += 1
    return None


def _instead(parcel: Parcel, complaint: str) -> Parcel | None:
    """The next best thing to a parcel that Telegram refused."""
    if parcel.kind == "answer" or "not modified" in complaint:
        return None
    for optional in ("photo", "edit"):  # a bad picture address; a deleted message
        if parcel.body.get(optional):
            return parcel._replace(body=parcel.body | {optional: None})
    log.warning("Telegram refused a reply: %s", complaint)
    apology = Parcel(parcel.chat, "text", {"text": UNSENDABLE})
    return None if parcel == apology else apology


async def _call(bot: Bot, parcel: Parcel) -> None:
    chat, kind, body, file, _ = parcel
    if kind == "answer":
        # A toast shows for a moment only; anything long stays until it is dismissed.
        alert = len(body["text"]) > 60 or None
        await bot.answer_callback_query(body["query"], body["text"] or None, alert)
    elif kind == "photo" and file:
        await bot.send_photo(chat, file, body["caption"], filename="chart.png")
    elif kind == "document" and file:
        await bot.send_document(chat, file, body["caption"], filename=body["name"])
    elif body.get("edit"):
        await bot.edit_message_text(chat_id=chat, message_id=body["edit"], **_content(body))
    else:
        await bot.send_message(chat, **_content(body))


def _content(body: dict[str, Any]) -> dict[str, Any]:
    rows = [
        [InlineKeyboardButton(label, callback_data=data) for label, data in row]
        for row in body.get("rows", ())
    ]
    photo = body.get("photo")
    return {
        "text": body["text"],
        "parse_mode": ParseMode.HTML,
        "reply_markup": InlineKeyboardMarkup(rows) if rows else None,
        "link_preview_options": LinkPreviewOptions(url=photo, show_above_text=True)
        if photo
        else LinkPreviewOptions(is_disabled=True),
    }

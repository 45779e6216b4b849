"""An update as Telegram sent it. Reading all of it can wait: it may be one of a flood."""

import logging
from functools import cached_property
from typing import Any

from telegram import Update

from bot.conversation.dispatch import notice
from db.outbox import Parcel

log = logging.getLogger(__name__)


class Arrival:
    def __init__(self, raw: dict[str, Any]) -> None:
        self._raw = raw
        self.id: int = raw["update_id"]
        self.chat, self.user = _origin(raw)
        self.is_tap = Update.CALLBACK_QUERY in raw

    @cached_property
    def update(self) -> Update:
        """Empty if python-telegram-bot cannot read it, as after a change in the Bot API."""
        try:
            # A tap comes with the whole keyboard, which is slow to parse and never read.
            self._raw.get("callback_query", {}).get("message", {}).pop("reply_markup", None)
            return Update.de_json(self._raw)
        except Exception as error:
            log.error("An update could not be read and was passed over: %r", error)
            return Update(self.id)

    def answered(self, text: str) -> list[Parcel]:
        return notice(self.update, text)


def _origin(raw: dict[str, Any]) -> tuple[int, int]:
    """The ids of the chat and the sender, or zeros if it lacks either."""
    for content in raw.values():
        match content:
            case {"from": {"id": int(user)}, "chat": {"id": int(chat)}}:
                return chat, user
            case {"from": {"id": int(user)}, "message": {"chat": {"id": int(chat)}}}:
                return chat, user
    return 0, 0

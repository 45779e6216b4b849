"""Telegram's side of a chat, in memory: a transport that plugs in under python-telegram-bot."""

import json
import time
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeAlias

from telegram import Bot
from telegram.request import BaseRequest, RequestData

Json: TypeAlias = dict[str, Any]
ME = {"id": 1, "is_bot": True, "first_name": "Tastebud", "username": "tastebud_bot"}


@dataclass
class Shown:
    """A message from the bot, as it now stands."""

    id: int
    chat: int
    html: str
    rows: list[list[Json]] = field(default_factory=list)
    file: tuple[str, bytes] | None = None  # name and content

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.rows for button in row]

    def wire(self) -> Json:
        return _message(self.id, self.chat) | {"caption" if self.file else "text": self.html}


class LocalTelegram(BaseRequest):
    def __init__(self) -> None:
        self.updates: list[Json] = []
        self.shown: list[Shown] = []  # every send and edit, in order
        self.names: dict[int, str] = {}
        self.toasts: list[str] = []
        # From the clock, so that no id repeats one of an earlier run or one of Telegram's.
        self._ids = count(time.time_ns() // 1000)

    def bot(self) -> Bot:
        return Bot("1:local", request=self, get_updates_request=self)

    # The person's side

    def push(self, **update: Json) -> None:
        self.updates.append({"update_id": next(self._ids), **update})

    def say(self, chat: int, user: int | None = None, **content: object) -> None:
        person = self._person(user or chat)
        self.push(message=_message(next(self._ids), chat) | {"from": person, **content})

    def press(self, message: Shown, data: str, user: int | None = None) -> None:
        query = {"id": str(next(self._ids)), "chat_instance": "local", "data": data}
        self.push(
            callback_query=query
            | {"from": self._person(user or message.chat), "message": message.wire()}
        )

    def _person(self, id: int) -> Json:
        return {"id": abs(id), "is_bot": False, "first_name": self.names.get(id, "Cook")}

    # The bot's side

    def call(self, method: str, given: Json, file: tuple[str, bytes] | None) -> object:
        if method == "getMe":
            return ME
        if method == "getUpdates":
            self.updates = [u for u in self.updates if u["update_id"] >= given.get("offset", 0)]
            return self.updates[:100]
        if method == "answerCallbackQuery":
            self.toasts.append(given.get("text", ""))
        if "chat_id" not in given:
            return True
        id = given.get("message_id") or next(self._ids)
        rows = given.get("reply_markup", {}).get("inline_keyboard", [])
        text = given.get("text") or given.get("caption", "")
        self.shown.append(Shown(id, given["chat_id"], text, rows, file))
        return self.shown[-1].wire()

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **__: Any
    ) -> tuple[int, bytes]:
        request = request_data or RequestData()
        files = [(n, body) for n, body, _ in request.multipart_data.values() if type(body) is bytes]
        result = self.call(url.rpartition("/")[2], request.parameters, files[0] if files else None)
        return 200, json.dumps({"ok": True, "result": result}).encode()

    @property
    def read_timeout(self) -> None:
        return None

    async def initialize(self) -> None:
        """There is no connection to open."""

    async def shutdown(self) -> None:
        """Nor one to close."""


def _message(id: int, chat: int) -> Json:
    kind = "private" if chat >= 0 else "group"
    return {"message_id": id, "date": int(time.time()), "chat": {"id": chat, "type": kind}}

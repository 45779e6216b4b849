import asyncio
import json

import pytest
from telegram import Bot
from telegram.error import BadRequest

from bot.delivery.http_pool import READ_SECONDS
from bot.delivery.in_memory import LocalTelegram
from bot.delivery.raw_api import post


class Echo(LocalTelegram):
    async def do_request(self, url, request_data, read_timeout, **_):
        if not request_data.parameters:
            return 400, b'{"ok": false, "description": "Bad Request: empty"}'
        heard = [url.rpartition("/")[2], request_data.parameters, read_timeout]
        return 200, json.dumps({"ok": True, "result": heard}).encode()


def test_json_goes_out_and_comes_back_untouched_and_errors_are_the_librarys():
    bot = Bot("1:local", request=Echo(), get_updates_request=Echo())
    given = {"odd": {"rows": [[{"text": "é"}]]}, "offset": None}
    heard = asyncio.run(post(bot, "getUpdates", given, wait=30))
    assert heard == ["getUpdates", {"odd": {"rows": [[{"text": "é"}]]}}, 30 + READ_SECONDS]
    with pytest.raises(BadRequest, match="Empty"):
        asyncio.run(post(bot, "sendMessage", {}))

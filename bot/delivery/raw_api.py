"""Bot API calls in plain JSON, and the one use of python-telegram-bot's private `_post`.

Its public methods build objects from each answer, which is a tenth of a tap and fails a whole batch
of updates if one is odd. `Bot.do_api_request` warns about any method that the library knows.
pyproject.toml allows only the tested versions.
"""

from typing import Any

from telegram import Bot

from bot.delivery.http_pool import READ_SECONDS


async def post(bot: Bot, method: str, given: dict[str, Any], *, wait: float = 0) -> Any:
    """The call's `result`. None is left out of `given`, and Telegram may take `wait` seconds."""
    return await bot._post(method, given, read_timeout=wait + READ_SECONDS)

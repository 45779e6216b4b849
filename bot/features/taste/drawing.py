"""The chart's job in the worker, which thus loads none of the chat, as the bot loads no charts."""

from typing import Any

from core.taste.portrait import Portrait


def draw(found: dict[str, Any]) -> bytes:
    from core.taste.chart import taste_chart

    return taste_chart(Portrait.from_json(found))

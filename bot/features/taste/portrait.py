"""/taste: what a person's ratings show, in words and as a chart."""

from dataclasses import asdict
from typing import Any

from bot.conversation.routes import Routes, Step
from bot.conversation.turn import Turn
from bot.features.taste.drawing import draw
from bot.screens.screen import MENU, MENU_ICON, Button, Screen, counted, lines, safe
from bot.worker_process import aside
from core.taste.portrait import portrait

ENOUGH = 5  # opinions, below which there is nothing to draw
_ONWARD = [[Button("⭐ Rate 5 more", "rate"), Button("🍽 Discover", "discover"), MENU_ICON]]

routes = Routes()


@routes.command("taste")
@routes.action("taste")
def taste(turn: Turn, words: str = "") -> Screen:
    rated = int((turn.profile.signals.values > 0).sum())
    if len(turn.profile.signals.rows) < ENOUGH:
        text = f"Rate {ENOUGH} dishes or more and I can tell you what you seem to go for."
        return Screen(text, [[Button("⭐ Rate dishes", "rate"), MENU]])
    found = portrait(turn.library.items, turn.profile.taste)
    turn.later(chart, asdict(found))
    turn.log("taste")
    basis = f"<i>From {counted(rated, 'rating')}, and what you planned or turned down.</i>"
    return Screen(lines("👅 <b>Your taste</b>", safe(found.sentence, 1000), "", basis), _ONWARD)


@routes.job("taste.chart")
async def chart(found: dict[str, Any]) -> Step:
    png = await aside(draw, found)
    return lambda turn: turn.send_photo(png)

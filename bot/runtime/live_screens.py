"""Redrawing a member's open list when another has changed it, within Telegram's limits."""

from datetime import timedelta
from functools import partial

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.runtime.service import Service
from bot.screens.screen import Screen
from db.households import live_screens

# Telegram allows about one message a second in a chat, and twenty a minute in a group.
PRIVATE_GAP, GROUP_GAP = timedelta(seconds=1), timedelta(seconds=4)


async def redraw(service: Service) -> None:
    now, routes = service.conversation.clock(), service.conversation.features.routes
    for chat, opener in live_screens.stale(service.db, now - PRIVATE_GAP, now - GROUP_GAP):
        if service.courier.is_idle(chat):  # or a reply may be about to replace that screen
            step = partial(_redraw, routes=routes, chat=chat)
            await service.courier.act(opener, step, chat=chat)


def _redraw(turn: Turn, routes: Routes, chat: int) -> None:
    if live := live_screens.take(turn.db, chat):
        verb, *args = live.redraw
        screen = routes.actions[verb](turn, *args)
        if isinstance(screen, Screen) and screen.digest != live.digest:
            turn.show(screen, live.message, unasked=True)

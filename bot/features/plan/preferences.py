"""A change to one of the settings that a household's plan obeys."""

from dataclasses import replace
from typing import Any

from bot.conversation.turn import Turn
from core.errors import Refusal
from db.households import settings


def change(turn: Turn, name: str, value: Any) -> None:
    household = turn.home.settings
    if value == getattr(household, name):
        return
    if name == "size" and value < len(turn.home.everyone):
        raise Refusal(f"/household names {len(turn.home.everyone)} people. Remove someone there.")
    settings.put(turn.db, turn.home.id, replace(household, **{name: value}))
    turn.reread()
    if name == "calories":  # the figure says something of a person's health
        value = bool(value)
    turn.log("settings", name=name, value=sorted(value) if isinstance(value, frozenset) else value)

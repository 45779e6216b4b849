"""Comparisons that name no open dish: “baklava, but less sweet”, or “milder” under a list."""

import re
from collections.abc import Callable

from bot.conversation import open_dish
from bot.conversation.open_dish import OpenDish
from bot.conversation.turn import Turn
from bot.features.discover import cards, find
from bot.features.discover.decks import opened
from core.language.requests import Find, Request, Setting, Tweak
from core.limits import Limits

_COMPARES = re.compile(
    r"\b(less|more|fewer|too|not (so|as)|ones"
    r"|(mild|quick|fast|cheap|light|healthi|simpl|easi|spici|hott|sweet|tangi)er)\b",
    re.IGNORECASE,
)
_NO_LIMIT = (Limits(), Limits(diets=frozenset({"mild"})))  # that a tweak could lose

Read = Callable[[str], list[Request]]


def as_tweak(turn: Turn, text: str, requests: list[Request], read: Read) -> list[Request]:
    """The requests, or a tweak if they would find nothing or forget the dish that is meant."""
    if not (_COMPARES.search(text) and _may_yield(turn, requests)):
        return requests
    if isinstance(requests[0], Find) and (tweaks := _tweaks(read(f"like {text}"))):
        return tweaks
    if first := _first_result(turn):
        open_dish.remember(turn, first)
        if tweaks := _tweaks(read(text)):
            return tweaks
        open_dish.remember(turn, None)
    return requests


def _may_yield(turn: Turn, requests: list[Request]) -> bool:
    match requests:
        case [Find(query)] if query.limits in _NO_LIMIT:
            names_no_dish = all(term.kind == "quality" for term in query.terms)
            return names_no_dish or not find.matches(turn, query, turn.diners).ids
        case [Setting()]:  # “cheaper”
            return True
    return False


def _tweaks(requests: list[Request]) -> list[Request]:
    match requests:
        case [Tweak(critiques)] if critiques:
            return requests
    return []


def _first_result(turn: Turn) -> OpenDish | None:
    """Of the search whose list is on the screen."""
    asked = turn.question
    if not (asked and asked.name == cards.number_typed.name and turn.question_is_fresh):
        return None
    deck_id, first, *_ = map(int, asked.args)
    return OpenDish(first, deck_id) if opened(turn, deck_id)[1].origin == "find" else None

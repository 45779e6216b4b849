"""The changes that can be asked of a household, by a tap or a typed request.

The log gets only the kind of change: never a nickname, a limit or a dislike.
"""

from dataclasses import replace

from bot.conversation.turn import Turn
from bot.features.plan import preferences
from bot.screens.screen import Button, Screen
from core.errors import Refusal
from core.plan.diners import Diner
from db.households import diners, members, settings
from db.people import accounts

MOST_DINERS = 12
LONGEST_NICKNAME = 24
_REMOVED = "👥 You were removed from the household, and have your own plan again."


def add(turn: Turn, nickname: str, portion: float = 1.0) -> Diner:
    """Someone with no account. They take the place of one who had no name, if there is one."""
    diner = Diner(nickname=checked(turn, nickname), portion=portion)
    diner = diners.add(turn.db, turn.home.id, diner)
    for own in members.households_of(turn.db, turn.person.id)[1:]:
        diners.add(turn.db, own, diner)  # so that they go with this person if they leave
    _changed(turn, "add")
    mind_child(turn, diner)
    return diner


def mind_child(turn: Turn, diner: Diner) -> None:
    """A half portion for someone with no account is a child's. /settings can say otherwise."""
    if not diner.person and diner.portion <= 0.5:
        preferences.change(turn, "children", True)


def remove(turn: Turn, diner: Diner) -> None:
    if diner.person and (person := accounts.get(turn.db, diner.person)):
        leave(turn, diner, removed=True)
        turn.tell(person, _news(_REMOVED))
    else:
        _shrink(turn)
        diners.remove(turn.db, diner.id)
        _changed(turn, "remove")


def join(turn: Turn, household: int, *, by_group: bool) -> None:
    if turn.home.is_shared:
        raise Refusal("You already share a household. Leave it first, under /household.")
    introduce(turn)
    members.join(turn.db, turn.person.id, household, by_group=by_group)
    _changed(turn, "join")


def leave(turn: Turn, diner: Diner, *, removed: bool = False) -> None:
    _shrink(turn)
    members.leave(turn.db, diner.person or 0, removed=removed)
    _changed(turn, "remove" if removed else "leave")


def introduce(turn: Turn) -> None:
    """Someone who is about to share gets their first name for a nickname."""
    if not turn.home.me.nickname:
        turn.change_diner(replace(turn.home.me, nickname=turn.name[:LONGEST_NICKNAME]))


def checked(turn: Turn, text: str) -> str:
    nickname = " ".join(text.split())
    if not 0 < len(nickname) <= LONGEST_NICKNAME:
        raise Refusal(f"A nickname has up to {LONGEST_NICKNAME} characters. Nothing was saved.")
    if nickname.casefold() in {each.nickname.casefold() for each in turn.home.everyone}:
        raise Refusal(f"There is a {nickname} already. Choose another nickname.")
    return nickname


def tell_others(turn: Turn, text: str) -> None:
    for person in turn.home.others:
        turn.tell(person, _news(text))


def _news(text: str) -> Screen:
    return Screen(text, [[Button("👥 Household", "home"), Button("📅 Plan", "plan")]])


def _shrink(turn: Turn) -> None:
    held = turn.home.settings
    settings.put(turn.db, turn.home.id, replace(held, size=max(1, held.size - 1)))


def _changed(turn: Turn, change: str) -> None:
    turn.reread()
    if len(turn.home.everyone) > MOST_DINERS:
        raise Refusal(f"A household has {MOST_DINERS} people at most.")
    turn.log("household", change=change)

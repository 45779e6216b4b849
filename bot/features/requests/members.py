"""Typed limits and dislikes of a named member of the household, and diets for some days."""

from dataclasses import replace
from typing import Any

from bot.conversation.routes import Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.household import overview
from bot.features.profile import diet, typed_diet
from bot.features.requests.outcome import under
from bot.screens.people import on_days
from bot.screens.screen import Button, Screen, lines, safe
from core.errors import Refusal
from core.language.requests import Limit
from core.limits import Limits
from core.plan.diners import MOST_FOODS, Diner

_KEPT = 8
# By button: the diner, and the allergens, diets, foods, dislikes and days of diets that were added.
_ADDED = State[dict[str, Any]]("typed_for_diners", dict)

routes = Routes()


def store(turn: Turn, limit: Limit) -> tuple[str, list[Button]]:
    """What to say, and Undo. Someone with an account sets their own limits."""
    turn.go_private()
    named = next((d for d in turn.home.everyone if limit.who and d.nickname == limit.who), None)
    if named and named.person:
        note, undo = typed_diet.store(turn, limit)
        kept = f"Only {safe(named.nickname)} can change their own diet, so I've kept it with yours."
        return lines(note, kept), undo
    if not (named or limit.days):
        return typed_diet.store(turn, limit)
    old = named or turn.home.me
    new = _with(old, limit)
    if max(len(new.limits.foods), len(new.dislikes)) > MOST_FOODS:
        raise Refusal(f"I can keep {MOST_FOODS} foods for a person at most. Nothing was saved.")
    turn.change_diner(new)
    if limit.days and not named:
        turn.log("diet")
    return _noted(limit), _undo(turn, old, new) if new != old else []


def noted(turn: Turn, note: str, undo: list[Button]) -> Screen:
    return under(note, undo, overview.overview(turn))


@routes.action("typed.unlimit")
def take_back(turn: Turn, id: int) -> Screen:
    held = _ADDED.get(turn) or {}
    whose, *names, dislikes, days = held.pop(str(id), None) or (0, [], {})
    diner = next((each for each in turn.home.everyone if each.id == whose), None)
    if diner is None:
        raise Refusal("That button is too old, and nothing was changed. Send /household.")
    for name, added in days.items():
        diner = diner.following(name, diner.days_of(name) - frozenset(added))
    limits = diner.limits - Limits(*map(frozenset, names))
    turn.change_diner(replace(diner, limits=limits, dislikes=diner.dislikes - frozenset(dislikes)))
    _ADDED.put(turn, held)
    return noted(turn, "↩ <b>Taken back.</b>", [])


def _with(diner: Diner, limit: Limit) -> Diner:
    if limit.soft:
        return replace(diner, dislikes=diner.dislikes | limit.limits.foods)
    if not limit.days:
        return replace(diner, limits=diner.limits | limit.limits)
    for name in limit.limits.diets:
        diner = diner.following(name, diner.days_of(name) | limit.days)
    return diner


def _noted(limit: Limit) -> str:
    limits, whose = limit.limits, f" for {safe(limit.who)}" if limit.who else ""
    if limit.soft:
        said = f"doesn't like {diet.listed(limits.foods)}. I'll plan it less often"
    else:
        said = diet.listed([*limits.diets, *(f"no {n}" for n in limits.allergens | limits.foods)])
    lost = f"⚠ I don't know {typed_diet.quoted(limit.unknown)} as a food, so I can't keep it out."
    days = f" ({on_days(limit.days)})" if limit.days else ""
    return lines(f"✅ <b>Noted{whose}:</b> {said}{days}.", lost if limit.unknown else None)


def _undo(turn: Turn, old: Diner, new: Diner) -> list[Button]:
    added, id = new.limits - old.limits, int(turn.rng.integers(10**9))
    names = (added.allergens, added.diets, added.foods, new.dislikes - old.dislikes)
    days = {name: sorted(some - old.days_of(name)) for name, some in new.some_days.items()}
    held = (_ADDED.get(turn) or {}) | {str(id): [old.id, *map(sorted, names), days]}
    _ADDED.put(turn, dict(list(held.items())[-_KEPT:]))
    return [Button("↩ Undo", "typed.unlimit", id)]

"""Limits that come from typed words: storing them, offering them, and taking them back."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.conversation.routes import Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.profile import diet
from bot.screens.screen import MENU, Button, Screen, clip, lines, safe
from core.errors import Refusal
from core.language.limits import limits_named
from core.language.requests import Asked, Limit
from core.limits import Limits
from core.plan.diners import MOST_FOODS

_MOST_HELD = 30
_HALAL = frozenset({"no_pork", "no_alcohol"})
_NOT_CERTIFIED = "⚠ I go by the ingredients, not how meat was prepared or certified."

routes = Routes()


class Held(NamedTuple):
    """What a button stands for, where that is too long for its data."""

    limits: Limits = Limits()
    text: str = ""  # the message to search for afterwards
    asked: Asked = Asked.NOTHING


_HELD = State[dict[str, Any]]("typed", dict)


def hold(turn: Turn, held: Held) -> int:
    kept = _HELD.get(turn) or {}
    id = int(turn.rng.integers(10**9))  # in a group, another member's tap must find nothing
    names = [sorted(held.limits.allergens), sorted(held.limits.diets), sorted(held.limits.foods)]
    kept[str(id)] = [names, held.text, held.asked.name]
    _HELD.put(turn, dict(list(kept.items())[-_MOST_HELD:]))
    return id


def recall(turn: Turn, id: int) -> Held:
    if str(id) not in (kept := _HELD.get(turn) or {}):
        raise Refusal("That button is too old, and nothing was changed. Send /diet.")
    names, text, asked = kept[str(id)]
    return Held(Limits(*map(frozenset, names)), text, Asked[asked])


@routes.answer("diet.noted")
def just_noted(turn: Turn, text: str, first: int) -> None:
    """It takes no answer, but a food named next may be one more limit."""


def offer(turn: Turn, held: Held, wording: str = "", first: int = diet.LATER) -> list[Button]:
    """The button that keeps these limits, unless they are kept already."""
    new = held.limits - turn.home.me.limits
    if not new:
        return []
    if not wording:
        wording = diet.listed(_in_words(new)) if new.diets else f"avoid {_names(new)}"
    return [Button(clip(f"Always {wording}", 50), "diet.always", hold(turn, held), first)]


def store(turn: Turn, limit: Limit) -> tuple[str, list[Button]]:
    """Keep the limits. Returns what to say, and Undo if anything was new."""
    turn.go_private()
    before, named = turn.home.me.limits, limit.limits
    room = len(before.foods | named.foods) <= MOST_FOODS
    named = named if room else replace(named, foods=frozenset())
    diet.change(turn, before | named)
    is_religious = "kosher" in named.diets or (named.diets >= _HALAL and "gelatine" in named.foods)
    note = lines(
        f"✅ <b>Noted:</b> {diet.listed(_in_words(named))}." if named else None,
        _NOT_CERTIFIED if is_religious else None,
        None if room else f"⚠ I can keep {MOST_FOODS} foods at most, so I added no more foods.",
        f"⚠ I don't know {quoted(limit.unknown)} as a food, so I can't keep it out."
        if limit.unknown
        else None,
        None if named else "<b>Nothing was saved.</b>",
    )
    new = named - before
    return note, [Button("↩ Undo", "diet.undo", hold(turn, Held(new)))] if new else []


def noted(turn: Turn, limit: Limit, first: int, *more: Button) -> Screen:
    """The question closes, unless nothing was stored. “Prawns” offers all crustaceans too."""
    note, undo = store(turn, limit)
    if not limit.limits:
        return diet.allergens(turn, first, note + "\n")
    turn.expect(just_noted, first)
    kin = (limits_named(food, allergy=True).allergens for food in limit.limits.foods)
    wider = offer(turn, Held(Limits(frozenset().union(*kin))), first=first)
    return _standing(turn, note, first, [[*undo, *more], wider])


@routes.action("diet.always")
def always(turn: Turn, id: int, first: int) -> Screen:
    held = recall(turn, id)
    dishes = [Button("🔎 Show dishes", "typed.search", id, 0)] if held.text else []
    return noted(turn, Limit(held.limits), first, *dishes)


@routes.action("diet.undo")
def undo(turn: Turn, id: int) -> Screen:
    added = recall(turn, id).limits
    diet.change(turn, turn.home.me.limits - added)
    first = diet.FIRST if not diet.ASKED.get(turn) else diet.LATER
    return _standing(turn, f"↩ <b>Taken back:</b> {diet.listed(_in_words(added))}.", first, [])


def way_on(first: int) -> list[Button]:
    if first:
        return [Button("➕ More", "diet.first"), Button("That's all ▶", "diet.done")]
    return [Button("🥗 Diet", "diet"), Button("🍽 Discover", "discover"), MENU]


def quoted(phrases: tuple[str, ...]) -> str:
    return ", ".join(f"“{safe(words, 40)}”" for words in phrases[:5]) + "…" * (len(phrases) > 5)


def _standing(turn: Turn, note: str, first: int, rows: list[list[Button]]) -> Screen:
    warning = diet.flagged(turn)
    fix = [Button("📅 Fix my plan", "plan")] if warning else []
    text = lines(note, "", diet.summary(turn.home.me.limits), warning)
    return Screen(text, [*rows, fix, way_on(first)])


def _names(limits: Limits) -> str:
    return diet.listed(limits.allergens | limits.foods)


def _in_words(limits: Limits) -> list[str]:
    return [*limits.diets, *(f"no {name}" for name in limits.allergens | limits.foods)]

"""Limits that come from typed words: storing them, offering them, and taking them back."""

from dataclasses import replace

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.profile import diet
from bot.features.profile.held import Held, hold, recall
from bot.screens.people import worded
from bot.screens.screen import MENU, Button, Screen, clip, lines, safe
from core.language.limits import limits_named
from core.language.requests import Limit
from core.limits import Limits
from core.plan.diners import MOST_FOODS, Diner

_HALAL = frozenset({"no_pork", "no_alcohol"})
_NOT_CERTIFIED = "⚠ I go by the ingredients, not how meat was prepared or certified."

routes = Routes()


@routes.answer("diet.noted")
def just_noted(turn: Turn, text: str, first: int) -> None:
    """It takes no answer, but a food named next may be one more limit."""


def offer(turn: Turn, held: Held, wording: str = "", first: int = diet.LATER) -> list[Button]:
    """The button that keeps these limits, unless they are kept already."""
    whose = dependant(turn, held.who)
    new = held.limits - (whose or turn.home.me).limits
    if not new:
        return []
    label = f"Always {wording or _always(new)}" + (f" for {held.who}" if whose else "")
    return [Button(clip(label, 50), "diet.always", hold(turn, held), first)]


def _always(limits: Limits) -> str:
    """What follows “Always”."""
    return (
        worded(limits) if limits.diets else f"avoid {diet.listed(limits.allergens | limits.foods)}"
    )


def dependant(turn: Turn, nickname: str) -> Diner | None:
    """Whoever is called that and has no account, so that others keep their limits."""
    return next((d for d in turn.home.everyone if not d.person and d.nickname == nickname), None)


def store(turn: Turn, limit: Limit) -> tuple[str, list[Button]]:
    """Keep the limits. Returns what to say, and Undo if anything was new."""
    before = turn.home.me.limits
    return keep(turn, limit), undoing(turn, before)


def keep(turn: Turn, limit: Limit) -> str:
    """Add to the person's own limits, and say so."""
    turn.go_private()
    before, named = turn.home.me.limits, limit.limits
    room = len(before.foods | named.foods) <= MOST_FOODS
    named = named if room else replace(named, foods=frozenset())
    diet.change(turn, before | named)
    is_religious = "kosher" in named.diets or (named.diets >= _HALAL and "gelatine" in named.foods)
    return lines(
        f"✅ <b>Noted:</b> {worded(named)}." if named else None,
        _NOT_CERTIFIED if is_religious else None,
        None if room else f"⚠ I can keep {MOST_FOODS} foods at most, so I added no more foods.",
        not_known(limit.unknown),
        None if named else "<b>Nothing was saved.</b>",
    )


def undoing(turn: Turn, before: Limits) -> list[Button]:
    """Undo for what has been added to these limits, if anything has."""
    new = turn.home.me.limits - before
    return [Button("↩ Undo", "diet.undo", hold(turn, Held(new)))] if new else []


def noted(turn: Turn, limits: Limits, note: str, first: int, rows: list[list[Button]]) -> Screen:
    """The question closes, unless nothing was stored. “Prawns” offers all crustaceans too."""
    if not limits:
        return diet.allergens(turn, first, note + "\n")
    turn.expect(just_noted, first)
    kin = Limits.union(limits_named(food, allergy=True) for food in limits.foods)
    wider = offer(turn, Held(Limits(kin.allergens)), first=first)
    return _standing(turn, note, first, [*rows, wider])


@routes.action("diet.undo")
def undo(turn: Turn, id: int) -> Screen:
    added = recall(turn, id).limits
    diet.change(turn, turn.home.me.limits - added)
    return _standing(turn, f"↩ <b>Taken back:</b> {worded(added)}.", stage(turn), [])


def stage(turn: Turn) -> int:
    """For a button that does not carry it: whether the first question is still to be closed."""
    return diet.LATER if diet.ASKED.get(turn) else diet.FIRST


def way_on(first: int) -> list[Button]:
    if first:
        return [Button("➕ More", "diet.first"), Button("That's all ▶", "diet.done")]
    return [Button("🥗 Diet", "diet"), Button("🍽 Discover", "discover"), MENU]


def quoted(phrases: tuple[str, ...]) -> str:
    return ", ".join(f"“{safe(words, 40)}”" for words in phrases[:5]) + "…" * (len(phrases) > 5)


def not_known(phrases: tuple[str, ...]) -> str | None:
    if not phrases:
        return None
    return f"⚠ I don't know {quoted(phrases)} as a food, so I can't keep it out."


def _standing(turn: Turn, note: str, first: int, rows: list[list[Button]]) -> Screen:
    warning = diet.flagged(turn)
    fix = [Button("📅 Fix my plan", "plan")] if warning else []
    text = lines(note, "", diet.summary(turn.home.me.limits), warning)
    return Screen(text, [*rows, fix, way_on(first)])

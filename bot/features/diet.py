"""/diet: the allergens, diets and foods that a person must never be offered."""

import re
from collections.abc import Iterable
from dataclasses import replace

from bot.routes import action, command, typed
from bot.screen import Button, Screen, counted, grid, lines, safe, ticked
from bot.turn import Turn
from bot.week import unsuitable
from core.food.avoiding import read_limits
from core.limits import Limits
from core.recipe import ALLERGENS, DIETS

FIRST, LATER = 1, 0  # a newcomer's screens lead on to rating; later ones, back to /diet
MOST_FOODS = 60
_ICONS = dict(zip(ALLERGENS, "🌾🦐🦪🥚🐟🥜🌰🫘🥛🥬🟡⚪🍷🌼", strict=True))
_CHECK_LABELS = "<i>I go by each recipe's text. Always check the labels of what you buy.</i>"


def first_question(turn: Turn, greeting: str | None = None) -> Screen:
    turn.expect("diet.answer", FIRST)
    diets = [_switch(turn, "diets", name, "first") for name in ("vegetarian", "vegan")]
    text = lines(greeting, "" if greeting else None, "<b>Anything you don't eat?</b>")
    return Screen(
        lines(text, _summary(turn.limits) if turn.limits else None),
        [
            diets,
            [Button("Allergies…", "diet.allergens", FIRST), Button("Other…", "diet.other", FIRST)],
            [Button("That's all ▶" if turn.limits else "I eat everything", "diet.done")],
        ],
    )


@action("diet.first")
def back_to_first(turn: Turn) -> Screen:
    return first_question(turn)


@command("diet")
def diet_command(turn: Turn, words: str) -> Screen:
    return avoid_typed(turn, words, LATER) if words else overview(turn)


@action("diet")
def overview(turn: Turn, heading: str = "🥗 <b>Your diet</b>") -> Screen:
    suitable = f"{int(turn.allowed.sum()):,} of {counted(_visible(turn), 'recipe')} suit you."
    flagged = _flagged(turn)
    return Screen(
        lines(heading, _summary(turn.limits), "", suitable, flagged),
        [
            *grid((_switch(turn, "diets", name, "all") for name in DIETS), 2),
            [Button("Allergies…", "diet.allergens", LATER), Button("Foods…", "diet.other", LATER)],
            [
                Button("📅 Fix my plan", "plan") if flagged else Button("🍽 Discover", "discover"),
                Button("🏠 Menu", "menu"),
            ],
        ],
    )


@action("diet.allergens")
def allergens(turn: Turn, first: int) -> Screen:
    turn.expect("diet.answer", first)
    where = "allergens1" if first else "allergens0"
    switches = grid((_switch(turn, "allergens", name, where) for name in ALLERGENS), 2)
    promise = "I'll never offer these, nor any recipe with an ingredient that I can't identify."
    text = lines(
        "<b>Tap each allergy</b>, or type any other.", promise, _CHECK_LABELS, _flagged(turn)
    )
    return Screen(text, [*switches, _way_on(first)])


@action("diet.other")
def other(turn: Turn, first: int, note: str | None = None) -> Screen:
    turn.expect("diet.food", first)
    diets = [_switch(turn, "diets", name, "other1") for name in DIETS[2:]] if first else []
    foods = [
        Button(f"✖ {food}", "diet.allow", _short(food), first) for food in sorted(turn.limits.foods)
    ]
    text = lines(
        note,
        "<b>Type any foods you avoid</b>, such as <i>mushrooms, olives</i>.",
        "Tap one to allow it again." if foods else None,
        _flagged(turn),
    )
    return Screen(text, [*grid(diets, 2), *grid(foods, 2), _way_on(first)])


@typed("diet.food")
def avoid_typed(turn: Turn, text: str, first: int) -> Screen:
    named, unknown = read_limits(text)
    merged = turn.limits | named
    if len(merged.foods) > MOST_FOODS:
        return other(turn, first, f"⚠ I can keep {MOST_FOODS} foods at most, so I added none.\n")
    _change(turn, merged)
    if named and not unknown:
        return first_question(turn, "Noted.") if first else overview(turn, "🥗 <b>Noted.</b>")
    missed = ", ".join(f"“{safe(words, 30)}”" for words in unknown[:5])
    note = lines(
        f"Noted. {_summary(named)}" if named else None,
        f"⚠ I don't know {missed}, so I can't keep it out. Try another name." if missed else None,
        "",
    )
    return other(turn, first, note)


@action("diet.set")
def set_limit(turn: Turn, kind: str, name: str, on: int, where: str) -> Screen:
    """The button says which way to switch, so a repeated tap cannot switch an allergy back off."""
    held: frozenset[str] = getattr(turn.limits, kind)
    _change(turn, replace(turn.limits, **{kind: held | {name} if on else held - {name}}))
    if where.startswith("allergens"):
        return allergens(turn, int(where[-1]))
    if where.startswith("other"):
        return other(turn, int(where[-1]))
    return first_question(turn) if where == "first" else overview(turn)


@action("diet.allow")
def allow_food(turn: Turn, short: str, first: int) -> Screen:
    foods = frozenset(food for food in turn.limits.foods if _short(food) != short)
    _change(turn, replace(turn.limits, foods=foods))
    return other(turn, first)


def states_a_limit(text: str) -> bool:
    """Whether typed text reads as “no mushrooms” or “I'm allergic to nuts”, not as a search."""
    opening = r"(i\W?m|i am) (allergic|intolerant|vegan|vegetarian|pescatarian|co?eliac)"
    opening += r"|allergic to|i (don\W?t|do not|can\W?t|cannot|never) (eat|have)|i have .* allergy"
    return bool(re.match(rf"({opening})\b", text.lower()) and read_limits(text)[0])


def _change(turn: Turn, limits: Limits) -> None:
    turn.keep("asked_diet", True)
    if limits != turn.limits:
        turn.set_limits(limits)
        turn.log("diet")  # never which limits: they are health data


def _switch(turn: Turn, kind: str, name: str, where: str) -> Button:
    on = name in getattr(turn.limits, kind)
    label = _spoken(name).capitalize()
    label = ticked(label, on) if on or kind == "diets" else f"{_ICONS[name]} {label}"
    return Button(label, "diet.set", kind, name, int(not on), where)


def _way_on(first: int) -> list[Button]:
    if first:
        return [Button("↩ Back", "diet.first"), Button("That's all ▶", "diet.done")]
    return [Button("Done", "diet")]


def _summary(limits: Limits) -> str:
    parts = {"Diet": limits.diets, "Allergies": limits.allergens, "Never": limits.foods}
    said = [f"{heading}: {_listed(names)}." for heading, names in parts.items() if names]
    return " ".join(said) or "You eat everything."


def _flagged(turn: Turn) -> str | None:
    if titles := unsuitable(turn):
        named = ", ".join(safe(title, 40) for title in titles[:5]) + "…" * (len(titles) > 5)
        return f"⚠ In your plan, but no longer suitable: {named}"
    return None


def _visible(turn: Turn) -> int:
    return int(turn.catalogue.allowed(Limits(), turn.person.id).sum())


def _listed(names: Iterable[str]) -> str:
    return safe(", ".join(sorted(map(_spoken, names))), 1500)


def _spoken(name: str) -> str:
    return name.replace("_", " ")


def _short(food: str) -> str:
    """A food's name, cut to fit a button's data."""
    return food.encode()[:36].decode(errors="ignore")

"""/diet: the allergens, diets and foods that a person must never be offered."""

import re
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from bot.conversation.routes import Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.plan.editing import Planner
from bot.screens.screen import MENU, Button, Screen, counted, first_few, grid, lines, safe, ticked
from core.language.limits import ALLERGY, is_only_names, read_limits
from core.limits import Limits
from core.recipe import ALLERGENS, DIETS

FIRST, LATER = 1, 0  # a newcomer's screens lead on to rating; later ones, back to /diet
ASKED = State("asked_diet", bool)  # the first question has had its “That's all”
MOST_FOODS = 60
_ICONS = dict(zip(ALLERGENS, "🌾🦐🦪🥚🐟🥜🌰🫘🥛🥬🟡⚪🍷🌼", strict=True))
_CHECK_LABELS = "<i>I go by each recipe's text. Always check the labels of what you buy.</i>"
_NOT_CERTIFIED = "⚠ That is all I check: not how meat was prepared, nor any other rule."
_REFUSING = re.compile(
    r"\b(dont|doesnt|do not|does not|cant|cannot|can not|wont|never) (eat|drink)\b"
    r"|\b(cant|cannot|can not) have\b"
)
_DESCRIBING = re.compile(
    r"\b(dont|doesnt|do not|does not|cant) (like|stand)\b|\b(i|we|my \w+) (avoid|hate|dislike)"
    r"|\b(im|were|i|we|s?he|my \w+)( am| are| is| only| eat| keep| an?| all| both| now| strict\w*)*"
    r" (vegan|vegetarian|veggie|pesc[ae]tarian|halal|kosher|plant.based|(\w+ and )?\w+.free)"
)
_RULING_OUT = re.compile(r"^(no|avoid) |\bfree\W*$|^(halal|kosher)\W*$")

routes = Routes()


class Page(StrEnum):
    """The screen that a switch is on. Buttons in chats carry these values."""

    FIRST_QUESTION = "first"
    FIRST_ALLERGENS = "allergens1"
    FIRST_OTHER = "other1"
    OVERVIEW = "all"
    ALLERGENS = "allergens0"


def first_question(turn: Turn, greeting: str | None = None) -> Screen:
    turn.expect(first_answer, FIRST)
    diets = [_switch(turn, "diets", name, Page.FIRST_QUESTION) for name in ("vegetarian", "vegan")]
    text = lines(greeting, "<b>Anything you don't eat?</b>")
    return Screen(
        lines(text, _summary(turn.diners.limits) if turn.diners.limits else None),
        [
            diets,
            [Button("Allergies…", "diet.allergens", FIRST), Button("Other…", "diet.other", FIRST)],
            [Button("That's all ▶" if turn.diners.limits else "I eat everything", "diet.done")],
        ],
    )


@routes.action("diet.first")
def back_to_first(turn: Turn) -> Screen:
    return first_question(turn)


@routes.command("diet")
def diet_command(turn: Turn, words: str) -> Screen:
    return avoid_typed(turn, words, LATER) if words else overview(turn)


@routes.action("diet")
def overview(turn: Turn, note: str | None = None) -> Screen:
    suitable = (
        f"{int(turn.diners.allowed.sum()):,} of {counted(_visible(turn), 'recipe')} suit you."
    )
    flagged = _flagged(turn)
    return Screen(
        lines(note, "🥗 <b>Your diet</b>", _summary(turn.diners.limits), "", suitable, flagged),
        [
            *grid((_switch(turn, "diets", name, Page.OVERVIEW) for name in DIETS), 2),
            [Button("Allergies…", "diet.allergens", LATER), Button("Foods…", "diet.other", LATER)],
            [
                Button("📅 Fix my plan", "plan") if flagged else Button("🍽 Discover", "discover"),
                MENU,
            ],
        ],
    )


@routes.action("diet.allergens")
def allergens(turn: Turn, first: int, note: str | None = None) -> Screen:
    turn.expect(allergy_typed, first)
    where = Page.FIRST_ALLERGENS if first else Page.ALLERGENS
    switches = grid((_switch(turn, "allergens", name, where) for name in ALLERGENS), 2)
    promise = "I'll never offer these, nor any recipe with an ingredient that I can't identify."
    text = lines(
        note,
        "<b>Tap each allergy</b>, or type any other.",
        promise,
        _foods(turn.diners.limits),
        _CHECK_LABELS,
        _flagged(turn),
    )
    return Screen(text, [*switches, _way_on(first)])


@routes.action("diet.other")
def other(turn: Turn, first: int, note: str | None = None) -> Screen:
    turn.expect(food_typed, first)
    diets = [_switch(turn, "diets", name, Page.FIRST_OTHER) for name in DIETS[2:]] if first else []
    foods = [
        Button(f"✖ {food}", "diet.allow", _short(food), first)
        for food in sorted(turn.diners.limits.foods)
    ]
    text = lines(
        note,
        "<b>Type any foods you avoid</b>, such as <i>mushrooms, olives</i>.",
        "Tap one to allow it again." if foods else None,
        _flagged(turn),
    )
    return Screen(text, [*grid(diets, 2), *grid(foods, 2), _way_on(first)])


def avoid_typed(turn: Turn, text: str, first: int) -> Screen:
    """Limits told in passing, or under the first question."""
    note, settled = _take_down(turn, text)
    if not settled:
        return other(turn, first, note)
    return first_question(turn, note) if first else overview(turn, note)


first_answer = routes.answer("diet.answer")(avoid_typed)


@routes.answer("diet.food")
def food_typed(turn: Turn, text: str, first: int) -> Screen:
    return other(turn, first, _take_down(turn, text)[0])


@routes.answer("diet.allergy")
def allergy_typed(turn: Turn, text: str, first: int) -> Screen:
    return allergens(turn, first, _take_down(turn, text, allergy=True)[0])


@routes.action("diet.set")
def set_limit(turn: Turn, kind: str, name: str, on: int, where: str) -> Screen:
    """The button says which way to switch, so a repeated tap cannot switch an allergy back off."""
    held: frozenset[str] = getattr(turn.diners.limits, kind)
    _change(turn, replace(turn.diners.limits, **{kind: held | {name} if on else held - {name}}))
    match Page(where):
        case Page.FIRST_QUESTION:
            return first_question(turn)
        case Page.FIRST_ALLERGENS:
            return allergens(turn, FIRST)
        case Page.FIRST_OTHER:
            return other(turn, FIRST)
        case Page.ALLERGENS:
            return allergens(turn, LATER)
        case Page.OVERVIEW:
            return overview(turn)


@routes.action("diet.allow")
def allow_food(turn: Turn, short: str, first: int) -> Screen:
    foods = frozenset(food for food in turn.diners.limits.foods if _short(food) != short)
    _change(turn, replace(turn.diners.limits, foods=foods))
    return other(turn, first)


def states_a_limit(text: str) -> bool:
    """Whether text reads as “no mushrooms” or “my son has a nut allergy”, and not as a search.

    What they cannot eat counts even if it is unknown, so that they are told so.
    """
    said = re.sub("['’]", "", text.lower())
    if (ALLERGY.search(said) and "friendly" not in said) or _REFUSING.search(said):
        return True
    told = _DESCRIBING.search(said) or (_RULING_OUT.search(said) and is_only_names(said))
    return bool(told and read_limits(said)[0])


def _take_down(turn: Turn, text: str, *, allergy: bool = False) -> tuple[str, bool]:
    """Keep the limits that the text names. Returns what to say, and whether that was all of it."""
    named, unknown = read_limits(text, allergy=allergy)
    room = len(turn.diners.limits.foods | named.foods) <= MOST_FOODS
    if not room:
        named = replace(named, foods=frozenset())
    _change(turn, turn.diners.limits | named)
    missed = ", ".join(f"“{safe(words, 30)}”" for words in unknown[:5]) + "…" * (len(unknown) > 5)
    note = lines(
        f"✅ <b>Noted:</b> {_listed(_in_words(named))}." if named else None,
        _NOT_CERTIFIED if re.search("halal|kosher", text.lower()) else None,
        None if room else f"⚠ I can keep {MOST_FOODS} foods at most, so I added no more foods.",
        f"⚠ I don't know {missed}, so I can't keep it out. Check the spelling, or try another name."
        if missed
        else None,
    )
    return (note or "I found nothing to avoid in that.") + "\n", bool(named and room and not missed)


def _in_words(limits: Limits) -> list[str]:
    return [*limits.diets, *(f"no {name}" for name in limits.allergens | limits.foods)]


def _change(turn: Turn, limits: Limits) -> None:
    if limits != turn.diners.limits:
        turn.diners.set_limits(limits)
        turn.log("diet")  # never which limits: they are health data


def _switch(turn: Turn, kind: str, name: str, where: Page) -> Button:
    on = name in getattr(turn.diners.limits, kind)
    label = _spoken(name).capitalize()
    label = ticked(label, on) if on or kind == "diets" else f"{_ICONS[name]} {label}"
    return Button(label, "diet.set", kind, name, int(not on), where)


def _way_on(first: int) -> list[Button]:
    if first:
        return [Button("↩ Back", "diet.first"), Button("That's all ▶", "diet.done")]
    return [Button("↩ Diet", "diet")]


def _summary(limits: Limits) -> str:
    parts = {"Diet": limits.diets, "Allergies": limits.allergens, "Never": limits.foods}
    said = [f"{heading}: {_listed(names)}." for heading, names in parts.items() if names]
    return " ".join(said) or "You eat everything."


def _foods(limits: Limits) -> str | None:
    return f"Also never: {_listed(limits.foods)}." if limits.foods else None


def _flagged(turn: Turn) -> str | None:
    if titles := Planner.undated(turn).unsuitable_titles():
        return f"⚠ In your plan, but no longer suitable: {first_few(titles)}"
    return None


def _visible(turn: Turn) -> int:
    return int(turn.catalogue.allowed(Limits(), turn.person.id).sum())


def _listed(names: Iterable[str]) -> str:
    return safe(", ".join(sorted(map(_spoken, names))), 1000)


def _spoken(name: str) -> str:
    return name.replace("_", " ")


def _short(food: str) -> str:
    """A food's name, cut to fit a button's data."""
    return food.encode()[:36].decode(errors="ignore")

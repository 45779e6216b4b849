"""/diet: the allergens, diets and foods that a person must never be offered."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from bot.conversation.routes import Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.plan.editing import Planner
from bot.screens import people
from bot.screens.screen import MENU, Button, Screen, counted, first_few, grid, lines, safe, ticked
from core.limits import Limits
from core.recipe import ALLERGENS, DIETS

FIRST, LATER = 1, 0  # a newcomer's screens lead on to rating; later ones, back to /diet
ASKED = State("asked_diet", bool)  # the first question has had its “That's all”
_ICONS = dict(zip(ALLERGENS, "🌾🦐🦪🥚🐟🥜🌰🫘🥛🥬🟡⚪🍷🌼", strict=True))
_TYPE = "Tap a diet, or type anything else that you avoid."
_CHECK_LABELS = "<i>I go by each recipe's text. Always check the labels of what you buy.</i>"

routes = Routes()


class Page(StrEnum):
    """The screen that a switch is on. Buttons in chats carry these values."""

    FIRST_QUESTION = "first"
    FIRST_ALLERGENS = "allergens1"
    FIRST_OTHER = "other1"
    OVERVIEW = "all"
    ALLERGENS = "allergens0"


def first_question(turn: Turn, greeting: str | None = None) -> Screen:
    turn.go_private()
    turn.expect(FIRST_ANSWER, FIRST)
    diets = [_switch(turn, "diets", name, Page.FIRST_QUESTION) for name in ("vegetarian", "vegan")]
    text = lines(greeting, "<b>Anything you don't eat?</b>")
    return Screen(
        lines(text, summary(turn.home.me.limits) if turn.home.me.limits else None),
        [
            diets,
            [Button("Allergies…", "diet.allergens", FIRST), Button("Other…", "diet.other", FIRST)],
            [Button("That's all ▶" if turn.home.me.limits else "I eat everything", "diet.done")],
        ],
    )


@routes.action("diet.first")
def back_to_first(turn: Turn) -> Screen:
    return first_question(turn)


@routes.command("diet")
def diet_command(turn: Turn, words: str) -> Screen:
    return overview(turn)


@routes.action("diet")
def overview(turn: Turn, note: str | None = None) -> Screen:
    turn.expect(FOODS, LATER)
    who = "you" if len(turn.home.everyone) == 1 else "your whole /household"
    suitable = (
        f"{int(turn.diners.allowed.sum()):,} of {counted(_visible(turn), 'recipe')} suit {who}."
    )
    warning, some_days = flagged(turn), turn.home.me.some_days
    part_time = listed(
        f"{people.spoken(diet)} on {people.on_days(days)}" for diet, days in some_days.items()
    )
    return Screen(
        lines(
            note,
            "🥗 <b>Your diet</b>",
            summary(turn.home.me.limits),
            f"On some days: {part_time}." if some_days else None,
            "",
            suitable,
            warning,
            _TYPE,
        ),
        [
            *grid((_switch(turn, "diets", name, Page.OVERVIEW) for name in DIETS), 3),
            [Button("Allergies…", "diet.allergens", LATER), Button("Foods…", "diet.other", LATER)],
            [
                Button("📅 Fix my plan", "plan") if warning else Button("🍽 Discover", "discover"),
                MENU,
            ],
        ],
    )


@routes.action("diet.allergens")
def allergens(turn: Turn, first: int, note: str | None = None) -> Screen:
    turn.expect(ALLERGIES, first)
    where = Page.FIRST_ALLERGENS if first else Page.ALLERGENS
    switches = grid((_switch(turn, "allergens", name, where) for name in ALLERGENS), 2)
    promise = "I'll never offer these, nor any recipe with an ingredient that I can't identify."
    text = lines(
        note,
        "<b>Tap each allergy</b>, or type any other.",
        promise,
        _foods(turn.home.me.limits),
        _CHECK_LABELS,
        flagged(turn),
    )
    return Screen(text, [*switches, _way_on(first)])


@routes.action("diet.other")
def other(turn: Turn, first: int, note: str | None = None) -> Screen:
    turn.expect(FOODS, first)
    diets = [_switch(turn, "diets", name, Page.FIRST_OTHER) for name in DIETS[2:]] if first else []
    foods = [
        Button(f"✖ {food}", "diet.allow", _short(food), first)
        for food in sorted(turn.home.me.limits.foods)
    ]
    text = lines(
        note,
        "<b>Type any foods you avoid</b>, such as <i>mushrooms, olives</i>.",
        "Tap one to allow it again." if foods else None,
        flagged(turn),
    )
    return Screen(text, [*grid(diets, 3), *grid(foods, 2), _way_on(first)])


def ask_again(turn: Turn, text: str, first: int) -> Screen:
    """Typed limits are read before any question's handler, so this is for text that named none."""
    return other(turn, first, "I didn't understand that, so <b>nothing was saved</b>.\n")


FIRST_ANSWER = routes.answer("diet.answer")(ask_again)
FOODS = routes.answer("diet.food")(ask_again)
ALLERGIES = routes.answer("diet.allergy")(ask_again)


@routes.action("diet.set")
def set_limit(turn: Turn, kind: str, name: str, on: int, where: str) -> Screen:
    """The button says which way to switch, so a repeated tap cannot switch an allergy back off."""
    held: frozenset[str] = getattr(turn.home.me.limits, kind)
    change(turn, replace(turn.home.me.limits, **{kind: held | {name} if on else held - {name}}))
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
    foods = frozenset(food for food in turn.home.me.limits.foods if _short(food) != short)
    was_avoided = short in turn.home.me.limits.foods
    change(turn, replace(turn.home.me.limits, foods=foods))
    return other(turn, first).offering([Button("↩ Undo", "diet.avoid", short, first)] * was_avoided)


@routes.action("diet.avoid")
def avoid_again(turn: Turn, food: str, first: int) -> Screen:
    change(turn, turn.home.me.limits | Limits(foods=frozenset({food})))
    return other(turn, first)


def change(turn: Turn, limits: Limits) -> None:
    turn.change_diner(replace(turn.home.me, limits=limits))


def _switch(turn: Turn, kind: str, name: str, where: Page) -> Button:
    on = name in getattr(turn.home.me.limits, kind)
    label = people.spoken(name).capitalize()
    label = ticked(label, on) if on or kind == "diets" else f"{_ICONS[name]} {label}"
    return Button(label, "diet.set", kind, name, int(not on), where)


def _way_on(first: int) -> list[Button]:
    if first:
        return [Button("↩ Back", "diet.first"), Button("That's all ▶", "diet.done")]
    return [Button("↩ Diet", "diet")]


def summary(limits: Limits) -> str:
    parts = {"Diet": limits.diets, "Allergies": limits.allergens, "Never": limits.foods}
    said = [f"{heading}: {listed(names)}." for heading, names in parts.items() if names]
    return " ".join(said) or "You eat everything."


def _foods(limits: Limits) -> str | None:
    return f"Also never: {listed(limits.foods)}." if limits.foods else None


def flagged(turn: Turn) -> str | None:
    if titles := Planner.undated(turn).unsuitable_titles():
        return f"⚠ In your /plan, but no longer suitable: {first_few(titles)}"
    return None


def _visible(turn: Turn) -> int:
    return int(turn.catalogue.allowed(Limits(), turn.home.members).sum())


def listed(names: Iterable[str]) -> str:
    return safe(people.listed(names), 1000)


def _short(food: str) -> str:
    """A food's name, cut to fit a button's data."""
    return food.encode()[:36].decode(errors="ignore")

"""What a person is in the mood for: regions, cuisines, course, and how adventurous to be."""

import numpy as np

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.discover.decks import adventure
from bot.features.modes.everyday import ADVENTURE, WISHES, Everyday
from bot.screens.screen import MENU, Button, Screen, grid, lines, safe, ticked
from core.food.cuisine import CUISINES
from core.recipe import COURSES, REGIONS

ADVENTURES = {"Safe bets": 10, "Balanced": 50, "Adventurous": 90}  # per cent
MOST_CUISINES = 20
_KINDS = ("regions", "cuisines", "courses")
_SHOW = Button("🍽 Show me recipes", "discover")

routes = Routes(shared=True)


@routes.action("wishes")
def overview(turn: Turn) -> Screen:
    wanted = Everyday(turn).wishes()
    places = ", ".join([*sorted(wanted.regions), *sorted(wanted.cuisines)])
    free = turn.arm.adventure is None
    level = 100 * adventure(Everyday(turn))
    nearest = min(ADVENTURES.values(), key=lambda percent: abs(percent - level))
    text = lines(
        "<b>What are you in the mood for?</b>",
        f"Cuisines: {safe(places, 600) or 'any'}",
        f"Course: {', '.join(sorted(wanted.courses)) or 'main'}",
        "Pick a region, or how far I should stray from your favourites."
        if free
        else "Pick a region.",
    )
    regions = [
        Button(ticked(region, _wants_some_of(turn, region)), "wishes.region", region)
        for region in REGIONS
    ]
    levels = [
        Button(ticked(label, percent == nearest), "wishes.adventure", percent)
        for label, percent in ADVENTURES.items()
        if free
    ]
    reset = [Button("Anything", "wishes.clear")] if places or wanted.courses else []
    return Screen(
        text,
        [*grid(regions, 3), levels, [Button("Course…", "wishes.course"), *reset], [_SHOW, MENU]],
    )


@routes.action("wishes.region")
def region_screen(turn: Turn, region: str) -> Screen:
    labels = turn.catalogue.cuisine
    counts = np.bincount(labels.codes[turn.diners.allowed] + 1, minlength=len(labels.names) + 1)[1:]
    chosen = Everyday(turn).wishes().cuisines
    there = [
        name
        for count, name in sorted(zip(-counts, labels.names, strict=True))
        if CUISINES.get(name) == region and (count or name in chosen)
    ]
    listed = sorted({*there[:MOST_CUISINES], *chosen.intersection(there)})
    rows = [
        [_switch(turn, "regions", region, f"All of {region}")],
        *grid((_switch(turn, "cuisines", name, name) for name in listed), 2),
        [Button("↩ Back", "wishes"), _SHOW],
    ]
    return Screen(f"<b>{region}</b>: tap any that you fancy.", rows)


@routes.action("wishes.course")
def course_screen(turn: Turn) -> Screen:
    courses = [name for name in COURSES if name in turn.catalogue.course.names]
    rows = grid((_switch(turn, "courses", name, name.capitalize()) for name in courses), 3)
    text = "<b>Which courses?</b> With none ticked, I show mains."
    return Screen(text, [*rows, [Button("↩ Back", "wishes"), _SHOW]])


@routes.action("wishes.set")
def set_wish(turn: Turn, kind: str, name: str, on: int) -> Screen:
    held = {each: getattr(Everyday(turn).wishes(), each) for each in _KINDS}
    held[kind] = held[kind] | {name} if on else held[kind] - {name}
    _store(turn, {each: sorted(names) for each, names in held.items()})
    if kind == "courses":
        return course_screen(turn)
    return region_screen(turn, name if kind == "regions" else CUISINES[name])


@routes.action("wishes.clear")
def clear(turn: Turn) -> Screen:
    _store(turn, {kind: [] for kind in _KINDS})
    return overview(turn)


@routes.action("wishes.adventure")
def set_adventure(turn: Turn, percent: int) -> Screen:
    ADVENTURE.put(turn, percent / 100)
    turn.log("adventure", value=percent / 100)
    return overview(turn)


def _store(turn: Turn, wanted: dict[str, list[str]]) -> None:
    WISHES.put(turn, wanted)
    turn.log("wishes", None, **wanted)


def _wants_some_of(turn: Turn, region: str) -> bool:
    wanted = Everyday(turn).wishes()
    return region in wanted.regions or region in map(CUISINES.get, wanted.cuisines)


def _switch(turn: Turn, kind: str, name: str, label: str) -> Button:
    on = name in getattr(Everyday(turn).wishes(), kind)
    return Button(ticked(label, on), "wishes.set", kind, name, int(not on))

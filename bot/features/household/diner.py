"""One person of the household: their nickname, portion, limits and dislikes."""

import re
from calendar import day_abbr
from dataclasses import replace

from bot.conversation.routes import Outdated, Routes
from bot.conversation.turn import Turn
from bot.features.household import operations
from bot.features.household.overview import overview
from bot.features.profile import settings
from bot.features.profile.diet import flagged
from bot.features.profile.typed_diet import not_known, quoted
from bot.screens.people import PORTIONS, about, name_of, spoken
from bot.screens.screen import Button, Screen, grid, lines, safe, ticked
from core.errors import Refusal
from core.food.text.names import food_named
from core.language import reader
from core.language.requests import Asked, Chat, Context, Limit, NoMore, Open, Request, Unsure
from core.limits import Limits
from core.plan.diners import EVERY_DAY, MOST_FOODS, STOCK_NAMES, Diner, free_name
from core.recipe import ALLERGENS, DIETS

_OFTEN_DISLIKED = ("mushroom", "olive", "aubergine", "courgette", "sweet pepper", "fish")
# All that a dislike has beside its foods. Any other word may tell of harm, which is a hard limit.
_DISLIKING = re.compile(
    r"[,;.!\n]|\b(?:and|or|no|not|s?he|they|i|really|also|hates?|dislikes?|likes?|keen on"
    r"|(?:does|do|wo)n['’]?t(?: eat)?|does|do)\b",
    re.IGNORECASE,
)
_OWN = re.compile(r"\W*(?:i|i['’]?m|i['’]?ve|me)\b", re.IGNORECASE)
_HOUSEHOLD = Button("↩ Household", "home")

routes = Routes()


@routes.action("diner.new")
def ask_who(turn: Turn) -> Screen:
    turn.expect(nickname_typed, 0)
    kinds = [Button(kind, "diner.add", kind) for kind in STOCK_NAMES]
    return Screen(
        "<b>Who else eats with you?</b> Type a nickname, or tap one.", [kinds, [_HOUSEHOLD]]
    )


@routes.action("diner.add")
def add(turn: Turn, kind: str) -> Screen:
    return _added(turn, free_name(kind, turn.home.everyone), STOCK_NAMES[kind])


def _added(turn: Turn, nickname: str, portion: float = 1.0) -> Screen:
    """They may be one of those who were counted already, or one more."""
    size = turn.home.settings.size
    screen = show(turn, operations.add(turn, nickname, portion).id)
    if turn.home.settings.size > size or size >= operations.MOST_DINERS:
        return screen
    more = Button(f"We are {size + 1} now", "diner.more", turn.home.everyone[-1].id, size + 1)
    text = lines(screen.text, f"I count them among the {size} that you cook for.")
    return Screen(text, [*screen.rows[:-1], [more], screen.rows[-1]])


@routes.action("diner.more")
def count_one_more(turn: Turn, id: int, size: int) -> Screen:
    settings.change(turn, "size", size)
    turn.toast = f"Cooking for {size}."
    return show(turn, id)


@routes.action("diner.name")
def ask_nickname(turn: Turn, id: int) -> Screen:
    turn.expect(nickname_typed, _editable(turn, id).id)
    return Screen("Type the new nickname.", [[_back(id)]])


@routes.answer("diner.name")
def nickname_typed(turn: Turn, text: str, id: int) -> Screen:
    if not id:
        return _added(turn, text)
    turn.change_diner(replace(_editable(turn, id), nickname=operations.checked(turn, text)))
    return show(turn, id)


@routes.action("diner")
def show(turn: Turn, id: int) -> Screen:
    diner, removing = _found(turn, id), Button("Remove", "diner.ask", id)
    if diner.person not in (None, turn.person.id):
        text = lines(_title(turn, diner), "They set their own diet, which I follow and never show.")
        return Screen(text, [[removing, _HOUSEHOLD]])
    foods = [
        Button("Allergies…", "diner.limits", id),
        Button("Diet…", "diner.diets", id),
        Button("Dislikes…", "diner.dislikes", id),
    ]
    portions = [
        Button(ticked(label, size == diner.portion), "diner.portion", id, round(100 * size))
        for size, label in PORTIONS.items()
    ]
    last = [Button("Rename", "diner.name", id), *([] if diner.person else [removing]), _HOUSEHOLD]
    turn.expect(remark_typed, id)
    ask = "Set what to leave out, and the size of a portion."
    return _screen(turn, diner, ask, [foods, portions, last])


@routes.action("diner.portion")
def set_portion(turn: Turn, id: int, percent: int) -> Screen:
    turn.change_diner(diner := replace(_editable(turn, id), portion=percent / 100))
    operations.mind_child(turn, diner)
    return show(turn, id)


@routes.action("diner.limits")
def allergies(turn: Turn, id: int, name: str = "", on: int = 0, note: str | None = None) -> Screen:
    """An allergy holds on every day. `name` is an allergen or a food to switch."""
    diner = _editable(turn, id)
    if name:
        both = Limits(allergens=frozenset({name}), foods=frozenset({name}))  # as milk can be
        one = Limits(**{"allergens" if name in ALLERGENS else "foods": frozenset({name})})
        diner = replace(diner, limits=diner.limits | one if on else diner.limits - both)
        turn.change_diner(diner)
    turn.expect(limits_typed, id)
    held = diner.limits
    switches = [_switch("diner.limits", id, each, held.allergens) for each in ALLERGENS]
    foods = held.foods | ({name} - {"", *ALLERGENS})  # one just allowed stays, to be tapped back
    switches += [_switch("diner.limits", id, each, held.foods) for each in sorted(foods)]
    ask = lines(note, "Tap each allergy, or type any other food that must never be served.")
    return _screen(turn, diner, ask, [*grid(switches, 2), [_back(id)]])


def _keep_out(turn: Turn, text: str, id: int) -> Screen | None:
    diner, requests = _editable(turn, id), reader.read(text, Context(Asked.ALLERGIES))
    request = requests[0]
    if isinstance(request, Open | Chat | NoMore) or (_OWN.match(text) and not diner.person):
        return None
    if not (isinstance(request, Limit) and (request.limits or request.unknown)):
        return allergies(turn, id, note="⚠ I didn't understand that, and <b>saved nothing</b>.")
    _check_room(diner.limits.foods | request.limits.foods)
    turn.change_diner(replace(diner, limits=diner.limits | request.limits))
    return allergies(turn, id, note=lines(not_known(request.unknown), _unclear(requests)) or None)


def _unclear(requests: list[Request]) -> str | None:
    names = tuple(name for each in requests if isinstance(each, Unsure) for name, _ in each.foods)
    return f"⚠ I wasn't sure about {quoted(names)}, so <b>that is not saved</b>." if names else None


limits_typed = routes.answer("diner.limits")(_keep_out)


@routes.answer("diner.remark")
def remark_typed(turn: Turn, text: str, id: int) -> Screen | None:
    """On someone's own screen, a limit is theirs."""
    requests = reader.read(text, Context())
    if isinstance(requests[0], Limit):
        return _keep_out(turn, text, id)
    is_unclear = isinstance(requests[0], Unsure) and any(
        limits.allergens for _, limits in requests[0].foods
    )
    is_theirs = is_unclear and not _OWN.match(text)
    return allergies(turn, id, note=_unclear(requests)) if is_theirs else None


@routes.action("diner.diets")
def diets(turn: Turn, id: int) -> Screen:
    diner = _editable(turn, id)
    choices = [
        Button(ticked(_label(diet), bool(diner.days_of(diet))), "diner.diet", id, diet)
        for diet in DIETS
    ]
    ask = "Tap a diet. It can hold every day, or on some days only."
    return _screen(turn, diner, ask, [*grid(choices, 2), [_back(id)]])


@routes.action("diner.diet")
def diet_days(turn: Turn, id: int, diet: str, bits: int | None = None) -> Screen:
    """`bits` has a bit for each weekday on which the diet is to hold."""
    diner = _editable(turn, id)
    if bits is not None:
        diner = diner.following(diet, frozenset(day for day in EVERY_DAY if bits >> day & 1))
        turn.change_diner(diner)
    held = diner.days_of(diet)

    def choice(label: str, days: frozenset[int], on: bool) -> Button:
        return Button(ticked(label, on), "diner.diet", id, diet, sum(1 << day for day in days))

    runs = {"Every day": EVERY_DAY, "Weekdays": EVERY_DAY - {5, 6}, "Never": frozenset[int]()}
    rows = [
        [choice(label, days, days == held) for label, days in runs.items()],
        *grid((choice(day_abbr[day], held ^ {day}, day in held) for day in range(7)), 4),
        [Button("↩ Back", "diner.diets", id)],
    ]
    return _screen(turn, diner, f"<b>{_label(diet)}</b> on which days?", rows)


@routes.action("diner.dislikes")
def dislikes(turn: Turn, id: int, name: str = "", on: int = 0, note: str | None = None) -> Screen:
    diner = _editable(turn, id)
    if name:
        diner = replace(diner, dislikes=diner.dislikes | {name} if on else diner.dislikes - {name})
        turn.change_diner(diner)
    turn.expect(dislikes_typed, id)
    foods = dict.fromkeys((*_OFTEN_DISLIKED, *sorted({*diner.dislikes, name} - {""})))
    switches = [_switch("diner.dislikes", id, food, diner.dislikes) for food in foods]
    ask = lines(
        note,
        "Tap or type any dislikes. I'll pick those foods less, and say when they can be left out "
        "of a portion. <b>For an allergy, go back to Allergies.</b>",
    )
    return _screen(turn, diner, ask, [*grid(switches, 2), [_back(id)]])


@routes.answer("diner.dislikes")
def dislikes_typed(turn: Turn, text: str, id: int) -> Screen | None:
    diner, names = _editable(turn, id), filter(str.strip, _DISLIKING.split(text))
    found = [food_named(name.strip()) for name in names]
    if not all(found):
        return _keep_out(turn, text, id)
    foods = frozenset(food.name for food in found if food)
    _check_room(diner.dislikes | foods)
    turn.change_diner(replace(diner, dislikes=diner.dislikes | foods))
    return dislikes(turn, id, note=None if foods else "I found no food in that, and saved nothing.")


@routes.action("diner.ask")
def ask_to_remove(turn: Turn, id: int) -> Screen:
    text = f"Remove {_title(turn, _found(turn, id))}? Their allergies will no longer count."
    return Screen(text, [[Button("Yes, remove", "diner.remove", id), _back(id)]])


@routes.action("diner.remove")
def remove(turn: Turn, id: int) -> Screen:
    operations.remove(turn, _found(turn, id))
    return overview(turn)


def awaits(turn: Turn) -> bool:
    """Whether the next text is about one diner, and so is none of the writer's own limits."""
    asked = turn.question.name if turn.question else ""
    return asked == limits_typed.name or (
        asked in (dislikes_typed.name, remark_typed.name) and turn.question_is_fresh
    )


def _found(turn: Turn, id: int) -> Diner:
    for diner in turn.home.everyone:
        if diner.id == id:
            return diner
    raise Outdated("That person is no longer in your household.", overview)


def _editable(turn: Turn, id: int) -> Diner:
    if (diner := _found(turn, id)).person not in (None, turn.person.id):
        raise Refusal("Only they can change that.")
    return diner


def _check_room(foods: frozenset[str]) -> None:
    if len(foods) > MOST_FOODS:
        raise Refusal(f"I can keep {MOST_FOODS} foods at most, so I saved nothing.")


def _screen(turn: Turn, diner: Diner, ask: str, rows: list[list[Button]]) -> Screen:
    text = lines(_title(turn, diner), about(diner) or "Eats everything", flagged(turn), "", ask)
    return Screen(text, rows)


def _title(turn: Turn, diner: Diner) -> str:
    return f"<b>{safe(name_of(diner, turn.person.id))}</b>"


def _switch(verb: str, id: int, name: str, held: frozenset[str]) -> Button:
    on = name in held
    return Button(ticked(_label(name), on), verb, id, name, int(not on))


def _label(name: str) -> str:
    return spoken(name).capitalize()


def _back(id: int) -> Button:
    return Button("↩ Back", "diner", id)

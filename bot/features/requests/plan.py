"""Typed requests about the plan."""

from dataclasses import replace
from datetime import date
from itertools import groupby
from operator import itemgetter

from bot.conversation import open_dish
from bot.conversation.open_dish import OpenDish
from bot.conversation.turn import Turn
from bot.features.discover import cards, find
from bot.features.discover.decks import deal
from bot.features.modes.everyday import Everyday
from bot.features.plan import day as day_screen
from bot.features.plan import operations, suggesting, week
from bot.features.plan.editing import Planner
from bot.features.requests.outcome import Outcome
from bot.screens.days import slot_name
from bot.screens.screen import Button, counted, lines, safe
from core.errors import Refusal
from core.food.text.names import foods_in
from core.food.text.words import word_set
from core.language.requests import Plan
from core.language.search import Query
from core.limits import Limits
from core.plan.diners import Attendance
from core.plan.rules import fitting
from core.plan.week import WEEK, Slot, sources
from db.people.decks import Deck
from db.recipes.search import search


def carry_out(turn: Turn, request: Plan) -> Outcome:
    planner = Planner(turn)
    slots = _slots(planner, request)
    start = planner.week_of(slots[-1].day) if slots else planner.week + request.next_week * WEEK
    if request.act == "show":
        return _show(planner, slots, start)
    if request.act in ("fill", "shuffle"):
        return _whole_week(planner, request, start)
    if request.act == "put" and request.wish:
        eating = _attend(planner, slots[0], request) if request.people else None
        outcome = _put_named(planner, slots[0], request.wish)
        return replace(outcome, note=lines(outcome.note, eating and f"✅ {eating}."))
    notes = _change(planner, request, slots)
    note = lines(*(f"✅ {note}" for note in notes), safe(turn.toast) or None)
    open_dish.remember(turn, None)
    return _week_shown(turn, note, start)


def slot_on(planner: Planner, day: date, meal: str | None = None) -> Slot:
    if day > planner.last:
        raise Refusal(
            f"I plan only this week and the next, up to {planner.last.day} {planner.last:%B}."
        )
    meals = planner.household.meals
    return Slot(day, meal or ("dinner" if "dinner" in meals else max(meals)))


def _slots(planner: Planner, request: Plan) -> list[Slot]:
    """A dish that is named stands for its day. To be out on no day is to be out all week."""
    slots = [slot_on(planner, day, request.meal) for day in request.dates(planner.today)]
    if request.act in ("out", "remove") and not (slots or request.planned):
        return planner.slots(planner.week + request.next_week * WEEK)
    if request.planned:
        return [_where(planner, request.planned), *slots]
    if request.act == "move" and len(slots) == 1:
        shown = open_dish.recall(planner.turn)
        held = [meal.slot for meal in planner.meals() if shown and meal.dish == shown.recipe_id]
        if not held:
            raise Refusal("Move which day? Say, for one, “move Tuesday to Thursday”.")
        return [held[0], *slots]
    return slots


def _where(planner: Planner, named: tuple[str, ...]) -> Slot:
    said = " ".join(named)
    dishes = [(m.slot, planner.turn.diners.existing(m.dish)) for m in planner.meals() if m.dish]
    titled = (
        slot for slot, dish in dishes if word_set(said) <= word_set(f"{dish.title} {dish.form}")
    )
    foods = set(foods_in(said))
    using = (
        slot for slot, dish in dishes if said == dish.category or (foods and foods <= {*dish.foods})
    )
    if slot := next(titled, None) or next(using, None):
        return slot
    raise Refusal(f"I see no “{said}” in your plan. Name the day instead.")


def _show(planner: Planner, slots: list[Slot], start: date) -> Outcome:
    turn = planner.turn
    if len(slots) != 1:
        open_dish.remember(turn, None)
        return Outcome(None, week.plan(turn, "next" * (start > planner.week)))
    meal = planner.plan.get(slots[0])
    open_dish.remember(
        turn, OpenDish(meal.dish, slot=meal.slot.key) if meal and meal.dish else None
    )
    return Outcome(None, day_screen.show(turn, slots[0].key))


def _whole_week(planner: Planner, request: Plan, start: date) -> Outcome:
    """The limits of the wish hold for these dishes alone. Dishes that break one make way."""
    turn, wish = planner.turn, request.wish
    turn.home.heeding = wish.limits if wish else Limits()
    replaced = len(operations.replace_unsuitable(planner, start))
    if request.act == "shuffle":
        done = operations.reshuffle(planner, start) or "Reshuffled."
        screen = week.show_week(turn, start.isoformat())
    else:
        screen, done = week.fill(turn, start.isoformat(), 1), turn.toast
    turn.reread()  # which ends the heeding
    note = lines(
        f"✅ Changed {counted(replaced, 'meal')} that did not suit." if replaced else None,
        f"✅ {done}" if done else None if replaced else "I filled no more days.",
        f"For that week only: {safe(find.phrased(wish))}." if wish else None,
    )
    return Outcome(note, screen, Button("", "plan.week", start.isoformat()))


def _week_shown(turn: Turn, note: str, start: date) -> Outcome:
    key = start.isoformat()
    return Outcome(note, week.show_week(turn, key), Button("", "plan.week", key))


def _change(planner: Planner, request: Plan, slots: list[Slot]) -> list[str]:
    match request.act:
        case "move":
            return [_move(planner, *slots[:2])]
        case "put":
            return [_put_open(planner, slots)]
    if len(slots) > 1:  # a meal that is cooked is no reason to refuse the others
        cooked = {meal.slot for meal in planner.meals() if meal.cooked}
        slots = [slot for slot in slots if slot not in cooked] or slots
    done = [(_change_one(planner, request, slot), slot_name(slot)) for slot in slots]
    return [
        f"{', '.join(name for _, name in alike)}: {what}."
        for what, alike in groupby(done, itemgetter(0))
    ]


def _change_one(planner: Planner, request: Plan, slot: Slot) -> str:
    match request.act:
        case "swap":
            _swap(planner, slot, request.wish)
            return f"swapped for {_title(planner, slot)}"
        case "out":
            operations.eat_out(planner, slot)
            return "eating out"
        case "leftovers":
            cooked = [meal.dish for meal in sources(planner.plan, slot) if meal.dish]
            dish = next(iter(planner.turn.home.diners(slot).suitable(cooked)), None)
            scaled = operations.plan_leftovers(planner, slot, dish).removesuffix(".")
            of = f" of {_title(planner, slot)}" if dish else ""
            return f"leftovers{of}" + (f". {scaled}" if scaled else "")
        case "servings":
            return _attend(planner, slot, request)
    if slot in planner.plan and planner.plan[slot].cooked:
        raise Refusal("You have already cooked that meal.")
    planner.remove(slot)
    return "cleared"


def _move(planner: Planner, slot: Slot, to: Slot) -> str:
    if slot not in planner.plan and to in planner.plan:
        slot, to = to, slot
    is_exchange = to in planner.plan
    operations.move(planner, slot, to)
    verb = "has changed places with" if is_exchange else "has moved to"
    return f"{slot_name(slot)} {verb} {slot_name(to)}."


def _attend(planner: Planner, slot: Slot, request: Plan) -> str:
    home = planner.turn.home
    held = home.attendance.get(slot, Attendance())
    named = {diner.id for diner in home.everyone if diner.nickname in request.names}
    held = replace(held, away=held.away - named if request.more else held.away | named)
    if request.double:
        held = replace(held, guests=planner.household.size)
    elif request.people is not None:
        usual = 0 if request.more else planner.household.size - len(held.away)
        if request.people - usual < len(home.everyone) - planner.household.size:
            raise Refusal(f"Who is away on {slot_name(slot)}? Name them, or tap Who eats in /plan.")
        held = replace(held, guests=request.people - usual)
    operations.attend(planner, slot, held)
    guests = ". I don't know your guests' diets" * (held.guests > 0)
    meal = planner.plan.get(slot)
    unfit = (
        ". ⚠ The dish does not suit them all"
        if meal and meal.dish and not planner.recipes([meal])
        else ""
    )
    return (
        f"{counted(planner.turn.home.party(slot).heads, 'person', 'people')} eating{guests}{unfit}"
    )


def _swap(planner: Planner, slot: Slot, wish: Query | None) -> None:
    if wish is None:
        operations.swap(planner, slot)
        return
    turn, catalogue = planner.turn, planner.turn.catalogue
    mask = suggesting.welcome(planner, slot) & fitting(catalogue, planner.household, slot)
    mask[catalogue.rows(planner.dishes())] = False
    found = search(turn.db, catalogue, wish, mask, find.RESULTS)
    if not found.ids or found.missing:
        raise Refusal(f"I have no other dish for “{find.phrased(wish)}” that suits that meal.")
    rows = catalogue.rows(found.ids)
    best = rows[turn.home.liking(slot)[rows].argmax()]
    operations.put(planner, slot, int(catalogue.ids[best]))


def _put_open(planner: Planner, slots: list[Slot]) -> str:
    if not (dish := open_dish.recall(planner.turn)):
        raise Refusal("Which dish? Open its card, or name it.")
    if slots:
        said = operations.put(planner, slots[0], dish.recipe_id, dish.deck_id)
    else:
        said = operations.add(planner, dish.recipe_id, dish.deck_id)
    title = planner.turn.diners.existing(dish.recipe_id).title
    return f"{safe(title, 60)}. {said}"


def _put_named(planner: Planner, slot: Slot, wish: Query) -> Outcome:
    """The best match is planned. With no full match, the closest are offered for that day."""
    turn, start = planner.turn, planner.week_of(slot.day)
    found = find.matches(turn, wish, turn.home.diners(*planner.served_at(slot)))
    taken = {meal.dish: meal.slot for meal in planner.meals(start) if meal.slot != slot}
    ids = [id for id in found.ids if id not in taken]
    if not found.ids:
        raise Refusal(f"I have no “{find.phrased(wish)}” that suits everyone. Nothing was changed.")
    if found.missing:
        mode, heading = (
            Everyday(turn),
            f"No “{find.phrased(wish)}”. The closest for {slot_name(slot)}",
        )
        deck = deal(mode, Deck(list(found.ids), heading, turn.seed, "find", slot=slot.key))
        return Outcome("I planned no dish.", cards.listing(mode, deck))
    if ids:
        operations.put(planner, slot, ids[0])
        note = f"{slot_name(slot)}: {_title(planner, slot)}."
    else:
        note = _move(planner, taken[found.ids[0]], slot)
    return _week_shown(turn, f"✅ {note}", start)


def _title(planner: Planner, slot: Slot) -> str:
    return safe(planner.turn.diners.existing(planner.plan[slot].recipe_id or 0).title, 60)

"""Use up: dishes for foods that someone has, by the fewest things still to buy."""

from collections.abc import Sequence

from bot.conversation.routes import Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.plan import operations as planning
from bot.features.plan import suggesting
from bot.features.plan.day import token, unchanged
from bot.features.plan.editing import Planner
from bot.features.plan.kitchen import Kitchen
from bot.features.plan.screens import changed_week, held_at
from bot.features.plan.swapping import choice, described, named
from bot.features.shopping import operations
from bot.features.shopping.weekly_list import Shopper
from bot.features.undo import Change
from bot.screens.days import slot_name
from bot.screens.screen import Button, Screen, grid, lines, ticked
from core.errors import Refusal
from core.food.groceries import groceries
from core.food.table import food_table
from core.food.text.names import foods_in
from core.plan.choices import kinds_of
from core.plan.week import KEEPS, WEEK, Slot
from core.shopping.items import total

MOST_FOODS = 12
_OFTEN_LEFT = (
    "potato", "carrot", "mushroom", "spinach", "sweet pepper", "courgette",
    "tomato", "broccoli", "cabbage", "egg", "cheddar", "chicken",
)  # fmt: skip
_FOODS = State[list[str]]("use_up", list)

routes = Routes(shared=True)


@routes.action("useup")
def ask(turn: Turn, *, keep: bool = False) -> Screen:
    turn.expect(typed)
    chosen = _chosen(turn) if keep else []
    _FOODS.put(turn, chosen)
    table = food_table()
    foods = list(dict.fromkeys([*_likely(turn), *chosen]))
    switches = [
        Button(
            ticked(table[food].plural, food in chosen),
            "useup.food",
            food[:30],
            int(food not in chosen),
        )
        for food in foods
    ]
    text = lines(
        "🥕 <b>What needs using up?</b>",
        f"Tap it, or {'reply with' if turn.group else 'type'} it: <i>leeks, half a cabbage</i>.",
    )
    onward = [Button("Show dishes", "useup.show")] if chosen else []
    return Screen(text, [*grid(switches, 3), [*onward, Button("↩ Plan", "plan")]])


@routes.action("useup.food")
def switch(turn: Turn, name: str, on: int) -> Screen:
    others = [food for food in _chosen(turn) if food[:30] != name]
    _FOODS.put(turn, others + [food for food in _likely(turn) if on and food[:30] == name])
    return ask(turn, keep=True)


@routes.answer("useup")
def typed(turn: Turn, text: str) -> Screen | None:
    foods = list(foods_in(text[:500]))
    return offer(turn, [*_chosen(turn), *foods]) if foods else None


@routes.action("useup.show")
def show(turn: Turn) -> Screen:
    return offer(turn, foods) if (foods := _chosen(turn)) else ask(turn)


def offer(turn: Turn, foods: Sequence[str]) -> Screen:
    """The foods are names in the food table."""
    planner, foods = Planner(turn), list(dict.fromkeys(foods))[-MOST_FOODS:]
    _FOODS.put(turn, foods)
    slot = _slot(planner)
    found, held = suggesting.using_up(planner, slot, foods), planner.plan.get(slot)
    turn.log("shown", where="use_up", recipes=[option.id for option in found])
    instead = f", in place of {held_at(planner, slot)}" if held else ""
    text = lines(
        f"🥕 <b>To use up {named(foods)}</b>",
        f"Tap one for {slot_name(slot)}{instead}." if found else "No dish that suits you has any.",
        *(described(number, option, "Missing:") for number, option in enumerate(found, 1)),
    )
    rows = [
        [choice(n, each, "useup.take", slot.key, token(held))] for n, each in enumerate(found, 1)
    ]
    return Screen(text, [*rows, [Button("Other foods", "useup"), Button("↩ Plan", "plan")]])


@routes.action("useup.take")
def take(turn: Turn, key: str, held: int, recipe_id: int) -> Screen:
    """The foods that they have are ticked off, as far as this dish needs them."""
    planner, slot = unchanged(turn, key, held)
    change = Change(turn)
    turn.toast = planning.put(planner, slot, recipe_id)
    shopper, table = Shopper.of(turn, str(slot.day)), food_table()
    kinds = [kinds_of(food) for food in _chosen(turn)]
    for item in shopper.items:
        own = [use for use in item.uses if use.dish.day == slot.day]
        if own and item.food and not item.ticked and any(k[table.index[item.key]] for k in kinds):
            eaten = total([use for use in shopper.uses[item.key] if use.dish.day < turn.today])
            bought = shopper.ticks[item.key].grams if item.key in shopper.ticks else 0
            operations.tick(shopper, item.key, max(eaten, bought) + total(own), 0)
    return changed_week(planner, slot.day, change)


def _chosen(turn: Turn) -> list[str]:
    return [food for food in _FOODS.get(turn) or [] if food in food_table().index]


def _likely(turn: Turn) -> list[str]:
    """What this week's packs should leave over, and then what often is left."""
    planner = Planner(turn)
    left = Kitchen(planner).left_before(planner.week + WEEK)
    fresh = [
        f for f, held in left.items() if groceries()[f].perishable and held.until >= planner.today
    ]
    fresh.sort(key=lambda food: -left[food].grams)
    foods = dict.fromkeys([*fresh[: MOST_FOODS // 2], *_OFTEN_LEFT])
    shopper = Shopper(turn, planner.week, planner)
    return [food for food in foods if not shopper.unsafe(food)][:MOST_FOODS]


def _slot(planner: Planner) -> Slot:
    """An open dinner in the next three days, or else the first that may change."""
    slots = sorted(planner.slots(), key=lambda slot: (slot.day, slot.meal != "dinner"))
    held = planner.plan
    free = [
        s
        for s in slots
        if s not in held or (held[s].dish and not (held[s].pinned or held[s].cooked))
    ]
    if not free:
        raise Refusal(planning.FULL)
    return next((s for s in free if s not in held and s.day - planner.today <= KEEPS), free[0])

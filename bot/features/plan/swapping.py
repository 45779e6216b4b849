"""Swap: three other dishes for a meal, each with what it would add to the list."""

from collections.abc import Collection, Sequence

from bot.conversation.routes import Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.plan import operations, suggesting
from bot.features.plan.day import changed_day, unchanged
from bot.features.plan.screens import held_at
from bot.features.plan.suggesting import Option
from bot.features.undo import Change
from bot.screens import recipe_text
from bot.screens.days import slot_name
from bot.screens.screen import Button, Screen, clip, dotted, first_few, lines
from core.food.table import food_table

_SHOWN = State[list[int]]("swap_choices", list)

routes = Routes(shared=True)


@routes.action("plan.options")
def options(turn: Turn, key: str, held: int, others: int = 0) -> Screen:
    planner, slot = unchanged(turn, key, held)
    if others:
        suggesting.pass_over(planner, _SHOWN.get(turn) or [])
    found = suggesting.alternatives(planner, slot)
    _SHOWN.put(turn, [option.id for option in found])
    turn.log("shown", where="swap", recipes=[option.id for option in found])
    now = held_at(planner, slot) if held else "nothing"
    text = lines(
        f"🔄 <b>{slot_name(slot)}</b>, in place of {now}",
        *(described(number, option, "Adds") for number, option in enumerate(found, 1)),
        None if found else "\nI have no other dish that suits that meal.",
    )
    rows = [[choice(n, each, "plan.take", key, held)] for n, each in enumerate(found, 1)]
    more = [Button("Three others", "plan.options", key, held, others + 1)] if found else []
    browsing = Button("🎛 Browse ideas", "discover.slot", key)
    return Screen(text, [*rows, [*more, browsing], [Button("↩ Back", "plan.slot", key)]])


@routes.action("plan.take")
def take(turn: Turn, key: str, held: int, recipe_id: int) -> Screen:
    planner, slot = unchanged(turn, key, held)
    change = Change(turn)
    operations.swap_for(planner, slot, recipe_id)
    return changed_day(planner, slot, change, "↩ Undo swap")


def described(number: int, option: Option, needs: str) -> str:
    recipe = option.recipe
    buying = f"{needs} {named(option.adds, option.more)}" if option.adds else "Nothing more to buy"
    return lines(
        f"\n{number}. {dotted(recipe_text.title(recipe), recipe_text.duration(recipe))}",
        dotted(f"Uses {named(option.uses)}" if option.uses else None, buying),
    )


def choice(number: int, option: Option, verb: str, *args: int | str) -> Button:
    return Button(f"{number}. {clip(option.recipe.title, 40)}", verb, *args, option.id)


def named(foods: Sequence[str], more: Collection[str] = ()) -> str:
    return first_few(["more " * (food in more) + food_table()[food].plural for food in foods], 8)

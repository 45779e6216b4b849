"""A whole recipe, for as many as are eating and in their own units."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.conversation import open_dish
from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.plan import operations, other_day
from bot.features.plan.editing import Planner
from bot.features.undo import Change
from bot.screens import recipe_text
from bot.screens.paging import turning
from bot.screens.people import dislike_note
from bot.screens.recipe_pages import pages_of
from bot.screens.screen import Button, Screen, dotted, lines
from core.plan.diners import servings as servings_of
from core.plan.week import Meal, Slot
from core.recipe import NOT_DISHES, Recipe
from core.scaling.lines import batch, is_made_whole
from db.people import decks
from db.people.decks import Deck

UNSUITED = "⚠ <b>This may not suit you, or someone you cook for.</b>"

routes = Routes(shared=True)


@routes.action("recipe")
def open_recipe(turn: Turn, recipe_id: int, page: int, verb: str, *args: int | str) -> Screen:
    return reopen(turn, page, 0, recipe_id, verb, *args)


@routes.action("r")
def reopen(
    turn: Turn, page: int, servings: int, recipe_id: int, verb: str, *args: int | str
) -> Screen:
    """The verb is short to leave room for the way back. No servings means the usual number."""
    return recipe_screen(turn, recipe_id, page, Button("↩ Back", verb, *args), servings or None)


@routes.action("r+")
def add_to_plan(turn: Turn, recipe_id: int, verb: str, *args: int | str) -> Screen:
    turn.diners.offerable(recipe_id)
    change = Change(turn)
    turn.toast = operations.add(Planner(turn), recipe_id, int(args[0]) if verb == "card" else None)
    screen = open_recipe(turn, recipe_id, 0, verb, *args)
    undo = change.undo(Button("", "recipe", recipe_id, 0, verb, *args))
    return other_day.offered(
        turn, screen, recipe_id, undo, lambda day: Button("", "r>", day, recipe_id, verb, *args)
    )


@routes.action("r>")
def move_in_plan(turn: Turn, day: int, recipe_id: int, verb: str, *args: int | str) -> Screen:
    change = Change(turn)
    turn.toast = other_day.move(turn, recipe_id, day)
    undo = change.undo(Button("", "recipe", recipe_id, 0, verb, *args), "↩ Undo the move")
    return open_recipe(turn, recipe_id, 0, verb, *args).offering(undo)


def recipe_screen(
    turn: Turn,
    recipe_id: int,
    page: int,
    back: Button,
    servings: int | None = None,
    extra: Sequence[Sequence[Button]] = (),
    again: Callable[[int, int], Button] | None = None,
    meal: Meal | None = None,
) -> Screen:
    """`again(page, servings)` is a button back to the caller, so that its `extra` rows are kept.

    Its servings are 0 for the usual number: that of `meal`, of the plan, or of the household.
    """
    planner, deck = Planner.undated(turn), _deck(turn, back)
    meal = meal or next((m for m in planner.meals() if m.dish == recipe_id and not m.draft), None)
    slots = [Slot.of(deck.slot)] if deck and deck.slot else [meal.slot] if meal else []
    diners = turn.home.diners(*slots)
    if deck and deck.task:  # a study's task is for the person alone
        diners = replace(diners, limits=turn.home.me.limits)
    unsuited = diners.is_own(recipe_id) and not diners.suitable([recipe_id])
    recipe = diners.existing(recipe_id) if unsuited else diners.offerable(recipe_id)
    party, household = turn.home.party(*slots), planner.household
    usual = planner.made(meal, recipe) if meal else batch(recipe, servings_of([party]))
    made = servings or usual

    def link(page: int, count: int) -> Button:
        own = Button("", "r", page, count, recipe_id, back.verb, *back.args)
        return again(page, count) if again else own

    pages = pages_of(recipe, made, household.units)
    page = min(page, len(pages) - 1)
    planned = slots[0].key if slots else None
    open_dish.remember(turn, open_dish.OpenDish(recipe_id, deck.id if deck else None, planned))
    turn.log("recipe", recipe_id, page=page, servings=made)
    turns = turning(page, len(pages), lambda n: link(n, servings or 0))
    sizes = (
        [link(0, n).labelled(label) for label, n in _other_sizes(recipe, made)] if page == 0 else []
    )
    if meal and made != usual and meal.day >= planner.today and not meal.cooked:
        sizes.append(
            Button(f"🛒 Plan for {made}", "plan.serve", meal.slot.key, recipe_id, int(made))
        )
    add = Button("➕ Add to plan", "r+", recipe_id, back.verb, *back.args)
    # The card of a swap or of a study's task has its own button, which knows where it goes.
    plans_itself = deck and (deck.slot or deck.task)
    addable = not (meal or recipe.course in NOT_DISHES or plans_itself or unsuited)
    number = f"page {page + 1} of {len(pages)}" if len(pages) > 1 else None
    text = lines(
        recipe_text.title(recipe),
        dotted(recipe_text.facts(recipe), number),
        UNSUITED if unsuited else dislike_note(party, recipe),
        "",
        pages[page],
    )
    why = [Button("⚠ Why?", "mine.open", recipe_id)] * (unsuited and back.verb != "mine.open")
    return Screen(text, [turns, sizes, *extra, why, [add, back] if addable else [back]])


def _deck(turn: Turn, back: Button) -> Deck | None:
    if back.verb != "card":
        return None
    return decks.get(
        turn.db, turn.person.id, int(back.args[0]), turn.group.id if turn.group else None
    )


def _other_sizes(recipe: Recipe, made: float) -> list[tuple[str, int]]:
    """One serving fewer and one more; for a cake or a crowd, half a batch."""
    now = max(1, round(made))
    step = max(1, round(recipe.servings / 2)) if is_made_whole(recipe) or now > 12 else 1
    fewer, more = max(1, now - step), now + step
    sizes = [(f"➖ For {fewer}", fewer), (f"➕ For {more}", more)]
    return [
        (label, n) for label, n in sizes if n != now and (n < now or n <= operations.MOST_SERVINGS)
    ]

"""The list of a household's own recipes, and what can be done with one of them."""

from bot.conversation.routes import Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.plan import operations
from bot.features.plan.editing import Planner
from bot.features.recipes.verdict import Verdict
from bot.features.undo import Change
from bot.screens import recipe_text
from bot.screens.people import name_of
from bot.screens.screen import MENU, Button, Screen, clip, counted, lines, safe
from core.errors import Refusal
from core.recipe import Recipe
from db.recipes import labels, store

PAGE = 8
MINE = Button("📒 My recipes", "mine", 0)
# A recipe's id, a draft that may replace it, and how that came.
REPLACEMENT = State[tuple[int, str, str]]("recipe.replacement", tuple)

routes = Routes()


def theirs(turn: Turn, id: int) -> Recipe:
    """The gate before any change to a recipe."""
    recipe = turn.diners.existing(id)
    if store.owner(turn.db, id) != turn.person.id:
        raise Refusal("Only the person who added that recipe can change it.")
    return recipe


def way_back(id: int) -> Button:
    return Button("↩ Back", "mine.open", id)


@routes.action("mine")
def mine(turn: Turn, page: int, note: str | None = None) -> Screen:
    """Theirs, newest first, and then the other members'."""
    own = store.owned(turn.db, turn.person.id)[::-1]
    others = [member for member in turn.home.members if member != turn.person.id]
    shared = [id for member in others for id in store.owned(turn.db, member)[::-1]]
    ids = own + shared
    start = page * PAGE if page * PAGE < len(ids) else 0
    shown = ids[start : start + PAGE]
    suiting = turn.diners.suitable(shown)
    rows = []
    for id in shown:
        marks = "⚠ " * (id not in suiting) + "👥 " * (id in shared)
        rows.append([Button(marks + clip(turn.diners.existing(id).title, 40), "mine.open", id)])
    more = [Button("More ▶", "mine", start // PAGE + 1)] if len(ids) > PAGE else []
    text = lines(
        note,
        f"📒 You have {counted(len(own), 'recipe')} of your own.",
        f"👥 Your household has {len(shared)} more." if shared else None,
        "⚠ marks one that I won't offer. Tap it to see why." if len(suiting) < len(shown) else None,
    )
    return Screen(text, [*rows, [Button("➕ Add one", "add"), *more, MENU]])


@routes.action("mine.open")
def open_own(turn: Turn, id: int, note: str | None = None) -> Screen:
    recipe, owner = turn.diners.existing(id), store.owner(turn.db, id)
    verdict = Verdict.of(turn, id)
    is_theirs = owner == turn.person.id
    names = [name_of(diner, None) for diner in turn.home.everyone if diner.person == owner]
    text = lines(
        note,
        recipe_text.title(recipe),
        recipe_text.facts(recipe) or None,
        f"Added by {safe(names[0])}" if names and not is_theirs else None,
        verdict.text,
    )
    using = [Button("📖 Recipe", "recipe", id, 0, "mine.open", id)]
    using += [Button("➕ Add to plan", "mine.plan", id)] * verdict.suits_some_day
    settling = [Button("❓ Say what it is", "mine.what", id)] * bool(is_theirs and verdict.unknown)
    settling += [Button("🏷 I checked the label", "mine.label", id)] * verdict.wants_check
    if id in labels.checked_by(turn.db, [turn.person.id]) and not verdict.wants_check:
        settling.append(Button("Undo my check", "mine.uncheck", id))
    changing = [
        Button("✏ Edit", "mine.edit", id),
        Button("🔗 Share", "mine.share", id),
        Button("🗑 Delete", "mine.ask", id),
    ]
    return Screen(text, [settling, using, changing * is_theirs, [MINE, MENU]])


@routes.action("mine.plan")
def plan_own(turn: Turn, id: int) -> Screen:
    change = Change(turn)
    said = safe(operations.add(Planner(turn), id))
    return Screen(said, [[*change.undo(way_back(id)), Button("📅 Plan", "plan"), MINE]])


@routes.action("mine.ask")
def ask_delete(turn: Turn, id: int) -> Screen:
    text = f"Delete {recipe_text.title(theirs(turn, id))} for good? It also leaves your plan."
    return Screen(
        text, [[Button("Keep it", "mine.open", id), Button("🗑 Delete", "mine.delete", id)]]
    )


@routes.action("mine.delete")
def delete(turn: Turn, id: int) -> Screen:
    if store.owner(turn.db, id) == turn.person.id:
        operations.drop_recipe(Planner.undated(turn), id)
        store.erase_owned(turn.db, turn.person.id, only=id)
        REPLACEMENT.put(turn, None)
    return mine(turn, 0)

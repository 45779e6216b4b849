"""/add: a person's own recipes, from a link or pasted text. Nobody else ever sees them."""

import re

from bot.conversation.routes import Routes, Step
from bot.conversation.turn import Turn
from bot.features.plan import operations
from bot.features.plan.editing import Planner
from bot.screens import recipe_text
from bot.screens.screen import MENU, Button, Screen, clip, counted, lines, safe
from bot.worker_process import aside
from core.recipe import Draft, Recipe
from db.recipes import store

PAGE = 8
_LINK = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
_JSON = re.compile(r'\{\s*"')  # whose "@context" is no link to follow
_MINE = Button("📒 My recipes", "mine", 0)

routes = Routes()


def looks_like_a_recipe(text: str) -> bool:
    """A link, or several lines with amounts in them; a short list of foods is a search."""
    has_amounts = len(re.findall(r"^\W*[\d¼½¾]", text, re.MULTILINE)) >= 2
    return bool(_LINK.search(text) or _JSON.search(text)) or (text.count("\n") >= 3 and has_amounts)


@routes.command("add")
@routes.action("add")
def add(turn: Turn, text: str = "") -> Screen:
    if not text:
        return _invitation(turn)
    if (link := _LINK.search(text)) and text.count("\n") < 3 and not _JSON.search(text):
        url = link[0].rstrip(".,)")
        turn.later(read_link, url if "://" in url else f"https://{url}")
        return Screen("Reading that page…", [[MENU]])
    from db.readers.text import read_text

    return _save(turn, read_text(text), "text")


RECIPE = routes.answer("add")(add)


@routes.job("add.link")
async def read_link(url: str) -> Step:
    from bot.features.recipes.fetch import fetch

    drafts = await aside(_read_page, await fetch(url), url)
    return lambda turn: _save(turn, drafts, "link")


@routes.action("mine")
def mine(turn: Turn, page: int) -> Screen:
    ids = store.owned(turn.db, turn.person.id)[::-1]
    start = page * PAGE if page * PAGE < len(ids) else 0
    rows = [
        [Button(clip(turn.diners.existing(id).title, 40), "mine.open", id)]
        for id in ids[start : start + PAGE]
    ]
    more = [Button("More ▶", "mine", start // PAGE + 1)] if len(ids) > PAGE else []
    text = f"📒 You have {counted(len(ids), 'recipe')} of your own."
    return Screen(text, [*rows, [Button("➕ Add one", "add"), *more, MENU]])


@routes.action("mine.open")
def open_own(turn: Turn, id: int, note: str | None = None) -> Screen:
    recipe, suits = turn.diners.existing(id), bool(turn.diners.suitable([id]))
    text = lines(note, recipe_text.title(recipe), recipe_text.facts(recipe) or None)
    using = [
        Button("📖 Recipe", "recipe", id, 0, "mine.open", id),
        Button("➕ Add to plan", "mine.plan", id),
    ]
    return Screen(
        lines(text, _caution(recipe, suits)),
        [using if suits else [], [_MINE, Button("🗑 Delete", "mine.ask", id)]],
    )


@routes.action("mine.plan")
def plan_own(turn: Turn, id: int) -> Screen:
    said = safe(operations.add(Planner(turn), id))
    return Screen(said, [[Button("📅 Plan", "plan"), _MINE]])


@routes.action("mine.ask")
def ask_delete(turn: Turn, id: int) -> Screen:
    text = (
        f"Delete {recipe_text.title(turn.diners.existing(id))} for good? It also leaves your plan."
    )
    return Screen(
        text, [[Button("Keep it", "mine.open", id), Button("🗑 Delete", "mine.delete", id)]]
    )


@routes.action("mine.delete")
def delete(turn: Turn, id: int) -> Screen:
    operations.drop_recipe(Planner.undated(turn), id)
    store.erase_owned(turn.db, turn.person.id, only=id)
    return mine(turn, 0)


def _invitation(turn: Turn) -> Screen:
    turn.expect(RECIPE)
    text = lines(
        "<b>Send me a link to a recipe</b>, or paste one in a single message: "
        "its title, the ingredients a line each, then the steps.",
        "Only you will see it.",
    )
    return Screen(text, [[_MINE, MENU]])


def _read_page(content: bytes, url: str) -> list[Draft]:
    from db.readers.pages import read_page

    return read_page(content, url)


def _save(turn: Turn, drafts: list[Draft], via: str) -> Screen:
    ids = [store.add_private(turn.db, draft, turn.person.id) for draft in drafts]
    turn.log("recipe_add", via=via, count=len(ids))
    return open_own(turn, ids[0], "Saved, for your eyes only:") if len(ids) == 1 else mine(turn, 0)


def _caution(recipe: Recipe, suits: bool) -> str | None:
    if suits:
        return None
    if recipe.understood:
        return "⚠ It has something that you don't eat, so I won't offer or plan it."
    unknown = [line.text for line in recipe.ingredients if not line.food and not line.heading]
    such = f", such as “{safe(unknown[0], 60)}”" if unknown else ""
    return f"⚠ I can't identify every ingredient{such}, so with your diet I won't offer or plan it."

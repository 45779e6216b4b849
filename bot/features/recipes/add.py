"""/add: taking in a person's own recipes from a link, pasted text or a file."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.conversation.files import MOST_MB, SentFile, check_size
from bot.conversation.routes import Routes, Step
from bot.conversation.turn import Turn
from bot.features.recipes import changing, own
from bot.screens.screen import MENU, Screen, counted, lines, safe
from bot.worker_process import aside
from core.errors import Refusal
from core.recipe import Draft
from db.recipes import store
from db.recipes.rows import Row, Work, load_draft, rows_of

_LINK = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
_JSON = re.compile(r'\{\s*"')  # whose "@context" is no link to follow

routes = Routes()


def looks_like_a_recipe(text: str) -> bool:
    """A link, or several lines with amounts in them; a short list of foods is a search."""
    has_amounts = len(re.findall(r"^\W*[\d¼½¾]", text, re.MULTILINE)) >= 2
    return bool(_LINK.search(text) or _JSON.search(text)) or (text.count("\n") >= 3 and has_amounts)


@routes.command("add")
def add_command(turn: Turn, words: str) -> Screen:
    """“/add milk” may have been meant for the list."""
    note = f"That is no recipe. To buy it, send <code>/shopping {safe(words, 100)}</code>\n"
    return _if_a_recipe(turn, words) or _invitation(turn, note)


@routes.action("add")
def add(turn: Turn, text: str = "") -> Screen:
    if not text:
        return _invitation(turn)
    if (link := _LINK.search(text)) and text.count("\n") < 3 and not _JSON.search(text):
        url = link[0].rstrip(".,)")
        turn.later(read_link, url if "://" in url else f"https://{url}", _being_edited(turn))
        return Screen("Reading that page…", [[MENU]])
    from db.readers.text import read_text

    return _save(turn, _rows(read_text(text), turn.person.id), "text", _being_edited(turn))


def _if_a_recipe(turn: Turn, text: str) -> Screen | None:
    """None for one line that cannot be read as a recipe, since it may be a request."""
    from db.readers.text import read_text

    if text and "\n" not in text and not looks_like_a_recipe(text):
        try:
            read_text(text)
        except Refusal:
            return None
    return add(turn, text)


RECIPE = routes.answer("add")(_if_a_recipe)


@routes.answer("mine.edit")
def new_version(turn: Turn, text: str, id: int) -> Screen | None:
    return add(turn, text) if "\n" in text else None


def receive(turn: Turn, file: SentFile) -> Screen:
    turn.go_private()
    check_size(file.size)
    turn.download(file.id, read_file, file.name, turn.person.id, _being_edited(turn))
    return Screen("Reading that file…", [[MENU]])


@routes.job("add.link")
async def read_link(url: str, edited: int = 0) -> Step:
    from bot.features.recipes.fetch import fetch

    drafts = await aside(_read_page, await fetch(url), url)
    return lambda turn: _save(turn, _rows(drafts, turn.person.id), "link", edited)


@routes.job("add.file")
async def read_file(content: bytes, name: str, person: int, edited: int) -> Step:
    rows, skipped = await aside(_read_file, content, name, person)

    def step(turn: Turn) -> Screen:
        screen = _save(turn, rows, "file", edited)
        left_out = f"\nI left out {len(skipped)}:" if skipped else None
        more = "…" if len(skipped) > 3 else None
        reasons = (f"• {safe(reason)}" for reason in skipped[:3])
        return replace(screen, text=lines(screen.text, left_out, *reasons, more))

    return step


def _invitation(turn: Turn, note: str | None = None) -> Screen:
    turn.expect(RECIPE)
    text = lines(
        note,
        "<b>Send me a link to a recipe</b>, or paste one in a single message: "
        "its title, the ingredients a line each, then the steps.",
        f"Or send a file of up to {MOST_MB} MB: text, CSV, Excel, JSON or a recipe app's export.",
        "Your household will see it, and nobody else unless you share it.",
    )
    return Screen(text, [[own.MINE, MENU]])


def _being_edited(turn: Turn) -> int:
    """The id of the recipe whose new version was asked for, or 0."""
    asked = turn.question if turn.question_is_fresh else None
    return int(asked.args[0]) if asked and asked.name == changing.NEW_VERSION.name else 0


def _read_page(content: bytes, url: str) -> list[Draft]:
    from db.readers.pages import read_page

    return read_page(content, url)


def _read_file(content: bytes, name: str, person: int) -> tuple[list[Row], list[str]]:
    from db.readers.sent import read_sent

    drafts, skipped = read_sent(content, name, store.MAX_PRIVATE)
    return _rows(drafts, person), [f"{where}: {reason}" for where, reason in skipped]


def _rows(drafts: Sequence[Draft], person: int) -> list[Row]:
    return rows_of([Work(draft, None, None, person) for draft in drafts])


def _save(turn: Turn, rows: list[Row], via: str, edited: int) -> Screen:
    if store.owner(turn.db, edited) == turn.person.id and (len(rows) == 1 or via == "text"):
        if len(rows) > 1:
            raise Refusal(f"Nothing was changed: I read that as {len(rows)} recipes, not one.")
        return changing.offer(turn, edited, load_draft(rows[0].draft), via)
    ids = store.put_private(turn.db, rows, turn.person.id)
    turn.log("recipe_add", via=via, count=len(ids))
    if len(ids) == 1:
        return own.open_own(turn, ids[0], "✅ Saved:")
    return own.mine(turn, 0, f"✅ Saved {counted(len(ids), 'recipe')}.")

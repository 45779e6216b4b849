"""Editing or replacing an own recipe. It keeps its id, and so its ratings and places in plans."""

import zlib
from dataclasses import replace

from bot.conversation.replies import Named
from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.plan.alerts import warn_others
from bot.features.plan.editing import Planner
from bot.features.recipes import own
from bot.screens import recipe_text
from bot.screens.screen import Button, Screen, lines, safe
from core.errors import Refusal
from core.obstacles import lacks_lines, unknown_lines
from core.recipe import Draft
from core.rewriting import as_text, edited
from db.recipes import labels, store
from db.recipes.fingerprints import identity
from db.recipes.rows import dump_draft, load_draft

NEW_VERSION = Named[[int]]("mine.edit")  # answered by whatever takes in a recipe
_ROOM = 3500

routes = Routes()


@routes.action("mine.edit")
def edit(turn: Turn, id: int) -> Screen:
    recipe, draft = own.theirs(turn, id), store.draft_of(turn.db, id)
    text = as_text(draft)
    turn.expect(NEW_VERSION, id)
    fits = len(text.encode("utf-16-le")) // 2 <= _ROOM
    if not fits:
        turn.send_document("recipe.txt", text.encode())
    body = lines(
        f"✏ {recipe_text.title(recipe)}",
        f"{'Copy this' if fits else 'Open the file below'}, change it and send it back. "
        "Or send a link or a file to take its place. It keeps its ratings and its days.",
        None if draft.complete else "⚠ Its source left out some ingredients. Add them too.",
        f"<pre>{safe(text, _ROOM)}</pre>" if fits else None,
    )
    return Screen(body, [[own.way_back(id)]])


def offer(turn: Turn, id: int, draft: Draft, via: str) -> Screen:
    """A recipe with another title may be another dish, so it replaces nothing unasked."""
    old = store.draft_of(turn.db, id)
    if identity(draft).title == identity(old).title:
        return _replaced(turn, id, draft)
    text = dump_draft(draft)
    own.REPLACEMENT.put(turn, (id, text, via))
    mark = zlib.crc32(text.encode())
    return Screen(
        f"Replace <b>{safe(old.title)}</b> with <b>{safe(draft.title)}</b>?",
        [[Button("Replace it", "mine.put", mark, 1), Button("Keep both", "mine.put", mark, 0)]],
    )


@routes.action("mine.put")
def settle(turn: Turn, mark: int, replacing: int) -> Screen:
    id, text, via = own.REPLACEMENT.get(turn) or (0, "", "")
    if not id or zlib.crc32(text.encode()) != mark:
        raise Refusal("I no longer have that version. Please send it again.")
    own.REPLACEMENT.put(turn, None)
    if replacing:
        return _replaced(turn, id, load_draft(text))
    added = store.add_private(turn.db, load_draft(text), turn.person.id)
    turn.log("recipe_add", via=via, count=1)
    return own.open_own(turn, added, "✅ Saved:")


def change(turn: Turn, id: int, draft: Draft) -> None:
    """Checks of labels end when there is anything new to check."""
    own.theirs(turn, id)
    checkable = unknown_lines(store.draft_of(turn.db, id))
    unknown = unknown_lines(draft)
    if not unknown or not set(unknown) <= set(checkable) or lacks_lines(draft):
        labels.withdraw(turn.db, id)
    store.replace_private(turn.db, id, draft, turn.person.id)
    turn.reread()
    warn_others(turn)  # a link or a file is read in a job, which nothing follows


def _replaced(turn: Turn, id: int, draft: Draft) -> Screen:
    own.theirs(turn, id)
    change(turn, id, edited(store.draft_of(turn.db, id), draft))
    screen = own.open_own(turn, id, "✅ Changed:")
    is_flagged = turn.diners.existing(id).title in Planner.undated(turn).unsuitable_titles()
    return (
        replace(screen, text=lines(screen.text, "\nIt is in your /plan: replace it there."))
        if is_flagged
        else screen
    )

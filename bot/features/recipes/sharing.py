"""A recipe shared by link: making the link, and what its receiver sees and can copy."""

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.recipes import own, view
from bot.features.recipes.verdict import Verdict
from bot.screens import recipe_text
from bot.screens.paging import turning
from bot.screens.recipe_pages import pages_of
from bot.screens.screen import Button, Screen, lines
from core.errors import Refusal
from core.limits import Limits
from core.recipe import Draft
from core.rewriting import for_others
from db.recipes import links, store
from db.recipes.fingerprints import identity

LINK = "recipe-"  # with its token, longer than any study's name

routes = Routes()


@routes.action("mine.share")
def share(turn: Turn, id: int) -> Screen:
    recipe = own.theirs(turn, id)
    text = lines(
        recipe_text.title(recipe),
        f"https://t.me/{turn.username}?start={LINK}{links.make(turn.db, id, turn.person.id)}",
        "",
        "Anyone with this link can read the recipe, with its notes, and save a copy. "
        "It shows nothing else of yours.",
    )
    return Screen(text, [[Button("End the link", "mine.unshare", id), own.way_back(id)]])


@routes.action("mine.unshare")
def unshare(turn: Turn, id: int) -> Screen:
    own.theirs(turn, id)
    links.end(turn.db, id)
    return own.open_own(turn, id, "That link no longer works. Copies already saved stay.\n")


@routes.action("got")
def received(turn: Turn, token: str) -> Screen:
    id, owner = _followed(turn, token)
    if owner in turn.home.members:
        return own.open_own(turn, id)
    verdict = _verdict(turn, token)
    text = lines(
        "🔗 A recipe shared with you:",
        recipe_text.title(verdict.recipe),
        recipe_text.facts(verdict.recipe) or None,
        verdict.text,
    )
    using = [Button("📖 Recipe", "got.read", token, 0), Button("💾 Save a copy", "got.save", token)]
    return Screen(text, [using, [Button("🏠 Menu", "welcome")]])


@routes.action("got.read")
def read(turn: Turn, token: str, page: int) -> Screen:
    verdict = _verdict(turn, token)
    recipe = verdict.recipe
    pages = pages_of(recipe, recipe.servings, turn.home.settings.units)
    page = min(page, len(pages) - 1)
    turns = turning(page, len(pages), lambda n: Button("", "got.read", token, n))
    warning = view.UNSUITED if verdict.text else None
    text = lines(recipe_text.title(recipe), warning, "", pages[page])
    last = [Button("💾 Save a copy", "got.save", token), Button("↩ Back", "got", token)]
    return Screen(text, [turns, last])


@routes.action("got.save")
def save(turn: Turn, token: str) -> Screen:
    draft = _draft(turn, token)
    if held := store.find(turn.db, identity(draft), turn.person.id):
        return own.open_own(turn, held, "You already have this one:")
    id = store.add_private(turn.db, draft, turn.person.id)
    turn.log("recipe_add", via="shared", count=1)
    return own.open_own(turn, id, "✅ Saved your own copy:")


def _followed(turn: Turn, token: str) -> tuple[int, int]:
    if found := links.follow(turn.db, token):
        return found
    raise Refusal("That recipe is no longer shared.")


def _draft(turn: Turn, token: str) -> Draft:
    return for_others(store.draft_of(turn.db, _followed(turn, token)[0]))


def _verdict(turn: Turn, token: str) -> Verdict:
    """The sender's checks of labels were for the sender's limits, and count for nothing here."""
    id, owner = _followed(turn, token)
    recipe = store.get(turn.db, id, owner)
    assert recipe
    return Verdict(
        recipe, store.draft_of(turn.db, id), turn.home.everyone, turn.person.id, Limits()
    )

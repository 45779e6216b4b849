"""/find: recipes by name, cuisine, time or the foods on hand."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation.diners import Diners
from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.discover import cards
from bot.features.discover.decks import deal
from bot.features.modes.everyday import Everyday
from bot.screens.screen import MENU, Button, Screen, clip, grid, lines, safe
from core.language.reader import query_of
from core.language.search import Query
from core.limits import Limits
from db.people.decks import Deck
from db.recipes import store
from db.recipes.search import Found, search
from db.recipes.spelling import RecipeWords

RESULTS = 10
IDEAS = ("quick", "pasta", "curry", "soup", "chicken", "fish", "vegetarian", "salad", "dessert")

routes = Routes(shared=True)


@routes.command("find")
@routes.action("find")
def find(turn: Turn, words: str = "") -> Screen:
    """The words are an idea's. Typed ones go through the reader, and arrive at `results`."""
    if not words:
        return _prompt("🔎 <b>What do you fancy?</b>")
    return results(turn, query_of(words, cookbook(turn)))


def cookbook(turn: Turn) -> RecipeWords:
    return RecipeWords(turn.db, turn.catalogue, turn.home.members)


def results(turn: Turn, query: Query) -> Screen:
    found = matches(turn, query, turn.diners)
    turn.log("search", results=len(found.ids))
    if not found.ids:
        within = " within your diet" if _hidden_by_limits(turn, query) else ""
        return _prompt(f"I found nothing for “{safe(phrased(query), 80)}”{within}.")
    mode, deck = Everyday(turn), Deck(list(found.ids), _heading(found), turn.seed, "find")
    return cards.listing(mode, deal(mode, deck))


def phrased(query: Query) -> str:
    time = [f"{query.minutes} min or less"] if query.minutes is not None else []
    return _phrased([term.label for term in query.terms], [*time, *query.labels])


def matches(turn: Turn, query: Query, diners: Diners) -> Found:
    """A recipe that the person has just saved or changed is not so in the shared catalogue yet."""
    found = search(turn.db, turn.catalogue, query, diners.allowed, RESULTS)
    is_behind = store.revision(turn.db) != turn.library.revision
    if is_behind and len(fresh := store.owned_by(turn.db, turn.home.members)):
        allowed = diners.allowed_in(fresh)
        own = search(turn.db, fresh, query, allowed, RESULTS)
        if own.ids and len(own.missing) <= len(found.missing):
            rest = found.ids if len(own.missing) == len(found.missing) else ()
            return replace(own, ids=tuple(dict.fromkeys(own.ids + rest))[:RESULTS])
    return found


def _heading(found: Found) -> str:
    """Only what the dishes do answer is said of them."""
    met = clip(_phrased(found.met, found.rules, ", " if found.on_hand else " "), 90)
    missing = clip(", ".join(found.missing), 40)
    if found.on_hand:
        return f"Using {met}" + (f" (no dish has {missing} too)" if missing else "")
    if missing:
        return "No dish matches it all. " + (f"Closest: “{met}”" if met else "The closest:")
    return f"Results for “{met}”"


def _phrased(terms: Sequence[str], rules: Sequence[str], between: str = " ") -> str:
    return ", ".join(filter(None, (between.join(terms), *rules)))


def _hidden_by_limits(turn: Turn, query: Query) -> bool:
    visible = turn.catalogue.allowed(Limits(), turn.home.members)
    return bool(turn.diners.limits and search(turn.db, turn.catalogue, query, visible, 1).ids)


def _prompt(lead: str) -> Screen:
    how = "Type a dish, a cuisine or what you have in: <i>chicken, rice, leek</i>. Or tap one:"
    ideas = grid((Button(idea.capitalize(), "find", idea) for idea in IDEAS), 3)
    return Screen(lines(lead, how), [*ideas, [MENU]])

"""/find: recipes by name, cuisine, time or the foods on hand."""

from dataclasses import replace

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.discover import cards
from bot.features.discover.decks import deal
from bot.features.modes.everyday import Everyday
from bot.screens.screen import MENU, Button, Screen, clip, grid, lines, safe
from core.language.search import parse, tokens
from core.limits import Limits
from db.people.decks import Deck
from db.recipes import store
from db.recipes.search import Found, search

RESULTS = 10
IDEAS = ("quick", "pasta", "curry", "soup", "chicken", "fish", "vegetarian", "salad", "dessert")

routes = Routes()


@routes.command("find")
@routes.action("find")
def find(turn: Turn, words: str = "") -> Screen:
    if not words:
        return _prompt("🔎 <b>What do you fancy?</b>")
    found = _search(turn, words)
    turn.log("search", results=len(found.ids))
    if not found.ids:
        within = " within your diet" if _hidden_by_limits(turn, words) else ""
        return _prompt(f"I found nothing for “{safe(words, 60)}”{within}.")
    mode, deck = Everyday(turn), Deck(list(found.ids), _heading(found, words), turn.seed, "find")
    return cards.listing(mode, deal(mode, deck))


def _search(turn: Turn, words: str) -> Found:
    """A recipe that the person has just saved is not in the shared catalogue yet."""
    found = search(turn.db, turn.catalogue, words, turn.diners.allowed, RESULTS)
    fresh = store.owned_after(turn.db, turn.person.id, int(turn.catalogue.ids[-1:].sum()))
    if len(fresh):
        allowed = fresh.allowed(turn.diners.limits, turn.person.id)
        own = search(turn.db, fresh, words, allowed, RESULTS)
        if own.ids and len(own.missing) <= len(found.missing):
            rest = found.ids if len(own.missing) == len(found.missing) else ()
            return replace(own, ids=(own.ids + rest)[:RESULTS])
    return found


def is_a_wish(text: str) -> bool:
    """Whether the text asks for a time, a place or a course, as only a search would."""
    query = parse(tokens(text))
    kinds = {term.kind for term in query.terms}
    return bool(query.minutes or kinds & {"cuisine", "region", "course"})


def _heading(found: Found, words: str) -> str:
    if not (found.corrected or found.missing or found.on_hand):
        return f"Results for “{clip(' '.join(words.split()), 60)}”"
    asked = clip(", ".join(found.understood), 70)
    if found.missing:
        return f"Closest to {asked} (nothing matches it all)"
    return f"{'Using' if found.on_hand else 'Results for'} {asked}"


def _hidden_by_limits(turn: Turn, words: str) -> bool:
    visible = turn.catalogue.allowed(Limits(), turn.person.id)
    return bool(turn.diners.limits and search(turn.db, turn.catalogue, words, visible, 1).ids)


def _prompt(lead: str) -> Screen:
    how = "Type a dish, a cuisine or what you have in: <i>chicken, rice, leek</i>. Or tap one:"
    ideas = grid((Button(idea.capitalize(), "find", idea) for idea in IDEAS), 3)
    return Screen(lines(lead, how), [*ideas, [MENU]])

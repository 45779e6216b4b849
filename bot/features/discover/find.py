"""/find: recipes by name, cuisine, time or the foods on hand."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.conversation.diners import Diners
from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.discover import cards
from bot.features.discover.decks import deal
from bot.features.modes.everyday import Everyday
from bot.screens.screen import MENU, Button, Screen, clip, grid, lines, safe
from core.explore.likeness import Likeness
from core.explore.view import View, best
from core.language.reader import query_of
from core.language.search import Query
from core.limits import Limits
from db.people.decks import Deck
from db.recipes import store
from db.recipes.search import Found, search
from db.recipes.spelling import RecipeWords

RESULTS = 10
_SHORTLIST = 100  # of the dishes most like one that does not suit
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
        return _instead(turn, query)
    return _listed(turn, list(found.ids), _heading(found))


def phrased(query: Query) -> str:
    time = [f"{query.minutes} min or less"] if query.minutes is not None else []
    return _phrased([term.label for term in query.terms], [*time, *query.labels])


def matches(turn: Turn, query: Query, diners: Diners) -> Found:
    """A recipe that the person has just saved or changed is not so in the shared catalogue yet."""
    found = search(turn.db, turn.catalogue, query, diners.allowed, RESULTS, turn.home.liking)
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


def _listed(turn: Turn, ids: list[int], heading: str) -> Screen:
    mode = Everyday(turn)
    return cards.listing(mode, deal(mode, Deck(ids, heading, turn.seed, "find")))


def _instead(turn: Turn, query: Query) -> Screen:
    """For a search that finds nothing. Every way on keeps to its limits, as the ideas would not."""
    hidden = bool(turn.diners.limits) and not query.limits and _best_of_all(turn, query)
    within = " within your diet" if hidden else ""
    nothing = f"I found nothing for “{clip(phrased(query), 80)}”{within}."
    rules = replace(query, terms=(), title=(), on_hand=False)
    meant = _best_of_all(turn, Query(query.terms, title=query.title)) if query.terms else ()
    if meant and (ids := _closest(turn, rules, meant[0])):
        return _listed(turn, ids, f"{nothing} The closest that suit:")
    if not query.limits:
        return _prompt(safe(nothing))
    if not meant and (ids := list(matches(turn, rules, turn.diners).ids)):
        return _listed(turn, ids, f"{nothing} Others that suit:")
    return Screen(lines(safe(nothing), "Try it with one thing fewer."), [[MENU]])


def _best_of_all(turn: Turn, query: Query) -> tuple[int, ...]:
    """The best match, if any, whatever the household's limits."""
    visible = turn.catalogue.allowed(Limits(), turn.home.members)
    return search(turn.db, turn.catalogue, query, visible, 1).ids


def _closest(turn: Turn, rules: Query, id: int) -> list[int]:
    """The dishes most like this one that keep to the rules."""
    catalogue, none = turn.catalogue, np.zeros(0, np.intp)
    suiting = turn.diners.allowed & catalogue.suiting(rules.limits)
    view = View(turn.library.space, suiting, np.zeros(0), planned=none, seen=none)
    like = Likeness(view, int(catalogue.rows([id])[0]))
    ids: list[int] = catalogue.ids[best(like.of_all().score, like.open, _SHORTLIST)].tolist()
    if rules:
        kept = search(turn.db, catalogue, rules, np.isin(catalogue.ids, ids), _SHORTLIST).ids
        ids = [each for each in ids if each in kept]
    return ids[:RESULTS]


def _prompt(lead: str) -> Screen:
    how = "Type a dish, a cuisine or what you have in: <i>chicken, rice, leek</i>. Or tap one:"
    ideas = grid((Button(idea.capitalize(), "find", idea) for idea in IDEAS), 3)
    return Screen(lines(lead, how), [*ideas, [MENU]])

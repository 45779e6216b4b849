"""/discover: recipes a card at a time, steered by critiques."""

from bot.conversation.routes import action, command, typed
from bot.conversation.turn import Turn
from bot.features.discover import cards
from bot.features.discover.decks import Browser, deal, recent_decks, stored_deck, wishes
from bot.features.discover.find import find
from bot.features.plan import queries
from bot.features.plan.day import coming
from bot.features.study import progress
from bot.features.study.steps import carry_on
from bot.screens import recipe_text
from bot.screens.screen import MENU, Button, Screen, clip, lines
from core.errors import Refusal
from core.explore.critique import CRITIQUES
from db.people.decks import Deck

HISTORY = 8


@command("discover")
@action("discover")
def discover(turn: Turn, words: str = "") -> Screen:
    if turn.enrolment:
        return carry_on(turn)
    if words:
        return find(turn, words)
    browser, wanted = Browser(turn), wishes(turn)
    chosen = [*sorted(wanted.regions), *sorted(wanted.cuisines), *sorted(wanted.courses)]
    heading = "Picked for you" + (f": {clip(', '.join(chosen), 60)}" if chosen else "")
    if browser.zoom.widened:
        heading += f" (few matched, so I widened the {' and '.join(browser.zoom.widened)})"
    return _opening(browser, browser.start(heading))


@action("discover.slot")
def discover_for(turn: Turn, slot: str) -> Screen:
    coming(turn, slot)
    browser = Browser(turn, slot)
    return cards.card(browser, browser.start(f"Ideas for {queries.slot_name(slot)}"))


@action("card")
def card(turn: Turn, deck_id: int, recipe_id: int) -> Screen:
    deck = stored_deck(turn, deck_id)
    return _opening(Browser(turn, deck.slot), deck, recipe_id)


@action("deck")
def whole_deck(turn: Turn, deck_id: int) -> Screen:
    return cards.listing(turn, stored_deck(turn, deck_id))


@typed("deck")
def number_typed(turn: Turn, text: str, deck_id: int, *ids: int) -> Screen:
    """Under a numbered list, typing a number is as good as tapping it."""
    by_number = {str(number): id for number, id in enumerate(ids, 1)}
    return card(turn, deck_id, by_number[text]) if text in by_number else typed["text"](turn, text)


@action("critiques")
def every_critique(turn: Turn, deck_id: int, recipe_id: int) -> Screen:
    deck, recipe = stored_deck(turn, deck_id), turn.offerable(recipe_id)
    possible = Browser(turn, deck.slot).offer(deck, recipe_id, every=True)
    keys = [critique.key for critique in possible]
    turn.log("shown", recipe_id, where="critiques", round=deck.id, critiques=keys)
    last = [
        Button("Just more like this", "critique", deck_id, recipe_id, ""),
        Button("↩ Card", "card", deck_id, recipe_id),
    ]
    text = f"Like {recipe_text.title(recipe)}, but…"
    return Screen(text, [*cards.critique_rows(deck, recipe_id, possible), last])


@action("critique")
def critique(turn: Turn, deck_id: int, recipe_id: int, key: str) -> Screen:
    deck, recipe = stored_deck(turn, deck_id), turn.offerable(recipe_id)
    browser = Browser(turn, deck.slot)
    following = browser.follow(deck, recipe_id, recipe, CRITIQUES[key] if key else None)
    if not following.recipes:
        raise Refusal("I have nothing more like that. Try another tweak.")
    turn.log("critique", recipe_id, round=deck.id, critique=key or None)
    return cards.card(browser, deal(turn, following))


@action("back")
def back(turn: Turn, deck_id: int) -> Screen:
    """Undo a critique: return to the card that it was made on."""
    deck = stored_deck(turn, deck_id)
    turn.log("back", deck.anchor, round=deck.id, to=deck.parent)
    return card(turn, deck.parent or deck.id, deck.anchor or 0)


@action("history")
def history(turn: Turn) -> Screen:
    if turn.enrolment and turn.enrolment.began_at:
        turn.enter_task(turn.enrolment.place)
    recent = [deck for deck in recent_decks(turn, HISTORY) if deck.recipes]
    entries = [f"{n}. {cards.heading(deck)}" for n, deck in enumerate(recent, 1)]
    numbers = [Button(str(n), "deck", deck.id) for n, deck in enumerate(recent, 1)]
    text = lines("🕘 <b>Your last lists</b>", *entries or ["There are none yet."])
    onward = progress.OVERVIEW if turn.task else Button("🔄 New ideas", "discover")
    return Screen(text, [numbers[:4], numbers[4:], [onward, MENU]])


@action("card.add")
def add_to_plan(turn: Turn, deck_id: int, recipe_id: int) -> Screen:
    stored_deck(turn, deck_id)
    turn.offerable(recipe_id)
    turn.toast = (progress if turn.task else queries).add(turn, recipe_id, deck_id)
    return card(turn, deck_id, recipe_id)


@action("dislike")
def dislike(turn: Turn, deck_id: int, recipe_id: int) -> Screen:
    deck = stored_deck(turn, deck_id)
    verdict = turn.verdicts.get(recipe_id)
    if not verdict or verdict.kind != "dislike":
        turn.opine(recipe_id, "dislike")
        turn.log("dislike", recipe_id, round=deck_id)
    turn.toast = "I won't suggest that again."
    if not turn.task and recipe_id in queries.planned(turn):
        turn.toast += " It stays in your /plan until you remove it."
    following = deck.recipes[(deck.recipes.index(recipe_id) + 1) % len(deck.recipes)]
    undo = Button("↩ Undo “not for me”", "dislike.undo", deck_id, recipe_id)
    return cards.card(Browser(turn, deck.slot), deck, following, undo)


@action("dislike.undo")
def undo_dislike(turn: Turn, deck_id: int, recipe_id: int) -> Screen:
    if (recipe_id, "dislike", None) in turn.opinions:
        turn.retract(recipe_id, "dislike")
        turn.log("undo", recipe_id, of="dislike", round=deck_id)
    return card(turn, deck_id, recipe_id)


def _opening(browser: Browser, deck: Deck, recipe_id: int = 0) -> Screen:
    """A first deck's cards also lead to the choice of cuisines and course."""
    first = deck.origin == "discover" and not deck.parent and not deck.task
    extra = Button("🌍 Cuisines and course", "wishes") if first and deck.recipes else None
    return cards.card(browser, deck, recipe_id, extra)

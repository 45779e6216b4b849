"""/discover: recipes a card at a time, steered by critiques."""

from collections.abc import Sequence
from functools import partial

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.discover import cards
from bot.features.discover.decks import Browser, asked, opened, recent_decks
from bot.features.discover.find import find
from bot.features.modes.everyday import Everyday
from bot.features.modes.task import Task
from bot.features.plan import other_day
from bot.features.plan.day import coming
from bot.features.undo import Change
from bot.screens import recipe_text
from bot.screens.days import slot_name
from bot.screens.screen import Button, Screen, clip, lines
from core.errors import Refusal
from core.explore.critique import Critique

HISTORY, EVERY = 8, -1  # decks

routes = Routes(shared=True)


def discover(turn: Turn, words: str = "") -> Screen:
    if words:
        return find(turn, words)
    browser = Browser(Everyday(turn))
    wanted = browser.mode.wishes()
    chosen = [*sorted(wanted.regions), *sorted(wanted.cuisines), *sorted(wanted.courses)]
    heading = "Picked for you" + (f": {clip(', '.join(chosen), 60)}" if chosen else "")
    if browser.zoom.widened:
        heading += f" (few matched, so I widened the {' and '.join(browser.zoom.widened)})"
    return cards.opening(browser, browser.start(heading))


@routes.action("discover.slot")
def discover_for(turn: Turn, slot: str) -> Screen:
    name, browser = slot_name(coming(turn, slot)[1]), Browser(Everyday(turn), slot)
    return cards.card(browser, browser.start(f"Ideas for {name}"))


@routes.action("card")
def card(turn: Turn, deck_id: int, recipe_id: int) -> Screen:
    return cards.opening(*opened(turn, deck_id), recipe_id)


@routes.action("deck")
def whole_deck(turn: Turn, deck_id: int) -> Screen:
    browser, deck = opened(turn, deck_id)
    return cards.listing(browser.mode, deck)


@routes.action("deck.next")
def next_page(turn: Turn, deck_id: int) -> Screen:
    """A page that they have been to before is no new round."""
    browser, deck = opened(turn, deck_id)
    read = recent_decks(browser.mode, EVERY)[::-1]
    following = next((each for each in read if each.parent == deck.id), None)
    return cards.listing(browser.mode, following or browser.turn_page(read))


@routes.action("critiques")
def every_critique(turn: Turn, deck_id: int, recipe_id: int) -> Screen:
    browser, deck = opened(turn, deck_id)
    recipe = browser.diners.offerable(recipe_id)
    possible = browser.offer(deck, recipe_id, every=True)
    keys = [critique.key for critique in possible]
    browser.mode.log("shown", recipe_id, where="critiques", round=deck.id, critiques=keys)
    last = [
        Button("Just more like this", "critique", deck_id, recipe_id, ""),
        Button("↩ Card", "card", deck_id, recipe_id),
    ]
    text = f"Like {recipe_text.title(recipe)}, but…"
    if not possible:
        text = f"I have no close variations on {recipe_text.title(recipe)}."
    return Screen(text, [*cards.critique_rows(deck, recipe_id, possible), last])


@routes.action("critique")
def critique(turn: Turn, deck_id: int, recipe_id: int, key: str) -> Screen:
    return tweak(turn, deck_id, recipe_id, asked(key))


def tweak(turn: Turn, deck_id: int, recipe_id: int, critiques: Sequence[Critique]) -> Screen:
    """Dishes like a card that pass all these critiques. None at all means “more like this”."""
    browser, deck = opened(turn, deck_id)
    recipe = browser.diners.offerable(recipe_id)
    following = browser.follow(deck, recipe_id, recipe, critiques)
    if not following.recipes:
        raise Refusal("I have nothing more like that. Try another tweak.")
    for key in [each.key for each in critiques] or [""]:
        browser.mode.log("critique", recipe_id, round=deck.id, critique=key or None)
    return cards.dealt(browser, browser.deal(following))


@routes.action("back")
def back(turn: Turn, deck_id: int) -> Screen:
    """Undo a critique: return to the card that it was made on."""
    browser, deck = opened(turn, deck_id)
    browser.mode.log("back", deck.anchor, round=deck.id, to=deck.parent)
    if browser.mode.lists:
        return whole_deck(turn, deck.parent or deck.id)
    return card(turn, deck.parent or deck.id, deck.anchor or 0)


@routes.action("history")
def history(turn: Turn) -> Screen:
    mode = (None if turn.group else Task.begun(turn)) or Everyday(turn)
    recent = [deck for deck in recent_decks(mode, HISTORY) if deck.recipes]
    entries = [f"{n}. {cards.heading(deck)}" for n, deck in enumerate(recent, 1)]
    numbers = [Button(str(n), "deck", deck.id) for n, deck in enumerate(recent, 1)]
    text = lines("🕘 <b>Your last lists</b>", *entries or ["There are none yet."])
    return Screen(text, [numbers[:4], numbers[4:], [Button("🔄 New ideas", "discover"), mode.home]])


@routes.action("card.add")
def add_to_plan(turn: Turn, deck_id: int, recipe_id: int) -> Screen:
    browser, deck = opened(turn, deck_id)
    browser.diners.offerable(recipe_id)
    change = Change(turn)
    turn.toast = browser.mode.add(recipe_id, deck_id)
    screen = cards.opening(browser, deck, recipe_id)
    if deck.task:
        return screen
    undo = change.undo(Button("", "card", deck_id, recipe_id))
    to = partial(Button, "", "card.day", deck_id, recipe_id)
    return other_day.offered(turn, screen, recipe_id, undo, to)


@routes.action("card.day")
def move_in_plan(turn: Turn, deck_id: int, recipe_id: int, day: int) -> Screen:
    browser, deck = opened(turn, deck_id)
    change = Change(turn)
    turn.toast = other_day.move(turn, recipe_id, day)
    (undo,) = change.undo(Button("", "card", deck_id, recipe_id), "↩ Undo the move")
    return cards.card(browser, deck, recipe_id, undo)


@routes.action("dislike")
def dislike(turn: Turn, deck_id: int, recipe_id: int) -> Screen:
    browser, deck = opened(turn, deck_id)
    mode = browser.mode
    verdict = mode.profile.verdicts.get(recipe_id)
    if not verdict or verdict.kind != "dislike":
        browser.diners.existing(recipe_id)
        mode.profile.opine(recipe_id, "dislike")
        mode.log("dislike", recipe_id, round=deck_id)
    turn.toast = "I won't suggest that again."
    if recipe_id in browser.planned:
        turn.toast += " It stays in your plan until you remove it."
    following = deck.recipes[(deck.recipes.index(recipe_id) + 1) % len(deck.recipes)]
    undo = Button("↩ Undo “not for me”", "dislike.undo", deck_id, recipe_id)
    return cards.dealt(browser, deck, following, undo)


@routes.action("dislike.undo")
def undo_dislike(turn: Turn, deck_id: int, recipe_id: int) -> Screen:
    browser, deck = opened(turn, deck_id)
    if (recipe_id, "dislike", None) in browser.mode.profile.opinions:
        browser.mode.profile.retract(recipe_id, "dislike")
        browser.mode.log("undo", recipe_id, of="dislike", round=deck_id)
    return cards.opening(browser, deck, recipe_id)

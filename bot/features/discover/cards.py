"""The screens of a deck: one card with its critiques, and the list of all of them."""

from bot.conversation import open_dish
from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.discover import changes
from bot.features.discover.decks import Browser, asked, opened, pages
from bot.features.modes.mode import Mode
from bot.features.plan.screens import back_to_week
from bot.screens import recipe_text
from bot.screens.days import slot_name
from bot.screens.people import dislike_note
from bot.screens.screen import Button, Screen, dotted, grid, lines, safe, ticked
from core.explore.critique import Critique
from core.methods.registry import is_plug_in
from core.plan.week import Slot
from core.recipe import Recipe
from core.taste.explain import Reason, because
from db.people.decks import Deck

_DISTANT = "More distant matches:"

routes = Routes(shared=True)


def hand(mode: Mode, deck: Deck) -> dict[int, Recipe]:
    """The deck's recipes as things stand now: a new limit or a dislike takes a card away."""
    unwanted = {id for id, verdict in mode.profile.verdicts.items() if verdict.kind == "dislike"}
    diners = mode.diners(Slot.of(deck.slot)) if deck.slot else mode.diners()
    return diners.suitable(
        [id for id in deck.recipes if id not in unwanted or deck.origin == "find"]
    )


def card(browser: Browser, deck: Deck, wanted: int = 0, extra: Button | None = None) -> Screen:
    """The card of the wanted recipe, or of the next one that is left."""
    mode, recipes = browser.mode, hand(browser.mode, deck)
    if not recipes:
        return _empty(mode, deck, extra)
    place = deck.recipes.index(wanted) if wanted in deck.recipes else 0
    id = next(id for id in deck.recipes[place:] + deck.recipes if id in recipes)
    ids, recipe = list(recipes), recipes[id]
    at = ids.index(id)
    offered = browser.offer(deck, id)
    keys = [critique.key for critique in offered]
    reason = None if id in browser.planned else _reason(mode, id)
    seen = {"position": at + 1, "critiques": keys, "explanation": reason and reason.cause}
    mode.log("shown", id, where="card", round=deck.id, **seen)
    open_dish.remember(mode.turn, open_dish.OpenDish(id, deck.id, deck.slot))
    text = lines(
        f"<i>{dotted(heading(deck), f'{at + 1} of {len(ids)}')}</i>",
        f"<i>{_DISTANT}</i>" if _distant(deck, id) else None,
        "",
        recipe_text.title(recipe),
        _change(mode, deck, recipe),
        recipe_text.facts(recipe) or None,
        recipe_text.main_foods(recipe) or None,
        recipe_text.flavour_dots(recipe),
        f"💡 {safe(reason.text(mode.turn.catalogue.titles))}" if reason else None,
        dislike_note(mode.turn.home.party(), recipe) if mode.adorned else None,
        recipe_text.credit(recipe, with_photo=mode.adorned),
        "",
        mode.progress(),
        "Like this, but…" if offered else None,
    )
    steps = [
        Button("◀", "card", deck.id, ids[at - 1]),
        Button(f"All {len(ids)}", "deck", deck.id),
        Button("▶", "card", deck.id, ids[(at + 1) % len(ids)]),
    ]
    rows = [
        *critique_rows(deck, id, offered),
        [_planning(browser, deck, id), *_more(mode, deck, id)],
        [
            Button("👎 Not for me", "dislike", deck.id, id),
            Button("📖 Recipe", "recipe", id, 0, "card", deck.id, id),
        ],
        [Button("↩ List", "deck", deck.id), mode.home]
        if mode.lists
        else [*(steps if len(ids) > 1 else []), _way_back(mode, deck)],
        [extra] if extra else [],
        mode.finishing(),
    ]
    return Screen(text, rows, recipe.photo if mode.adorned else None)


def dealt(browser: Browser, deck: Deck, wanted: int = 0, extra: Button | None = None) -> Screen:
    """How a deck is met: as a card, or in the paper's interface as the whole list."""
    if browser.mode.lists:
        return listing(browser.mode, deck, extra)
    return card(browser, deck, wanted, extra)


def opening(browser: Browser, deck: Deck, recipe_id: int = 0) -> Screen:
    """A first deck's cards also lead to the choice of cuisines and course."""
    first = deck.origin == "discover" and not deck.parent and not deck.task
    extra = Button("🌍 Cuisines and course", "wishes") if first and deck.recipes else None
    return card(browser, deck, recipe_id, extra)


@routes.answer("deck")
def number_typed(turn: Turn, text: str, deck_id: int, *ids: int) -> Screen | None:
    """Under a numbered list, typing a number is as good as tapping it."""
    by_number = {str(number): id for number, id in enumerate(ids, 1)}
    return opening(*opened(turn, deck_id), by_number[text]) if text in by_number else None


def listing(mode: Mode, deck: Deck, extra: Button | None = None) -> Screen:
    recipes = hand(mode, deck)
    if not recipes:
        return _empty(mode, deck, extra)
    mode.log("shown", where="list", round=deck.id, recipes=list(recipes))
    planned = mode.planned() if mode.lists else []
    entries = [
        dotted(
            f"{n}. {ticked(safe(recipe.title, 60), id in planned)}", recipe_text.duration(recipe)
        )
        for n, (id, recipe) in enumerate(recipes.items(), 1)
    ]
    if (near := sum(not _distant(deck, id) for id in recipes)) < len(recipes):
        entries.insert(near, f"<i>{_DISTANT}</i>")
    open_dish.remember(mode.turn, None)
    mode.turn.expect(number_typed, deck.id, *recipes)
    numbers = [Button(str(n), "card", deck.id, id) for n, id in enumerate(recipes, 1)]
    text = lines(f"<b>{heading(deck)}</b>", *entries, "", "Tap a number to see its card.")
    rows = [*grid(numbers, 5), _elsewhere(mode, deck), [_way_back(mode, deck)]]
    if mode.lists:
        return Screen(
            lines(text, mode.progress()), [*rows, [extra] if extra else [], mode.finishing()]
        )
    return Screen(text, rows)


def heading(deck: Deck) -> str:
    """Such as “Like Chana masala, but milder (earlier: quicker)”.

    Only the newest critique is measured against that dish; the others keep their own thresholds.
    """
    critiques = asked(deck.critique)
    newest = f", but {changes.wish(critiques)}" if critiques else ""
    kept = (Critique.named(key) for key, _ in deck.bounds)
    earlier = ", ".join(changes.words(each) for each in kept if each not in critiques)
    return safe(deck.heading, 160) + newest + (f" (earlier: {earlier})" if earlier else "")


def critique_rows(deck: Deck, id: int, critiques: tuple[Critique, ...]) -> list[list[Button]]:
    return grid((Button(c.label, "critique", deck.id, id, c.key) for c in critiques), 2)


def _distant(deck: Deck, id: int) -> bool:
    return deck.near is not None and deck.recipes.index(id) >= deck.near


def _change(mode: Mode, deck: Deck, recipe: Recipe) -> str | None:
    anchor = mode.turn.diners.recipe(deck.anchor) if deck.anchor and mode.adorned else None
    change = changes.change(asked(deck.critique), anchor, recipe) if anchor else ""
    return f"↪ {safe(change)}" if change else None


def _reason(mode: Mode, recipe_id: int) -> Reason | None:
    turn = mode.turn
    explains = mode.adorned if mode.arm.explanations is None else mode.arm.explanations
    if turn.group or not explains:  # in a group, a reason would give away their ratings
        return None
    rows = turn.catalogue.rows([recipe_id])
    return because(turn.library.items, mode.profile.taste, int(rows[0])) if len(rows) else None


def _planning(browser: Browser, deck: Deck, id: int) -> Button:
    if deck.slot:
        return Button(
            f"✅ Cook on {slot_name(Slot.of(deck.slot))}", "plan.put", deck.slot, id, deck.id
        )
    if id in browser.planned:
        return browser.mode.plan
    return Button("➕ Add to plan", "card.add", deck.id, id)


def _more(mode: Mode, deck: Deck, id: int) -> list[Button]:
    """In the paper's strategies a card has only the critiques that the strategy chose."""
    if mode.arm.strategy == "default":
        return [Button("🎛 More tweaks", "critiques", deck.id, id)]
    if (mode.arm.strategy == "similarity" and not pages(mode)) or is_plug_in(mode.arm.strategy):
        return [Button("More like this", "critique", deck.id, id, "")]
    return []


def _way_back(mode: Mode, deck: Deck) -> Button:
    if deck.parent:
        return Button("↩ Back", "back", deck.id)
    return back_to_week(Slot.of(deck.slot).day) if deck.slot else mode.home


def _elsewhere(mode: Mode, deck: Deck) -> list[Button]:
    if pages(mode):
        return [Button("Next page ▶", "deck.next", deck.id), *([mode.home] if deck.parent else [])]
    if deck.task:
        return [Button("🕘 History", "history"), *([mode.home] if deck.parent else [])]
    if deck.origin == "find":
        return [Button("🔎 Search again", "find")]
    if deck.slot:
        return [Button("🔄 New ideas", "discover.slot", deck.slot)]
    return [
        Button("🔄 New ideas", "discover"),
        Button("🌍 Cuisines", "wishes"),
        Button("🕘 History", "history"),
    ]


def _empty(mode: Mode, deck: Deck, extra: Button | None) -> Screen:
    text = lines(f"<i>{heading(deck)}</i>", "Nothing here suits you any more.")
    if not deck.recipes:
        text = "I have no recipes left that suit you. You can /add your own, or loosen your diet."
    rows = [_elsewhere(mode, deck), [Button("🥗 Diet", "diet"), _way_back(mode, deck)]]
    return Screen(text, [*rows, [extra] if extra else []])

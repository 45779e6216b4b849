"""The reply to what a message was understood to ask."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import open_dish
from bot.conversation.routes import Reply, Step
from bot.conversation.turn import Turn, ZoneUnknown
from bot.features import menu, reminders, today
from bot.features.discover import cards, find
from bot.features.discover.decks import opened
from bot.features.household import overview
from bot.features.plan import week
from bot.features.profile import diet, privacy, settings, typed_diet
from bot.features.profile.typed_diet import Held
from bot.features.recipes import add
from bot.features.requests import acting, members
from bot.features.requests.outcome import under
from bot.features.shopping.handlers import open_list
from bot.features.study import entry
from bot.features.taste import portrait
from bot.screens.screen import MENU, Button, Screen, clip, counted, grid, lines, safe
from core.errors import Refusal
from core.language import reader
from core.language.requests import (
    DIET_QUESTIONS,
    Act,
    Asked,
    Chat,
    Choice,
    Context,
    Find,
    Fine,
    Limit,
    NoMore,
    Offer,
    Open,
    Pick,
    Request,
    Unsure,
)
from core.language.search import Query
from core.limits import Limits

_OPENS: dict[str, Step] = {
    "start": lambda turn: menu.start(turn, ""),
    "help": menu.explain,
    "today": today.today,
    "plan": week.plan,
    "shopping": open_list,
    "discover": entry.discover,
    "rate": entry.rating,
    "taste": portrait.taste,
    "diet": diet.overview,
    "find": find.find,
    "add": add.add,
    "household": overview.overview,
    "remind": reminders.overview,
    "settings": settings.overview,
    "privacy": privacy.overview,
}
_NOT_SAVED = "<b>Nothing was saved.</b>"
_MAY_HAVE_MISSED = "I may have missed something to leave out. If so, tap Diet."
_HELP = Button("❓ Help", "help")
_MEANINGS = {
    "plan.show": "📅 Show the plan", "plan.swap": "🔄 Another dish that day",
    "plan.move": "↔ Move the meal", "plan.put": "📅 Plan that dish", "plan.out": "🍴 Eating out",
    "plan.remove": "🗑 Clear that day", "plan.leftovers": "🥡 Leftovers that day",
    "plan.servings": "👥 Change who eats that day", "plan.fill": "✨ Plan the week",
    "plan.shuffle": "🔀 Reshuffle the week", "list.show": "🛒 Show the list",
    "list.add": "🛒 Add to the list", "list.remove": "🛒 Take off the list",
    "list.got": "🛒 Tick off the list", "set.size": "👥 Change the household's size",
    "set.minutes": "⏱ Set a weeknight time limit", "set.units": "⚖ Change units",
    "set.cheap": "💰 Plan cheap dishes", "set.shopping_day": "🛒 Set the shopping day",
    "set": "⚙ Change that setting", "remind.set": "⏰ Set a reminder",
    "remind.off": "🔕 Turn reminders off", "tweak": "🎛 Tweak this dish",
    "substitute": "🔁 Find a substitute", "ask.contains": "❓ What is in it",
    "ask.keeps": "❓ How long it keeps", "ask.time": "❓ How long it takes",
    "ask.nutrition": "❓ Its nutrition", "ask.convert": "⚖ Convert the amount",
    "ask": "❓ Its ingredients", "chat": "👋 Just chatting",
}  # fmt: skip


def reply(turn: Turn, requests: Sequence[Request], message: Held) -> Reply:
    from core.language.understanding import intent  # slow to import

    for name in dict.fromkeys(map(intent, requests)):
        turn.log("request", intent=name)
    limits = [each for each in requests if isinstance(each, Limit)]
    rest = [each for each in requests if not isinstance(each, Limit)]
    if not rest and len(limits) == 1 and not (limits[0].who or limits[0].days):
        noted = typed_diet.noted(turn, limits[0], _first(turn))
        return noted if limits[0].limits else _or_search(turn, message, noted)
    if not limits:
        return _answer(turn, rest, message, saved=False)
    stored = [members.store(turn, limit) for limit in limits]
    note, undo = lines(*(note for note, _ in stored)), [b for _, row in stored for b in row]
    try:
        with turn.db.atomic():
            screen = _answer(turn, rest, message, saved=True) if rest else None
    except ZoneUnknown:  # a limit must not wait for an answer that may never come
        turn.reread()
        screen, note = None, lines(note, "For the rest I need your time zone: send /plan first.")
    if not isinstance(screen, Screen):
        return members.noted(turn, note, undo)
    if any(isinstance(each, Act) for each in rest):
        undo = [Button("↩ Undo the limit", button.verb, *button.args) for button in undo]
    return under(note, undo, screen)


def _answer(turn: Turn, requests: Sequence[Request], message: Held, *, saved: bool) -> Reply:
    first, is_open = _first(turn), message.asked in DIET_QUESTIONS
    match requests:
        case [Find(query)]:
            return results(turn, query, message)
        case [Unsure() as unsure]:
            return _question(turn, unsure, message, saved)
        case [Fine()]:
            note = f"That rules nothing out. {_NOT_SAVED} Only a button lifts a limit.\n"
            return diet.first_question(turn, note) if first else diet.overview(turn, note)
        case [Open(command)]:
            return _OPENS[command](turn)
        case [NoMore() | Chat("thanks" | "bye")] if first:
            return menu.after_diet(turn)
        case [NoMore()]:
            return Screen("Nothing was changed.", menu.HOME) if is_open else menu.welcome(turn)
        case [Pick(place)]:
            return _pick(turn, place)
        case [Choice(options)]:
            id = typed_diet.hold(turn, message)
            rows = [
                [
                    Button(
                        _MEANINGS.get(act) or _MEANINGS[act.partition(".")[0]], "typed.as", id, act
                    )
                ]
                for act, _ in options
            ]
            return Screen(
                "I'm not sure, so I changed nothing. Did you mean:", [*rows, [_HELP, MENU]]
            )
    if acts := [each for each in requests if isinstance(each, Act)]:
        offer = next((each for each in requests if isinstance(each, Offer)), None)
        return offering(turn, offer, acting.carry_out(turn, acts))
    if is_open:
        return _or_search(turn, message, diet.ask_again(turn, message.text, first))
    text = lines(
        f"I didn't understand that. {_NOT_SAVED}",
        "I read English, and know about meals. Try:",
        "• <i>quick chicken curry</i>",
        "• <i>swap Thursday</i>",
        "• <i>no peanuts</i>",
    )
    return Screen(text, [[Button("🥗 Diet", "diet"), Button("🔎 Find", "find"), MENU]])


def offering(turn: Turn, offer: Offer | None, screen: Screen) -> Screen:
    """The reply to something else, with a way to keep the limit that came with it."""
    if not offer:
        return screen
    if not offer.limits:
        return under(_MAY_HAVE_MISSED, [Button("🥗 Diet", "diet")], screen)
    return under(None, typed_diet.offer(turn, Held(offer.limits)), screen)


def _or_search(turn: Turn, message: Held, screen: Screen) -> Screen:
    """An answer to the diet question that named no limit may have named a dish."""
    match reader.read(message.text, Context(Asked.SEARCH, find.cookbook(turn))):
        case [Find(query)] if query.terms and message.asked in DIET_QUESTIONS:
            id = typed_diet.hold(turn, Held(text=message.text, asked=Asked.SEARCH))
            return under(None, [_search_button(query, id)], screen)
    return screen


def _search_button(query: Query, id: int) -> Button:
    return Button(clip(f"🔎 Search for “{find.phrased(query)}”", 50), "typed.search", id, 1)


def _pick(turn: Turn, place: int) -> Screen:
    """From the numbered list just shown, or else from the deck of the open card."""
    question, shown = turn.question, open_dish.recall(turn)
    is_listed = question and question.name == cards.number_typed.name
    deck_id = int(question.args[0]) if question and is_listed else shown and shown.deck_id
    if not deck_id:
        raise Refusal("There is no list to choose from. Type a dish, or send /discover.")
    browser, deck = opened(turn, deck_id)
    ids = list(cards.hand(browser.mode, deck))
    if not (ids and -1 <= place <= len(ids)):
        raise Refusal(f"That list has {counted(len(ids), 'dish', 'dishes')}.")
    return cards.opening(browser, deck, ids[place - (place > 0)])


def results(turn: Turn, query: Query, message: Held) -> Screen:
    screen = find.results(turn, query) if query else find.find(turn)
    always = typed_diet.offer(turn, message._replace(limits=query.limits), _wording(query))
    return replace(screen, rows=[*screen.rows[:-1], always, *screen.rows[-1:]])


def _question(turn: Turn, unsure: Unsure, message: Held, saved: bool) -> Screen:
    """A button each way. No dish is shown until one is tapped."""
    first, id = _first(turn), typed_diet.hold(turn, message)
    names = ", ".join(name for name, _ in unsure.foods)
    every = Limits.union(limits for _, limits in unsure.foods)
    choices = [*unsure.foods[:4], (names, every)] if len(unsure.foods) > 1 else unsure.foods
    worded = [(f"avoid {name}", limits) for name, limits in choices]
    worded = worded or [(_wording(unsure.avoiding), unsure.avoiding.limits)]
    always = [
        button
        for wording, limits in worded
        for button in typed_diet.offer(turn, message._replace(limits=limits), wording, first)
    ]
    if unsure.foods:
        asking = f"Do you want dishes <b>with</b> {safe(names, 100)}, or without?"
        searches = [
            Button(clip(f"Dishes with {names}", 30), "typed.search", id, 1),
            Button("Without, this time", "typed.search", id, 0),
        ]
    else:
        asking = _MAY_HAVE_MISSED
        searches = [_search_button(unsure.wanting, id)] if unsure.wanting else []
    lost = f"I didn't understand {typed_diet.quoted(unsure.unknown)}." if unsure.unknown else None
    turn.expect(typed_diet.just_noted, first)
    way_on = typed_diet.way_on(first) if first else [Button("🥗 Diet", "diet"), MENU]
    text = lines(lost, asking, None if saved else _NOT_SAVED)
    return Screen(text, [*grid(always, 2), searches, way_on])


def _wording(query: Query) -> str:
    """A diet goes by its own name: “halal”, and not all that it rules out."""
    is_diet = not any(label.startswith("no ") for label in query.labels)
    return ", ".join(query.labels) if is_diet else ""


def _first(turn: Turn) -> int:
    """Whether a newcomer is answering their first question."""
    about_diet = turn.question and turn.question.name.startswith("diet.")
    return int(turn.question.args[0]) if turn.question and about_diet else diet.LATER

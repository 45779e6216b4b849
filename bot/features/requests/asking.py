"""The questions that a message can leave, each with a button for every answer."""

from bot.conversation.turn import Turn
from bot.features.discover import find
from bot.features.profile import typed_diet
from bot.features.profile.held import Held, hold
from bot.features.requests.outcome import under
from bot.screens.screen import MENU, Button, Screen, clip, grid, lines, safe
from core.food.text.words import word_set
from core.language import reader
from core.language.requests import DIET_QUESTIONS, Asked, Choice, Context, Find, Offer, Unsure
from core.language.search import Query
from core.limits import Limits

NOT_SAVED = "<b>Nothing was saved.</b>"
_MAY_HAVE_MISSED = "I may have missed something to leave out. If so, tap Diet."
_DIET = Button("🥗 Diet", "diet")
_MOST_FOODS = 4  # with a button of their own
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


def which(turn: Turn, choice: Choice, message: Held) -> Screen:
    id = hold(turn, message)
    meant = [
        Button(_MEANINGS.get(act) or _MEANINGS[act.partition(".")[0]], "typed.as", id, act)
        for act, _ in choice.options
    ]
    rows = [*grid(meant, 1), [Button("❓ Help", "help"), MENU]]
    return Screen("I'm not sure, so I changed nothing. Did you mean:", rows)


def about_foods(turn: Turn, unsure: Unsure, message: Held, first: int, *, saved: bool) -> Screen:
    """A button each way. No dish is shown until one is tapped."""
    id = hold(turn, message)
    worded = [(_as_typed(name, limits), limits) for name, limits in unsure.foods[:_MOST_FOODS]]
    if len(unsure.foods) > 1:
        worded.append(("avoid them all", Limits.union(limits for _, limits in unsure.foods)))
    always = [
        button
        for wording, limits in worded or [(_wording(unsure.avoiding), unsure.avoiding.limits)]
        for button in typed_diet.offer(turn, message._replace(limits=limits), wording, first)
    ]
    if names := ", ".join(name for name, _ in unsure.foods):
        question = f"Do you want dishes <b>with</b> {safe(names, 100)}, or without?"
        searches = [
            Button(clip(f"Dishes with {names}", 30), "typed.search", id, 1),
            Button("Without, this time", "typed.search", id, 0),
        ]
    else:
        question = _MAY_HAVE_MISSED
        searches = [_search_button(unsure.wanting, id)] if unsure.wanting else []
    lost = f"I didn't understand {typed_diet.quoted(unsure.unknown)}." if unsure.unknown else None
    turn.expect(typed_diet.just_noted, first)
    way_on = typed_diet.way_on(first) if first else [_DIET, MENU]
    text = lines(lost, question, None if saved else NOT_SAVED)
    return Screen(text, [*grid(always, 2), searches, way_on])


def offering(
    turn: Turn, offer: Offer, screen: Screen, who: str, first: int, *, quietly: bool = False
) -> Screen:
    """The reply to something else, with a way to keep the limit that may have come with it."""
    if not offer.limits:
        return under(_MAY_HAVE_MISSED, screen, [_DIET])
    always = typed_diet.offer(turn, Held(offer.limits, who=who), first=first)
    is_asked = always and not quietly
    note = f"❓ {safe(always[0].label)}? Tap below to save that." if is_asked else None
    return under(note, screen, always)


def results(turn: Turn, query: Query, message: Held) -> Screen:
    """A search, with a way to keep what it leaves out."""
    screen = find.results(turn, query) if query else find.find(turn)
    always = typed_diet.offer(turn, message._replace(limits=query.limits), _wording(query))
    return under(None, screen, always)


def or_search(turn: Turn, message: Held, screen: Screen) -> Screen:
    """An answer to the diet question that named no limit may have named a dish."""
    match reader.read(message.text, Context(Asked.SEARCH, find.cookbook(turn))):
        case [Find(query)] if query.terms and message.asked in DIET_QUESTIONS:
            id = hold(turn, Held(text=message.text, asked=Asked.SEARCH))
            return under(None, screen, [_search_button(query, id)])
    return screen


def _search_button(query: Query, id: int) -> Button:
    return Button(clip(f"🔎 Search for “{find.phrased(query)}”", 50), "typed.search", id, 1)


def _as_typed(name: str, limits: Limits) -> str:
    """Not if another food would be stored: avoiding “curry” only keeps out curry powder."""
    is_other = len(limits.foods) == 1 and word_set(name) != word_set(*limits.foods)
    return "" if is_other else f"avoid {name}"


def _wording(query: Query) -> str:
    """A diet goes by its own name: “halal”, and not all that it rules out."""
    is_diet = not any(label.startswith("no ") for label in query.labels)
    return ", ".join(query.labels) if is_diet else ""

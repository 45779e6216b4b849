"""The reply to what a message was understood to ask."""

from collections.abc import Sequence

from bot.conversation import open_dish
from bot.conversation.routes import Reply, Step
from bot.conversation.turn import Turn, ZoneUnknown
from bot.features import menu, reminders, today
from bot.features.discover import cards, find
from bot.features.discover.decks import opened
from bot.features.household import overview
from bot.features.plan import week
from bot.features.profile import diet, privacy, settings
from bot.features.profile.held import Held
from bot.features.recipes import add
from bot.features.requests import acting, asking, members
from bot.features.requests.outcome import under
from bot.features.shopping.handlers import open_list
from bot.features.study import entry
from bot.features.taste import portrait
from bot.screens.screen import MENU, Button, Screen, counted, grid, lines, safe
from core.errors import Refusal
from core.language.intents import intent
from core.language.requests import (
    DIET_QUESTIONS,
    Act,
    Chat,
    Choice,
    Find,
    Fine,
    Limit,
    NoMore,
    Offer,
    Open,
    Pick,
    Question,
    Request,
    Undo,
    Unknown,
    Unsure,
)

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


def reply(turn: Turn, requests: Sequence[Request], message: Held) -> Reply:
    for name in dict.fromkeys(map(intent, requests)):
        turn.log("request", intent=name)
    message = message._replace(who=members.spoken_of(turn, message.text))
    offer = next((each for each in requests if isinstance(each, Offer)), None)
    limits = [each for each in requests if isinstance(each, Limit)]
    rest = [each for each in requests if not isinstance(each, Limit | Offer)]
    screen = _storing(turn, limits, rest, message) if limits else _answer(turn, rest, message)
    if not isinstance(screen, Screen):
        return screen
    is_read = bool(limits) or not all(isinstance(each, Fine | Unsure | Unknown) for each in rest)
    if lift := members.lifting(turn, message, plainly=is_read):
        if not (is_read or any(each.verb == "diet.always" for row in screen.rows for each in row)):
            screen = Screen("Nothing has changed yet.", [[Button("🥗 Diet", "diet"), MENU]])
        screen = under(f"❓ {safe(lift[0].label)}? Only a button lifts a limit.", screen, lift)
    if not offer:
        return screen
    is_only_asked = bool(rest) and all(isinstance(each, Question) for each in rest)
    return asking.offering(turn, offer, screen, message.who, _first(turn), quietly=is_only_asked)


def _storing(turn: Turn, limits: list[Limit], rest: Sequence[Request], message: Held) -> Screen:
    """The limits are stored first, so that the rest keeps to them."""
    stored, first = members.store(turn, limits), _first(turn)
    if rest and stored.is_waiting:
        stored.notes.append("Then send the rest again.")
    elif rest:
        try:
            with turn.db.atomic():
                screen = _answer(turn, rest, message, saved=True)
        except ZoneUnknown:  # a limit must not wait for an answer that may never come
            turn.reread()
            screen = None
            stored.notes.append("For the rest I need your time zone: send /plan first.")
        if isinstance(screen, Screen):
            undo = stored.undo
            if any(isinstance(each, Act) for each in rest):
                undo = [each.labelled("↩ Undo the limit") for each in undo]
            return under(stored.note, screen, *grid(stored.whose, 2), undo)
    noted = members.noted(turn, stored, first)
    return noted if any(each.limits for each in limits) else asking.or_search(turn, message, noted)


def _answer(
    turn: Turn, requests: Sequence[Request], message: Held, *, saved: bool = False
) -> Reply:
    first, is_open = _first(turn), message.asked in DIET_QUESTIONS
    match requests:
        case [Find(query)]:
            return asking.results(turn, query, message)
        case [Unsure() as unsure]:
            return asking.about_foods(turn, unsure, message, first, saved=saved)
        case [Fine()]:
            note = f"That rules nothing out. {asking.NOT_SAVED} Only a button lifts a limit.\n"
            return diet.first_question(turn, note) if first else diet.overview(turn, note)
        case [Open(command)]:
            return _OPENS[command](turn)
        case [NoMore() | Chat("thanks" | "bye")] if first:
            return menu.after_diet(turn)
        case [NoMore()]:
            return Screen("Nothing was changed.", menu.HOME) if is_open else menu.welcome(turn)
        case [Undo()]:
            return acting.undo_last(turn)
        case [Pick(place)]:
            return _pick(turn, place)
        case [Choice() as choice]:
            return asking.which(turn, choice, message)
    if acts := [each for each in requests if isinstance(each, Act)]:
        return acting.carry_out(turn, acts)
    if is_open:
        return asking.or_search(turn, message, diet.ask_again(turn, message.text, first))
    text = lines(
        f"I didn't understand that. {asking.NOT_SAVED}",
        "I read English, and know about meals. Try:",
        "• <i>quick chicken curry</i>",
        "• <i>swap Thursday</i>",
        "• <i>no peanuts</i>",
    )
    return Screen(text, [[Button("🥗 Diet", "diet"), Button("🔎 Find", "find"), MENU]])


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


def _first(turn: Turn) -> int:
    """Whether a newcomer is answering their first question."""
    about_diet = turn.question and turn.question.name.startswith("diet.")
    return int(turn.question.args[0]) if turn.question and about_diet else diet.LATER

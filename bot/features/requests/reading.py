"""Typed text: what people say instead of a command, and where the rest goes."""

import re
from functools import partial

from bot.conversation import open_dish
from bot.conversation.routes import Reply, Routes, Step
from bot.conversation.turn import Turn
from bot.features import menu
from bot.features.discover import cards, find
from bot.features.household import diner
from bot.features.profile import diet, typed_diet
from bot.features.profile.held import Held, recall
from bot.features.recipes import add
from bot.features.requests import acting, asking, comparing, members, replying, shopping
from bot.features.requests.outcome import under
from bot.features.shopping.handlers import ITEMS, add_own
from bot.features.study import entry, questions
from bot.screens.screen import MENU, Screen, grid
from core.errors import Refusal
from core.language import reader, riders
from core.language.requests import (
    DIET_QUESTIONS,
    Act,
    Answer,
    Asked,
    Context,
    Find,
    Limit,
    Offer,
    Remind,
    Request,
    Unsure,
)
from core.language.times import read_request
from core.reminders.zones import zones_named

_ASKED = {
    diet.FIRST_ANSWER.name: Asked.DIET,
    diet.FOODS.name: Asked.DIET,
    diet.ALLERGIES.name: Asked.ALLERGIES,
}
_NO_QUESTIONS = (acting.follow_up.name, cards.number_typed.name)
_AFTER_COMMAND = {"diet": Asked.DIET, "find": Asked.SEARCH, "discover": Asked.SEARCH}
_EDITED = "That edit changed nothing. Send it as a new message if you want it."
_LIST_VERB = re.compile(r"(add|remove|delete|take|got|bought|tick|show|we|i)\b", re.IGNORECASE)
_LINK = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
_NUMBERED_NAME = re.compile(r"\W*\d{1,2} ?[.):-] ?\S+( \S+){0,2}\s*")

routes = Routes(shared=True)


def read(turn: Turn, text: str, answer: Step) -> Reply:
    """A limit counts whatever was asked. Other text is an answer, a recipe or a search."""
    asked = _asked(turn)
    if questions.awaits(turn) and (reply := answer(turn)):
        return reply
    if _is_recipe(text):
        return _with_a_recipe(turn, text)
    if diner.awaits(turn) and (reply := answer(turn)):
        return reply
    if text.isdecimal() and asked is not Asked.OTHER:
        is_listed = turn.question_is_fresh and asked is Asked.NOTHING
        return (is_listed and answer(turn)) or _no_numbers()
    requests = _read(turn, text, asked)
    if requests == [Answer()]:
        if turn.question and turn.question.name == ITEMS.name:
            return _add_items(turn, text, str(turn.question.args[0]))
        if reply := answer(turn):
            return reply
        if text.isdecimal():
            return _no_numbers()
        requests = _read(turn, text, asked := Asked.NOTHING)
    if asked is Asked.NOTHING:
        requests = comparing.as_tweak(turn, text, requests, partial(_read, turn, asked=asked))
    return replying.reply(turn, requests, Held(text=text, asked=asked))


def read_after(turn: Turn, command: str, text: str, handler: Step) -> Reply:
    """The words after a command. Its own handler gets them unless they ask for something else."""
    asked = _AFTER_COMMAND.get(command, Asked.OTHER)
    if command in ("start", "household") or (command == "discover" and entry.in_lab(turn)):
        return handler(turn)
    if command == "add" and _is_recipe(text):
        return _with_a_recipe(turn, text)
    if acts := _after(turn, command, text):
        return replying.reply(turn, acts, Held(text=text))
    requests = _read(turn, text, asked)
    if asked is Asked.OTHER and not isinstance(requests[0], Limit | Unsure):
        return _add_items(turn, text, "") if command == "shopping" else handler(turn)
    turn.question = None
    return replying.reply(turn, requests, Held(text=text, asked=asked))


def read_edit(turn: Turn, command: str, text: str) -> Reply:
    """An edit can state a limit or search. It never repeats what the first wording set going."""
    asked = _AFTER_COMMAND.get(command, Asked.OTHER) if command else _asked(turn)
    is_open = asked in DIET_QUESTIONS
    if not command and not is_open:
        is_list = turn.question and turn.question.name == ITEMS.name
        asked = Asked.OTHER if is_list else Asked.NOTED
    requests = [] if _is_recipe(text) else _read(turn, text, asked)
    requests = [each for each in requests if isinstance(each, Limit | Unsure | Find | Offer)]
    if requests and isinstance(requests[0], Offer):
        return _offering(turn, requests[0], Screen(_EDITED, [[MENU]]), text)
    if requests:
        return replying.reply(turn, requests, Held(text=text, asked=asked))
    raise Refusal(_EDITED)


def read_caption(turn: Turn, text: str) -> Reply:
    """The words under a file count only if they may state a limit."""
    asked = _asked(turn) if _asked(turn) in DIET_QUESTIONS else Asked.OTHER
    requests = _read(turn, text, asked)
    is_limit = isinstance(requests[0], Limit | Unsure)
    return replying.reply(turn, requests, Held(text=text, asked=asked)) if is_limit else None


@routes.action("typed.search")
def search_held(turn: Turn, id: int, wanted: int) -> Screen:
    """The answer to a question about a message: its foods are wanted, or they are not."""
    held = recall(turn, id)
    for request in _read(turn, held.text, held.asked):
        if isinstance(request, Unsure):
            return asking.results(turn, request.wanting if wanted else request.avoiding, held)
        if isinstance(request, Find):
            return asking.results(turn, request.query, held)
    return find.find(turn)


@routes.action("typed.as")
def meant(turn: Turn, id: int, act: str) -> Reply:
    """The answer to “Did you mean…?”."""
    held = recall(turn, id)
    return replying.reply(turn, _read(turn, held.text, held.asked, act), held)


def _add_items(turn: Turn, text: str, week: str) -> Screen:
    items, offer = riders.shopping_in(text)
    screen = add_own(turn, items, week)
    return _offering(turn, offer, screen, text) if offer else screen


def _offering(turn: Turn, offer: Offer, screen: Screen, text: str) -> Screen:
    return asking.offering(turn, offer, screen, members.spoken_of(turn, text), diet.LATER)


def _asked(turn: Turn) -> Asked:
    """The diet question stays open however long it waits."""
    if turn.question and turn.question.name in _ASKED:
        return _ASKED[turn.question.name]
    if not (turn.question and turn.question_is_fresh) or turn.question.name in _NO_QUESTIONS:
        return Asked.NOTHING
    return Asked.NOTED if turn.question.name == typed_diet.just_noted.name else Asked.OTHER


def _read(turn: Turn, text: str, asked: Asked, act: str = "") -> list[Request]:
    from core.language.understanding import understand  # slow to import

    shown, question = open_dish.recall(turn), turn.question
    follows = question and question.name == acting.follow_up.name and turn.question_is_fresh
    context = Context(
        asked,
        find.cookbook(turn),
        dish=turn.diners.recipe(shown.recipe_id) if shown else None,
        names=members.nicknames(turn),
        is_listed=partial(shopping.is_listed, turn),
        last=str(question.args[0]) if question and follows else "",
    )
    return understand(text, context, act)


def _after(turn: Turn, command: str, text: str) -> list[Request]:
    """The acts in words that a command's own handler would misread or pass over."""
    from core.language.understanding import is_all_known  # slow to import

    if command == "remind":
        place = read_request(text[:200]).place
        if not place or zones_named(place)[0]:
            return []
        requests = _read(turn, f"remind me {text.removeprefix('me ')}", Asked.NOTHING)
        is_read = is_all_known(text)
        return requests if isinstance(requests[0], Remind) and is_read else []
    is_items = command == "shopping" and not _LIST_VERB.match(text)
    if is_items or command not in ("plan", "today", "shopping", "settings", "help"):
        return []
    requests = _read(turn, text, Asked.NOTHING)
    return requests if any(isinstance(request, Act) for request in requests) else []


def _is_recipe(text: str) -> bool:
    """A numbered list of foods is none, whatever its first line says."""
    if not add.looks_like_a_recipe(text):
        return False
    numbered = [line for line in text.splitlines() if re.match(r"\W*[\d¼½¾]", line)]
    is_list = bool(numbered) and all(map(_NUMBERED_NAME.fullmatch, numbered))
    return bool(_LINK.search(text)) or not (is_list or reader.opens_with_a_limit(text))


def _with_a_recipe(turn: Turn, text: str) -> Screen:
    """“I'm allergic to nuts, is this one all right?” and a link."""
    remark = _LINK.sub(".", text) if text.count("\n") < 3 and _LINK.search(text) else ""
    limits = [each for each in _read(turn, remark, Asked.OTHER) if isinstance(each, Limit)]
    if not limits:
        return add.add(turn, text)
    stored = members.store(turn, limits)
    return under(stored.note, add.add(turn, text), *grid(stored.whose, 2), stored.undo)


def _no_numbers() -> Screen:
    return Screen("Tap the buttons under a message to choose, or type a dish.", menu.HOME)

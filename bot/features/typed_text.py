"""Typed text: what people say instead of a command, and where the rest goes."""

import re
from dataclasses import replace
from functools import reduce
from operator import or_

from bot.conversation.routes import Reply, Routes, Step
from bot.conversation.turn import Turn
from bot.features import menu, reminders, today
from bot.features.discover import find
from bot.features.household import diner, overview
from bot.features.plan import week
from bot.features.profile import diet, privacy, settings, typed_diet
from bot.features.profile.typed_diet import Held
from bot.features.recipes import add
from bot.features.shopping.handlers import ITEMS, open_list
from bot.features.study import entry, questions
from bot.features.taste import portrait
from bot.screens.screen import MENU, Button, Screen, clip, grid, lines, safe
from core.errors import Refusal
from core.language import reader
from core.language.requests import (
    DIET_QUESTIONS,
    Answer,
    Asked,
    Context,
    Find,
    Fine,
    Limit,
    NoMore,
    Open,
    Request,
    Thanks,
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
_ASKED = {
    diet.FIRST_ANSWER.name: Asked.DIET,
    diet.FOODS.name: Asked.DIET,
    diet.ALLERGIES.name: Asked.ALLERGIES,
}
_AFTER_COMMAND = {"diet": Asked.DIET, "find": Asked.SEARCH, "discover": Asked.SEARCH}
_LINK = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
_NUMBERED_NAME = re.compile(r"\W*\d{1,2} ?[.):-] ?\S+( \S+){0,2}\s*")
_NOT_SAVED = "<b>Nothing was saved.</b>"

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
        return _no_numbers()
    requests = _read(turn, text, asked)
    if requests == [Answer()]:
        if reply := answer(turn):
            return reply
        if text.isdecimal():
            return _no_numbers()
        requests = _read(turn, text, asked := Asked.NOTHING)
    return _reply(turn, requests, Held(text=text, asked=asked))


def read_after(turn: Turn, command: str, text: str, handler: Step) -> Reply:
    """The words after a command. Its own handler gets them unless they are about food to avoid."""
    asked = _AFTER_COMMAND.get(command, Asked.OTHER)
    if command in ("start", "household") or (command == "discover" and entry.in_lab(turn)):
        return handler(turn)
    if command == "add" and _is_recipe(text):
        return _with_a_recipe(turn, text)
    requests = _read(turn, text, asked)
    if asked is Asked.OTHER and not isinstance(requests[0], Limit | Unsure):
        return handler(turn)
    turn.question = None
    return _reply(turn, requests, Held(text=text, asked=asked))


def read_edit(turn: Turn, command: str, text: str) -> Reply:
    """An edit can state a limit or search. It never repeats what the first wording set going."""
    asked = _AFTER_COMMAND.get(command, Asked.OTHER) if command else _asked(turn)
    is_open = asked in DIET_QUESTIONS
    if not command and not is_open:
        is_list = turn.question and turn.question.name == ITEMS.name
        asked = Asked.OTHER if is_list else Asked.NOTED
    requests = [] if _is_recipe(text) else _read(turn, text, asked)
    if requests and isinstance(requests[0], Limit | Unsure | Find):
        return _reply(turn, requests, Held(text=text, asked=asked))
    raise Refusal("That edit changed nothing. Send it as a new message if you want it.")


def read_caption(turn: Turn, text: str) -> Reply:
    """The words under a file count only if they may state a limit."""
    asked = _asked(turn) if _asked(turn) in DIET_QUESTIONS else Asked.OTHER
    requests = _read(turn, text, asked)
    is_limit = isinstance(requests[0], Limit | Unsure)
    return _reply(turn, requests, Held(text=text, asked=asked)) if is_limit else None


@routes.action("typed.search")
def search_held(turn: Turn, id: int, wanted: int) -> Screen:
    """The answer to a question about a message: its foods are wanted, or they are not."""
    held = typed_diet.recall(turn, id)
    match _read(turn, held.text, held.asked)[-1]:
        case Unsure(wanting=wanting, avoiding=avoiding):
            return _results(turn, wanting if wanted else avoiding, held)
        case Find(query):
            return _results(turn, query, held)
    return find.find(turn)


def _asked(turn: Turn) -> Asked:
    """The diet question stays open however long it waits."""
    if turn.question and turn.question.name in _ASKED:
        return _ASKED[turn.question.name]
    if not (turn.question and turn.question_is_fresh):
        return Asked.NOTHING
    return Asked.NOTED if turn.question.name == typed_diet.just_noted.name else Asked.OTHER


def _first(turn: Turn) -> int:
    """Whether a newcomer is answering their first question."""
    about_diet = turn.question and turn.question.name.startswith("diet.")
    return int(turn.question.args[0]) if turn.question and about_diet else diet.LATER


def _read(turn: Turn, text: str, asked: Asked) -> list[Request]:
    return reader.read(text, Context(asked, find.cookbook(turn)))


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
    request = _read(turn, remark, Asked.OTHER)[0]
    if isinstance(request, Limit):
        return _under(*typed_diet.store(turn, request), add.add(turn, text))
    return add.add(turn, text)


def _reply(turn: Turn, requests: list[Request], message: Held) -> Reply:
    first, is_open = _first(turn), message.asked in DIET_QUESTIONS
    match requests:
        case [Limit() as limit]:
            return typed_diet.noted(turn, limit, first)
        case [Limit() as limit, Find(query)]:
            return _under(*typed_diet.store(turn, limit), _results(turn, query, message))
        case [Limit() as limit, Unsure() as unsure]:
            return _under(*typed_diet.store(turn, limit), _question(turn, unsure, message, True))
        case [Find(query)]:
            return _results(turn, query, message)
        case [Unsure() as unsure]:
            return _question(turn, unsure, message, False)
        case [Fine()]:
            note = f"That rules nothing out. {_NOT_SAVED} Only a button lifts a limit.\n"
            return diet.first_question(turn, note) if first else diet.overview(turn, note)
        case [Open(command)]:
            return _OPENS[command](turn)
        case [NoMore()] if first:
            return menu.after_diet(turn)
        case [NoMore()]:
            return Screen("Nothing was changed.", menu.HOME) if is_open else menu.welcome(turn)
        case [Thanks()]:
            return menu.after_diet(turn) if first else Screen("Enjoy your meal!", menu.HOME)
    if is_open:
        return diet.ask_again(turn, message.text, first)
    text = lines(
        f"I didn't understand that. {_NOT_SAVED}",
        "I read English. Type a dish, such as <i>chicken curry</i>, or what you can't eat, "
        "such as <i>no peanuts</i>.",
    )
    return Screen(text, [[Button("🥗 Diet", "diet"), Button("🔎 Find", "find"), MENU]])


def _results(turn: Turn, query: Query, message: Held) -> Screen:
    screen = find.results(turn, query) if query else find.find(turn)
    always = typed_diet.offer(turn, message._replace(limits=query.limits), _wording(query))
    return replace(screen, rows=[*screen.rows[:-1], always, *screen.rows[-1:]])


def _question(turn: Turn, unsure: Unsure, message: Held, saved: bool) -> Screen:
    """A button each way. No dish is shown until one is tapped."""
    first, id = _first(turn), typed_diet.hold(turn, message)
    names = ", ".join(name for name, _ in unsure.foods)
    every = reduce(or_, (limits for _, limits in unsure.foods), Limits())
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
        asking = "I may have missed something to leave out. If so, tap Diet."
        label = clip(f"🔎 Search for “{find.phrased(unsure.wanting)}”", 50)
        searches = [Button(label, "typed.search", id, 1)] if unsure.wanting else []
    lost = f"I didn't understand {typed_diet.quoted(unsure.unknown)}." if unsure.unknown else None
    turn.expect(typed_diet.just_noted, first)
    way_on = typed_diet.way_on(first) if first else [Button("🥗 Diet", "diet"), MENU]
    text = lines(lost, asking, None if saved else _NOT_SAVED)
    return Screen(text, [*grid(always, 2), searches, way_on])


def _wording(query: Query) -> str:
    """A diet goes by its own name: “halal”, and not all that it rules out."""
    is_diet = not any(label.startswith("no ") for label in query.labels)
    return ", ".join(query.labels) if is_diet else ""


def _under(note: str, undo: list[Button], screen: Screen) -> Screen:
    rows = [*screen.rows[:-1], undo, *screen.rows[-1:]]
    return replace(screen, text=lines(note, "", screen.text), rows=rows)


def _no_numbers() -> Screen:
    return Screen("Tap the buttons under a message to choose, or type a dish.", menu.HOME)

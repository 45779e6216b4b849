"""Typed text: what people say instead of a command, and where the rest goes."""

import re

from bot.conversation.routes import Reply, Step
from bot.conversation.turn import Turn
from bot.features import menu, reminders, today
from bot.features.discover import find
from bot.features.plan import week
from bot.features.profile import diet, privacy, settings
from bot.features.recipes import add
from bot.features.shopping.handlers import open_list
from bot.features.study import entry
from bot.features.taste import portrait
from bot.screens.screen import Screen

_PHRASES: dict[Step, str] = {
    lambda turn: menu.start(turn, ""): "start, hi, hello, hey, hiya, hi there, good morning, "
    "good evening, menu, home, back, cancel",
    menu.explain: "help, what can you do, commands, how does this work",
    today.today: "today, tonight, whats for dinner, whats for dinner tonight, what should i cook",
    week.plan: "plan, my plan, meal plan, my week, plan my week, this week",
    open_list: "shopping, shopping list, my shopping list, grocery list, groceries, list",
    entry.discover: "discover, ideas, recipes, surprise me, im hungry",
    entry.rating: "rate",
    portrait.taste: "taste",
    diet.overview: "diet, allergies, allergy, my diet",
    find.find: "find, search",
    add.add: "add",
    reminders.overview: "remind, reminders, remind me, stop, unsubscribe",
    settings.overview: "settings",
    privacy.overview: "privacy",
}
_COMMANDS = {phrase: step for step, phrases in _PHRASES.items() for phrase in phrases.split(", ")}
_THANKS = re.compile(r"(ok |great )?(thanks?( you| a lot)?|thx|ty|cheers|bye|goodbye)")
_NO_MORE = re.compile(
    r"no|nope|none|nothing|no thanks|done|ok|okay|thats (all|it)|i eat everything"
)


def read(turn: Turn, text: str, answer: Step) -> Reply:
    """Some text means the same whatever was asked. The rest is an answer, a recipe or a search."""
    said = " ".join(re.findall(r"\w+", re.sub("['’]", "", text.lower())))
    question = turn.question if turn.question_is_fresh else None
    about_diet = question is not None and question.name.startswith("diet.")
    if said in _COMMANDS:
        return _COMMANDS[said](turn)
    if _THANKS.fullmatch(said):
        return Screen("Enjoy your meal!", menu.HOME)
    if _NO_MORE.fullmatch(said):
        if question and about_diet:
            return menu.after_diet(turn) if question.args[0] else diet.overview(turn)
        return menu.welcome(turn)
    recipe, limit = add.looks_like_a_recipe(text), diet.states_a_limit(text)
    if limit and not (about_diet or recipe):
        return diet.avoid_typed(turn, text, diet.LATER)
    first = question is not None and question.name == diet.first_answer.name
    elsewhere = first and (recipe or (find.is_a_wish(text) and not limit))
    if question and not elsewhere and (reply := answer(turn)):
        return reply
    if recipe:
        return add.add(turn, text)
    if text.isdecimal():
        return Screen("Tap the buttons under a message to choose, or type a dish.", menu.HOME)
    return find.find(turn, text)

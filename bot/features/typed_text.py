"""Typed text: what people say instead of a command, and where the rest goes."""

import re

from bot.conversation.routes import command, typed
from bot.conversation.turn import Turn
from bot.features import menu
from bot.features.discover import find
from bot.features.profile import diet
from bot.features.recipes import add
from bot.screens.screen import Screen

_FOR_COMMANDS = {
    "start": "hi, hello, hey, hiya, hi there, good morning, good evening, menu, home, back, cancel",
    "help": "what can you do, commands, how does this work",
    "today": "tonight, whats for dinner, whats for dinner tonight, what should i cook",
    "plan": "my plan, meal plan, my week, plan my week, this week",
    "shopping": "shopping list, my shopping list, grocery list, groceries, list",
    "discover": "ideas, recipes, surprise me, im hungry",
    "diet": "allergies, allergy, my diet",
    "find": "search",
    "remind": "reminders, remind me, stop, unsubscribe",
}
_COMMANDS = {name: name for name in menu.COMMANDS} | {
    phrase: name for name, phrases in _FOR_COMMANDS.items() for phrase in phrases.split(", ")
}
_THANKS = re.compile(r"(ok |great )?(thanks?( you| a lot)?|thx|ty|cheers|bye|goodbye)")
_NO_MORE = re.compile(
    r"no|nope|none|nothing|no thanks|done|ok|okay|thats (all|it)|i eat everything"
)


@typed("remark")
def remark(turn: Turn, text: str, question: str, *args: int | str) -> Screen | None:
    """The reply to text that means the same whatever was asked, or None if it is an answer."""
    said = " ".join(re.findall(r"\w+", re.sub("['’]", "", text.lower())))
    about_diet = question.startswith("diet.")
    if said in _COMMANDS:
        screen: Screen = command[_COMMANDS[said]](turn, "")
        return screen
    if _THANKS.fullmatch(said):
        return Screen("Enjoy your meal!", menu.HOME)
    if _NO_MORE.fullmatch(said):
        return diet.finish(turn, int(args[0])) if about_diet else menu.welcome(turn)
    if not about_diet and not add.looks_like_a_recipe(text) and diet.states_a_limit(text):
        return diet.avoid_typed(turn, text, diet.LATER)
    return None


@typed("text")
def unexpected(turn: Turn, text: str) -> Screen:
    if add.looks_like_a_recipe(text):
        return add.add(turn, text)
    if text.isdecimal():
        return Screen("Tap the buttons under a message to choose, or type a dish.", menu.HOME)
    return find.find(turn, text)


@typed("diet.answer")
def answer_or_search(turn: Turn, text: str, first: int) -> Screen:
    """Under the first question “mushrooms” is an answer, but “quick thai noodles” is not."""
    if add.looks_like_a_recipe(text) or (find.is_a_wish(text) and not diet.states_a_limit(text)):
        return unexpected(turn, text)
    return diet.avoid_typed(turn, text, first)

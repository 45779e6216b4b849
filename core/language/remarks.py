"""Whole messages that mean the same whatever was asked: “help”, “thanks”, “that's all”."""

import re

from core.language.requests import Chat, NoMore, Open, Request, Undo

_COMMANDS = {
    "start": """hi, hello, hey, hiya, hi there, good morning, good evening, menu, home, back,
        cancel""",
    "help": "what can you do, commands, how does this work",
    "today": "tonight, whats for dinner, whats for dinner tonight, what should i cook",
    "plan": "my plan, meal plan, my week, this week",
    "shopping": "shopping list, my shopping list, grocery list, groceries, list",
    "discover": "ideas, recipes, surprise me, im hungry",
    "diet": "allergies, allergy, my diet",
    "find": "search",
    "remind": "reminders, remind me, stop, unsubscribe",
    **dict.fromkeys(("rate", "taste", "add", "settings", "privacy"), ""),
}
_OPENS = {
    " ".join(phrase.split()): name
    for name, phrases in _COMMANDS.items()
    for phrase in filter(None, (name, *phrases.split(",")))
}
_THANKS = re.compile(r"(ok |great )?(thanks?( you| a lot)?|thx|ty|cheers|bye|goodbye)")
_UNDO = re.compile(
    r"((no|oops|actually|please) )*(undo( that| it)?|cancel that|(put|change|take) (it|that) back)"
    r"( please)?"
)
_NO_MORE = re.compile(
    r"(( |^)(no|nope|nah|none|nothing( else)?|not really|thanks|done|ok|okay|all good"
    r"|thats (all|it)|((i|we) )?(eat|like) (everything|anything)|((i|we) have )?no allergies))+"
)


def remark(text: str) -> Request | None:
    """A picture counts as a word, so that “no 🥜” is more than “no”."""
    text = re.sub("['’🙏👍👋😊🙂]", "", text.lower())
    said = " ".join(re.findall(r"\w+|[\u2600-\u27bf\U0001f000-\U0001faff]", text))
    if said in _OPENS:
        return Open(_OPENS[said])
    if _UNDO.fullmatch(said):
        return Undo()
    if _THANKS.fullmatch(said):
        return Chat("bye" if said.endswith("bye") else "thanks")
    return NoMore() if _NO_MORE.fullmatch(said) else None

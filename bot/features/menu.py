"""The way in and the way back: /start, /help, and what is said when nothing else fits."""

from bot.conversation.routes import action, command, typed
from bot.conversation.turn import Turn
from bot.features.plan.queries import progress
from bot.features.profile import diet
from bot.features.study import consent
from bot.screens.screen import Button, Screen, lines, safe
from core.errors import Refusal

COMMANDS = {
    "discover": "Browse recipes picked for you",
    "plan": "Your week of meals",
    "today": "Tonight's recipe",
    "shopping": "One list for the whole week",
    "find": "Search by dish, cuisine or what you have",
    "rate": "Rate dishes to sharpen your picks",
    "taste": "What I've learnt about your taste",
    "diet": "Allergies, diets and foods you avoid",
    "add": "Save your own recipe from a link or text",
    "remind": "Weekly and daily reminders",
    "settings": "Household, cooking days and units",
    "privacy": "See, download or erase your data",
    "help": "What I can do",
    "start": "The main menu",
}
HOME = [
    [Button("🍽 Discover", "discover"), Button("📅 Plan", "plan"), Button("🍳 Today", "today")],
    [Button("⭐ Rate", "rate"), Button("🔎 Find", "find"), Button("🛒 Shopping", "shopping")],
    [Button("🥗 Diet", "diet"), Button("⚙ Settings", "settings"), Button("❓ Help", "help")],
]
WELCOME = lines(
    "👋 I'm <b>Tastebud</b>. Rate ten dishes and I'll find dinners you'll love, "
    "then turn them into a week's plan and a shopping list.",
    "<i>I log your taps and ratings for research under a random id, never your name: /privacy.</i>",
    "",
)


@command("start")
def start(turn: Turn, words: str) -> Screen:
    """A study's link arrives as /start and the study's name."""
    turn.log("start")
    try:
        return consent.invite(turn, words.lower()) if words else welcome(turn)
    except Refusal as refusal:  # a newcomer with a dead link is still a newcomer
        usual = welcome(turn)
        return Screen(lines(safe(str(refusal), 300), "", usual.text), usual.rows)


@action("welcome")
def welcome(turn: Turn) -> Screen:
    if turn.state("asked_diet"):
        return menu(turn)
    return diet.first_question(turn, WELCOME)


@action("menu")
def menu(turn: Turn) -> Screen:
    study = [Button("🔬 Carry on with the study", "study")] if turn.enrolment else []
    return Screen(lines("<b>What shall we cook?</b>", progress(turn)), [study, *HOME])


@command("help")
@action("help")
def explain(turn: Turn, words: str = "") -> Screen:
    listing = [f"/{name} – {does}" for name, does in COMMANDS.items() if name != "help"]
    tip = "Or just type what you fancy: <i>quick thai noodles</i>, or <i>chicken, rice, leek</i>."
    return Screen(lines("<b>What I can do</b>", *listing, "", tip), HOME[:2])


@typed("unknown")
def unknown(turn: Turn, words: str) -> Screen:
    return Screen("I don't know that command. /help lists them all.", HOME)


@typed("unreadable")
def unreadable(turn: Turn) -> Screen:
    return Screen("I can only read text. Type a dish or an ingredient, or pick one:", HOME)

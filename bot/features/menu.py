"""The way in and the way back: /start, /help, and what is said when nothing else fits."""

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.plan.editing import Planner
from bot.features.plan.screens import progress
from bot.features.profile import diet
from bot.features.study import consent, steps
from bot.features.taste import rate
from bot.screens.screen import Button, Screen, lines, safe
from core.errors import Refusal
from db.people import decks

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

routes = Routes()


@routes.command("start")
def start(turn: Turn, words: str) -> Screen:
    """A study's link arrives as /start and the study's name."""
    turn.log("start")
    try:
        return consent.invite(turn, words.lower()) if words else welcome(turn)
    except Refusal as refusal:  # a newcomer with a dead link is still a newcomer
        usual = welcome(turn)
        return Screen(lines(safe(str(refusal), 300), "", usual.text), usual.rows)


@routes.action("welcome")
def welcome(turn: Turn) -> Screen:
    """A newcomer carries on where they stopped, until they have gone on to browse or plan."""
    if not diet.ASKED.get(turn):
        return diet.first_question(turn, WELCOME)
    moved_on = decks.latest(turn.db, turn.person.id, 1) or Planner.undated(turn).plan
    return rate.rate(turn) if rate.is_starting(turn) and not moved_on else menu(turn)


@routes.action("diet.done")
def after_diet(turn: Turn) -> Screen:
    diet.ASKED.put(turn, True)
    return steps.overview(turn) if turn.enrolment else rate.rate(turn)


@routes.action("menu")
def menu(turn: Turn) -> Screen:
    study = [Button("🔬 Carry on with the study", "study")] if turn.enrolment else []
    return Screen(lines("<b>What shall we cook?</b>", progress(turn)), [study, *HOME])


@routes.command("help")
@routes.action("help")
def explain(turn: Turn, words: str = "") -> Screen:
    listing = [f"/{name} – {does}" for name, does in COMMANDS.items() if name != "help"]
    tip = "Or just type what you fancy: <i>quick thai noodles</i>, or <i>chicken, rice, leek</i>."
    return Screen(lines("<b>What I can do</b>", *listing, "", tip), HOME[:2])


def unknown(turn: Turn) -> Screen:
    return Screen("I don't know that command. /help lists them all.", HOME)


def unreadable(turn: Turn) -> Screen:
    return Screen("I can only read text. Type a dish or an ingredient, or pick one:", HOME)

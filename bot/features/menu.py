"""The way in and the way back: /start, /help, and what is said when nothing else fits."""

from difflib import get_close_matches

from bot.conversation.routes import Reply, Routes
from bot.conversation.turn import Turn
from bot.features.household import joining, onboarding
from bot.features.plan.editing import Planner
from bot.features.plan.screens import progress
from bot.features.profile import diet
from bot.features.recipes import sharing
from bot.features.study import consent, steps
from bot.features.taste import rate
from bot.screens.screen import Button, Screen, lines, safe
from core.errors import Refusal
from db.people import decks
from db.research import studies

COMMANDS = {
    "discover": "Browse recipes picked for you",
    "plan": "Your week of meals",
    "today": "Tonight's recipe",
    "shopping": "One list for the whole week",
    "find": "Search by dish, cuisine or what you have",
    "rate": "Rate dishes to sharpen your picks",
    "taste": "What I've learnt about your taste",
    "household": "Who eats, and sharing the plan",
    "diet": "Allergies, diets and foods you avoid",
    "add": "Save your own recipe from a link, text or file",
    "remind": "Weekly and daily reminders",
    "settings": "Cooking days, time and units",
    "privacy": "See, download or erase your data",
    "help": "What I can do",
    "start": "The main menu",
}
# What people try in place of each.
_OTHER_NAMES = {
    "shopping": ("list", "shop", "shoppinglist", "shopping_list", "groceries", "grocery", "buy"),
    "plan": ("week", "mealplan", "meal_plan", "meals"),
    "today": ("tonight", "dinner"),
    "discover": ("ideas", "suggest", "recommend", "recipes"),
    "find": ("search", "recipe"),
    "diet": ("allergy", "allergies"),
    "household": ("family", "invite"),
    "remind": ("reminder", "reminders"),
}
HOME = [
    [Button("🍽 Discover", "discover"), Button("📅 Plan", "plan"), Button("🍳 Today", "today")],
    [Button("⭐ Rate", "rate"), Button("🔎 Find", "find"), Button("🛒 Shopping", "shopping")],
    [Button("🥗 Diet", "diet"), Button("⚙ Settings", "settings"), Button("👥 Household", "home")],
]
WELCOME = lines(
    "👋 I'm <b>Tastebud</b>. Rate ten dishes and I'll find dinners you'll love, "
    "then turn them into a week's plan and a shopping list.",
    "<i>I log your taps and ratings for research under a random id, never your name: /privacy.</i>",
    "",
)

routes = Routes(shared=True)


@routes.command("start")
def start(turn: Turn, words: str) -> Screen:
    """A link arrives as /start and a study's name, an invitation to a household or a recipe."""
    turn.log("start")
    try:
        if words:
            turn.go_private()
        if words.startswith(joining.LINK) and not studies.find(turn.db, words):
            return joining.invited(turn, words.removeprefix(joining.LINK))
        if words.startswith(sharing.LINK) and not studies.find(turn.db, words):
            return _shared_recipe(turn, words.removeprefix(sharing.LINK))
        return consent.invite(turn, words.lower()) if words else welcome(turn)
    except Refusal as refusal:  # a newcomer with a dead link is still a newcomer
        usual = welcome(turn)
        return Screen(lines(safe(str(refusal), 300), "", usual.text), usual.rows)


def _shared_recipe(turn: Turn, token: str) -> Screen:
    screen = sharing.received(turn, token)
    if diet.ASKED.get(turn):
        return screen
    text = lines(WELCOME, screen.text, "", "I haven't asked about your allergies yet: tap Start.")
    return Screen(text, [*screen.rows[:-1], [Button("👋 Start", "welcome")]])


@routes.action("welcome")
def welcome(turn: Turn) -> Screen:
    """A newcomer carries on where they stopped, until they have gone on to browse or plan."""
    if turn.group:
        return menu(turn)
    if not diet.ASKED.get(turn):
        return diet.first_question(turn, WELCOME)
    begun = onboarding.is_open(turn) or rate.is_starting(turn)
    moved_on = decks.latest(turn.db, turn.person.id, 1) or Planner.undated(turn).plan
    return onboarding.carry_on(turn) if begun and not moved_on else menu(turn)


@routes.action("diet.done")
def after_diet(turn: Turn) -> Screen:
    turn.go_private()
    diet.ASKED.put(turn, True)
    return steps.opening(turn) or begin(turn)


@routes.action("begin")
def begin(turn: Turn) -> Screen:
    return onboarding.carry_on(turn)


@routes.action("menu")
def menu(turn: Turn) -> Screen:
    return Screen(lines("<b>What shall we cook?</b>", progress(turn)), [steps.way_in(turn), *HOME])


@routes.command("help")
@routes.action("help")
def explain(turn: Turn, words: str = "") -> Screen:
    listing = [f"/{name} – {does}" for name, does in COMMANDS.items() if name != "help"]
    tip = "Or just type what you fancy: <i>quick thai noodles</i>, or <i>chicken, rice, leek</i>."
    return Screen(lines("<b>What I can do</b>", *listing, "", tip), HOME[:2])


def unknown(turn: Turn, name: str, words: str) -> Reply:
    """Another name for a command is as good as its own. A misspelt one is asked about."""
    if name in ("menu", "home", "cancel"):
        return menu(turn)
    meanings = {other: command for command, names in _OTHER_NAMES.items() for other in names}
    if name in meanings:
        return f"/{meanings[name]} {words}"
    near = get_close_matches(name[:40], [*COMMANDS, *meanings], 1, cutoff=0.75)
    hint = f"Did you mean /{meanings.get(near[0], near[0])}?" if near else "/help lists them all."
    return Screen(f"I don't know that command. {hint}", HOME)


def unreadable(turn: Turn) -> Screen:
    return Screen("I can only read text. Type a dish or an ingredient, or pick one:", HOME)

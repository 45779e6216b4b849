"""/privacy: what is kept, and how to opt out, download it or erase it."""

from dataclasses import replace

import orjson

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.screens.screen import MENU, Button, Screen, lines
from core.errors import Refusal
from db.people import privacy
from db.research import studies

CONFIRM_SECONDS = 600
_GONE = "👥 A member has left your household. Their allergies no longer count."
_KEPT = (
    "I keep your Telegram id, so that I can write to you, and your diet, ratings, plans, "
    "settings and own recipes. I keep your first name only if you share a /household."
)
_IN = (
    "<b>Research is on.</b> Researchers can see your taps and ratings under a random id, and your "
    "ratings help me pick for others. They never see your Telegram id, your messages or your own "
    "recipes, and see your diet and typed answers only if you agreed to that in a study."
)
_OUT = (
    "<b>Research is off.</b> I log nothing for it, and your earlier activity is left out of new "
    "exports and of my picks for others."
)

routes = Routes()


@routes.command("privacy")
@routes.action("privacy")
def overview(turn: Turn, words: str = "") -> Screen:
    on = turn.person.research
    switch = Button("Opt out of research" if on else "Opt in to research", "privacy.set", 1 - on)
    in_study = on and turn.enrolment
    return Screen(
        lines(
            "🔒 <b>Your data</b>",
            _KEPT,
            "",
            _IN if on else _OUT,
            "Opting out also takes you out of your study." if in_study else None,
        ),
        [
            [switch],
            [Button("Leave the study", "study.leave")] if in_study else [],
            [Button("⬇ Download my data", "privacy.download")],
            [Button("🗑 Erase everything", "privacy.ask"), MENU],
        ],
    )


@routes.action("privacy.set")
def set_research(turn: Turn, on: int) -> Screen:
    if turn.enrolment and not on:
        studies.end(turn.db, turn.enrolment, "left", turn.now)
    privacy.set_research(turn.db, turn.person.id, bool(on))
    turn.person = replace(turn.person, research=bool(on))
    return overview(turn)


@routes.action("privacy.download")
def download(turn: Turn) -> None:
    content = orjson.dumps(privacy.everything(turn.db, turn.person.id), option=orjson.OPT_INDENT_2)
    turn.send_document("tastebud-my-data.json", content, "Everything that I hold about you.")


@routes.action("privacy.ask")
def ask_to_erase(turn: Turn) -> Screen:
    text = lines(
        "<b>Erase everything?</b>",
        "Your diet, ratings, plans, reminders, own recipes, study answers and history go for good. "
        "I can't reach backups or research exports that were made before now, nor this chat.",
        "Your household keeps its plan and its other people." if turn.home.is_shared else None,
    )
    erasing = Button("Yes, erase it all", "privacy.erase", int(turn.now.timestamp()))
    return Screen(text, [[Button("Keep my data", "privacy")], [erasing]])


@routes.action("privacy.erase")
def erase(turn: Turn, asked_at: int) -> Screen:
    if turn.now.timestamp() - asked_at > CONFIRM_SECONDS:
        raise Refusal("That button has expired, and nothing was erased. Send /privacy to erase.")
    for other in turn.home.others:
        turn.tell(other, Screen(_GONE, [[Button("👥 Household", "home")]]))
    privacy.erase(turn.db, turn.person.id)
    return Screen("Your data is erased. If you write to me again, we start as strangers.")

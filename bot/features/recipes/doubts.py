"""Settling a line that the bot cannot read: by saying what it is, or by checking its label."""

import re
import zlib
from dataclasses import replace

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.recipes import changing, own
from bot.features.recipes.verdict import Verdict, quoted
from bot.screens.people import worded
from bot.screens.screen import Button, Screen, lines, safe
from core.food.lines import quantities, read_line
from core.obstacles import unknown_lines
from db.recipes import labels, store

_LONGEST_ANSWER = 500
_MOST_CHECKED = 15  # lines, so that the screen names every one
# What may follow an amount and is still part of it: `2 x 500g jars`, `1 (14 oz) can`.
_PACK = re.compile(
    r"( ?[x×])? ?\(?\d[\d.]* ?-?(k?g|m?l|oz|ounce|lb)\b\)?( (jar|can|tin|pack\w*)s?\b)?"
)

routes = Routes()


@routes.action("mine.what")
def ask(turn: Turn, id: int, note: str | None = None) -> Screen:
    own.theirs(turn, id)
    if not (unknown := unknown_lines(store.draft_of(turn.db, id))):
        return own.open_own(turn, id, note)
    turn.expect(told, id, unknown[0])
    text = lines(
        note,
        f"<b>What is {quoted(unknown[:1])}?</b>",
        "Type its everyday name, such as <i>pasta sauce</i>, or all that its label lists, "
        "such as <i>tomatoes, onion, celery</i>.",
    )
    return Screen(text, [[own.way_back(id)]])


@routes.answer("mine.what")
def told(turn: Turn, answer: str, id: int, line: str) -> Screen:
    """The old wording goes into the notes, where whatever was seen in it still counts."""
    own.theirs(turn, id)
    draft = store.draft_of(turn.db, id)
    if line not in draft.lines:
        return ask(turn, id)
    new = _with_amount_of(line, ", ".join(part.strip(" ,.") for part in answer.splitlines()))
    read = read_line(new)
    if len(new) > _LONGEST_ANSWER or not (read.naming.known and read.ingredient.food):
        return ask(turn, id, f"I don't know {quoted([answer])} either. Nothing was changed.\n")
    changed = tuple(new if each == line else each for each in draft.lines)
    seen = ", ".join(sorted(read_line(line).naming.named - read.naming.named))
    also = f", which may have {seen}" if seen else ""
    notes = (*draft.notes, f"One line was first written as “{line}”{also}.")
    changing.change(turn, id, replace(draft, lines=changed, notes=notes))
    return ask(turn, id, f"✅ That line is now {quoted([new])}.\n")


@routes.action("mine.label")
def ask_to_check(turn: Turn, id: int, note: str | None = None) -> Screen:
    verdict = Verdict.of(turn, id)
    if not verdict.wants_check:
        return own.open_own(turn, id)
    if len(verdict.unknown) > _MOST_CHECKED:
        return own.open_own(turn, id, "That is too many lines to take on trust. Edit some first.\n")
    text = lines(
        note,
        "🏷 <b>Have you read the label of:</b>",
        *(f"• {safe(line, 100)}" for line in verdict.unknown),
        f"<b>and does it suit all of these?</b> {worded(verdict.known)}",
        "",
        "I'll ask again if a limit is added.",
    )
    yes = Button("Yes, I checked", "mine.checked", id, _digest(verdict))
    return Screen(text, [[yes, own.way_back(id)]])


@routes.action("mine.checked")
def checked(turn: Turn, id: int, digest: int) -> Screen:
    """Their word covers only the lines and limits that were on the screen."""
    verdict = Verdict.of(turn, id)
    if not verdict.wants_check or digest != _digest(verdict):
        return ask_to_check(turn, id, "The recipe or the limits have changed.\n")
    labels.check(turn.db, turn.person.id, id, verdict.known)
    turn.reread()
    return own.open_own(turn, id)


@routes.action("mine.uncheck")
def uncheck(turn: Turn, id: int) -> Screen:
    labels.withdraw(turn.db, id, turn.person.id)
    turn.reread()
    return own.open_own(turn, id)


def _with_amount_of(line: str, answer: str) -> str:
    amounts = quantities(line)
    if not amounts or quantities(answer):
        return answer
    size = _PACK.match(line, amounts[0].end)
    return f"{line[amounts[0].start : amounts[0].end]}{size[0] if size else ''} {answer}"


def _digest(verdict: Verdict) -> int:
    return zlib.crc32(repr((verdict.unknown, worded(verdict.known))).encode())

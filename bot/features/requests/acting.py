"""Carrying out the acts of one message, with one reply and one Undo for them all."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features import menu
from bot.features.requests import dishes, plan, questions, settings, shopping
from bot.features.requests.outcome import Outcome, under
from bot.features.undo import Change, undo
from bot.screens.screen import Button, Screen, lines, safe
from core.errors import Refusal
from core.language.requests import (
    Act,
    Chat,
    Convert,
    Plan,
    Question,
    Remind,
    Setting,
    Shopping,
    Substitute,
    Tweak,
)

_SMALL_TALK = {"thanks": "You're welcome. Enjoy your meal!", "bye": "Bye for now."}

routes = Routes(shared=True)


@routes.answer("typed.more")
def follow_up(turn: Turn, text: str, act: str, change: int = 0) -> None:
    """It takes no answer, but “and Friday?” or “undo” may come next."""


def undo_last(turn: Turn) -> Button:
    """Only straight after the change, lest some earlier one be taken back unseen."""
    asked = turn.question
    if not (asked and asked.name == follow_up.name and asked.args[1:] and asked.args[1]):
        raise Refusal("Tap ↩ Undo under the message that made the change.")
    then = undo(turn, int(asked.args[1]))
    turn.show(Screen("↩ Undone."))
    return then


def carry_out(turn: Turn, acts: Sequence[Act]) -> Screen:
    """One act that is refused does not stop the others."""
    is_changing = any(isinstance(act, Plan | Shopping | Setting | Remind) for act in acts)
    change = Change(turn) if is_changing else None
    if latest := _name(acts[-1]):  # first, so that a screen may ask its own
        turn.expect(follow_up, latest)
    notes: list[str | None] = []
    outcomes: list[Outcome] = []
    for act in acts:
        try:
            with turn.db.atomic():
                outcomes.append(_one(turn, act))
            notes.append(outcomes[-1].note)
        except Refusal as refusal:
            turn.reread()
            notes.append(f"⚠ {safe(str(refusal), 300)}")
    if not outcomes:
        return Screen(lines(*notes), menu.HOME[:2])
    *earlier, last = outcomes
    for outcome in earlier:
        if outcome.note is None:
            turn.show(outcome.screen)
    rows = [[button for button in row if button.verb != "undo"] for row in last.screen.rows]
    undoing = change.undo(last.then) if change else []
    if undoing:
        turn.expect(follow_up, latest, int(undoing[0].args[0]))
    return under(lines(*notes), replace(last.screen, rows=rows), undoing)


def _name(act: Act) -> str:
    """The classifier's, for an act that a follow-up can repeat."""
    if isinstance(act, Plan | Shopping):
        return f"{'plan' if isinstance(act, Plan) else 'list'}.{act.act}"
    return ""


def _one(turn: Turn, act: Act) -> Outcome:
    turn.toast = ""
    match act:
        case Plan():
            return plan.carry_out(turn, act)
        case Shopping():
            return shopping.carry_out(turn, act)
        case Setting():
            return settings.set_one(turn, act)
        case Remind():
            return settings.remind(turn, act)
        case Tweak():
            return dishes.tweak(turn, act)
        case Substitute():
            return dishes.substitute(turn, act)
        case Question():
            return questions.answer(turn, act)
        case Convert():
            return questions.convert(turn, act)
        case Chat("help"):
            return Outcome(None, menu.explain(turn))
        case Chat("hello"):
            return Outcome(None, menu.welcome(turn))
        case Chat():
            return Outcome(None, Screen(_SMALL_TALK[act.act], menu.HOME))

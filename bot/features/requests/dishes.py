"""Typed tweaks of a dish, and substitutes for a food."""

from bot.conversation import open_dish
from bot.conversation.open_dish import OpenDish
from bot.conversation.turn import Turn
from bot.features.discover import changes, find, handlers
from bot.features.discover.decks import deal, opened
from bot.features.modes.everyday import Everyday
from bot.features.requests.outcome import Outcome
from bot.screens.answers import CHECK_LABELS
from bot.screens.screen import MENU, Button, Screen, lines, safe
from core.errors import Refusal
from core.explore.critique import Critique
from core.food.substitutes import Substitute as Swap
from core.food.substitutes import substitutes
from core.food.table import food_table
from core.language.requests import Substitute, Tweak
from core.limits import Limits
from core.plan.week import Slot
from db.people.decks import Deck

_MOST_SWAPS = 3


def tweak(turn: Turn, request: Tweak) -> Outcome:
    dish = open_dish.recall(turn)
    if request.like:
        found = find.matches(turn, request.like, turn.diners)
        if not found.ids or found.missing:
            raise Refusal(f"I have no “{find.phrased(request.like)}” to start from.")
        dish = OpenDish(found.ids[0])
    if not dish:
        raise Refusal("Open a dish first, then say what to change.")
    if turn.enrolment and dish.deck_id and opened(turn, dish.deck_id)[1].task:
        raise Refusal("In the study's task, please steer with the buttons under the card.")
    alone = Deck([dish.recipe_id], "The dish that you named", turn.seed, "find", slot=dish.slot)
    deck_id = dish.deck_id or deal(Everyday(turn), alone).id
    critiques = [Critique.named(key) for key in request.critiques]
    try:
        return Outcome(None, handlers.tweak(turn, deck_id, dish.recipe_id, critiques))
    except Refusal as refusal:
        said = f", but {changes.wish(critiques)}" if critiques else ""
        raise Refusal(
            f"Like {turn.diners.existing(dish.recipe_id).title}{said}? {refusal}"
        ) from refusal


def substitute(turn: Turn, request: Substitute) -> Outcome:
    """People name the two foods in either order, so the other way round is tried too."""
    dish = open_dish.recall(turn)
    slot = Slot.of(dish.slot) if dish and dish.slot else Slot(turn.now.date())
    limits = turn.diners.limits | turn.home.diners(slot).limits | request.limits
    missing, offered = request.missing, request.offered
    swaps, verdict = substitutes(missing, limits), None
    if offered:
        fitting = _using(swaps, offered) or _using(substitutes(offered, limits), missing)
        is_unfit = not fitting and _using(substitutes(missing, Limits()), offered)
        reason = "does not suit everyone eating" if is_unfit else "is not a swap that I know"
        verdict = None if fitting else f"{offered.capitalize()} {reason}."
        if fitting:
            swaps, missing = fitting, fitting[0].missing.food
    none = (
        "None that I know suits everyone." if substitutes(missing, Limits()) else "I know of none."
    )
    text = lines(
        f"<b>In place of {missing}</b>",
        verdict,
        *[f"• {safe(str(swap), 300)}" for swap in swaps[:_MOST_SWAPS]] or [none],
        CHECK_LABELS if swaps and limits else None,
    )
    return Outcome(None, Screen(text, [[Button("🛒 Shopping", "shopping"), MENU]]))


def _using(swaps: tuple[Swap, ...], food: str) -> tuple[Swap, ...]:
    kinds = food_table().family(food)
    return tuple(swap for swap in swaps if any(part.food in kinds for part in swap.parts))

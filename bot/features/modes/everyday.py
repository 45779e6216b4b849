"""A person's own taste and wishes, and their household's table and week."""

from bot.conversation.diners import Diners
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.plan import operations
from bot.features.plan.editing import Planner
from bot.features.plan.screens import progress
from bot.screens.screen import MENU_ICON, Button
from core.arrays import Floats, Mask
from core.explore.zoom import Wishes
from core.plan.week import Slot

WISHES = State[dict[str, list[str]]]("wishes", dict)
ADVENTURE = State("adventure", float)


class Everyday:
    place: str | None = None
    adorned = True
    measures: tuple[str, ...] = ()
    lists = False
    soft: tuple[str, ...] = ()
    home = MENU_ICON
    plan = Button("✅ In your plan", "plan")

    def __init__(self, turn: Turn) -> None:
        self.turn, self.profile, self.arm = turn, turn.profile, turn.arm

    def diners(self, *slots: Slot) -> Diners:
        return self.turn.home.diners(*slots)

    def welcome(self, *slots: Slot) -> Mask:
        return self.turn.home.welcome(*slots)

    def liking(self, slot: Slot | None) -> Floats:
        return self.turn.home.liking(slot)

    def wishes(self) -> Wishes:
        return as_wishes(WISHES.get(self.turn) or {})

    def adventure(self) -> float | None:
        return ADVENTURE.get(self.turn)

    def planned(self) -> list[int]:
        return Planner.undated(self.turn).dishes()

    def add(self, recipe_id: int, deck_id: int) -> str:
        return operations.add(Planner(self.turn), recipe_id, deck_id)

    def progress(self) -> str:
        return progress(self.turn)

    def finishing(self) -> list[Button]:
        return []

    def count_round(self, *, critiqued: bool) -> int | None:
        return None

    def log(self, kind: str, recipe_id: int | None = None, **data: object) -> None:
        self.turn.log(kind, recipe_id, **data)


def as_wishes(held: dict[str, list[str]]) -> Wishes:
    return Wishes(**{kind: frozenset(names) for kind, names in held.items()})

"""All that differs between everyday use and a study's task."""

from typing import Protocol

from bot.conversation.diners import Diners
from bot.conversation.profile import Profile
from bot.conversation.turn import Turn
from bot.screens.screen import Button
from core.arrays import Floats, Mask
from core.explore.zoom import Wishes
from core.plan.week import Slot
from core.study.arm import Arm


class Mode(Protocol):
    turn: Turn
    profile: Profile
    arm: Arm
    place: str | None  # names the task on its decks
    adorned: bool  # cards have reasons and photos, which would set a study's arms and dishes apart
    measures: tuple[str, ...]  # the further representations that diversity is logged by
    lists: bool  # a round opens as a list, as in Abbas's interface, and not as its first card
    soft: tuple[str, ...]  # the wishes that rank dishes and rule out none
    home: Button  # the way out of a deck
    plan: Button  # the way to what has been picked

    def diners(self, *slots: Slot) -> Diners:
        """The gate for what may be offered, for these meals or for none in particular."""

    def welcome(self, *slots: Slot) -> Mask:
        """The catalogue's rows to suggest unasked."""

    def liking(self, slot: Slot | None) -> Floats: ...

    def wishes(self) -> Wishes: ...

    def adventure(self) -> float | None:
        """How far lists stray from the sure bets, if the person has chosen."""

    def planned(self) -> list[int]: ...

    def add(self, recipe_id: int, deck_id: int) -> str:
        """Plan a dish that the person picked. Returns what to say."""

    def progress(self) -> str: ...

    def finishing(self) -> list[Button]:
        """A row with the way on, once there is one."""

    def count_round(self, *, critiqued: bool) -> int | None:
        """Note a new deck, and give its number if decks are numbered."""

    def log(self, kind: str, recipe_id: int | None = None, **data: object) -> None: ...


def diversities(mode: Mode, ids: list[int]) -> dict[str, float | None]:
    """Abbas's equation 2.1 by ingredients, and by each of the mode's other measures."""
    space, rows = mode.turn.library.space, mode.turn.catalogue.rows(ids)
    keys = {"diversity": "ingredients"} | {f"diversity_{name}": name for name in mode.measures}
    return {
        key: round(space.diversity(rows, name), 6) if len(rows) > 1 else None
        for key, name in keys.items()
    }

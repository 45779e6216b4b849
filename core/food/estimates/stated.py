"""The facts about a dish that its source states, where they are in Tastebud's own terms."""

from functools import lru_cache
from typing import NamedTuple

from core.recipe import EQUIPMENT, FORMS, TRAITS, Draft


class Stated(NamedTuple):
    """None where the source is silent, or says something that cannot be."""

    form: str | None
    equipment: frozenset[str] | None
    traits: frozenset[str] | None
    active_minutes: int | None
    ahead: str | None  # empty when nothing need be done
    appeal: float | None

    @property
    def is_complete(self) -> bool:
        """Whether nothing is left to be read from the steps."""
        return None not in (self.form, self.equipment, self.traits, self.ahead)

    @classmethod
    def of(cls, draft: Draft) -> "Stated":
        if not (draft.form or draft.equipment or draft.traits or draft.active_minutes):
            return cls(None, None, None, None, draft.ahead or None, _appeal(draft))
        form = min(_among((draft.form,), FORMS), default=None) if draft.form else None
        active = draft.active_minutes or 0
        possible = 0 < active <= (draft.minutes or active)
        equipment, traits = _among(draft.equipment, EQUIPMENT), _among(draft.traits, TRAITS)
        # A source that says this much has left a fact out because there is nothing to say.
        full = form and possible and (equipment or traits)
        return cls(
            form,
            equipment if equipment or (full and not draft.equipment) else None,
            traits if traits or (full and not draft.traits) else None,
            active if possible else None,
            draft.ahead or ("" if full else None),
            _appeal(draft),
        )


def _appeal(draft: Draft) -> float | None:
    return draft.appeal if draft.appeal and 1 <= draft.appeal <= 5 else None


@lru_cache(maxsize=1024)
def _among(said: tuple[str, ...], names: tuple[str, ...]) -> frozenset[str]:
    plain = set(map(_plain, said))
    return frozenset([name for name in names if _plain(name) in plain])


def _plain(name: str) -> str:
    return name.lower().replace("_", " ").replace("-", " ").strip(" .")

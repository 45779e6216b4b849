"""The household that a person acts in: its settings, its people, and who eats each meal."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cached_property

from sqlite_utils import Database

from bot.conversation.diners import Diners
from bot.conversation.profile import Profile
from core.arrays import Floats, Mask
from core.limits import Limits
from core.plan.diners import Attendance, Diner, Party
from core.plan.household import Household
from core.plan.week import Slot
from db.households import diners, settings
from db.people import accounts
from db.people.accounts import Person

_REMEMBERED = timedelta(weeks=2)  # as far back as a shopping list looks


@dataclass
class Home:
    db: Database
    id: int
    profile: Profile  # of the person who acts
    heeding: Limits = field(default_factory=Limits)  # at every meal, for one typed request
    _diners: dict[Limits, Diners] = field(default_factory=dict, init=False)

    @cached_property
    def settings(self) -> Household:
        """Its size is never less than the people who have a name."""
        held = settings.get(self.db, self.id)
        return replace(held, size=max(held.size, len(self.everyone)))

    @cached_property
    def everyone(self) -> list[Diner]:
        return diners.of(self.db, self.id)

    @property
    def me(self) -> Diner:
        return next(diner for diner in self.everyone if diner.person == self.profile.person)

    @cached_property
    def members(self) -> tuple[int, ...]:
        """The participants among them."""
        return tuple(diner.person for diner in self.everyone if diner.person)

    @property
    def others(self) -> list[Person]:
        """The accounts of the members, less that of the person who acts."""
        found = (accounts.get(self.db, id) for id in self.members if id != self.profile.person)
        return [person for person in found if person]

    @property
    def is_shared(self) -> bool:
        return len(self.members) > 1

    @cached_property
    def attendance(self) -> dict[Slot, Attendance]:
        return diners.attendance(self.db, self.id, self.profile.now.date() - _REMEMBERED)

    def party(self, slot: Slot | None = None) -> Party:
        """With no slot, the whole household on no day in particular."""
        held = self.attendance.get(slot, Attendance()) if slot else Attendance()
        party = Party.of(self.everyone, self.settings.size, held, slot.day if slot else None)
        return replace(party, limits=party.limits | self.heeding) if self.heeding else party

    def diners(self, *slots: Slot) -> Diners:
        """The gate for a dish that is eaten at all of these meals."""
        limits = Limits.union(self.party(slot).limits for slot in slots or [None])
        if limits not in self._diners:
            self._diners[limits] = Diners(self.db, self.profile.library, limits, self.members)
        return self._diners[limits]

    def liking(self, slot: Slot | None = None) -> Floats:
        """(n,) how well those at a meal would like each recipe."""
        profiles, party = self._profiles_at(slot), self.party(slot)
        telling = [each for each in profiles if len(each.signals)] or profiles[:1]
        dislikes = frozenset(food for diner in party.diners for food in diner.dislikes)
        return self.profile.library.liking(tuple(each.taste for each in telling), dislikes)

    def welcome(self, *slots: Slot) -> Mask:
        """The rows to suggest unasked: allowed, and turned down by nobody who is there."""
        mask = self.diners(*slots).allowed
        for profile in self._profiles_at(slots[0] if slots else None):
            mask = profile.welcome(mask)
        return mask

    @cached_property
    def profiles(self) -> dict[int, Profile]:
        own = self.profile
        return {id: own if id == own.person else replace(own, person=id) for id in self.members}

    def _profiles_at(self, slot: Slot | None) -> list[Profile]:
        present = [diner.person for diner in self.party(slot).diners if diner.person]
        return [self.profiles[id] for id in present or self.members]

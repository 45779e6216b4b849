"""Which recipes may be offered to the people at one table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlite_utils import Database

from bot.models import Library
from core.arrays import Mask
from core.catalogue import Catalogue, Checks, Entry
from core.errors import Refusal
from core.limits import Limits
from core.recipe import Recipe
from db.recipes import labels, store


@dataclass
class Diners:
    db: Database
    library: Library
    limits: Limits  # of all who eat
    owners: tuple[int, ...] = ()  # whose own recipes they may see

    @cached_property
    def checks(self) -> Checks:
        return labels.checked_by(self.db, self.owners) if self.limits else {}

    @cached_property
    def allowed(self) -> Mask:
        """The catalogue's rows that they may be offered."""
        return self.allowed_in(self.library.catalogue)

    def allowed_in(self, catalogue: Catalogue) -> Mask:
        return catalogue.allowed(self.limits, self.owners, self.checks)

    def is_own(self, id: int) -> bool:
        """Whether the recipe belongs to someone in the household."""
        return store.owner(self.db, id) in self.owners

    def recipe(self, id: int) -> Recipe | None:
        """A public recipe or one of the household's own, whether or not it suits them."""
        return store.get(self.db, id, *self.owners)

    def existing(self, id: int) -> Recipe:
        if recipe := self.recipe(id):
            return recipe
        raise Refusal("That recipe has been deleted.")

    def offerable(self, id: int) -> Recipe:
        """The recipe of a button that may have outlived it, or the person's diet."""
        if recipe := self.suitable([id]).get(id):
            return recipe
        if self.is_own(id):
            raise Refusal("That recipe does not suit everyone. Open it under /add to see why.")
        raise Refusal("That dish is gone, or no longer suits your diet. Send /discover for others.")

    def suitable(self, ids: Sequence[int]) -> dict[int, Recipe]:
        """Those of these recipes that they may eat, in order: the gate before showing any.

        It judges the stored recipe, which can be newer than the catalogue or not yet in it.
        """
        found = {id: recipe for id in ids if (recipe := self.recipe(id))}
        if not self.limits:
            return found
        if store.revision(self.db) == self.library.revision:
            stored, allowed = self.library.catalogue, self.allowed
        else:
            stored = Catalogue.load([Entry.of(found[id], id) for id in sorted(found)])
            allowed = self.allowed_in(stored)
        rows = stored.rows(list(found))
        fits = set(stored.ids[rows[allowed[rows]]].tolist())
        return {id: recipe for id, recipe in found.items() if id in fits}

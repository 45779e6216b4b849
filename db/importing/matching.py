"""Which staged recipes are new, which are stored already, and which are edits of stored ones.

Taking an edit for a new dish leaves a near copy; taking a new dish for an edit loses a recipe.
So a stored recipe is replaced only if nothing in this import is still the same as it.
"""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from sqlite_utils import Database

from core.catalogue import PUBLIC
from core.food.text.names import foods_in
from core.language.tokens import words
from core.recipe import Draft
from db.importing.cookbook import STARTER
from db.importing.staging import Stage
from db.recipes.fingerprints import Identity
from db.recipes.rows import load_draft
from db.recipes.store import find

# The share of their words that two versions of a recipe have in common, at the least.
_SAME_PLACE = 0.4
_ELSEWHERE = 0.75
_MAX_PAIRS = 250_000  # compared under one title


class Change(NamedTuple):
    number: int  # on the stage
    keys: Identity
    origin: str
    id: int | None = None  # the recipe that it replaces


@dataclass(frozen=True, slots=True)
class _Version:
    origin: str
    draft: Draft
    words: frozenset[str]

    @classmethod
    def of(cls, origin: str, draft: Draft) -> "_Version":
        used = filter(str.isalpha, words(" ".join((*draft.lines, *draft.steps))))
        return cls(origin, draft, frozenset(used))


class Matcher:
    """Compares a stage with the stored recipes, writing nothing."""

    def __init__(self, db: Database, stage: Stage) -> None:
        self.db, self.stage = db, stage
        self.claimed: set[int] = set()
        self.moves: list[tuple[str, int]] = []  # (origin, id) of the unchanged, in a new file
        self.elsewhere: dict[str, bool] = {}
        self.sizes = Counter[str]()  # recipes by staged file
        self.shared = Counter[tuple[str, str]]()  # identical recipes by (stored, staged) file

    def changes(self) -> list[Change]:
        """What must be written, in the order read."""
        changes, unmatched = [], defaultdict(list)
        for staged in self._distinct():
            self.sizes[staged.origin] += 1
            if (id := find(self.db, staged.keys)) is None:
                unmatched[staged.keys.title].append(staged)
            elif self._claim(staged, id):
                changes.append(staged._replace(id=id))
        edits = {number: id for group in unmatched.values() for number, id in self._edits(group)}
        for staged in (staged for group in unmatched.values() for staged in group):
            id = edits.get(staged.number) or self._retitled(staged)
            changes.append(staged._replace(id=id))
        return sorted(changes)

    def draft(self, change: Change) -> Draft:
        """The draft to store. A version that is silent on credit keeps what was known."""
        new = self.stage.draft(change.number)
        return new if change.id is None else _credited(new, self._stored(change.id)[1])

    def _distinct(self) -> Iterator[Change]:
        seen = set()
        for number, keys, origin in self.stage.listed():
            if keys not in seen:
                seen.add(keys)
                yield Change(number, keys, origin)

    def _claim(self, staged: Change, id: int) -> bool:
        """Pairs a recipe with its stored self, and says whether any detail has changed."""
        self.claimed.add(id)
        origin, old = self._stored(id)
        if (origin == STARTER) != (staged.origin == STARTER):
            return False
        self.shared[origin, staged.origin] += 1
        differs = _credited(self.stage.draft(staged.number), old) != old
        if not differs and origin != staged.origin and not self._is_kept_elsewhere(origin):
            self.moves.append((staged.origin, id))
        return differs

    def _is_kept_elsewhere(self, origin: str) -> bool:
        """A file that still exists keeps its recipes, so removing a copy of it loses nothing."""
        if origin not in self.elsewhere:
            path = Path(origin)
            exists = any(map(os.path.isfile, (path, *path.parents)))
            self.elsewhere[origin] = exists and origin not in self.stage.origins
        return self.elsewhere[origin]

    def _edits(self, group: list[Change]) -> Iterator[tuple[int, int]]:
        """(number, id) for recipes of one title, the most alike first."""
        ids = self._unclaimed("title_key", group[0].keys.title)
        if not 0 < len(ids) * len(group) <= _MAX_PAIRS:
            return
        olds = {id: _Version.of(*self._stored(id)) for id in ids}
        news = {one.number: _Version.of(one.origin, self.stage.draft(one.number)) for one in group}
        pairs = [(_likeness(olds[id], news[number]), number, id) for id in olds for number in news]
        for likeness, number, id in sorted(pairs, key=lambda pair: -pair[0]):
            if number in news and id in olds and self._is_edit(olds[id], news[number], likeness):
                del news[number], olds[id]
                self.claimed.add(id)
                yield number, id

    def _is_edit(self, old: _Version, new: _Version, likeness: float) -> bool:
        if STARTER in (old.origin, new.origin):
            return old.origin == new.origin
        same_page = old.draft.url and old.draft.url == new.draft.url
        if same_page or self._is_same_file(old.origin, new.origin):
            return likeness >= _SAME_PLACE or old.draft.lines == new.draft.lines
        if likeness < _ELSEWHERE or _disagree(old.draft, new.draft):
            return False
        before, after = (set(foods_in("\n".join(one.draft.lines))) for one in (old, new))
        return before <= after or after <= before  # chicken swapped for tofu is another dish

    def _is_same_file(self, stored: str, staged: str) -> bool:
        """A file has been renamed if at least half of its recipes came from the other."""
        return stored == staged or 2 * self.shared[stored, staged] >= self.sizes[staged]

    def _retitled(self, staged: Change) -> int | None:
        for id in self._unclaimed("body_key", staged.keys.body):
            if self._is_same_file(self._stored(id)[0], staged.origin):
                self.claimed.add(id)
                return id
        return None

    def _unclaimed(self, column: str, key: int) -> list[int]:
        owner = "owner" if column == "title_key" else "+owner"  # so that the right index is used
        sql = f"SELECT id FROM recipes WHERE {owner} = ? AND {column} = ? LIMIT 1000"
        return [id for (id,) in self.db.conn.execute(sql, (PUBLIC, key)) if id not in self.claimed]

    def _stored(self, id: int) -> tuple[str, Draft]:
        sql = "SELECT origin, draft FROM recipe_texts WHERE id = ?"
        origin, draft = self.db.conn.execute(sql, (id,)).fetchone()
        return origin, load_draft(draft)


def _likeness(old: _Version, new: _Version) -> float:
    shared = len(old.words & new.words)
    return shared / max(1, len(old.words) + len(new.words) - shared)


def _credited(new: Draft, old: Draft) -> Draft:
    credit = {name: getattr(old, name) for name in ("source", "licence", "url", "photo")}
    return replace(new, **{name: getattr(new, name) or was for name, was in credit.items()})


def _disagree(old: Draft, new: Draft) -> bool:
    pairs = ((old.source, new.source), (old.url, new.url))
    return any(before and after and before != after for before, after in pairs)

"""What one person may be told about why a recipe is not offered."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.conversation.turn import Turn
from bot.screens.people import listed, worded
from bot.screens.screen import lines, safe
from core import obstacles
from core.limits import Limits
from core.obstacles import Obstacle
from core.plan.diners import Diner
from core.recipe import Draft, Recipe
from db.recipes import labels, store

_MOST_NAMED = 4


@dataclass
class Verdict:
    """Another account's limits are never named, so only that member can check a label for them."""

    recipe: Recipe
    draft: Draft
    everyone: Sequence[Diner]
    reader: int
    checked: Limits

    @classmethod
    def of(cls, turn: Turn, id: int) -> "Verdict":
        checked = labels.checked_by(turn.db, turn.home.members).get(id, Limits())
        recipe, draft = turn.diners.existing(id), store.draft_of(turn.db, id)
        return cls(recipe, draft, turn.home.everyone, turn.person.id, checked)

    @cached_property
    def known(self) -> Limits:
        """The limits that the reader can see: their own, and those of people with no account."""
        return Limits.union(d.strictest for d in self.everyone if d.person in (None, self.reader))

    @cached_property
    def unknown(self) -> list[str]:
        return obstacles.unknown_lines(self.draft)

    @property
    def wants_check(self) -> bool:
        """Whether a check by the reader could help."""
        is_open = bool(self.unknown and self.known - self.checked)
        return is_open and not (self._is_short or self._never)

    @property
    def suits_some_day(self) -> bool:
        return not (self._never or self._in_doubt(self._daily))

    @property
    def text(self) -> str | None:
        reasons = [*self._seen_reasons(), *self._doubts()]
        if not reasons:
            is_vouched = self.unknown and self._all
            return f"🏷 Label checked for {quoted(self.unknown)}." if is_vouched else None
        when = " on some days" if self.suits_some_day else ""
        return lines(f"\n⚠ <b>I won't offer or plan it{when}.</b>", *reasons)

    @cached_property
    def _all(self) -> Limits:
        return Limits.union(diner.strictest for diner in self.everyone)

    @cached_property
    def _daily(self) -> Limits:
        return Limits.union(diner.limits for diner in self.everyone)

    @cached_property
    def _seen(self) -> list[Obstacle]:
        return obstacles.seen(self.recipe, self._all)

    @cached_property
    def _is_short(self) -> bool:
        return not self.recipe.understood and obstacles.lacks_lines(self.draft)

    @property
    def _never(self) -> bool:
        return any(not limit - self._daily for limit, _ in self._seen)

    def _in_doubt(self, limits: Limits) -> bool:
        return not self.recipe.understood and bool(limits - self.checked)

    def _seen_reasons(self) -> list[str]:
        named = [_named(each) for each in self._seen if not each.limit - self.known]
        told = {line for limit, line in self._seen if not limit - self.known}
        others = {line for limit, line in self._seen if limit - self.known} - told
        unnamed = [f"{_subject(line)} does not suit another member." for line in others]
        return [*named, *sorted(unnamed)][:_MOST_NAMED]

    def _doubts(self) -> list[str]:
        if not self._in_doubt(self._all):
            return []
        if self._is_short:
            return ["Some ingredients seem to be missing from its list. Edit it to add them."]
        doubt = f"I don't know what is in {quoted(self.unknown)}."
        if self._never:
            return [doubt]
        if new := self.known - self.checked:
            lapsed = f"The label has not been checked for: {worded(new, 300)}."
            return [doubt, lapsed] if self.checked else [doubt]
        return [doubt, "Another member has a limit, and needs to check the label under /add."]


def quoted(texts: Sequence[str], most: int = 3) -> str:
    more = f" and {len(texts) - most} more" if len(texts) > most else ""
    return ", ".join(f"“{safe(text, 80)}”" for text in texts[:most]) + more


def _subject(line: str | None) -> str:
    return quoted([line]) if line else "Something in it"


def _named(obstacle: Obstacle) -> str:
    limit, line = obstacle
    if limit.diets:
        return f"{_subject(line)} does not suit the diet “{listed(limit.diets)}”."
    what = listed(limit.allergens | limit.foods)
    if line:
        return f"{quoted([line])} has {what}, or may have."
    return f"Its title, steps or notes point to {what}."

"""Asking the planner's core for dishes: what it is told of a household, and what comes back."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

import numpy as np

from bot.conversation.profile import Profile
from bot.conversation.state import State
from bot.features.plan.editing import Planner
from bot.features.plan.kitchen import Kitchen
from core.arrays import Floats, Mask
from core.catalogue import PUBLIC
from core.plan import choices, filling
from core.plan.brief import Brief
from core.plan.week import Meal, Slot, by_week, source
from core.recipe import Recipe
from core.reminders.zones import is_southern
from db.households import meals

PASSED_OVER = 50  # how many dishes that were swapped away are kept from coming straight back
CHOICES = 3  # for a swap
LOVED, LIKED = 5, 3  # ratings: what makes a favourite, and the least that anyone may give one
_PASSED = State[list[int]]("passed_over", list)


class Option(NamedTuple):
    id: int
    recipe: Recipe
    adds: tuple[str, ...]  # foods to buy
    uses: tuple[str, ...]  # foods that it uses up
    more: frozenset[str]  # of `adds`, those that have been bought, but not enough


def fill(planner: Planner, wanted: Sequence[Slot], how: str) -> int:
    """Plan open slots, with leftovers if the household does not cook daily. Says how many."""
    for own in by_week(planner.household, wanted):
        menu = filling.compose(_brief(planner, own), own, planner.turn.rng, planner.method)
        for slot, row in menu.dishes.items():
            id = int(planner.turn.catalogue.ids[row])
            later = [each for each, cooked in menu.leftovers.items() if cooked == slot]
            if planner.turn.home.diners(slot, *later).suitable([id]):
                deal(planner, {slot: id}, how)
                for each in later:
                    planner.put(Meal(each.day, each.meal, id, "leftovers", how == "draft"), how)
    return sum(slot in planner.plan for slot in wanted)


def suggest(planner: Planner, wanted: Sequence[Slot], *, others: bool = False) -> dict[Slot, int]:
    """A dish for as many of these slots as can have one. With `others`, none that they hold."""
    leaving = [dish for s in wanted if s in planner.plan and (dish := planner.plan[s].dish)]
    pass_over(planner, leaving)
    home, found = planner.turn.home, {}
    for own in by_week(planner.household, wanted):
        brief = _brief(planner, own, leaving if others else ())
        for slot, row in filling.fill(brief, own, planner.turn.rng, planner.method).items():
            id = int(planner.turn.catalogue.ids[row])
            if home.diners(*planner.served_at(slot)).suitable([id]):
                found[slot] = id
    return found


def change(planner: Planner, wanted: Sequence[Slot], how: str) -> int:
    """Put other dishes in these slots, and say how many."""
    found = suggest(planner, wanted, others=True)
    deal(planner, found, how)
    return len(found)


def deal(planner: Planner, dishes: dict[Slot, int], how: str) -> None:
    """Plan dishes that the person did not seek. A draft stays a draft, and servings stay set."""
    for slot, id in dishes.items():
        old = planner.plan.get(slot, Meal(slot.day, slot.meal))
        meal = Meal(slot.day, slot.meal, id, draft=how == "draft" or old.draft)
        picked = {} if how == "swap_choice" else planner.chosen(slot)
        planner.put(replace(meal, servings=old.servings), how, **picked)


def pass_over(planner: Planner, ids: Sequence[int]) -> None:
    if ids:
        passed = [id for id in _PASSED.get(planner.turn) or [] if id not in ids]
        _PASSED.put(planner.turn, [*passed, *ids][-PASSED_OVER:])


def alternatives(planner: Planner, slot: Slot) -> list[Option]:
    shopped = Kitchen(planner).is_shopped(planner.week_of(slot.day))
    brief, arm = _brief(planner, [slot]), planner.turn.arm
    if arm.planner != "default" or arm.explore:
        brief = replace(brief, masks={**brief.masks, slot: _arms_picks(planner, brief, slot)})
    return _options(planner, slot, choices.alternatives(brief, slot, CHOICES, shopped=shopped))


def _arms_picks(planner: Planner, brief: Brief, slot: Slot) -> Mask:
    """In a study, the choices come from the planner that is being studied."""
    mask = brief.mask_at(slot)
    rest = mask.copy()
    rest[[brief.planned[slot]] if slot in brief.planned else []] = False
    offered = rest.copy()
    for _ in range(CHOICES):
        narrower = replace(brief, masks={**brief.masks, slot: rest})
        rest[[*filling.fill(narrower, [slot], planner.turn.rng, planner.method).values()]] = False
    return offered & ~rest


def using_up(planner: Planner, slot: Slot, foods: Collection[str]) -> list[Option]:
    brief = _brief(planner, [slot], planner.dishes())
    return _options(planner, slot, choices.use_up(brief, slot, foods))


def favourites(planner: Planner, whose: Iterable[Profile]) -> dict[int, date]:
    """Dishes that were made, with the latest day: loved or written by one, and disliked by none."""
    turn = planner.turn
    made = meals.last_made(turn.db, turn.home.id, planner.today)
    rows = turn.catalogue.rows(list(made))
    loved, disliked = turn.catalogue.owners[rows] != PUBLIC, np.zeros(len(rows), bool)
    for signals in (profile.signals for profile in whose):
        loved |= np.isin(rows, signals.rows[signals.ratings >= LOVED])
        disliked |= np.isin(rows, signals.rows[signals.ratings < LIKED])
    return {id: made[id] for id in turn.catalogue.ids[rows[loved & ~disliked]].tolist()}


def welcome(planner: Planner, slot: Slot) -> Mask:
    """The rows that may be planned there unasked."""
    mask = planner.turn.home.welcome(slot)
    mask[planner.turn.catalogue.rows(planner.voted_down)] = False
    return mask


def _brief(planner: Planner, wanted: Sequence[Slot], barred: Sequence[int] = ()) -> Brief:
    """For slots of one week."""
    turn, catalogue, plan = planner.turn, planner.turn.catalogue, planner.plan
    week = planner.week_of(wanted[0].day)
    tables: dict[object, tuple[Mask, Floats]] = {}
    at: dict[Slot, tuple[Mask, Floats]] = {}
    for slot in {each for first in wanted for each in planner.served_at(first)}:
        party = turn.home.party(slot)
        table = party.limits, tuple(diner.id for diner in party.diners)
        if table not in tables:
            tables[table] = welcome(planner, slot), turn.home.liking(slot)
            tables[table][0][catalogue.rows(barred)] = False
        at[slot] = tables[table]
    loved = favourites(planner, turn.home.profiles.values())
    row_of = _rows(planner, [*(meal.dish for meal in plan.values() if meal.dish), *loved])
    origins = {m.slot: source(plan, m) for m in plan.values() if m.kind == "leftovers"}
    today = max(planner.today, week)
    return Brief(
        turn.library.space,
        *at[wanted[0]],
        replace(planner.household, southern=is_southern(turn.zone)),
        planned={s: row_of[m.dish] for s, m in plan.items() if m.dish in row_of},
        passed_over=catalogue.rows(_PASSED.get(turn) or []).tolist(),
        masks={slot: mask for slot, (mask, _) in at.items()},
        likings={slot: liking for slot, (_, liking) in at.items()},
        servings={slot: _portions(planner, slot) for slot in planner.slots(week) + list(at)},
        leftovers={slot: origin.slot for slot, origin in origins.items() if origin},
        at_home=Kitchen(planner).at_home(today),
        favourites={row_of[id]: day for id, day in loved.items()},
        today=today,
    )


def _portions(planner: Planner, slot: Slot) -> float:
    return planner.turn.home.party(slot).portions + planner.servings(slot) - planner.needed(slot)


def _rows(planner: Planner, ids: Sequence[int]) -> dict[int | None, int]:
    rows, found = planner.turn.catalogue.locate(ids)
    known = [id for id, there in zip(ids, found, strict=True) if there]
    return dict(zip(known, rows.tolist(), strict=True))


def _options(planner: Planner, slot: Slot, found: list[choices.Choice]) -> list[Option]:
    ids = [int(planner.turn.catalogue.ids[choice.row]) for choice in found]
    fit = planner.turn.home.diners(*planner.served_at(slot)).suitable(ids)
    pairs = zip(ids, found, strict=True)
    bought = frozenset(Kitchen(planner).ticks(planner.week_of(slot.day)))
    return [Option(id, fit[id], c.adds, c.uses, bought & {*c.adds}) for id, c in pairs if id in fit]

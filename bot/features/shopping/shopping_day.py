"""Changing the day on which weeks start, without losing a tick."""

from collections import defaultdict

from bot.conversation.turn import Turn
from bot.features import reminders
from bot.features.plan import preferences
from bot.features.plan.editing import Planner
from bot.features.plan.kitchen import Kitchen
from bot.features.shopping.weekly_list import Shopper
from core.plan.week import WEEK
from core.shopping.cupboard import Bought
from core.shopping.items import had, total
from db.households import shopping


def shop_on(turn: Turn, weekday: int | None) -> None:
    """Change the shopping day. What is ticked for the coming dishes goes to their new lists."""
    before, eve = Planner.undated(turn), reminders.usual(turn, "weekly")
    ticks = [tick for tick in Kitchen(before).bought if tick.week >= before.week]
    spare = _not_yet_eaten(before) if ticks else {}
    preferences.change(turn, "shopping_day", weekday)
    reminders.follow_shop(turn, eve)
    if not ticks or Planner(turn).week == before.week:
        return
    for tick in ticks:
        shopping.untick(turn.db, turn.home.id, tick.week, tick.food)
    days, planner = {tick.food: tick.day for tick in ticks}, Planner(turn)
    shoppers = _shoppers(planner)
    for shopper in shoppers:
        for key, uses in shopper.uses.items():
            coming = [use for use in uses if use.dish.day >= turn.today]
            if key in spare and coming:
                is_last = not any(key in s.uses for s in shoppers if s.start > shopper.start)
                share = spare.pop(key) if is_last else min(spare[key], total(coming))
                if not is_last:
                    spare[key] -= share
                eaten = total(uses) - total(coming)
                cover = max(eaten + share - had(uses, shopper.left.get(key)), 0)
                if share or not total(coming):
                    shopping.tick(
                        turn.db, turn.home.id, Bought(shopper.start, days[key], key, cover)
                    )
    for key, grams in spare.items():  # for the cupboard, since no coming dish needs it
        if grams > 0:
            shopping.tick(turn.db, turn.home.id, Bought(planner.week, days[key], key, grams))


def _shoppers(planner: Planner) -> list[Shopper]:
    count = (planner.last - planner.week) // WEEK + 1
    return [Shopper(planner.turn, planner.week + n * WEEK, planner) for n in range(count)]


def _not_yet_eaten(planner: Planner) -> dict[str, float]:
    """Of all that is ticked on the coming lists, with what was left of it before."""
    spare, met = defaultdict[str, float](float), defaultdict[str, float](float)
    for shopper in _shoppers(planner):
        for key, tick in shopper.ticks.items():
            uses = shopper.uses.get(key, [])
            held = had(uses, shopper.left.get(key)) if uses and key not in spare else 0
            eaten = total([use for use in uses if use.dish.day < planner.today])
            spare[key] += max(tick.grams + held - eaten, 0)
        for item in shopper.needed:  # a little too little had passed for enough
            met[item.key] += total(item.uses) * (item.ticked or item.left_over)
    return {key: max(grams, met[key]) for key, grams in spare.items()}

"""What a plan takes from the kitchen, and what it leaves there from one shop to the next."""

from datetime import date

import numpy as np

from core.arrays import Floats
from core.food.groceries import groceries
from core.plan.batches import Batch, to_cook
from core.plan.brief import Brief
from core.plan.goods import after_shop, needs_of, stock_of
from core.plan.week import WEEK

_TO_USE_IT = 3  # days that a fresh food must still have at the next shop, to be planned for


def planned_in(brief: Brief, week: date) -> dict[Batch, int]:
    """The rows that are planned for the week which starts on this shopping day."""
    return {
        Batch.of(brief, [slot]): row
        for slot, row in brief.planned.items()
        if brief.household.shop_before(slot.day) == week
    }


def need_of(brief: Brief, week: date) -> Floats:
    """(goods,) the grams that the week's planned dishes need from today on."""
    today = brief.today or week
    coming = {
        batch: row for batch, row in planned_in(brief, week).items() if batch.slot.day >= today
    }
    rows = np.array([*coming.values()], np.intp)
    portions = np.array([batch.portions for batch in coming])
    made = to_cook(portions, brief.catalogue.measure("servings")[rows])
    return np.asarray(made @ needs_of(brief.catalogue, rows))


def stock_at(brief: Brief, week: date) -> Floats:
    """(goods,) what is at home before this week's shop, once the weeks before it are eaten."""
    stock, day = stock_of(brief.at_home), brief.today or week
    while day < week:
        shop = brief.household.shop_before(day)
        stock = carried_over(need_of(brief, shop), stock, (shop + WEEK - day).days)
        day = shop + WEEK
    return stock


def carried_over(need: Floats, stock: Floats, days: int) -> Floats:
    """(goods,) what is left of the stock and the new packs, and still good in so many days."""
    shop, had = groceries().arrays, after_shop(need, stock)
    lasts = (shop.opened >= days + _TO_USE_IT) & ((had > stock) | (days <= _TO_USE_IT))
    return np.where(lasts | ~shop.perishable | np.isinf(stock), np.maximum(had - need, 0), 0)

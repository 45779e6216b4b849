"""Each person's household: its size, cooking days and limits."""

import json

from sqlite_utils import Database

from core.plan.household import Household


def get(db: Database, participant: int) -> Household:
    sql = """
        select size, units, days, meals, weeknight_minutes, calories
        from households where participant = ?
    """
    if row := db.execute(sql, [participant]).fetchone():
        size, units, days, meals, *limits = row
        planned = frozenset(json.loads(days)), frozenset(json.loads(meals))
        return Household(size, units, *planned, *limits)
    return Household()


def put(db: Database, participant: int, household: Household) -> None:
    db.execute(
        "insert or replace into households values (?, ?, ?, ?, ?, ?, ?)",
        [
            participant,
            household.size,
            household.units,
            json.dumps(sorted(household.days)),
            json.dumps(sorted(household.meals)),
            household.weeknight_minutes,
            household.calories,
        ],
    )

"""Members' thumbs up and down on planned dishes."""

from collections import defaultdict
from datetime import date

from sqlite_utils import Database


def since(db: Database, household: int, day: date) -> dict[int, dict[int, bool]]:
    """By recipe, and then by participant."""
    sql = """
        select recipe_id, participant, up from votes join diners using (participant)
        where household = ? and day >= ?
    """
    found: dict[int, dict[int, bool]] = defaultdict(dict)
    for recipe_id, participant, up in db.execute(sql, [household, day.isoformat()]):
        found[recipe_id][participant] = bool(up)
    return dict(found)


def cast(db: Database, participant: int, recipe_id: int, up: bool, day: date) -> None:
    values = [participant, recipe_id, up, day.isoformat()]
    db.execute("insert or replace into votes values (?, ?, ?, ?)", values)

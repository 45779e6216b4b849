"""People's word that they have checked the labels of a recipe's unknown lines."""

from collections.abc import Sequence

import orjson
from sqlite_utils import Database

from core.limits import Limits


def check(db: Database, participant: int, recipe_id: int, limits: Limits) -> None:
    """In place of their earlier check of this recipe."""
    values = [participant, recipe_id, orjson.dumps(limits, default=sorted).decode()]
    db.execute("replace into label_checks values (?, ?, ?)", values)


def checked_by(db: Database, participants: Sequence[int]) -> dict[int, Limits]:
    """By recipe, all the limits that these people have checked between them."""
    sql = """
        select recipe_id, limits from label_checks
        where participant in (select value from json_each(?))
    """
    checks: dict[int, Limits] = {}
    for id, text in db.execute(sql, [str(list(participants))]):
        limits = Limits(**{kind: frozenset(names) for kind, names in orjson.loads(text).items()})
        checks[id] = checks.get(id, Limits()) | limits
    return checks


def withdraw(db: Database, recipe_id: int, participant: int | None = None) -> None:
    """One person's check, or everyone's."""
    sql = "delete from label_checks where recipe_id = ? and participant = coalesce(?, participant)"
    db.execute(sql, [recipe_id, participant])

"""The ratings in the layouts of LensKit and RecBole."""

import csv
from pathlib import Path

from sqlite_utils import Database

COLUMNS = ("user_id", "item_id", "rating", "timestamp")
_ATOMIC_COLUMNS = ("user_id:token", "item_id:token", "rating:float", "timestamp:float")
_ITEM_COLUMNS = ("item_id:token", "cuisine:token", "region:token", "course:token", "category:token")
_LATEST = """
    select participant, recipe_id, rating, cast(strftime('%s', at) as integer)
    from (
        select max(event) as event, participant, recipe_id, rating, at from ratings
        where ?1 is null or study = ?1 group by participant, recipe_id
    )
    order by event
"""


def write(db: Database, folder: Path, study: str | None) -> None:
    """Each person's latest rating of each dish."""
    ratings = db.execute(_LATEST, [study]).fetchall()
    rated = {id for _, id, *_ in ratings}
    dishes = db.execute("select recipe_id, cuisine, region, course, category from dishes")
    for name, delimiter, columns, rows in (
        ("interactions.csv", ",", COLUMNS, ratings),
        ("tastebud.inter", "\t", _ATOMIC_COLUMNS, ratings),
        ("tastebud.item", "\t", _ITEM_COLUMNS, (dish for dish in dishes if dish[0] in rated)),
    ):
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, delimiter=delimiter, lineterminator="\n")
            writer.writerow(columns)
            writer.writerows(rows)

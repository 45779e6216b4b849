"""The steps from an empty file to today's schema. A released step never changes; add another."""

import sqlite3
from importlib.resources import files
from typing import Any

from sqlite_utils import Database, Migrations

migrations = Migrations("tastebud")


# Released as format 1: neither this function nor its scripts may change, even for speed.
@migrations()
def first_schema(db: Database) -> None:
    for script in sorted((files("db") / "schema").iterdir(), key=lambda file: file.name):
        db.executescript(script.read_text(encoding="utf-8"))


@migrations()
def gapless_events(db: Database) -> None:
    _upgrade(db, "gapless_events")


@migrations()
def dropped_people(db: Database) -> None:
    """Whom a restore has lost, so that the next one does not take their absence for an erasure."""
    db.execute("create table dropped_people (id integer primary key) strict")


@migrations()
def dish_facts(db: Database) -> None:
    _upgrade(db, "dish_facts")


@migrations()
def kosher_diet(db: Database) -> None:
    """The word “kosher” was stored as these six limits, which let through meat with dairy."""
    db.execute(
        """insert or ignore into limits select participant, 'diets', 'kosher' from limits
        where name in ('no_pork', 'crustaceans', 'molluscs', 'gelatine', 'black pudding', 'rabbit')
        group by participant having count(distinct name) = 6"""
    )


@migrations()
def unknown_dishes(db: Database) -> None:
    _upgrade(db, "unknown_dishes")


@migrations()
def bayesian_studies(db: Database) -> None:
    """A study that was opened when `default` meant the Bayesian learner now says so by name."""
    for name, source in db.execute("select name, source from studies").fetchall():
        import tomlkit  # keeps every other character of the file

        study: Any = tomlkit.parse(source)
        for arm in study.get("arms", []):
            if arm.get("learner", "default").strip().lower() == "default":
                arm["learner"] = "bayesian"
        db.execute("update studies set source = ? where name = ?", [study.as_string(), name])


@migrations()
def households(db: Database) -> None:
    _upgrade(db, "households")


@migrations()
def dishes_shown(db: Database) -> None:
    _upgrade(db, "dishes_shown")


@migrations()
def own_recipes(db: Database) -> None:
    _upgrade(db, "own_recipes")


@migrations()
def field_studies(db: Database) -> None:
    _upgrade(db, "field_studies")


@migrations()
def impressions(db: Database) -> None:
    _upgrade(db, "impressions")


@migrations()
def shop_to_shop(db: Database) -> None:
    """The servings of one meal, and the day of a tick. A tick's `monday` is its shopping day."""
    db.execute("alter table meals add column servings integer")
    db.execute("alter table ticks add column day text")


def _upgrade(db: Database, script: str) -> None:
    """`db.executescript` looks for a statement's end at every character: 0.2 s for these."""
    statement = ""
    for line in (files("db") / f"upgrades/{script}.sql").read_text("utf-8").splitlines(True):
        statement += line
        if sqlite3.complete_statement(statement):
            db.execute(statement)
            statement = ""
    db.execute(statement)


def is_known(db: Database) -> bool:
    """Whether the file is empty, or has been through our migrations and no others."""
    applied = len(migrations.applied(db))
    if not applied:
        return not db.table_names()
    every_step = migrations.pending(Database(memory=True))
    return applied + len(migrations.pending(db)) == len(every_step)

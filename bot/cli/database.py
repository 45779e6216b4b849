"""The database that TASTEBUD_DB names, as the commands that need its recipes open it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlite_utils import Database

from bot.config import database_path
from db.database import connect
from db.importing.pipeline import prepare


@contextmanager
def prepared_database() -> Iterator[Database]:
    """With the starter cookbook in it, and every recipe as this version analyses it."""
    with closing(connect(database_path())) as db:
        prepare(db)
        yield db


@contextmanager
def frozen_database() -> Iterator[Database]:
    """As it stands at the first read, however much the bot writes meanwhile."""
    with prepared_database() as db:
        db.execute("begin")
        yield db

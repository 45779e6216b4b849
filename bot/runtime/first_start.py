"""Making a new database on another core while the bot's own modules load."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from multiprocessing import Process
from pathlib import Path

from db.database import connect
from db.importing.pipeline import prepare


@contextmanager
def making_meanwhile(path: Path) -> Iterator[None]:
    """Only a head start: whoever opens the database afterwards finishes what was left undone."""
    if path.exists():
        yield
        return
    maker = Process(target=_make, args=(path,), daemon=True)
    maker.start()
    yield
    maker.join()


def _make(path: Path) -> None:
    # The bot will meet the same fault, and name it.
    with suppress(Exception, KeyboardInterrupt), closing(connect(path)) as db:
        prepare(db)

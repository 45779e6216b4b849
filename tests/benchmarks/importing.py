"""Import, catalogue loading and search at a given size.

    python -m tests.benchmarks.importing 12000 120000

While each import runs in a process of its own, this one writes twenty times a second as a bot
would, and records how long it waits for the lock.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np

from core.limits import Limits
from db.database import connect, transaction
from db.importing.pipeline import prepare
from db.recipes import store
from db.recipes.search import search
from tests.benchmarks import varied

SEARCHES = (
    "chicken", "salt", "chopped", "quick thai noodles", "chicken, rice, leek", "mac & cheese",
    "chiken tika masla", "vegan soup under 30 minutes", "curry without chicken", "italian",
    "onion, garlic, carrot, celery, potato, tomato, egg, cheese", "shepherd's pie", "dessert",
)  # fmt: skip


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def import_beside_writer(database: Path, file: Path) -> str:
    command = [sys.executable, "-c", "from bot.cli.main import main; main()", "import", str(file)]
    settings = os.environ | {"TASTEBUD_DB": str(database)}
    began, waits = time.monotonic(), []
    child = subprocess.Popen(command, env=settings, stdout=subprocess.DEVNULL)
    with closing(connect(database)) as db:
        while not (ended := os.wait4(child.pid, os.WNOHANG))[0]:
            asked = time.monotonic()
            with transaction(db):
                waits.append(1000 * (time.monotonic() - asked))
            time.sleep(0.05)
    child.returncode, usage = ended[1:]
    if child.returncode:
        raise click.ClickException("The import failed.")
    return (
        f"{time.monotonic() - began:.1f} s ({usage.ru_utime + usage.ru_stime:.1f} s of CPU), "
        f"{usage.ru_maxrss / 1024:.0f} MB; a writer waited {np.percentile(waits, 95):.0f} ms "
        f"at p95 and {max(waits):.0f} ms at most"
    )


def measure(count: int, folder: Path) -> None:
    database, file = folder / "tastebud.db", folder / "recipes.jsonl"
    varied.write(file, count)
    with closing(connect(database)) as db:
        print(f"{count:,} recipes\n  first fill: {milliseconds(lambda: prepare(db)):.0f} ms")
        print("  import:", import_beside_writer(database, file))
        print("  the same again:", import_beside_writer(database, file))
        print(f"  database: {database.stat().st_size / 1e6:.0f} MB")
        print(f"  prepare: {milliseconds(lambda: prepare(db)):.1f} ms")
        print(f"  catalogue: {milliseconds(lambda: store.catalogue(db)):.0f} ms")
        print(f"  get: {milliseconds(lambda: store.get(db, count // 2)):.2f} ms")
        catalogue = store.catalogue(db)
        find = partial(search, db, catalogue, allowed=catalogue.allowed(Limits()), limit=50)
        print(f"  first search: {milliseconds(partial(find, 'chiken')):.0f} ms")
        for text in SEARCHES:
            median = np.median([milliseconds(partial(find, text)) for _ in range(9)])
            print(f"  {median:5.1f} ms  {text}")


@click.command(help=__doc__)
@click.argument("counts", nargs=-1, required=True, type=click.IntRange(1))
def main(counts: tuple[int, ...]) -> None:
    for count in counts:
        with TemporaryDirectory() as folder:
            measure(count, Path(folder))


if __name__ == "__main__":
    main()

"""The speed benchmark: the real bot as a process, against a Bot API on loopback. Linux only.

    python -m tests.benchmarks.speed [cookbook wikibooks 12000 120000] [--only SCENE]...

Every call to Telegram but a poll takes 50 ms. Each database holds 10,000 profiles with 250,000
ratings and a million events, and 30 households of six with a year of dinners.
 The Wikibooks recipes are read from TASTEBUD_DATA.
"""

import asyncio
import os
import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.benchmarks import scenes, varied
from tests.benchmarks.population import FIRST_IN_A_FAMILY, populate
from tests.support.loopback import Loopback, running

CATALOGUES = ("cookbook", "wikibooks", "12000", "120000")
SCENES = ("start", "compute", "replies", "load", "stalls", "remind")
PROFILES = 10_000


async def build(catalogue, database):
    """Import a catalogue beside the cookbook, and add the people."""
    command = (
        ["recipes"] if catalogue == "cookbook" else ["import", str(_file(catalogue, database))]
    )
    began = time.monotonic()
    async with running(Loopback(), database, *command) as process:
        assert await process.wait() == 0, process.log.read_text()
    took = time.monotonic() - began
    populate(database, PROFILES)
    return {"import": f"{took:.1f} s", "database": f"{database.stat().st_size / 1e6:.0f} MB"}


def _file(catalogue, database):
    if catalogue == "wikibooks":
        return Path(os.environ["TASTEBUD_DATA"], "recipes", "wikibooks.json").resolve()
    varied.write(database.with_suffix(".jsonl"), int(catalogue))
    return database.with_suffix(".jsonl")


def measure(catalogue, built, chosen, seconds, reminders):
    if not built.exists():
        yield asyncio.run(build(catalogue, built))
    for name in chosen:
        with TemporaryDirectory() as folder:
            database = shutil.copy(built, Path(folder, "tastebud.db"))
            os.sync()  # or the bot's first flush would wait for the copy
            if name == "compute":
                for who, first in (("one person", 201), ("a household of six", FIRST_IN_A_FAMILY)):
                    figures = scenes.compute(database, 100 * seconds, first)
                    yield {"for": who} | figures
            elif name == "start":
                yield asyncio.run(scenes.start(database))
                if catalogue == "cookbook":
                    yield asyncio.run(scenes.start(database, new=True))
            else:
                size = reminders if name == "remind" else seconds
                yield asyncio.run(getattr(scenes, name)(database, size))


@click.command(help=__doc__)
@click.argument("catalogues", nargs=-1)
@click.option("--only", multiple=True, type=click.Choice(SCENES))
@click.option("--seconds", default=30, help="The length of each scene.")
@click.option("--reminders", default=PROFILES, type=click.IntRange(2, PROFILES))
@click.option("--keep", type=Path, help="A folder in which to keep the databases between runs.")
def main(catalogues, only, seconds, reminders, keep):
    with TemporaryDirectory() as scratch:
        for catalogue in catalogues or CATALOGUES:
            if catalogue == "wikibooks" and not os.environ.get("TASTEBUD_DATA"):
                click.echo("wikibooks: skipped, since TASTEBUD_DATA is not set")
                continue
            built = Path(keep or scratch, f"{catalogue}.db").resolve()
            built.parent.mkdir(parents=True, exist_ok=True)
            click.echo(f"{catalogue} (load average {os.getloadavg()[0]:.1f})")
            for figures in measure(catalogue, built, only or SCENES, seconds, reminders):
                for name, figure in figures.items():
                    click.echo(f"  {name}: {figure}")


if __name__ == "__main__":
    main()

"""How long export, report and the wipe after an erasure take on a million events.

The log of some simulated people, in studies and outside them, is copied under new ids.
"""

import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from db.database import transaction
from db.people import privacy
from tests.support.fake_telegram import World
from tests.support.participants import ADD, SCALE, critique, example, join, open_study, take_part

EVENTS = 1_000_000
COMMANDS = [
    ["report", "--out", "report.html"],
    *(["export", "--format", format, "--out", format] for format in ("csv", "jsonl", "sqlite")),
]


def populate(world):
    rng = Random(0)
    for first, name in [(100, "critiques"), (200, "learners")]:
        open_study(world, example(name))
        for id in range(first, first + 6):
            take_part(join(world.chat(id), name), rng)
    for id in range(300, 312):
        chat = world.chat(id).onboard(*rng.choices(SCALE, k=10)).tap("Show me")
        for _ in range(6):
            critique(chat, rng).tap(ADD)
        chat.say("/remind sun 18:00 London")
    world.wait(days=6, hours=12)
    world.run(world.upkeep.remind())


def multiply(db):
    count = db["events"].count
    copies = f"""
        with recursive copies(offset) as (
            select 1e9 union all select offset + 1e9 from copies limit {EVENTS // count}
        )
    """
    with transaction(db):
        db.execute(f"""
            {copies} insert into participants (id, joined_at)
            select id + offset, joined_at from copies, participants
        """)
        db.execute(f"""
            {copies} insert into enrolments (participant, study, arms, status, consented_at, limits)
            select participant + offset, study, arms, status, consented_at, limits
            from copies, enrolments
        """)
        db.execute(f"""
            {copies} insert into events (at, participant, kind, recipe_id, data)
            select at, participant + offset, kind, recipe_id, data from copies, events
            order by id, offset
        """)
    print(f"{db['events'].count:,} events of {db['participants'].count:,} people")


def erase(world):
    with transaction(world.db):
        privacy.erase(world.db, world.chat(300).participant)
    started = time.process_time()
    privacy.wipe(world.db)
    seconds, megabytes = time.process_time() - started, world.path.stat().st_size / 1e6
    print(f"wipe: {seconds:.1f} s of CPU for a file of {megabytes:.0f} MB")


def main():
    with TemporaryDirectory() as folder:
        path = Path(folder) / "tastebud.db"
        with closing(World(path)) as world:
            populate(world)
            multiply(world.db)
            erase(world)
        environment = os.environ | {"TASTEBUD_DB": str(path)}
        for command in COMMANDS:
            program = [Path(sys.executable).with_name("tastebud"), *command]
            process = subprocess.Popen(program, cwd=folder, env=environment)
            _, status, used = os.wait4(process.pid, 0)
            assert status == 0
            seconds, megabytes = used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
            print(f"{' '.join(command[:-2])}: {seconds:.1f} s of CPU, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()

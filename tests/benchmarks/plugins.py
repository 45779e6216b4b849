"""How long other chats wait while a plug-in holds Python's lock for ever, in the real process."""

import asyncio
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from tests.support.fake_telegram import World
from tests.support.loopback import Loopback, running
from tests.support.participants import join, open_study
from tests.support.plugins import HERE

STUDY = f"""
name = "own"
title = "Own"
consent = "May we?"
days = 7
[[arms]]
name = "a"
predictor = "{HERE}:holds_the_lock"
"""
PARTICIPANTS = range(1, 5)


async def timed(telegram, chat, text):
    began = time.monotonic()
    await telegram.ask(chat, text)
    return time.monotonic() - began


async def bystanders(telegram, first):
    waits = []
    for chat in range(first, first + 50):
        waits.append(1000 * await timed(telegram, chat, "/discover"))
        await asyncio.sleep(0.1)
    return f"median {np.median(waits):.0f} ms, longest {max(waits):.0f} ms"


async def measure(path):
    async with Loopback().serving() as telegram, running(telegram, path):
        await bystanders(telegram, 100)
        print("Other chats, with the plug-in idle:", await bystanders(telegram, 200))
        stuck = asyncio.gather(*(timed(telegram, chat, "/discover") for chat in PARTICIPANTS))
        print("While it spins for four people:", await bystanders(telegram, 300))
        print("Those four wait:", ", ".join(f"{seconds:.0f} s" for seconds in await stuck))


def main():
    with TemporaryDirectory() as folder:
        path = Path(folder) / "tastebud.db"
        with closing(World(path)) as world:
            open_study(world, STUDY)
            for id in PARTICIPANTS:
                join(world.chat(id), "own")
        asyncio.run(measure(path))


if __name__ == "__main__":
    main()

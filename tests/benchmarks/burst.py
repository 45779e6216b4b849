"""How long a quiet chat waits behind another's burst, with the real bot polling on loopback."""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.delivery.admission import BURST
from tests.support.loopback import Loopback, running, until

SIZES, REPEATS = (0, 100, 300), 3


async def waited(telegram, noisy, size):
    for _ in range(size):
        telegram.say(noisy, text="/discover")
    began = time.monotonic()
    await telegram.ask(1, "/help")
    seconds = time.monotonic() - began
    await until(lambda: not telegram.updates and len(telegram.received[noisy]) >= min(size, BURST))
    await asyncio.sleep(1)
    return seconds


async def main():
    with TemporaryDirectory() as folder:
        async with Loopback().serving() as telegram, running(telegram, Path(folder) / "bot.db"):
            await telegram.ask(1, "/discover")
            for size in SIZES:
                waits = [await waited(telegram, 10 + size + n, size) for n in range(REPEATS)]
                print(f"behind {size} updates: a median of {1000 * median(waits):.0f} ms")


if __name__ == "__main__":
    asyncio.run(main())

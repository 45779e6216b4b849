"""What the speed benchmark measures on one database. Each scene returns its figures by name."""

import asyncio
import gc
import os
import sys
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from bot.models import build_tables
from core.reminders.schedule import Schedule
from db.database import connect, transaction
from db.people import accounts, reminders
from tests.benchmarks.population import OWN_RECIPE, Wanderer
from tests.support.fake_telegram import World
from tests.support.loopback import TASTEBUD, Loopback, running, verb

ROUND_TRIP = 0.05
IDLE = (sys.executable, "-m", "tests.benchmarks.idle_bot")
FILLS = ("plan.fill", "plan.shuffle", "plan.replace")


def spread(seconds):
    p50, p95, most = 1000 * np.percentile(seconds, [50, 95, 100])
    return f"p50 {p50:.0f}, p95 {p95:.0f}, max {most:.0f} ms"


class Gauge:
    """Processor time and peak memory of a process with its children, from Linux's /proc."""

    def __init__(self, pid):
        self.pid, self.peaks = pid, [0]

    def family(self):
        lists = Path(f"/proc/{self.pid}/task").glob("*/children")
        return [self.pid, *(pid for file in lists for pid in _read(file).split())]

    def seconds(self):
        stats = (_read(f"/proc/{pid}/stat").rpartition(")")[2].split() for pid in self.family())
        return sum(int(ticks) for stat in stats for ticks in stat[11:15]) / os.sysconf("SC_CLK_TCK")

    async def watch(self):
        while True:
            lines = [_read(f"/proc/{pid}/status").splitlines() for pid in self.family()]
            peaks = [int(line.split()[1]) for each in lines for line in each if "VmHWM" in line]
            self.peaks = max(self.peaks, peaks, key=sum)
            await asyncio.sleep(0.25)

    @property
    def memory(self):
        return f"{self.peaks[0] // 1024} MB; with its workers' peaks, {sum(self.peaks) // 1024} MB"


def _read(path):
    try:
        return Path(path).read_text()
    except OSError:  # it has just ended
        return ""


@asynccontextmanager
async def live(database, program=TASTEBUD):
    """A bot that has started and is answering."""
    async with (
        Loopback(ROUND_TRIP).serving() as telegram,
        running(telegram, database, program=program) as bot,
    ):
        gauge = Gauge(bot.pid)
        watching = asyncio.create_task(gauge.watch())
        await telegram.ask(10**6, "/help")
        await asyncio.sleep(5)
        yield telegram, gauge
        await asyncio.sleep(1)
        watching.cancel()
        bot.terminate()
        await bot.wait()
    assert not telegram.faults and "Traceback" not in bot.log.read_text(), bot.log


async def timed_turn(telegram, wanderer):
    """Seconds until the reply: the new screen, or the toast if nothing else comes."""
    received = telegram.received[wanderer.chat]
    screen = next((message for _, message in reversed(received) if message.rows), None)
    had, began = len(received), time.monotonic()
    wanderer.act(screen)
    query = telegram.updates[-1].get("callback_query")
    answered = await telegram.answer_to(query["id"]) if query else None
    try:
        async with asyncio.timeout(1 if query else 60):
            shown, _ = await telegram.reply(wanderer.chat, had)
    except TimeoutError:
        shown = answered
    return max(shown, answered or 0) - began


async def wander(telegram, chats, every, ending):
    """Each chat acts once in so many seconds, or as soon after as it has had its reply."""
    waits = []

    async def one(wanderer):
        due = time.monotonic() + wanderer.rng.uniform(0, every)
        while True:
            await asyncio.sleep(due - time.monotonic())
            if ending():
                return
            waits.append(await timed_turn(telegram, wanderer))
            due += every * wanderer.rng.uniform(0.5, 1.5)

    await asyncio.gather(*(one(Wanderer(telegram, chat)) for chat in chats))
    return waits


def after(seconds):
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() > deadline


async def start(database, new=False):
    """From starting the process to the reply to a waiting /start: the median of five."""
    times = []
    for number in range(5):
        path = database.with_name(f"new-{number}.db") if new else database
        async with Loopback(ROUND_TRIP).serving() as telegram:
            began = time.monotonic()
            async with running(telegram, path):
                await telegram.ask(1, "/start")
                times.append(time.monotonic() - began)
    return {"start to first reply" + ", new database" * new: f"{np.median(times):.2f} s"}


def compute(database, turns, first):
    """Each update's whole transaction, from chat `first` on."""
    times, tried = defaultdict(list), Counter()
    with closing(World(database)) as world:
        build_tables()
        world.service.conversation.library.warm_up(world.db)
        world.run(world.upkeep.refresh_library())
        gc.set_threshold(50_000)  # as `tastebud run` has it
        gc.freeze()
        conversation, handle = world.service.conversation, world.service.conversation.handle

        def timed(update):
            began = time.perf_counter()
            parcels = handle(update)
            times[name].append(time.perf_counter() - began)
            return parcels

        conversation.handle = timed
        for chat in map(world.chat, range(first, first + turns // 100)):
            wanderer = Wanderer(world.telegram, chat.id, tried)
            for _ in range(100):
                name = wanderer.act(chat.screen if chat.received else None)
                tried[name] += 1
                world.wait(seconds=6)
                world.settle()
    p95 = {name: 1000 * np.percentile(times[name], 95) for name in times}
    ranked = sorted(p95, key=p95.get, reverse=True)
    listed = {name: f"{name} {p95[name]:.0f} (n={tried[name]})" for name in ranked}
    return {
        f"compute, {len(times)} commands and actions": spread(np.concatenate([*times.values()])),
        "  slowest by p95, ms": ", ".join([listed[n] for n in ranked if n not in FILLS][:8]),
        "  filling a week, p95 ms": ", ".join(listed[name] for name in ranked if name in FILLS),
    }


async def replies(database, seconds):
    """Against a bot that does nothing. Telegram itself allows about 30 messages a second."""
    figures = {}
    for people, every in ((4, 0.25), (20, 2 / 3), (20, 0.25)):
        waits = {}
        for program in (IDLE, TASTEBUD):
            async with live(database, program) as (telegram, _):
                chats = range(101, 101 + people)
                waits[program] = await wander(telegram, chats, every, after(seconds))
        ours, floor = (np.percentile(waits[program], 95) for program in (TASTEBUD, IDLE))
        figures[f"{people} people, {len(waits[TASTEBUD]) / seconds:.0f} taps/s"] = (
            f"{spread(waits[TASTEBUD])}; p95 is {ours / floor:.2f} of {1000 * floor:.0f} ms"
        )
    return figures


async def load(database, seconds):
    async with live(database) as (telegram, gauge):
        used = gauge.seconds()
        waits = await wander(telegram, range(1, 101), 100 / 30, after(seconds))
        cores = (gauge.seconds() - used) / seconds
    return {
        "100 people": f"{len(waits) / seconds:.1f} taps/s on {cores:.2f} cores; {spread(waits)}",
        "  peak memory": gauge.memory,
    }


async def stalls(database, seconds):
    """One person turns cards while another keeps the bot at slow work."""

    async def nothing():
        await asyncio.sleep(1)

    async def chart():
        had = len(telegram.received[2])
        telegram.say(2, text="/taste")
        await telegram.reply(2, had + 1)

    async def own_recipe():
        await telegram.ask(2, OWN_RECIPE.format(time.time_ns()))
        await asyncio.sleep(3)

    async def flood():
        for _ in range(10):
            telegram.say(3, text="/discover")
        await asyncio.sleep(0.1)

    async def repeat(work):
        while True:
            await work()

    figures = {}
    async with live(database) as (telegram, gauge):
        for work in (nothing, chart, own_recipe, flood):
            task, waits, ending = asyncio.create_task(repeat(work)), [], after(seconds)
            while not ending():
                began = time.monotonic()
                await telegram.ask(4, "/discover")
                waits.append(time.monotonic() - began)
                await asyncio.sleep(0.1)
            task.cancel()
            figures[f"/discover beside {work.__name__}"] = spread(waits)
    return figures | {"  peak memory": gauge.memory}


async def remind(database, count):
    """Weekly reminders, each of which drafts a week, while ten other people chat."""
    chats = range(1, count + 1)
    async with live(database) as (telegram, _):
        _make_due(database, count)
        reached = telegram.received
        chatting = range(count + 1, count + 11)
        waits = await wander(telegram, chatting, 4, lambda: all(map(reached.get, chats)))
    sent = [_reminders(telegram, chat) for chat in chats]
    took = float(np.ptp([times[0] for times in sent]))
    every = np.sort([when for chat in telegram.received.values() for when, _ in chat])
    busiest = (np.searchsorted(every, every + 1) - np.arange(len(every))).max()
    return {
        f"{count:,} reminders": f"{sum(len(times) == 1 for times in sent):,} sent once, in "
        f"{took:.0f} s ({count / took:.1f}/s); at most {busiest} messages in a second",
        "  replies meanwhile": spread(waits),
    }


def _make_due(database, count):
    now = datetime.now(UTC)
    reminder = reminders.Reminder(Schedule(now.hour, now.minute, now.weekday()), now)
    with closing(connect(database)) as db, transaction(db):
        for (id,) in db.execute("select participant from accounts where telegram_id <= ?", [count]):
            reminders.put(db, accounts.get(db, id), reminder)


def _reminders(telegram, chat):
    return [
        when
        for when, message in telegram.received[chat]
        if any(verb(button)[0] == "remind.off" for button in message.buttons)
    ]

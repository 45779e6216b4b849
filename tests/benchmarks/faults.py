"""The fault run: people chat while the bot is killed again and again and Telegram misbehaves.

    python -m tests.benchmarks.faults [--kills 200] [--webhook]

An import, backups, a researcher's long query and a held write lock go on meanwhile. It fails unless
each person's effects and replies are exactly what they asked for, in order, in a sound database,
and each family's list, added to from a group and two private chats, has every item once.
"""

import asyncio
import json
import sqlite3
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from random import Random

import click
import httpx

from bot.delivery.inbox import DELAYED
from bot.delivery.webhook import SECRET_HEADER
from bot.features.shopping.operations import MOST_EXTRAS
from tests.benchmarks import varied
from tests.support.fake_telegram import Refused, plain
from tests.support.loopback import TOKEN, Hangup, Loopback, free_port, running, until, verb

PEOPLE, FAMILIES = 20, 4
IMPORTED = 3000
MISHAPS = {  # the chance of each, on every call
    "429": 0.02,
    "5xx": 0.02,
    "5xx after taking effect": 0.01,
    "hang-up after taking effect": 0.01,
    "no answer": 0.002,
}
EFFECTS = ("recipe_add", "round", "critique", "rating", "taste")
# Each kind of reply is known by a button that only it has.
SIGNS = {"mine.ask": "saved", "card.add": "card", "rate.answer": "rate", "rate.undo": "rate"}


class Unreliable(Loopback):
    def __init__(self, rng):
        super().__init__(delay=0.02)
        self.rng, self.tally = rng, Counter()
        self.handed = defaultdict(set)  # for each update, the lives of the bot that were given it

    async def answer(self, method, given, file):
        odds = [*MISHAPS.values(), 1 - sum(MISHAPS.values())]
        (mishap,) = self.rng.choices([*MISHAPS, "calls answered properly"], odds)
        self.tally[mishap] += 1
        if mishap == "429":
            raise Refused("Too Many Requests: retry after 1", 429, retry_after=1)
        if mishap == "5xx":
            raise Refused("Bad Gateway", 502)
        if mishap == "no answer":
            await asyncio.sleep(50)
            raise Hangup
        result = await super().answer(method, given, file)
        if method == "getUpdates":
            for update in result:
                self.handed[update["update_id"]].add(self.tally["kills"])
        if mishap == "5xx after taking effect":
            raise Refused("Internal Server Error", 500)
        if mishap == "hang-up after taking effect":
            raise Hangup
        return result

    async def post_updates(self, chat, client):
        """Telegram's side of a webhook: a chat's oldest update, again until it is confirmed."""
        while True:
            update = next((u for u in self.updates if _sender(u) == chat), None)
            if update and self.hook and await self._post(update, client):
                self.updates = [other for other in self.updates if other is not update]
            else:
                await asyncio.sleep(0.05)

    async def _post(self, update, client):
        with suppress(httpx.TransportError):
            headers = {SECRET_HEADER: self.hook["secret_token"]}
            life = self.tally["kills"]
            response = await client.post(self.hook["url"], json=update, headers=headers)
            if response.is_success:
                self.handed[update["update_id"]].add(life)
                return self.rng.random() > 0.05  # or the confirmation is lost on its way
        return False


def _sender(update):
    return (update.get("message") or update["callback_query"])["from"]["id"]


class Person:
    """Acts without waiting for replies where a person could, and notes what each act must do."""

    def __init__(self, telegram, id):
        self.telegram, self.id, self.rng = telegram, id, Random(id)
        self.effects, self.replies, self.charts = [], [], 0
        self._dishes = count(1)

    async def chat(self, ending):
        while not ending.is_set():
            for _ in range(self.rng.choice([0, 0, 1, 2])):
                self.rng.choice([self._add, self._discover, self._discover])()
            await self.rng.choice([self._rate, self._critique])()
            await asyncio.sleep(self.rng.expovariate(1))
        await self._last_reply()
        await until(lambda: self.seen_charts() >= self.charts, None)

    def _say(self, text, reply, *effects):
        self.telegram.say(self.id, text=text)
        self.replies.append(reply)
        self.effects += effects

    def _add(self):
        recipe = f"Rice no. {next(self._dishes)}\n1 cup rice\n2 cups water\n1 tsp salt\nBoil it."
        self._say(f"/add {recipe}", "saved", ("recipe_add", None))

    def _discover(self):
        self._say("/discover", "card", ("round", None))

    async def _rate(self):
        self._say("/rate", "rate")
        _, dish, _ = await self._tap(lambda action: action[0] == "rate.answer" and action[2])
        self.effects.append(("rating", dish))
        if self.id % 10 == 0 and sum(kind == "rating" for kind, _ in self.effects) % 6 == 0:
            self._say("/taste", "other", ("taste", None))
            self.charts += 1

    async def _critique(self):
        self._discover()
        if not any(verb(button)[0] == "critique" for button in (await self._last_reply()).buttons):
            return  # a rare card has none that keeps within the health bounds
        _, _, dish, _ = await self._tap(lambda action: action[0] == "critique")
        self.effects += [("critique", dish), ("round", dish)]

    async def _tap(self, wanted):
        message = await self._last_reply()
        button = self.rng.choice([button for button in message.buttons if wanted(verb(button))])
        self.telegram.press(message, button["callback_data"])
        self.replies.append(self.replies[-1])
        return verb(button)

    async def _last_reply(self):
        while len(seen := self.seen()) < len(self.replies):
            await self.telegram.reply(self.id, len(self.telegram.received[self.id]))
        return seen[len(self.replies) - 1]

    def seen(self):
        """The replies that came, less any copy: no two that were asked for are alike."""
        ids, distinct = set(), {}
        for message in self.texts():
            distinct.setdefault((message.html, str(message.rows), message.id in ids), message)
            ids.add(message.id)
        return list(distinct.values())

    def texts(self):
        messages = [message for _, message in self.telegram.received[self.id] if not message.file]
        return [m for m in messages if m.rows or plain(m.html) != DELAYED]

    def seen_charts(self):
        """Two charts can be alike, so each is known by the portrait that came before it too."""
        charts, portrait = set(), None
        for _, message in self.telegram.received[self.id]:
            portrait = message.html if "Your taste" in message.html else portrait
            charts |= {(portrait, message.file)} if message.file else set()
        return len(charts)

    def problems(self, db):
        sql = f"""select kind, recipe_id from events join accounts using (participant)
                  where telegram_id = ? and kind in {EFFECTS} order by id"""
        effects = db.execute(sql, [self.id]).fetchall()
        replies = [_kind(message) for message in self.seen()]
        for what, found, wanted in [
            ("effects", effects, self.effects),
            ("replies", replies, self.replies),
            ("charts", range(self.seen_charts()), range(self.charts)),
        ]:
            if found != wanted:
                yield f"person {self.id}: {what} differ ({len(found)} for {len(wanted)} asked)"


class Family:
    """Two people who join in a group, and then add to one list from three chats at once."""

    def __init__(self, telegram, number):
        self.telegram, self.group, self.rng = telegram, -number, Random(number)
        self.members, self.added = (1000 + 2 * number, 1001 + 2 * number), {}

    async def chat(self, ending):
        for member in self.members:
            self.telegram.say(self.group, member, text="/household")
            await self._tap(member, self.group, "Join")
        for chat, member in self._voices():
            self.telegram.say(chat, member, text="/shopping")
            if member != self.members[1] or chat > 0:  # each chat asks for its zone once
                await self._tap(member, chat, "London")
        while not ending.is_set() and len(self.added) < MOST_EXTRAS - 2:
            for chat, member in self.rng.sample(self._voices(), 2):
                item = f"thing {len(self.added)}x"
                self.telegram.say(chat, member, text=f"/shopping {item}")
                self.added[item] = chat
            await asyncio.sleep(self.rng.expovariate(1 / 10))
        await until(lambda: all(self._told(item) for item in self.added), None)

    def _voices(self):
        return [(self.group, member) for member in self.members] + [(m, m) for m in self.members]

    async def _tap(self, member, chat, label):
        def latest():
            shown = (message for _, message in reversed(self.telegram.received[chat]))
            return next(((m, b) for m in shown for b in m.buttons if label in b["text"]), None)

        await until(latest, None)
        message, button = latest()
        self.telegram.press(message, button["callback_data"], member)
        await self.telegram.answer_to(self.telegram.updates[-1]["callback_query"]["id"])

    def _told(self, item):
        """The chats that were told of it."""
        return {
            chat
            for chat in (self.group, *self.members)
            if any(f"Added {item}" in message.html for _, message in self.telegram.received[chat])
        }

    def problems(self, db):
        sql = """select text from extras join diners using (household)
                 join accounts using (participant) where telegram_id = ?"""
        for member in self.members:
            if sorted(text for (text,) in db.execute(sql, [member])) != sorted(self.added):
                yield f"person {member}: the list differs"
        sql = """select count(*) from events join accounts using (participant)
                 where kind = 'shopping_add' and telegram_id in (?, ?)"""
        if db.execute(sql, self.members).fetchone() != (len(self.added),):
            yield f"group {self.group}: an item was lost or added twice"
        for item, chat in self.added.items():
            if self._told(item) != {chat}:
                yield f"group {self.group}: the reply about {item} went to {self._told(item)}"


def _kind(message):
    verbs = [verb(button)[0] for button in message.buttons]
    return next((SIGNS[name] for name in verbs if name in SIGNS), "other")


async def kill_often(telegram, database, kills, settings):
    """Most lives end within a second or two of work; some in start-up; a few outlast a time-out."""
    rng, start_up = telegram.rng, 2.0
    for life in range(1, kills + 1):
        began, before = time.monotonic(), telegram.calls["getMe"]
        async with running(telegram, database, **settings) as bot:
            if life <= 3 or rng.random() < 0.1:
                await asyncio.sleep(rng.uniform(0, start_up))
            else:
                await until(lambda b=before: telegram.calls["getMe"] > b or bot.returncode, 120)
                start_up = time.monotonic() - began
                await asyncio.sleep(20 if life % 50 == 25 else rng.expovariate(1 / 0.7))
                telegram.tally["kills with replies owed"] += _owed(database) > 0
            if bot.returncode is not None:
                telegram.faults.append("the bot stopped by itself")
        telegram.tally["kills"] += 1


async def work_beside(telegram, database, recipes, ending):
    """What a host and a researcher do while the bot runs."""
    await until(lambda: telegram.received[1], None)
    commands = [("import", str(recipes))]
    while not ending.is_set():
        with closing(sqlite3.connect(database, 60, check_same_thread=False)) as other:
            other.execute("begin")
            other.execute("select count(*) from events").fetchall()  # holds its snapshot
            command = commands.pop() if commands else ("backup",)
            async with running(telegram, database, *command) as process:
                if await process.wait():
                    telegram.faults.append(f"{command[0]} failed: see {process.log}")
            await asyncio.sleep(20)
            other.rollback()
            await asyncio.to_thread(other.execute, "begin immediate")
            await asyncio.sleep(4)
        telegram.tally.update([f"{command[0]}s", "long queries", "write locks held 4 s"])
        await asyncio.sleep(10)


def problems(telegram, people, database):
    with closing(sqlite3.connect(database)) as db:
        for person in people:
            yield from person.problems(db)
        for what, sql, wanted in [
            ("integrity", "pragma integrity_check", [("ok",)]),
            ("foreign keys", "pragma foreign_key_check", []),
            ("replies still owed", "select count(*) from outbox", [(0,)]),
            ("imported", "select count(*) from recipes where title like '% style)'", [(IMPORTED,)]),
        ]:
            if (found := db.execute(sql).fetchall()) != wanted:
                yield f"{what}: {found[:3]}"
    if telegram.unanswered:
        yield f"{len(telegram.unanswered)} taps were never answered"
    log = database.with_name("run.log").read_text()
    yield from (f"{word} in the log" for word in ("Traceback", TOKEN) if word in log)
    yield from telegram.faults


async def fault_run(folder, kills, webhook, seed):
    database, recipes, ending = folder / "tastebud.db", folder / "more.jsonl", asyncio.Event()
    varied.write(recipes, IMPORTED)
    address = f"127.0.0.1:{free_port()}"
    hook = {"TASTEBUD_WEBHOOK_URL": f"http://{address}/", "TASTEBUD_WEBHOOK_LISTEN": address}
    settings = hook if webhook else {}
    async with Unreliable(Random(seed)).serving() as telegram, httpx.AsyncClient() as client:
        people = [Person(telegram, id) for id in range(1, PEOPLE + 1)]
        families = [Family(telegram, number) for number in range(1, FAMILIES + 1)]
        senders = [p.id for p in people] + [id for family in families for id in family.members]
        posts = [
            asyncio.create_task(telegram.post_updates(id, client)) for id in senders if webhook
        ]
        chats = [each.chat(ending) for each in people + families]
        busy = asyncio.gather(*chats, work_beside(telegram, database, recipes, ending))
        await kill_often(telegram, database, kills, settings)
        ending.set()
        async with running(telegram, database, **settings) as bot:
            try:
                await asyncio.wait_for(busy, 180)
                await until(lambda: not telegram.unanswered and not _owed(database))
            except Exception as error:
                telegram.faults.append(f"the chats did not finish: {error!r}")
            bot.terminate()
            await bot.wait()
        for task in posts:
            task.cancel()
    return dict(sorted(telegram.tally.items())) | {
        "updates": len(telegram.handed),
        "updates delivered again after a kill": sum(
            len(lives) > 1 for lives in telegram.handed.values()
        ),
        "effects checked": sum(len(person.effects) for person in people),
        "shared items checked": sum(len(family.added) for family in families),
        "replies checked": sum(len(person.replies) + person.charts for person in people),
        "replies that came twice": sum(len(p.texts()) - len(p.seen()) for p in people),
        "problems": list(problems(telegram, people + families, database)),
    }


def _owed(database):
    """Read-only, so that recovering the log of a killed bot is left to the next one."""
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as db:
        return db.execute("select count(*) from outbox").fetchone()[0]


@click.command(help=__doc__)
@click.option("--kills", default=200)
@click.option("--webhook", is_flag=True, help="Deliver updates through the webhook.")
@click.option("--seed", default=0)
def main(kills, webhook, seed):
    folder = Path(tempfile.mkdtemp(prefix="tastebud-faults-"))
    result = asyncio.run(fault_run(folder, kills, webhook, seed))
    click.echo(json.dumps(result | {"database and logs": str(folder)}, indent=1))
    raise SystemExit(bool(result["problems"]))


if __name__ == "__main__":
    main()

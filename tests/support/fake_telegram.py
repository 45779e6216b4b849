"""A strict Telegram in memory, and people who chat through it with the real bot."""

import asyncio
import html
import json
import re
import sqlite3
from datetime import UTC, datetime, timedelta
from random import Random

from telegram import Update
from telegram.error import TimedOut

from bot.delivery.backlog import Backlog
from bot.delivery.in_memory import ME, LocalTelegram
from bot.delivery.polling import Poller
from bot.runtime.scheduler import Upkeep
from bot.runtime.service import Service

TAGS = {"b", "i", "u", "s", "a", "code", "pre", "blockquote"}
ZONE_QUESTION = "What time is it where you are?"
MONDAY = datetime(2027, 1, 4, 9, 0, tzinfo=UTC)


class Refused(Exception):
    def __init__(self, description, code=400, **parameters):
        self.code = code
        self.body = {"ok": False, "error_code": code, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


def plain(markup):
    """The text as a person sees it. Fails on any HTML that Telegram would refuse."""
    opened = []
    for closing, tag in re.findall(r"<(/?)([^\s<>]*)[^<>]*>", markup):
        assert tag in TAGS, f"unsupported tag {tag!r} in {markup!r}"
        if closing:
            assert opened and opened.pop() == tag, f"unmatched {tag!r} in {markup!r}"
        else:
            opened.append(tag)
    text = re.sub(r"<[^<>]*>", "", markup)
    assert not opened and "<" not in text, f"unclosed tag in {markup!r}"
    assert not re.search(r"&(?!(lt|gt|amp|quot|#x?[0-9a-f]+);)", text), f"bare & in {markup!r}"
    return html.unescape(text)


class StrictTelegram(LocalTelegram):
    """Refuses what Telegram refuses. `faults` lists what the bot should never have sent."""

    def __init__(self):
        super().__init__()
        self.messages = {}  # by id, as they now stand
        self.faults = []
        self.uploads = {}  # the content of files that people sent, by id
        self.unanswered = set()
        self.blocked = set()
        self.mishaps = []  # exceptions that the next sends and edits meet, one each

    def press(self, message, data, user=None):
        super().press(message, data, user)
        self.unanswered.add(self.updates[-1]["callback_query"]["id"])

    async def do_request(self, url, *args, **kwargs):
        await asyncio.sleep(0)
        if "/file/bot" in url:
            content = self.uploads.get(url.rpartition("/")[2])
            return (404, b"{}") if content is None else (200, content)
        try:
            return await super().do_request(url, *args, **kwargs)
        except Refused as refusal:
            return refusal.code, json.dumps(refusal.body).encode()
        except AssertionError as fault:
            self.faults.append(str(fault))
            return 400, json.dumps(Refused(f"Bad Request: {fault}").body).encode()

    def call(self, method, given, file):
        if method == "answerCallbackQuery":
            assert len(given.get("text", "")) <= 200, "toast too long"
            self.unanswered.discard(given["callback_query_id"])
        if method == "getFile":
            return dict.fromkeys(("file_id", "file_unique_id", "file_path"), given["file_id"])
        if "chat_id" not in given:
            return super().call(method, given, file)
        if self.mishaps:
            raise self.mishaps.pop(0)
        if given["chat_id"] in self.blocked:
            raise Refused("Forbidden: bot was blocked by the user", 403)
        self._check(given, file)
        result = super().call(method, given, file)
        self.messages[self.shown[-1].id] = self.shown[-1]
        return result

    def _check(self, given, file):
        text = given.get("caption", "") if file else plain(given["text"])
        assert file or text.strip(), "empty message"
        assert len(text.encode("utf-16-le")) // 2 <= (1024 if file else 4096), "message too long"
        rows = given.get("reply_markup", {}).get("inline_keyboard", [])
        assert sum(map(len, rows)) <= 100 and all(0 < len(r) <= 8 for r in rows), "keyboard size"
        for button in (button for row in rows for button in row):
            assert button["text"].strip(), "empty label"
            assert 1 <= len(button["callback_data"].encode()) <= 64, "button data too long"
        if "message_id" in given:
            old = self.messages.get(given["message_id"])
            if old is None:
                raise Refused("Bad Request: message to edit not found")
            assert old.chat == given["chat_id"] and not old.file, "cannot edit that message"
            if (old.html, old.rows) == (given["text"], rows):
                raise Refused("Bad Request: message is not modified")


def flood(seconds=0):
    return Refused(f"Too Many Requests: retry after {seconds}", 429, retry_after=seconds or 0.001)


def outages():
    return [Refused("Bad Gateway", 502), TimedOut()]


def _keeping_sync_off(action, name, value, *_):
    syncing = action == sqlite3.SQLITE_PRAGMA and name == "synchronous" and value
    return sqlite3.SQLITE_IGNORE if syncing else sqlite3.SQLITE_OK


class World:
    """The bot on one database, with a clock that moves only when told to."""

    def __init__(self, path, **options):
        self.path, self.options = path, {"flush": lambda _: None} | options
        self.telegram = StrictTelegram()
        self.now = MONDAY
        self.seeds = Random(0)
        self._runner = asyncio.Runner()
        self._start()

    def _start(self):
        self.service = Service(
            self.telegram.bot(), self.path, clock=lambda: self.now, seeds=self.seeds, **self.options
        )
        self.db, self.poller = self.service.db, Poller(self.service.bot, self.service.inbox)
        self.service.inbox.resume(Backlog(self.path))
        self.db.execute("pragma synchronous = off")  # no test pulls the plug
        self.db.conn.set_authorizer(_keeping_sync_off)
        self.upkeep = Upkeep(self.service)
        self.run(self.service.start())

    def run(self, work):
        """Run a coroutine, and then until everything that it set off is sent."""
        result = self._runner.run(work)
        self._runner.run(asyncio.wait_for(self.service.courier.idle(), 30))
        assert not self.telegram.faults
        return result

    def settle(self):
        assert self.run(self.poller.poll())
        assert not self.telegram.unanswered

    def wait(self, **span):
        self.now += timedelta(**span)

    def restart(self, meanwhile=lambda: None):
        self._runner.run(self.service.stop(grace=0))
        meanwhile()
        self._start()

    def close(self):
        self._runner.run(self.service.stop(grace=0))
        self._runner.close()

    def chat(self, telegram_id=5_000_000_001, name="You"):
        if name != "You":
            self.telegram.names[telegram_id] = name
        return Chat(self, telegram_id)

    def unhandled(self):
        """Take the waiting updates away, as a poll does."""
        updates, self.telegram.updates = self.telegram.updates, []
        return [Update.de_json(update) for update in updates[-1:]]

    def events(self, kind):
        rows = self.db.query("select * from events where kind = ? order by id", [kind])
        return [row | json.loads(row["data"]) for row in rows]


class Chat:
    """One person. `say` and `tap` return the chat, so that they can be strung together."""

    def __init__(self, world, id, user=None):
        self.world, self.id, self.user = world, id, user or id
        self.toast = ""
        # Tapped when they are asked. In January, London keeps UTC.
        self.stock_answers = {
            ZONE_QUESTION: "London",
            "How many do you cook": "Two",
            "on a weeknight?": "No hurry",
        }

    def inside(self, group):
        """The same person in a group, where what they type is a reply to the bot."""
        return Chat(self.world, group, self.user)

    @property
    def received(self):
        """Every send and edit in this chat, in order."""
        return [message for message in self.world.telegram.shown if message.chat == self.id]

    @property
    def screen(self):
        """The text message that changed last."""
        latest = reversed(self.world.telegram.shown)
        return next(message for message in latest if message.chat == self.id and not message.file)

    @property
    def text(self):
        return plain(self.screen.html)

    @property
    def labels(self):
        return [button["text"] for button in self.screen.buttons]

    @property
    def files(self):
        return [message.file for message in self.received if message.file]

    @property
    def participant(self):
        sql = "select participant from accounts where telegram_id = ?"
        return self.world.db.execute(sql, [self.user]).fetchone()[0]

    @property
    def household(self):
        sql = "select household from diners where participant = ?"
        return self.world.db.execute(sql, [self.participant]).fetchone()[0]

    def say(self, text=None, **content):
        if self.id < 0 and text and not text.startswith("/"):
            content["reply_to_message"] = self.screen.wire() | {"from": ME}
        self.world.telegram.say(self.id, self.user, **content, **({"text": text} if text else {}))
        return self._settle()

    def send_file(self, name, content, caption=None, **stated):
        id = f"upload{len(self.world.telegram.uploads)}"
        self.world.telegram.uploads[id] = content
        document = {"file_id": id, "file_unique_id": id, "file_name": name, **stated}
        return self.say(document=document, caption=caption)

    def tap(self, label, on=None):
        """Tap the button with this label, or else the first that contains it."""
        on = on or self.screen
        buttons = [b for b in on.buttons if b["text"] == label]
        buttons += [b for b in on.buttons if label in b["text"]]
        assert buttons, f"no {label!r} among {[b['text'] for b in on.buttons]} under {on.html!r}"
        return self.press(buttons[0]["callback_data"], on)

    def press(self, data, on=None):
        self.world.telegram.press(on or self.screen, data, self.user)
        self._settle()
        self.toast = self.world.telegram.toasts[-1]
        return self

    def onboard(self, *answers):
        """/start, no limits, and ten ratings."""
        self.say("/start").tap("I eat everything")
        for label in (list(answers or ["A lot", "Not really", "A little"]) * 10)[:10]:
            self.tap(label)
        return self

    def _settle(self):
        self.world.wait(seconds=2)
        self.world.settle()
        latest = self.world.telegram.shown[-1:]
        for question, label in self.stock_answers.items():
            if latest and latest[0].chat == self.id and question in latest[0].html:
                return self.tap(label)
        return self

"""The strict Telegram behind an HTTP server on loopback, and the bot as a process beside it."""

import asyncio
import json
import os
import signal
import socket
import sys
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler

from tests.support.fake_telegram import Refused, StrictTelegram

TOKEN = "1000:loopback-token-that-opens-nothing-00"
TASTEBUD = (sys.executable, "-c", "from bot.cli.main import main; main()")
_ROOT = str(Path(__file__).parents[2])
_WORDS = {"text", "caption", "callback_query_id", "parse_mode", "url", "secret_token"}  # not JSON


class Hangup(Exception):
    """The connection breaks, with no answer."""


class Loopback(StrictTelegram):
    url = ""

    def __init__(self, delay=0.0):
        super().__init__()
        self.delay = delay  # the network's round trip, on every call but a poll
        self.token = TOKEN
        self.calls = Counter()
        self.hook = None  # what setWebhook was given
        self.received = defaultdict(list)  # by chat: (when, the message as it then stood)
        self._news = defaultdict(asyncio.Event)  # by chat or tap; None stands for the updates

    @asynccontextmanager
    async def serving(self):
        routes = [("/bot(.*)/(.*)", _Method, {"telegram": self})]
        server = HTTPServer(Application(routes, log_function=lambda _: None))
        (listener,) = bind_sockets(0, "127.0.0.1", backlog=1024)
        server.add_socket(listener)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        try:
            yield self
        finally:
            server.stop()
            await server.close_all_connections()

    def push(self, **update):
        super().push(**update)
        self._announce(None)

    async def reply(self, chat, after):
        """(when, message) of the chat's next message once it has had `after`."""
        while len(self.received[chat]) <= after:
            await self._news[chat].wait()
        return self.received[chat][after]

    async def answer_to(self, query):
        """When the tap with this id was answered."""
        while query in self.unanswered:
            await self._news[query].wait()
        return time.monotonic()

    async def ask(self, chat, text):
        self.say(chat, text=text)
        return (await self.reply(chat, len(self.received[chat])))[1]

    async def answer(self, method, given, file):
        self.calls[method] += 1
        if method == "getUpdates":
            if not self.call(method, given, None):
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news[None].wait(), given["timeout"])
            return self.call(method, given, None)
        await asyncio.sleep(self.delay)
        if method in ("setWebhook", "deleteWebhook"):
            self.hook = given or None
        result = self.call(method, given, file)
        if method == "answerCallbackQuery":
            self._announce(given["callback_query_id"])
        if "chat_id" in given:
            self.received[given["chat_id"]].append((time.monotonic(), self.shown[-1]))
            self._announce(given["chat_id"])
        return result

    def _announce(self, topic):
        if event := self._news.pop(topic, None):
            event.set()


class _Method(RequestHandler):
    def initialize(self, telegram):
        self.telegram = telegram

    async def post(self, token, method):
        texts = {name: values[0].decode() for name, values in self.request.body_arguments.items()}
        given = {name: text if name in _WORDS else json.loads(text) for name, text in texts.items()}
        file = next(((f.filename, f.body) for (f,) in self.request.files.values()), None)
        try:
            if token != self.telegram.token:
                raise Refused("Unauthorized", 401)
            self.write({"ok": True, "result": await self.telegram.answer(method, given, file)})
        except Hangup:
            self.detach().close()
        except Refused as refusal:
            self.set_status(refusal.code)
            self.write(refusal.body)
        except AssertionError as fault:
            self.telegram.faults.append(str(fault))
            self.set_status(400)

    def log_exception(self, *_):
        """A bot that is killed in mid-call leaves half a request."""


@asynccontextmanager
async def running(telegram, database, *arguments, program=TASTEBUD, **settings):
    """A `tastebud` command, `run` unless told. What it prints is added to the file `.log`."""
    environment = {name: value for name, value in os.environ.items() if "TASTEBUD" not in name}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed bot starts from bytecode
    environment |= {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": telegram.url}
    environment |= {"TASTEBUD_DB": str(database), "PYTHONPATH": _ROOT, **settings}
    log = database.with_name(f"{arguments[0] if arguments else 'run'}.log")
    with log.open("ab") as file:
        process = await asyncio.create_subprocess_exec(
            *program,
            *(arguments or ["run"]),
            cwd=database.parent,
            env=environment,
            stdout=file,
            stderr=file,
        )
    process.log = log
    try:
        yield process
    finally:
        if process.returncode is None:
            process.send_signal(signal.SIGKILL)
        await process.wait()


def verb(button):
    """What a button does: [verb, *arguments]."""
    return json.loads(f"[{button['callback_data'][8:]}]")


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.005)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]

"""The operator's log, with the token kept out of it."""

import logging
import re
import sys
import threading

_TOKEN = re.compile(r"\d{3,}(:|%3A)[\w-]{20,}", re.IGNORECASE)


class Redacting(logging.Formatter):
    """Works on the finished text, since the token also turns up in addresses and tracebacks."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN.sub("<token>", super().format(record).replace(self._token, "<token>"))


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    # A job that is still busy at its next interval is expected, and APScheduler would warn of it.
    logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)
    logging.captureWarnings(True)
    # Each of these would otherwise write to standard error past the formatter.
    logging.raiseExceptions = False
    sys.excepthook = lambda _kind, error, _traceback: _uncaught(error)
    sys.unraisablehook = lambda caught: _uncaught(caught.exc_value)
    threading.excepthook = lambda caught: _uncaught(caught.exc_value)


def _uncaught(error: BaseException | None) -> None:
    logging.critical("Uncaught error", exc_info=error)

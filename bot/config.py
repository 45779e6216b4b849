"""Settings, from the environment. `.env.example` describes each one."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from core.errors import Refusal


@dataclass(frozen=True)
class Hook:
    """Where Telegram posts updates, and where a proxy passes them on to."""

    url: str
    host: str
    port: int


def setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def database_path() -> Path:
    chosen = setting("TASTEBUD_DB")
    return Path(chosen).expanduser() if chosen else user_data_path("tastebud") / "tastebud.db"


def token() -> str:
    value = setting("TELEGRAM_BOT_TOKEN")
    if not re.fullmatch(r"\d+:[\w-]+", value, re.ASCII):
        raise Refusal(
            f"TELEGRAM_BOT_TOKEN {'is not a bot token' if value else 'is not set'}: "
            "send /newbot to @BotFather on Telegram, and put the token in .env."
        )
    return value


def api_url() -> str:
    return _address("TELEGRAM_API_URL").rstrip("/") or "https://api.telegram.org"


def hook() -> Hook | None:
    """None when the bot polls."""
    if not (url := _address("TASTEBUD_WEBHOOK_URL")):
        return None
    host, _, port = (setting("TASTEBUD_WEBHOOK_LISTEN") or "8080").rpartition(":")
    if not (port.isdecimal() and 0 < int(port) < 65536):
        raise Refusal("TASTEBUD_WEBHOOK_LISTEN takes a port, or a host and port: 127.0.0.1:8080.")
    return Hook(url, host.strip("[]") or "127.0.0.1", int(port))


def guests() -> frozenset[int]:
    words = setting("TASTEBUD_ALLOW").replace(",", " ").split()
    if wrong := [word for word in words if not word.isdecimal()]:
        raise Refusal(f"TASTEBUD_ALLOW takes numeric Telegram ids, and {wrong[0]} is not one.")
    return frozenset(map(int, words))


def _address(name: str) -> str:
    value = setting(name)
    if value and not re.fullmatch(r"https?://[^\s/:]\S*", value):
        raise Refusal(f"{name} must be an address that starts with https:// or http://.")
    return value

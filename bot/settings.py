"""Settings, from the environment. `.env.example` describes each one."""

import os
import re
from pathlib import Path

from platformdirs import user_data_path

from core.errors import Refusal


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
    value = setting("TELEGRAM_API_URL").rstrip("/") or "https://api.telegram.org"
    if not value.startswith(("http://", "https://")):
        raise Refusal("TELEGRAM_API_URL must start with http:// or https://.")
    return value


def guests() -> frozenset[int]:
    words = setting("TASTEBUD_ALLOW").replace(",", " ").split()
    if wrong := [word for word in words if not word.isdecimal()]:
        raise Refusal(f"TASTEBUD_ALLOW takes numeric Telegram ids, and {wrong[0]} is not one.")
    return frozenset(map(int, words))

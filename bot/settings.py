"""Settings, from the environment. `.env.example` describes each one."""

import os
from pathlib import Path

from platformdirs import user_data_path


def database_path() -> Path:
    chosen = os.environ.get("TASTEBUD_DB", "").strip()
    return Path(chosen).expanduser() if chosen else user_data_path("tastebud") / "tastebud.db"

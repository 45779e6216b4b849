import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of real recipes and ratings, which is not part of the project."""
    if not os.environ.get("TASTEBUD_DATA"):
        pytest.skip("TASTEBUD_DATA is not set")
    return Path(os.environ["TASTEBUD_DATA"])


@pytest.fixture(autouse=True)
def scratch_settings(monkeypatch, tmp_path):
    """No test can reach the developer's own database or bot."""
    for name in list(os.environ):
        if name.startswith(("TELEGRAM_", "TASTEBUD_")) and name != "TASTEBUD_DATA":
            monkeypatch.delenv(name)
    monkeypatch.setenv("TASTEBUD_DB", str(tmp_path / "tastebud.db"))

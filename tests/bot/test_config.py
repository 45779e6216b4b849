import re
from pathlib import Path

import pytest

from bot import config
from bot.config import Hook

ROOT = Path(__file__).parents[2]
NAME = r"(?:TASTEBUD|TELEGRAM)_[A-Z_]+"
EXAMPLES = dict(re.findall(rf"^#?({NAME})=(.*)", (ROOT / ".env.example").read_text(), re.MULTILINE))


def test_the_example_and_the_manual_list_every_setting_and_no_other():
    sources = [path for part in ("bot", "core", "db") for path in (ROOT / part).rglob("*.py")]
    read = {name for path in sources for name in re.findall(f'"({NAME})"', path.read_text())}
    manual = re.findall(rf"^\| `({NAME})`", (ROOT / "docs/hosting.md").read_text(), re.MULTILINE)
    assert read == set(EXAMPLES) == set(manual)


def test_the_example_values_are_accepted(monkeypatch):
    for name, value in EXAMPLES.items():
        monkeypatch.setenv(name, value)
    assert config.guests() == {123456789, 987654321}
    assert config.api_url() == "http://127.0.0.1:8081"
    assert config.hook() == Hook("https://bot.example.org/tastebud", "127.0.0.1", 8080)


@pytest.mark.parametrize(
    ("listen", "expected"),
    [("", ("127.0.0.1", 8080)), ("9000", ("127.0.0.1", 9000)), ("[::1]:90", ("::1", 90))],
)
def test_the_webhook_listens_on_loopback_unless_told(monkeypatch, listen, expected):
    assert config.hook() is None
    monkeypatch.setenv("TASTEBUD_WEBHOOK_URL", "https://bot.example.org")
    monkeypatch.setenv("TASTEBUD_WEBHOOK_LISTEN", listen)
    assert config.hook() == Hook("https://bot.example.org", *expected)

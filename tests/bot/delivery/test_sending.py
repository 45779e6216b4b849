import asyncio
import json

import pytest
from telegram.error import Forbidden

from bot.delivery import sending
from bot.delivery.in_memory import LocalTelegram
from db.outbox import Parcel

PHOTO = "https://example.org/dal.jpg"
CARD = Parcel(7, "text", {"text": "Dal", "photo": PHOTO, "edit": 5})


class Failing(LocalTelegram):
    """Gives these answers first."""

    def __init__(self, *answers):
        super().__init__()
        self.answers, self.taken = list(answers), []

    async def do_request(self, url, request_data, **_):
        if self.answers:
            return self.answers.pop(0)
        self.taken.append(request_data.parameters)
        return 200, b'{"ok": true, "result": {"message_id": 1}}'


def refusal(code, description):
    return code, json.dumps({"ok": False, "error_code": code, "description": description}).encode()


def sent(*answers):
    telegram = Failing(*answers)
    asyncio.run(sending.send(telegram.bot(), CARD))
    (taken,) = telegram.taken
    return taken.get("message_id"), taken["link_preview_options"].get("url")


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(sending, "FIRST_PAUSE", 0)


@pytest.mark.parametrize("code", [400, 401, 403, 404])
def test_a_proxys_refusal_is_an_outage(code):
    answer = code, b'{"error": "denied by policy"}'
    assert sent(answer, answer) == (5, PHOTO)
    assert asyncio.run(sending.persistently(Failing(answer).bot().delete_webhook))


@pytest.mark.logs_an_error
def test_a_proxys_page_is_an_outage():
    assert sent((403, b"<h1>Forbidden: bot traffic</h1>")) == (5, PHOTO)


def test_telegrams_own_403_is_a_block():
    with pytest.raises(Forbidden):
        sent(refusal(403, "Forbidden: bot was blocked by the user"))


@pytest.mark.parametrize(
    ("complaint", "kept"),
    [
        ("message to edit not found", (None, PHOTO)),
        ("message can't be edited", (None, PHOTO)),
        ("MESSAGE_ID_INVALID", (None, PHOTO)),
        ("WEBPAGE_URL_INVALID", (5, None)),
    ],
)
def test_a_resent_card_loses_only_what_was_refused(complaint, kept):
    assert sent(refusal(400, f"Bad Request: {complaint}")) == kept

"""A button's action in Telegram's 64 bytes, signed so that nobody can forge or borrow it."""

import hmac
from base64 import urlsafe_b64encode

import orjson

from bot.screens.screen import Button

DATA_LIMIT = 64
_SIGNATURE = 8  # characters, 48 bits: each guess costs a round trip through Telegram


def encode(button: Button, secret: bytes) -> str:
    payload = orjson.dumps([button.verb, *button.args], option=orjson.OPT_SERIALIZE_NUMPY)[1:-1]
    data = _sign(payload, secret) + payload
    if len(data) > DATA_LIMIT:
        raise ValueError(f"the data of a {button.verb} button is over {DATA_LIMIT} bytes")
    return data.decode()


def decode(data: str, secret: bytes) -> tuple[str, list[int | str]] | None:
    """The verb and arguments, or None unless `encode` made this data with this secret."""
    raw = data.encode(errors="replace")
    signature, payload = raw[:_SIGNATURE], raw[_SIGNATURE:]
    if not hmac.compare_digest(signature, _sign(payload, secret)):
        return None
    verb, *args = orjson.loads(b"[" + payload + b"]")
    return verb, args


def _sign(payload: bytes, secret: bytes) -> bytes:
    return urlsafe_b64encode(hmac.digest(secret, payload, "sha256"))[:_SIGNATURE]

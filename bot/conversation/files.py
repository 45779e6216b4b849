"""A file that someone sends, and how large it may be."""

from typing import NamedTuple

from telegram import Message

from core.errors import Refusal

MOST_MB = 10
_MEDIA = ("image/", "video/", "audio/")


class SentFile(NamedTuple):
    id: str
    name: str
    size: int | None  # Telegram need not say

    @classmethod
    def of(cls, message: Message) -> "SentFile | None":
        """None for a picture or a clip, even one that is sent as a file."""
        file = message.document
        if file is None or message.animation or (file.mime_type or "").startswith(_MEDIA):
            return None
        return cls(file.file_id, file.file_name or "recipe", file.file_size)


class TooBig(Refusal):
    def __init__(self) -> None:
        super().__init__(f"That file is over {MOST_MB} MB, the most I take. Send it in parts.")


def check_size(size: int | None) -> None:
    if size and size > MOST_MB * 2**20:
        raise TooBig

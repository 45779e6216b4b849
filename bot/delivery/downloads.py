"""Fetching from Telegram a file that someone sent."""

from telegram import Bot
from telegram.error import TelegramError

from bot.conversation.files import TooBig, check_size
from core.errors import Refusal


async def download(bot: Bot, file_id: str) -> bytes:
    """The file's address holds the token, so neither it nor an error about it leaves here."""
    try:
        file = await bot.get_file(file_id)
        check_size(file.file_size)
        content = await file.download_as_bytearray()
    except TelegramError as error:
        if "too big" in error.message.lower():
            raise TooBig from None
        raise Refusal("I could not get that file from Telegram. Please send it again.") from None
    check_size(len(content))
    return bytes(content)

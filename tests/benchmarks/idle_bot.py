"""The floor for reply times: a python-telegram-bot program that does no work."""

import asyncio
import os
import time

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.ext import Application, CallbackQueryHandler, MessageHandler

# In the shape of Tastebud's buttons, so that the same simulated people can tap it.
ONWARD = InlineKeyboardMarkup.from_button(InlineKeyboardButton("On", callback_data='unsigned"on"'))


async def on_tap(update, _):
    tap = update.callback_query
    await asyncio.gather(tap.answer(), tap.edit_message_text(str(time.time()), reply_markup=ONWARD))


async def on_message(update, _):
    await update.effective_chat.send_message("Here", reply_markup=ONWARD)


def main():
    bot = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    bot = bot.base_url(os.environ["TELEGRAM_API_URL"] + "/bot").concurrent_updates(True).build()
    bot.add_handlers([CallbackQueryHandler(on_tap), MessageHandler(None, on_message)])
    bot.run_polling()


if __name__ == "__main__":
    main()

"""Updates in and replies out, over Telegram or in memory."""

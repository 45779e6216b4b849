"""The conversation, its delivery over Telegram or a terminal, and the command line."""

"""What Telegram reports of a group itself, and which of its messages are meant for the bot."""

from dataclasses import replace

from sqlite_utils import Database
from telegram import ChatMember, Message, Update

from db.households import groups

_GONE = (ChatMember.LEFT, ChatMember.BANNED)


def keep_up(db: Database, update: Update, chat: int) -> int | None:
    """Follow a group's changes. Returns the Telegram id of anyone who has just left it."""
    change, message = update.my_chat_member, update.message
    if change and change.new_chat_member.status in _GONE:
        groups.forget(db, chat)
    elif message and message.migrate_to_chat_id:
        groups.renumber(db, chat, message.migrate_to_chat_id)
    elif message and message.migrate_from_chat_id:
        groups.renumber(db, message.migrate_from_chat_id, chat)
    elif message and message.left_chat_member and (group := groups.by_telegram_id(db, chat)):
        groups.put(db, replace(group, departures=group.departures + 1))
        return message.left_chat_member.id
    return None


def is_added(update: Update) -> bool:
    change = update.my_chat_member
    return bool(
        change
        and change.old_chat_member.status in _GONE
        and change.new_chat_member.status not in _GONE
    )


def is_for(username: str, message: Message) -> bool:
    """A command or a reply to the bot. An admin bot hears everything else too."""
    text, name = (message.text or message.caption or "").strip(), username.lower()
    if text.startswith("/"):
        return text.split()[0].lower().partition("@")[2] in ("", name)
    replied = message.reply_to_message
    # In a forum, every message counts as a reply to the one that made its topic.
    author = replied.from_user if replied and not replied.forum_topic_created else None
    return bool(author and (author.username or "").lower() == name)


def topic(message: object) -> int | None:
    in_topic = isinstance(message, Message) and message.is_topic_message
    return getattr(message, "message_thread_id", None) if in_topic else None

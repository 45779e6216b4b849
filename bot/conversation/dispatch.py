"""From an update to the replies that it is owed, in one transaction: who acts, and where."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random

from sqlite_utils import Database
from telegram import CallbackQuery, Chat, ChatMember, Message, Update

from bot.conversation import button_data, group_events
from bot.conversation.replies import unowned
from bot.conversation.responding import EXPIRED, Responder
from bot.conversation.routes import Features, Step
from bot.conversation.turn import Turn
from bot.models import Library
from bot.plugins.guard import Errand
from bot.plugins.pool import Pool
from bot.screens.screen import Screen, safe
from db import outbox
from db.database import transaction
from db.households import groups, live_screens, members
from db.households.groups import Group
from db.outbox import Parcel
from db.people import accounts
from db.people.accounts import Person

MEMBERS_ONLY = "Only members of this household can do that. Send /household to join."
_ANONYMOUS = "I can't tell who you are while you post as the group."


def notice(update: Update, text: str) -> list[Parcel]:
    """A plain reply that needs no database."""
    chat = update.effective_chat.id if update.effective_chat else 0
    if update.callback_query:
        return [Parcel(chat, "answer", {"query": update.callback_query.id, "text": text})]
    body = {"text": safe(text), "thread": group_events.topic(update.message)}
    return [Parcel(chat, "text", body)] if update.message else []


@dataclass
class Conversation:
    db: Database
    library: Library
    features: Features
    clock: Callable[[], datetime]
    seeds: Random
    username: str = ""  # the bot's own
    plug_ins: Pool = field(default_factory=Pool)
    errands: dict[int, Errand] = field(default_factory=dict)  # by update, for its next try
    _errand: Errand = field(default_factory=Errand)  # of the turn that is being taken

    def handle(self, update: Update) -> list[Parcel]:
        """Give an update its effect, unless it has had it. Flushing that is left to the caller.

        Raises only if nothing can be stored, or `Waiting` until a plug-in has answered.
        """
        self._errand = self.errands.pop(update.update_id, Errand())
        chat, message = update.effective_chat, update.effective_message
        dated = int(message.date.timestamp()) if message else 0
        with transaction(self.db, durable=False):
            if not outbox.claim(self.db, update.update_id, dated, self.clock()):
                return []
            if chat is None:
                return notice(update, EXPIRED)
            if chat.type == Chat.PRIVATE:
                return self._in_private(update, chat.id)
            return self._in_group(update, chat.id)

    def act(
        self,
        telegram_id: int,
        step: Step,
        settling: int | None = None,
        chat: int | None = None,
        errand: Errand | None = None,
    ) -> list[Parcel]:
        """Take a turn that no update asked for. `settling` is the job that it completes."""
        self._errand = errand or Errand()
        with transaction(self.db, durable=False):  # what a power cut undoes falls due again
            person = accounts.by_telegram_id(self.db, telegram_id)
            if person is None or (settling and not outbox.settle(self.db, settling)):
                return []
            group = groups.by_telegram_id(self.db, chat or telegram_id)
            if chat not in (None, telegram_id) and not _is_member(person, group):
                return []
            turn = self._turn(person, group, group.thread if group else None)
            Responder(self.features, turn).reply(step)
            return self._owe(turn)

    def _in_private(self, update: Update, chat: int) -> list[Parcel]:
        if change := update.my_chat_member:
            accounts.set_blocked(self.db, chat, change.new_chat_member.status == ChatMember.BANNED)
        elif update.callback_query:
            person = accounts.by_telegram_id(self.db, chat)
            return self._respond(update, person) if person else notice(update, EXPIRED)
        elif _said(update):
            return self._respond(update, self._writer(chat))
        return []

    def _in_group(self, update: Update, chat: int) -> list[Parcel]:
        if leaver := group_events.keep_up(self.db, update, chat):
            return self._departure(leaver, chat)
        if group_events.is_added(update):
            group = groups.meet(self.db, chat)
            return [unowned(group, self.features.offer_to_join(group), None)]
        query, message, user = update.callback_query, _said(update), update.effective_user
        if not user or not (query or (message and group_events.is_for(self.username, message))):
            return []
        if message and message.sender_chat:
            return notice(update, _ANONYMOUS)
        group, person = groups.meet(self.db, chat), accounts.by_telegram_id(self.db, user.id)
        if person and _is_member(person, group):
            members.set_in_group(self.db, person.id, True)
            return self._respond(update, person, group)
        if not query:
            offer = self.features.offer_to_join(group)
            return [unowned(group, offer, group_events.topic(message))] if update.message else []
        if not self._is_for_anyone(query, group):
            return notice(update, MEMBERS_ONLY)
        return self._respond(update, person or accounts.join(self.db, user.id, self.clock()), group)

    def _departure(self, telegram_id: int, chat: int) -> list[Parcel]:
        person, group = accounts.by_telegram_id(self.db, telegram_id), groups.meet(self.db, chat)
        if not (person and _is_member(person, group)):
            return []
        turn = self._turn(person, group, group.thread)
        Responder(self.features, turn).reply(self.features.left_group)
        return self._owe(turn)

    def _is_for_anyone(self, query: CallbackQuery, group: Group) -> bool:
        verb, _ = button_data.decode(query.data or "", group.secret) or ("", [])
        return verb in self.features.for_anyone.actions

    def _respond(self, update: Update, person: Person, group: Group | None = None) -> list[Parcel]:
        thread = group_events.topic(update.effective_message)
        turn = self._turn(person, group, thread)
        turn.name = update.effective_user.first_name if update.effective_user else ""
        responder = Responder(self.features, turn)
        if update.callback_query:
            responder.tap(update.callback_query)
        elif update.message:
            responder.message(update.message)
        elif edited := update.edited_message:
            responder.edit(edited.text or edited.caption or "")
        responder.afterwards()
        if group and turn.went_private and not update.callback_query:
            turn.parcels.append(unowned(group, Screen(turn.where_to_look), thread))
        for household in {each.household for each in (person, turn.person) if each.sharing}:
            live_screens.outdate(self.db, household)
        return self._owe(turn)

    def _turn(self, person: Person, group: Group | None, thread: int | None) -> Turn:
        errand = self._errand
        now, seed = errand.start = errand.start or (self.clock(), self.seeds.getrandbits(32))
        return Turn(
            person,
            self.db,
            self.library,
            now,
            seed,
            self.username,
            group=group,
            thread=thread,
            errand=errand,
        )

    def _writer(self, telegram_id: int) -> Person:
        """Whoever writes to the bot is a participant, and has evidently not blocked it."""
        person = accounts.by_telegram_id(self.db, telegram_id)
        if person and person.blocked:
            accounts.set_blocked(self.db, telegram_id, False)
            return replace(person, blocked=False)
        return person or accounts.join(self.db, telegram_id, self.clock())

    def _owe(self, turn: Turn) -> list[Parcel]:
        if accounts.get(self.db, turn.person.id) is None:  # they have just erased themselves
            return turn.parcels
        return [outbox.owe(self.db, turn.person.id, parcel) for parcel in turn.parcels]


def _is_member(person: Person, group: Group | None) -> bool:
    return group is not None and group.household == person.household


def _said(update: Update) -> Message | None:
    """A message or an edit with something in it, unlike a pin or other news of the chat."""
    if sent := update.message:
        return sent if sent.text or sent.effective_attachment else None
    edited = update.edited_message
    return edited if edited and (edited.text or edited.caption) else None

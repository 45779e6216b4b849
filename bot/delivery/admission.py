"""Who gets in: the allow-list of a private bot, and a limit on floods from one chat."""

from dataclasses import dataclass, field

from bot.delivery.arrival import Arrival
from db.outbox import Parcel

BURST = 100  # updates at once, as after an outage
PER_SECOND = 12  # beyond any thumb
CORE_SHARE = 0.5  # of the bot's time, that one chat may use for long
LULL_SECONDS = 0.25  # a chat that has reached the limit is heard again after such a pause
TOO_FAST = "Too fast for me: I skipped that. Give me a moment."


@dataclass
class Door:
    guests: frozenset[int] = frozenset()  # Telegram ids; empty lets everyone in
    _debts: dict[int, float] = field(default_factory=dict)  # when each chat's bucket is full again
    _told: set[int] = field(default_factory=set)

    def turn_away(self, arrival: Arrival, now: float) -> list[Parcel] | None:
        """None to let the update in; otherwise all the reply that it gets."""
        if not arrival.user:
            return []
        if self._floods(arrival.chat, now):
            return self.slow_down(arrival)
        if self.guests and arrival.user not in self.guests:
            text = f"This bot is private. Its host can add your Telegram id, {arrival.user}."
            return arrival.answered(text) if arrival.chat == arrival.user else []
        return None

    def slow_down(self, arrival: Arrival) -> list[Parcel]:
        """The reply to an update that is skipped: a toast for each tap, but only one message."""
        told = arrival.chat in self._told
        self._told.add(arrival.chat)
        return [] if told and not arrival.is_tap else arrival.answered(TOO_FAST)

    def charge(self, chat: int, seconds: float) -> None:
        """Count an update that took long to work out as several."""
        if chat in self._debts:
            self._debts[chat] += max(0, seconds / CORE_SHARE - 1 / PER_SECOND)

    def tidy(self, now: float) -> None:
        """Forget the chats that have been quiet."""
        self._debts = {chat: due for chat, due in self._debts.items() if due > now}
        self._told &= self._debts.keys()

    def _floods(self, chat: int, now: float) -> bool:
        due = max(self._debts.get(chat, now), now)
        if due == now:
            self._told.discard(chat)
        if due - now >= BURST / PER_SECOND:
            self._debts[chat] = max(due, now + BURST / PER_SECOND + LULL_SECONDS)
            return True
        self._debts[chat] = due + 1 / PER_SECOND
        return False

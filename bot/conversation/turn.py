"""One person's one action: who, when, and where its effects are recorded."""

import time
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import Any, NamedTuple, ParamSpec
from zoneinfo import ZoneInfo

import numpy as np
from sqlite_utils import Database

from bot.conversation.diners import Diners
from bot.conversation.home import Home
from bot.conversation.profile import Profile
from bot.conversation.replies import Named, Replies
from bot.conversation.state import State
from bot.models import Library
from bot.plugins.guard import Errand, Guard
from core.catalogue import Catalogue
from core.plan.diners import Diner
from core.study.arm import Arm
from db.households import diners
from db.people import accounts
from db.research import events, studies
from db.research import field as field_studies
from db.research.studies import Enrolment

QUESTION_SECONDS = 3600  # how long an open question takes text for its answer
_Args = ParamSpec("_Args")


class ZoneUnknown(Exception):
    """The date is needed. The person is asked where they are, and their input is then redone."""


class Question(NamedTuple):
    """What the bot has asked, and may take the next text for an answer to."""

    asked_at: float
    name: str
    args: tuple[int | str, ...]


# A question with its arguments spread: one in private, and one in the group.
_EXPECTED = [State[tuple[Any, ...]](key, tuple) for key in ("expected", "expected_in_group")]


@dataclass
class Turn(Replies):
    db: Database
    library: Library
    now: datetime
    seed: int  # behind every random choice of this turn, and logged with it
    username: str = ""  # the bot's own
    name: str = ""  # the person's first name, which is kept only if they share a household
    question: Question | None = None  # the one that was open when this turn began
    errand: Errand = field(default_factory=Errand)
    was_reread: bool = field(default=False, init=False)  # so who may eat what may have changed

    @property
    def catalogue(self) -> Catalogue:
        return self.library.catalogue

    @property
    def zone(self) -> str | None:
        return self.chat.zone or self.person.zone

    @property
    def today(self) -> date:
        """The date where the chat is."""
        if not self.zone:
            raise ZoneUnknown
        return self.now.astimezone(ZoneInfo(self.zone)).date()

    @property
    def where_to_look(self) -> str:
        """What a group is told of a personal reply. It arrives once they have started the bot."""
        return (
            f"That's personal, so I answer in private. Open @{self.username}, and Start if it asks."
        )

    @property
    def question_is_fresh(self) -> bool:
        asked = self.question
        return asked is not None and self.now.timestamp() - asked.asked_at <= QUESTION_SECONDS

    @property
    def compute_ms(self) -> float:
        return round(1000 * (time.perf_counter() - self.errand.began), 1)

    @cached_property
    def arm(self) -> Arm:
        """The methods that serve their everyday use: those of their household's field study."""
        return field_studies.arm(self.db, self.person.household, self.now)

    @cached_property
    def guard(self) -> Guard:
        return Guard(self.library, self.errand, self.log)

    @cached_property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)

    @cached_property
    def home(self) -> Home:
        return Home(self.db, self.person.household, self.profile)

    @property
    def diners(self) -> Diners:
        """The whole household, with the limits that hold on every day."""
        return self.home.diners()

    @cached_property
    def profile(self) -> Profile:
        """Their everyday taste. A study's task has its own."""
        return Profile(
            self.db, self.library, self.person.id, self.now, self.guard, None, self.arm.predictor
        )

    @cached_property
    def enrolment(self) -> Enrolment | None:
        return studies.active(self.db, self.person.id)

    def change_diner(self, diner: Diner) -> None:
        """Store a change to the person themselves, or to someone who has no account."""
        if diner.person and diner.limits != self.home.me.limits:
            self.log("diet")  # never which limits: they are health data
        diners.put(self.db, diner)
        self.reread()

    def reread(self) -> None:
        """Call after changing the person, their household or their enrolment, or undoing that."""
        self.was_reread = True
        self.person = accounts.get(self.db, self.person.id) or self.person
        for name in ("enrolment", "arm", "home", "profile"):
            vars(self).pop(name, None)

    def expect(self, answer: Named[_Args], *args: _Args.args, **_: _Args.kwargs) -> None:
        """Send the person's next message, if it is plain text, to this handler."""
        _EXPECTED[bool(self.group)].put(self, (self.now.timestamp(), answer.name, *args))

    def close_question(self) -> None:
        """Whatever the person does next closes the open question, unless it is refused."""
        held = _EXPECTED[bool(self.group)].get(self)
        self.question = Question(held[0], held[1], held[2:]) if held else None
        if held:
            _EXPECTED[bool(self.group)].put(self, None)

    def log(self, kind: str, recipe_id: int | None = None, **data: object) -> None:
        """Append to the research log. Typed text never goes in it this way."""
        if self.person.sharing and not data.get("task"):  # these tell of other members' ratings
            data |= dict.fromkeys(data.keys() & {"score", "scores"})
        tags = self.enrolment.tags(self.now) if self.enrolment else {}
        events.append(self.db, self.now, self.person.id, kind, recipe_id, data | tags)

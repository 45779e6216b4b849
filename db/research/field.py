"""Households in field studies: who shares an arm, and which questions each person has had."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import orjson
from sqlite_utils import Database

from core.study.arm import Arm
from core.study.design import Step, Study
from core.study.schedule import OPEN_FOR, Schedule
from core.study.study_file import stored_study
from db.database import stamp
from db.people.accounts import TERMINAL

_SELECT = """
    select id, participant, status = 'active', enrolments.household, source, arms, started_at,
           counted_from, asked, due_at
    from enrolments join studies on name = study where enrolments.household is not null
"""
_AT_HOME = "participant in (select participant from diners where diners.household = ?)"


@dataclass(frozen=True)
class Member:
    """One person who has consented to a field study."""

    id: int  # of their enrolment
    participant: int
    active: bool
    household: str  # a random label, which stays theirs if they move out
    schedule: Schedule
    counted_from: datetime
    asked: Mapping[int, datetime | None]  # by place in `steps`; None once it is answered
    due_at: datetime | None

    @property
    def study(self) -> Study:
        return self.schedule.study

    @cached_property
    def steps(self) -> list[Step]:
        return self.study.steps(self.schedule.order)

    def is_running(self, now: datetime) -> bool:
        return self.active and now < self.schedule.end

    def waiting(self, now: datetime) -> list[int]:
        """The questions that can still be answered."""
        return sorted(n for n, at in self.asked.items() if at and now < at + OPEN_FOR)


def of(db: Database, participant: int) -> list[Member]:
    """Their field studies that are running or finished, the latest first."""
    return _members(db, "participant = ? and status in ('active', 'finished')", participant)[::-1]


def at_home(db: Database, household: int) -> list[Member]:
    """Every field enrolment of those who eat in a household, whatever has become of it."""
    return _members(db, _AT_HOME, household)


def arm(db: Database, household: int, now: datetime) -> Arm:
    """The methods that serve a household, whichever of its members acts."""
    for member in _members(db, f"status = 'active' and {_AT_HOME}", household):
        if not member.study.fault and (name := member.schedule.arm_at(now)):
            return member.study.arms[name]
    return Arm()


def place(db: Database, participant: int, label: str, schedule: Schedule, now: datetime) -> None:
    """Count a person's running study with this household, from now unless it is already."""
    db.execute(
        """
        update enrolments set household = ?1, arms = ?2, started_at = ?3, due_at = ?4,
                              counted_from = iif(household is ?1, counted_from, ?4)
        where participant = ?5 and status = 'active'
        """,
        [
            label,
            orjson.dumps(schedule.order).decode(),
            stamp(schedule.start),
            stamp(now),
            participant,
        ],
    )


def note_asked(db: Database, member: Member, changes: Mapping[int, datetime | None]) -> None:
    asked = {str(n): at and stamp(at) for n, at in {**member.asked, **changes}.items()}
    sql = "update enrolments set asked = ? where id = ?"
    db.execute(sql, [orjson.dumps(asked).decode(), member.id])


def wake_at(db: Database, participant: int, moment: datetime) -> None:
    sql = "update enrolments set due_at = ? where participant = ? and status = 'active'"
    db.execute(sql, [stamp(moment), participant])


def due(db: Database, now: datetime, *, terminal: bool, limit: int) -> list[int]:
    """The Telegram ids of those who have a question due, or whose days are over."""
    rows = db.execute(
        """
        select telegram_id from enrolments join accounts using (participant)
        where due_at <= ? and status = 'active' and (telegram_id = ?) = ? order by due_at limit ?
        """,
        [stamp(now), TERMINAL, terminal, limit],
    )
    return [id for (id,) in rows]


def cooked(db: Database, participant: int, since: datetime) -> list[datetime]:
    """When they marked each dish that is still marked as cooked, oldest first."""
    rows = db.execute(
        """
        select max(id), at, json_extract(data, '$.cooked') as cooked from events
        where participant = ? and +kind = 'plan_flag' and at >= ? and cooked is not null
        group by json_extract(data, '$.day'), json_extract(data, '$.meal') order by 1
        """,
        [participant, stamp(since)],
    )
    return [datetime.fromisoformat(at) for _, at, stands in rows if stands]


def _members(db: Database, where: str, value: int) -> list[Member]:
    rows = db.execute(f"{_SELECT} and {where} order by consented_at", [value])
    return [
        Member(
            id,
            participant,
            bool(active),
            label,
            Schedule(
                stored_study(source), tuple(orjson.loads(arms)), datetime.fromisoformat(start)
            ),
            datetime.fromisoformat(since),
            {int(n): _moment(at) for n, at in orjson.loads(asked or "{}").items()},
            _moment(due_at),
        )
        for id, participant, active, label, source, arms, start, since, asked, due_at in rows
    ]


def _moment(stamped: str | None) -> datetime | None:
    return datetime.fromisoformat(stamped) if stamped else None

"""Studies, and where each person stands in theirs."""

from collections import Counter
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cached_property

import orjson
from sqlite_utils import Database

from core.errors import Refusal
from core.limits import Limits
from core.study.arm import Arm
from core.study.design import Step, Study
from core.study.orders import Order
from core.study.schedule import Schedule
from core.study.study_file import read_study, stored_study
from db.database import stamp
from db.people import opinions
from db.research import events


@dataclass(frozen=True)
class Listing:
    study: Study
    closed_at: str | None

    @property
    def open(self) -> bool:
        return self.closed_at is None


@dataclass(frozen=True)
class Enrolment:
    """One person in a study that they are still taking."""

    id: int
    participant: int
    study: Study
    order: Order
    position: int  # in `steps`
    began_at: datetime | None
    rounds: int
    wishes: dict[str, list[str]]
    schedule: Schedule | None  # in a field study, which goes by the clock and takes no steps

    @cached_property
    def steps(self) -> list[Step]:
        return self.study.steps(self.order)

    @property
    def step(self) -> Step:
        return self.steps[self.position]

    @property
    def arm(self) -> Arm:
        return self.study.arms[self.step.arm] if self.step.arm else Arm()

    @property
    def place(self) -> str:
        """Names this step among everyone's, so that buttons and decks can say whose they are."""
        return f"{self.id}.{self.position}"

    def tags(self, now: datetime) -> dict[str, str]:
        """What an event says of the study. A field study names only an arm that is serving."""
        if self.schedule is None:
            arm = self.step.arm
        elif now >= self.schedule.end:
            return {}
        else:
            arm = None if self.study.fault else self.schedule.arm_at(now)
        return {"study": self.study.name} | ({"arm": arm} if arm else {})


def create(db: Database, source: str, now: datetime) -> Study:
    study = read_study(source)
    if find(db, study.name):
        raise Refusal(f"name is “{study.name}”, which is taken. A study never changes: rename it.")
    db.execute("insert into studies values (?, ?, ?, null)", [study.name, source, stamp(now)])
    return study


def every(db: Database) -> list[Listing]:
    rows = db.execute("select source, closed_at from studies order by created_at, rowid")
    return [Listing(stored_study(source), closed_at) for source, closed_at in rows]


def sources(db: Database) -> dict[str, str]:
    """Each study's file, by name."""
    return dict(db.execute("select name, source from studies").fetchall())


def find(db: Database, name: str) -> Listing | None:
    row = db.execute("select source, closed_at from studies where name = ?", [name]).fetchone()
    return Listing(stored_study(row[0]), row[1]) if row else None


def named(db: Database, name: str) -> Listing:
    if listing := find(db, name.lower()):
        return listing
    raise Refusal(f"There is no study called {name}. `tastebud study list` shows them all.")


def close(db: Database, name: str, now: datetime) -> int:
    """Take no more people, and release those who are midway. Returns how many those were."""
    db.execute(
        "update studies set closed_at = ? where name = ? and closed_at is null", [stamp(now), name]
    )
    sql = "select participant from enrolments where study = ? and status = 'active'"
    midway = [active(db, participant) for (participant,) in db.execute(sql, [name]).fetchall()]
    for enrolment in filter(None, midway):
        end(db, enrolment, "closed", now)
    return len(midway)


def statuses(db: Database, name: str) -> Counter[str]:
    rows = db.execute("select status from enrolments where study = ?", [name])
    return Counter(status for (status,) in rows)


def taken(db: Database, name: str) -> Counter[Order]:
    """How many people, or households, hold each order.

    Whoever opts out frees theirs. So does whoever leaves a lab study; a field study counts them.
    """
    sql = """
        select arms from consents where study = ? and (status != 'left' or household is not null)
        group by coalesce(household, participant)
    """
    return Counter(tuple(orjson.loads(arms)) for (arms,) in db.execute(sql, [name]))


def status(db: Database, participant: int, name: str) -> str | None:
    sql = "select status from enrolments where participant = ? and study = ?"
    row = db.execute(sql, [participant, name]).fetchone()
    return row[0] if row else None


def active(db: Database, participant: int) -> Enrolment | None:
    row = db.execute(
        """
        select id, source, arms, step, began_at, rounds, wishes, started_at
        from enrolments join studies on name = study where participant = ? and status = 'active'
        """,
        [participant],
    ).fetchone()
    if row is None:
        return None
    id, source, arms, step, began_at, rounds, wishes, started_at = row
    began = datetime.fromisoformat(began_at) if began_at else None
    order, wanted = tuple(orjson.loads(arms)), orjson.loads(wishes or "{}")
    study = stored_study(source)
    schedule = Schedule(study, order, datetime.fromisoformat(started_at)) if started_at else None
    return Enrolment(id, participant, study, order, step, began, rounds, wanted, schedule)


def enrol(db: Database, participant: int, name: str, order: Order, now: datetime) -> None:
    """Someone who comes back keeps their order and step, so that nobody can draw again."""
    db.execute(
        """
        insert into enrolments (participant, study, arms, status, consented_at)
        values (?, ?, ?, 'active', ?) on conflict (participant, study)
        do update set status = 'active', consented_at = excluded.consented_at, ended_at = null
        """,
        [participant, name, orjson.dumps(order).decode(), stamp(now)],
    )


def begin(db: Database, enrolment: Enrolment, wishes: object, now: datetime) -> None:
    """Start the step's task. The wishes of the first task hold for all."""
    db.execute(
        "update enrolments set began_at = ?, wishes = coalesce(wishes, ?) where id = ?",
        [stamp(now), orjson.dumps(wishes).decode(), enrolment.id],
    )


def share_limits(db: Database, enrolment: Enrolment, limits: Limits) -> None:
    text = orjson.dumps(asdict(limits), default=sorted).decode()
    sql = "update enrolments set limits = ?1 where id = ?2 and limits is not ?1"
    db.execute(sql, [text, enrolment.id])


def count_round(db: Database, enrolment: Enrolment) -> None:
    db.execute("update enrolments set rounds = rounds + 1 where id = ?", [enrolment.id])


def move(db: Database, enrolment: Enrolment, position: int) -> None:
    sql = "update enrolments set step = ?, began_at = null, rounds = 0 where id = ?"
    db.execute(sql, [position, enrolment.id])


def end(db: Database, enrolment: Enrolment, outcome: str, now: datetime) -> None:
    """`outcome` is finished, left or closed. Leaving takes back the consent to share limits."""
    db.execute(
        """
        update enrolments set status = ?1, ended_at = ?2, due_at = null,
                              limits = iif(?1 = 'left', null, limits)
        where id = ?3
        """,
        [outcome, stamp(now), enrolment.id],
    )
    opinions.adopt(db, enrolment.participant, enrolment.id)
    data = {"outcome": outcome, "study": enrolment.study.name, **enrolment.tags(now)}
    events.append(db, now, enrolment.participant, "study_end", None, data)

"""The workers of each plug-in, and how long anyone waits for one."""

import asyncio
import logging
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from bot.models import Library
from bot.plugins.worker import Failure, Worker

CALL_SECONDS, LOAD_SECONDS = 5.0, 20.0
WORKERS = 2  # for each plug-in
STRIKES, REST_SECONDS = 3, 60.0  # after so many slow calls in a row, nobody waits for a while

log = logging.getLogger(__name__)


@dataclass
class _Team:
    idle: list[Worker] = field(default_factory=list)
    places: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(WORKERS))
    strikes: int = 0
    struck_at: float = 0.0

    @property
    def is_resting(self) -> bool:
        return self.strikes >= STRIKES and time.monotonic() - self.struck_at < REST_SECONDS


class Pool:
    def __init__(self) -> None:
        self._teams = defaultdict[tuple[str, str], _Team](_Team)

    async def ask(self, library: Library, kind: str, name: str, asked: bytes) -> Any:
        """The plug-in's answer, or a Failure."""
        team = self._teams[kind, name]
        async with team.places:
            if team.is_resting:
                return Failure("slow")
            try:
                worker = _hired(team, library) or Worker(library, kind, name)
                answer = await _ask(team, worker, asked)
            except (OSError, ValueError) as error:
                answer = Failure("error", f"it could not be given a process: {error}")
        failed = isinstance(answer, Failure)
        if failed and answer.cause == "slow":
            team.strikes, team.struck_at = team.strikes + 1, time.monotonic()
        else:
            team.strikes = 0
        if failed:
            log.warning("The %s %s failed, and the default served: %s", kind, name, answer.detail)
        return answer

    def close(self) -> None:
        for team in self._teams.values():
            while team.idle:
                team.idle.pop().stop()


def _hired(team: _Team, library: Library) -> Worker | None:
    while team.idle:
        worker = team.idle.pop()
        if worker.library is library and worker.is_alive:
            return worker
        worker.stop()
    return None


async def _ask(team: _Team, worker: Worker, asked: bytes) -> Any:
    try:
        failure = None if worker.is_loaded else await worker.ask(b"", LOAD_SECONDS)
        worker.is_loaded = not failure
        answer = failure or await worker.ask(asked, CALL_SECONDS)
    except BaseException:
        worker.stop()
        raise
    team.idle.append(worker)
    return answer

"""Drafts analysed a batch at a time, on several cores when there are many."""

import gc
import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from multiprocessing import get_context
from typing import TypeVar

from db.recipes.rows import Row, Work, rows_of

BATCH = 150  # recipes a transaction, which keeps each to a few tens of milliseconds
LARGE = 3000  # recipes, from which more processes repay their start
MOST_WORKERS = 3  # about as many as one process can store for
_BATCH_SECONDS = 600  # a pool would wait for ever on a process that was killed
_Item = TypeVar("_Item")


def batched(items: Iterable[_Item]) -> Iterator[list[_Item]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, BATCH)), [])


def analysed(drafts: Iterator[Work], count: int) -> Iterator[list[Row]]:
    """In order. `count` says about how many drafts there are."""
    batches = batched(drafts)
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    return _ahead(batches, workers) if count >= LARGE and workers > 1 else map(rows_of, batches)


def _ahead(batches: Iterable[list[Work]], workers: int) -> Iterator[list[Row]]:
    """Only a few batches ahead of the caller: `Pool.imap` would read them all, in a thread."""
    with get_context("spawn").Pool(workers, _start, gc.get_threshold()) as pool:
        results = (pool.apply_async(rows_of, [batch]) for batch in batches)
        ahead = deque(islice(results, 3 * workers))
        while ahead:
            yield ahead.popleft().get(_BATCH_SECONDS)
            ahead.extend(islice(results, 1))


def _start(*thresholds: int) -> None:
    """A worker collects garbage as seldom as its parent does, and leaves Ctrl-C to it."""
    gc.set_threshold(*thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)

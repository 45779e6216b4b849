"""What a critique costs in a large catalogue, for every strategy.

    python -m tests.benchmarks.critiques [RECIPES]

The catalogue is that many varied recipes, 120,000 unless told. Times are the processor's.
"""

import time
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import click
import numpy as np

from bot.cli.experiments.sources import catalogue_from
from core.catalogue import Catalogue
from core.explore.space import REPRESENTATIONS, Space
from core.explore.strategies import STRATEGIES, Strategy
from core.explore.view import View
from core.limits import Limits
from tests.benchmarks.varied import write

TAPS = 100
SESSION = 10  # critiques in a row, so that they accumulate
T = TypeVar("T")


def timed(call: Callable[..., T], *arguments: object) -> tuple[T, float]:
    began = time.process_time()
    return call(*arguments), 1000 * (time.process_time() - began)


def taps(strategy: Strategy, view: View) -> Iterator[tuple[float, ...]]:
    """Milliseconds for a critique with its next card, a card alone, "More…" and a first list."""
    rng = np.random.default_rng(0)
    for tap in range(TAPS):
        view = replace(view, seed=tap)
        if tap % SESSION == 0:
            row, bounds = int(rng.choice(np.flatnonzero(view.mask))), ()
            buttons = strategy.offer(view, row, bounds)
        critique = [buttons[rng.integers(len(buttons))]] if buttons else []
        result, apply = timed(strategy.apply, view, row, critique, bounds)
        row, bounds, view = int(result.rows[0]), result.bounds, replace(view, seen=result.rows)
        buttons, offer = timed(strategy.offer, view, row, bounds)
        more, start = timed(strategy.possible, view, row, bounds), timed(strategy.start, view)
        yield apply + offer, offer, more[1], start[1]


def measure(catalogue: Catalogue) -> None:
    space, building = timed(Space, catalogue)
    tracemalloc.start()
    space = Space(catalogue)
    kept, peak = (size / 1e6 for size in tracemalloc.get_traced_memory())
    tracemalloc.stop()
    print(
        f"{len(catalogue):,} recipes. Space: {building:.0f} ms, {kept:.0f} MB, {peak:.0f} at peak"
    )
    rng, size = np.random.default_rng(0), len(catalogue)
    liking, planned = rng.uniform(2, 5, size).astype(np.float32), rng.choice(size, 7)
    view = View(space, catalogue.allowed(Limits()), liking, planned, planned)
    print("Median / 99th percentile, ms: critique and card, card, more, first list")
    for representation in REPRESENTATIONS:
        print(f"{representation}, built in {timed(space.vectors, representation)[1]:.0f} ms")
        for name, strategy in STRATEGIES.items():
            times = list(taps(strategy, replace(view, representation=representation)))
            cells = np.percentile(times, [50, 99], axis=0).T
            print(f"  {name:<10}", *(f"{usual:6.1f} /{worst:5.1f}" for usual, worst in cells))


@click.command()
@click.argument("recipes", type=click.IntRange(100), default=120_000)
def main(recipes: int) -> None:
    with TemporaryDirectory() as folder:
        write(path := Path(folder, "recipes.jsonl"), recipes)
        catalogue = catalogue_from([path])
    measure(catalogue)


if __name__ == "__main__":
    main()

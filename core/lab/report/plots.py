"""A study's figures. An arm keeps its colour in all of them."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from core.figures import COLOURS, curve, panels
from core.lab.report.comparisons import Measured
from core.lab.statistics.intervals import interval

_WIDTH = 9.6


def by_arm(measures: Sequence[Measured]) -> Figure:
    """A dot for each person, beside the mean and its interval."""
    arms = list(measures[0].groups)
    figure, axes = panels(1, len(measures), (_WIDTH, 1.1 + 0.5 * len(arms)))
    for panel, measured in zip(axes, measures, strict=True):
        for place, values in enumerate(measured.groups.values()):
            spread = np.linspace(0.1, 0.35, len(values))
            panel.plot(values, place + spread, ".", color=COLOURS[place], alpha=0.4)
            mean, low, high, _ = interval(values)
            panel.plot([low, high], [place - 0.1] * 2, color=COLOURS[place], linewidth=2)
            panel.plot(mean, place - 0.1, "o", color=COLOURS[place])
        panel.set_yticks(range(len(arms)), arms if panel is axes[0] else [""] * len(arms))
        panel.set(xlabel=measured.label, ylim=(len(arms) - 0.4, -0.5))
    return figure


def diversity(rounds: pd.DataFrame, tasks: pd.DataFrame, arms: Sequence[str]) -> Figure:
    figure, (by_round, against) = panels(1, 2, (_WIDTH, 3.6))
    for style, arm in enumerate(arms):
        people = rounds[rounds.arm == arm].groupby(["number", "participant"]).diversity.mean()
        means = {number: interval(values) for number, values in people.groupby("number")}
        mean, low, high, _ = np.array(list(means.values())).reshape(-1, 4).T
        curve(by_round, list(means), mean, arm, style, (low, high))
        own = tasks[tasks.arm == arm]
        against.plot(own.list_diversity, own.plan_diversity, "o", color=COLOURS[style], alpha=0.6)
    by_round.set(xlabel="Round (0 is the opening list)", ylabel="List diversity")
    by_round.xaxis.set_major_locator(MaxNLocator(integer=True))
    against.set(xlabel="Mean list diversity", ylabel="Plan diversity")
    figure.legend(loc="outside upper center", ncols=min(len(arms), 4), frameon=False)
    return figure

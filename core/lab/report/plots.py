"""A study's figures, narrow enough to read on a phone. An arm keeps its colour in all of them."""

from collections.abc import Mapping, Sequence
from textwrap import fill

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from core.figures import COLOURS, curve, panels
from core.lab.report.scores import Measured
from core.lab.statistics.intervals import interval

_WIDTH = 4.8


def by_arm(measured: Measured) -> Figure:
    """A dot for each unit, under the mean and its interval."""
    arms = [fill(arm, 14) for arm in measured.groups]
    figure, (panel,) = panels(size=(_WIDTH, 0.9 + 0.55 * len(arms)))
    for place, values in enumerate(measured.groups.values()):
        spread = np.linspace(0.1, 0.35, len(values))
        panel.plot(values, place + spread, ".", color=COLOURS[place], alpha=0.4)
        mean, low, high, _ = interval(values)
        panel.plot([low, high], [place - 0.1] * 2, color=COLOURS[place], linewidth=2)
        panel.plot(mean, place - 0.1, "o", color=COLOURS[place])
    panel.set_yticks(range(len(arms)), arms)
    panel.set_xlabel(fill(measured.label, 45, max_lines=2, placeholder="…"), parse_math=False)
    panel.set_ylim(len(arms) - 0.4, -0.5)
    panel.xaxis.set_major_locator(MaxNLocator(5))
    if measured.form.endswith("%"):
        panel.xaxis.set_major_formatter(PercentFormatter(1))
    return figure


def by_round(rounds: pd.DataFrame, arms: Sequence[str]) -> Figure:
    figure, (panel,) = panels(size=(_WIDTH, 3.6))
    for style, arm in enumerate(arms):
        units = rounds[rounds.arm == arm].groupby(["number", "unit"]).diversity.mean()
        means = {number: interval(values) for number, values in units.groupby("number")}
        mean, low, high, _ = np.array(list(means.values())).reshape(-1, 4).T
        curve(panel, list(means), mean, arm, style, (low, high))
    panel.set(xlabel="Round (0 is the opening list)", ylabel="List diversity")
    panel.xaxis.set_major_locator(MaxNLocator(integer=True))
    return _with_legend(figure)


def against(tasks: Mapping[str, pd.DataFrame]) -> Figure:
    figure, (panel,) = panels(size=(_WIDTH, 3.6))
    for colour, (arm, own) in zip(COLOURS, tasks.items(), strict=False):
        panel.plot(own.list_diversity, own.plan_diversity, "o", color=colour, alpha=0.6, label=arm)
    panel.set(xlabel="Mean list diversity", ylabel="Plan diversity")
    return _with_legend(figure)


def _with_legend(figure: Figure) -> Figure:
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    return figure

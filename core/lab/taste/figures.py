"""The first paper's figures, by file name without its ending."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from core.figures import curve, panels
from core.lab.statistics.intervals import Interval
from core.lab.taste.cold_start import SYSTEMS, ColdStart, Curves
from core.lab.taste.tables import CURVE_TITLES, group_name

if TYPE_CHECKING:
    from core.lab.taste.reasoning import Reasoning

_RIVALS = ("default_alone", "prior_mean", "own_mean", "paper", "default", "item_mean")
_LEARNERS = ("default_bayesian", "default_entropy", "default_random")
_PAPER = ("paper", "paper_entropy", "paper_random")


def cold_start_figures(result: ColdStart, source: str) -> dict[str, Figure]:
    title = f"{source}: {result.people} people, 95% intervals"
    overall, (error, picks) = panels(1, 2, (9, 3.8), title)
    rivals = (*_RIVALS, *(name for name in result.mae if name not in SYSTEMS))
    _plot(error, result.mae, rivals, "MAE")
    _plot(picks, result.top_three, rivals, "Mean rating of the top three picks")
    overall.legend(*error.get_legend_handles_labels(), loc="outside right center", frameon=False)

    learners, (ours, theirs) = panels(1, 2, (9, 3.8), title)
    _plot(ours, result.mae_over_default, _LEARNERS, "MAE less the default learner's")
    ours.axhline(0, color="black", linewidth=0.8)
    _plot(theirs, result.mae, _PAPER, "MAE of M5P (the paper's Figure 9)")
    for panel in ours, theirs:
        panel.legend(frameon=False)

    groups, axes = _row(len(result.by_features), f"Figures 10 to 13. {source}")
    for panel, (count, curves) in zip(axes, result.by_features.items(), strict=False):
        _plot(panel, curves, (*_PAPER, "default"), "MAE")
        panel.set_title(group_name(count, curves), fontsize=10)
    axes[0].legend(frameon=False, fontsize=8)
    return {"cold-start": overall, "cold-start-learners": learners, "cold-start-groups": groups}


def reasoning_figures(result: "Reasoning", source: str) -> dict[str, Figure]:
    groups = result.curves["f1"]
    if not groups:
        return {}
    growth, axes = panels(1, 3, (11, 3.6), f"Figures 2 to 4. {source}")
    for panel, measure in zip(axes, ("count_error", "mae", "f1"), strict=True):
        for count, points in result.curves[measure].items():
            _draw(panel, points, f"{count} (n = {next(iter(points.values())).n})", count - 1)
        panel.set_title(CURVE_TITLES[measure].split(". ")[1], fontsize=10)
    handles = axes[0].get_legend_handles_labels()
    growth.legend(*handles, title="Features", loc="outside right center", frameon=False)

    accuracy, axes = _row(len(groups), f"Figures 5 to 8. {source}")
    for panel, count in zip(axes, groups, strict=False):
        for style, measure in enumerate(("precision", "recall")):
            _draw(panel, result.curves[measure][count], measure, style)
        panel.set(ylim=(0, 1.03), title=f"{count} feature{'s' * (count > 1)}")
    axes[0].legend(frameon=False)
    return {"reasoning-growth": growth, "reasoning-precision-recall": accuracy}


def _row(count: int, title: str) -> tuple[Figure, list[Axes]]:
    return panels(1, count, (max(2.8 * count, 6), 3.4), title)


def _plot(panel: Axes, curves: Curves, names: Iterable[str], label: str) -> None:
    for style, name in enumerate(names):
        _draw(panel, curves[name], name, style)
    panel.set_ylabel(label)


def _draw(panel: Axes, points: Mapping[int, Interval], label: str, style: int) -> None:
    mean, low, high, people = np.array(list(points.values())).T
    # The interval of two or three people is wide enough to flatten every curve beside it.
    curve(panel, list(points), mean, label, style, (low, high) if people[0] > 4 else None)
    panel.set_xlabel("Ratings")

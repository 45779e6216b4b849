"""The diversity experiment's figures."""

import numpy as np
from matplotlib.figure import Figure

from core.figures import COLOURS, curve, panels
from core.lab.diversity.experiment import ADVENTURES, Results, adventure_name

_DIVERSITY = "List diversity (equation 2.1)"


def diversity_figures(results: Results) -> dict[str, Figure]:
    """By file name, without its ending."""
    return {
        "diversity-by-round": _by_round(results),
        "diversity-trade-off": _trade_off(results),
        "diversity-representations": _representations(results),
    }


def _by_round(results: Results) -> Figure:
    title = f"Diversity by round: {results.profiles} simulated people, 95% intervals"
    figure, (panel,) = panels(title=title)
    for style, (name, intervals) in enumerate(results.by_round.items()):
        mean, low, high, _ = np.array(intervals).T
        curve(panel, np.arange(results.rounds) + 1, mean, name, style, (low, high))
    panel.set(xlabel="Round", ylabel=_DIVERSITY)
    figure.legend(loc="outside right center", frameon=False)
    return figure


def _trade_off(results: Results) -> Figure:
    figure, axes = panels(1, 2, (9, 4.2), "What variety costs, over the first week of rounds")
    costs = {"similarity": "Likeness to the critiqued recipe", "liking": "Predicted liking, 1 to 5"}
    for panel, (cost, label) in zip(axes, costs.items(), strict=True):
        points = {
            name: (own[cost], own["list_diversity"]) for name, own in results.trade_off.items()
        }
        dial = [points[adventure_name(adventure)] for adventure in ADVENTURES]
        panel.plot(*np.array(dial).T, ":.", color=COLOURS[0], label="default, by\nadventure")
        for adventure, point in zip(ADVENTURES, dial, strict=True):
            panel.annotate(f"{adventure:g}", point, (6, 3), textcoords="offset points")
        for style, name in enumerate(results.strategies):
            curve(panel, *points[name], name, style)
        panel.set(xlabel=label, ylabel=_DIVERSITY)
        panel.margins(0.1)
        panel.locator_params(nbins=5)
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside right center", frameon=False)
    return figure


def _representations(results: Results) -> Figure:
    title = "Diversity of a week planned with ADG, by the representation that it explored with"
    figure, axes = panels(1, len(results.representations), (10, 2.6), title)
    for panel, (definition, means) in zip(axes, results.representations.items(), strict=True):
        bars = panel.barh(list(means), list(means.values()), color=COLOURS[: len(means)])
        panel.bar_label(bars, fmt="%.2f", padding=2)
        panel.set(xlabel=f"measured by {definition}", xlim=(0, 1))
        panel.invert_yaxis()
        panel.tick_params(labelleft=panel is axes[0])
    return figure

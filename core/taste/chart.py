"""A portrait as a picture for a phone."""

import textwrap

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from core.figures import COLOURS, png
from core.taste.portrait import Leaning, Portrait

_UP, _DOWN = COLOURS[:2]
_GREY = "#555555"
_WIDTH = 5.4  # inches: type of 13 points is then as large as a message's on a phone


def taste_chart(portrait: Portrait) -> bytes:
    """A PNG with a bar for each leaning: solid if a pattern is clear, else pale."""
    leanings = sorted((*portrait.up, *portrait.down), key=lambda each: each.effect)
    figure = Figure(figsize=(_WIDTH, 2 + 0.42 * max(len(leanings), 2)), layout="constrained")
    figure.suptitle(_headline(portrait), fontsize=16, fontweight="bold")
    panel = figure.subplots()
    if leanings:
        _bars(panel, leanings, sure=bool(portrait.kinds))
        note = "In brackets: how many dishes." + " These may be chance." * (not portrait.kinds)
        figure.supxlabel(note, fontsize=11, color=_GREY)
    else:
        panel.axis("off")
        words = textwrap.fill(portrait.sentence, 34)
        panel.text(0.5, 0.5, words, ha="center", va="center", fontsize=15)
    return png(figure, dpi=160)


def _headline(portrait: Portrait) -> str:
    if not portrait.kinds:
        return "First hints of your taste" if portrait.up or portrait.down else "Your taste so far"
    return "You seem to choose by\n" + " and ".join(portrait.kinds[:2])


def _bars(panel: Axes, leanings: list[Leaning], sure: bool) -> None:
    for place, each in enumerate(leanings):
        liked = each.effect > 0
        panel.barh(place, each.effect, 0.7, color=_UP if liked else _DOWN, alpha=1 if sure else 0.3)
        panel.annotate(
            f"{textwrap.shorten(each.value, 23, placeholder='…')} ({each.count})",
            (0, place),
            xytext=(-6 if liked else 6, 0),
            textcoords="offset points",
            ha="right" if liked else "left",
            va="center",
            fontsize=12.5,
            color="black" if sure else _GREY,
        )
    reach = max(1.1, 1.08 * max(abs(each.effect) for each in leanings))
    ticks = range(-int(reach), int(reach) + 1)
    panel.set(xlim=(-reach, reach), ylim=(-0.7, len(leanings) - 0.3), yticks=[])
    panel.set_xticks(ticks, [f"{tick:+}" if tick else "0" for tick in ticks], fontsize=12)
    panel.set_xlabel("Points against your usual rating", fontsize=12)
    panel.axvline(0, color=_GREY, linewidth=1)
    panel.spines[["top", "right", "left"]].set_visible(False)
